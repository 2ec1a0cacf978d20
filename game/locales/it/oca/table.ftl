## Narration

oca-prompt =
    { $again ->
        [1] { $who ->
            [me] Tira di nuovo.
           *[other] { $called }, tira di nuovo.
        }
       *[0] { $who ->
            [me] Tocca a te: tira.
           *[other] { $called }, tocca a te: tira.
        }
    }
oca-rolled =
    { $who ->
        [me] Fai { $face }.
       *[other] { $name } fa { $face }.
    }
    .short =
        { $who ->
            [me] { $face }.
           *[other] { $called }, { $face }.
        }
oca-bounced =
    { $who ->
        [me] Superi il traguardo e rimbalzi indietro!
       *[other] Supera il traguardo e rimbalza indietro!
    }
    .short = Rimbalzo.
oca-landed-plain = Casella { $square }.
    .short = Al { $square }.
oca-landed-beside =
    { $only_you ->
        [1] Casella { $square }, con te.
       *[0] { $you ->
            [1] Casella { $square }, dove siete { $names }.
           *[0] Casella { $square }, con { $names }.
        }
    }
# A square with a rhyme is told in three parts, since its player may say the rhyme aloud.
oca-before-rhyme = Casella { $square }.
oca-rhyme =
    { $kind ->
       *[oca] { $to ->
            [63] Di oca in oca, in volo fino al traguardo!
           *[other] Di oca in oca, e ancora si gioca!
        }
        [puente] Di ponte in ponte, col vento in fronte!
        [dados] Di dado in dado, ritiro e vado!
        [laberinto] Nel labirinto si perde la via!
    }
oca-after-rhyme =
    { $back ->
        [1] Indietro, al { $to }.
       *[0] Avanti, al { $to }.
    }
# Short narration has no rhymes.
oca-without-rhyme =
    { $kind ->
       *[oca] Oca, dal { $square } al { $to }.
        [puente] Ponte, dal { $square } al { $to }.
        [dados] Dadi, dal { $square } al { $to }.
        [laberinto] Labirinto, al 30.
    }
oca-landed-muerte = Casella { $square }. Ahi, lo scheletro! { $who ->
        [me] Ricominci da capo, dalla casella 1.
       *[other] { $name } ricomincia da capo, dalla casella 1.
    }
    .short = Scheletro, all'1.
oca-turns =
    { $turns ->
        [1] un turno
       *[other] { $turns } turni
    }
oca-landed-posada = Casella { $square }, la locanda. { $who ->
        [me] Ti fermi a dormire e salti { oca-turns }.
       *[other] { $name } si ferma a dormire e salta { oca-turns }.
    }
    .short = Locanda, al { $square }: { oca-turns } senza tirare.
oca-landed-carcel = Casella { $square }. In prigione! { $who ->
        [me] Salti { oca-turns }.
       *[other] { $name } salta { oca-turns }.
    }
    .short = Prigione, al { $square }: { oca-turns } senza tirare.
oca-landed-pozo = Casella { $square }. Giù nel pozzo! { $who ->
        [me] Non esci finché non passa qualcuno.
       *[other] { $name } non esce finché non passa qualcuno.
    }
    .short = Pozzo, al { $square }, finché non passa qualcuno.
oca-landed-meta = Casella 63, il giardino dell'oca!
oca-freed =
    { $who ->
        [me] { $rescuer } ti tira fuori dal pozzo!
       *[other] { $by ->
            [me] Tiri fuori { $name } dal pozzo!
           *[other] { $rescuer } tira fuori { $name } dal pozzo!
        }
    }
oca-stranded =
    { $who ->
        [me] Dietro non c'è più nessuno a tirarti fuori dal pozzo, a meno che qualcuno non torni indietro.
       *[other] Dietro non c'è più nessuno a tirare fuori { $name } dal pozzo, a meno che qualcuno non torni indietro.
    }
oca-missed =
    { $who ->
        [me] Salti il turno per via di { $place }
       *[other] { $name } salta il turno per via di { $place }
    }{ $left ->
        [0] { $who ->
            [me] , ma al prossimo tiri.
           *[other] , ma al prossimo tira.
        }
        [1] { $who ->
            [me] , e ne hai ancora uno da saltare.
           *[other] , e ne ha ancora uno da saltare.
        }
       *[other] { $who ->
            [me] , e ne hai ancora { $left } da saltare.
           *[other] , e ne ha ancora { $left } da saltare.
        }
    }
oca-missed-pozo =
    { $who ->
        [me] Resti nel pozzo.
       *[other] { $name } resta nel pozzo.
    }
oca-quick-offer = Vuoi sentire il resto in fretta?
oca-quick-yes = Sì, in fretta
oca-quick-no = No, al solito ritmo
oca-quick =
    { $who ->
        [me] Tu
       *[other] { $name }
    }, { $face }: { $special ->
        [1] { $kind }, casella { $square }.
       *[0] al { $square }.
    }
oca-quick-loses = Salta { oca-turns }.
# Brisk narration tells a roll in one line. Without these messages, a language uses `oca-quick`.
oca-brisk-face =
    { $face ->
        [1] uno
        [2] due
        [3] tre
        [4] quattro
        [5] cinque
       *[6] sei
    }
oca-brisk-roll =
    { $who ->
        [me] { oca-brisk-face }
       *[other] { $called }, { oca-brisk-face }
    }{ $bounced ->
        [1] { " " }con rimbalzo
       *[0] { "" }
    }: { $kind ->
        [oca] { $square ->
            [63] dall'oca al traguardo!
           *[other] di oca in oca, al { $square }.
        }
        [puente] { $back ->
            [1] ponte, indietro al { $square }.
           *[0] ponte, al { $square }.
        }
        [dados] { $back ->
            [1] dadi, indietro al { $square }.
           *[0] dadi, al { $square }.
        }
        [posada] alla locanda, al { $square }, per { oca-turns }.
        [carcel] in prigione, al { $square }, per { oca-turns }.
        [pozo] nel pozzo, al { $square }, finché non passa qualcuno.
        [laberinto] labirinto, indietro al 30.
        [muerte] lo scheletro! Da capo.
        [meta] al traguardo!
       *[plain] al { $square }.
    }
oca-brisk-missed =
    { $who ->
        [me] Salti il turno.
       *[other] { $name } salta il turno.
    }

## Answers

oca-squares = Caselle: { $squares }.
oca-leads =
    { $who ->
        [me] Sei in testa.
       *[other] È in testa { $name }.
    }
oca-where =
    { $who ->
        [me] Sei alla casella { $square }
       *[other] { $name }, al { $square }
    }{ $state ->
        [pozo] , nel pozzo.
        [posada] , alla locanda: { oca-turns } senza tirare.
        [carcel] , in prigione: { oca-turns } senza tirare.
       *[free] .
    }
oca-to-go =
    { $count ->
        [0] È il traguardo.
        [1] A una casella dal traguardo.
       *[other] A { $count } dal traguardo.
    }
oca-kind =
    { $kind ->
        [oca] un'oca
        [puente] un ponte
        [dados] i dadi
        [posada] la locanda
        [pozo] il pozzo
        [laberinto] il labirinto
        [carcel] la prigione
        [muerte] lo scheletro
        [meta] il traguardo
       *[plain] casella
    }
oca-square =
    { $kind ->
        [oca] { $to ->
            [63] { $square }, oca: porta al traguardo, e si vince.
           *[other] { $square }, oca: porta al { $to } e si tira di nuovo.
        }
        [puente] { $square }, ponte: porta al { $to } e si tira di nuovo.
        [dados] { $square }, dadi: portano al { $to } e si tira di nuovo.
        [posada] { $square }, la locanda: { oca-turns } senza tirare.
        [carcel] { $square }, la prigione: { oca-turns } senza tirare.
        [pozo] { $square }, il pozzo: non si esce finché non passa qualcuno.
        [laberinto] { $square }, il labirinto: si torna al 30.
        [muerte] { $square }, lo scheletro: si torna alla casella 1.
        [meta] { $square }, il traguardo: vince chi ci arriva col tiro esatto.
       *[plain] Casella { $square }.
    }
oca-here =
    { $count ->
        [1] { $you ->
            [1] Qui ci sei tu.
           *[0] Qui c'è { $names }.
        }
       *[other] { $you ->
            [1] Qui ci siete { $names }.
           *[0] Qui ci sono { $names }.
        }
    }
oca-with-a =
    { $bounced ->
        [1] Con un { $face }, di rimbalzo: { $square }
       *[0] Con un { $face }: { $square }
    }
oca-ahead = Più avanti: { $squares }.
oca-ahead-item =
    { $name }, tra { $distance ->
        [1] una casella
       *[other] { $distance }
    }
oca-walking =
    { $special ->
        [1] Scorri le caselle speciali.
       *[0] Scorri il tabellone.
    }

## On the screen

oca-roll-button = Tira il dado
oca-plate =
    { $state ->
        [pozo] { $square }, nel pozzo
        [waiting] { $square }, salta { $turns }
       *[free] { $square }
    }

oca-reaction-our-death =
    { $manner ->
        [common-1] C'ero quasi!
        [common-2] Tutto da capo!
        [common-3] Maledetto scheletro!
        [warm] Pazienza, vi guardo passare.
        [gruff] Quello scheletro ce l'ha con me.
        [playful] Lo scheletro mi ha fatto ciao!
        [old-hand] Dallo scheletro si torna.
       *[formal] Accetto lo scheletro con dignità.
    }
oca-reaction-their-death =
    { $manner ->
        [common-1] Lo scheletro non perdona!
        [common-2] Ahi, quello scheletro!
        [common-3] A un passo, e da capo!
        [warm] Che peccato, lo scheletro.
        [gruff] Lo scheletro è fatto così.
        [playful] Salutami lo scheletro!
        [old-hand] Lo scheletro tocca a tutti.
       *[formal] Condoglianze per lo scheletro.
    }
