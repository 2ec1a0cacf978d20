## Hints and hindsight in Mus

mus-advice-times =
    { $tenths ->
        [0] meno di una volta su dieci
        [1] una volta su dieci
        [10] quasi sempre
       *[other] { mus-advice-tenths } volte su dieci
    }
mus-advice-share =
    { $tenths ->
        [0] meno di una volta su dieci
        [1] una volta su dieci
        [10] quasi sempre
       *[other] { mus-advice-tenths } volte su dieci
    }
mus-advice-tenths =
    { $tenths ->
        [2] due
        [3] tre
        [4] quattro
        [5] cinque
        [6] sei
        [7] sette
        [8] otto
        [9] nove
       *[other] { $tenths }
    }
mus-advice-one = un { $card }
mus-advice-stones =
    { $stones ->
        [1] circa una pietra
       *[other] circa { $stones } pietre
    }
mus-advice-on-lance =
    { $lance ->
        [punto] al punto
        [chica] a piccola
       *[other] a { $lance }
    }

## The move

mus-advice-do =
    { $word ->
        [mus] Chiedi mus.
        [corto] Taglia il mus.
        [descarte] Scarta { $thrown }.
        [todas] Scartale tutte e quattro.
        [quiero] Accetta.
        [no-quiero] Rifiuta.
        [ordago] Lancia l'órdago.
        [envido] { $bluff ->
            [1] Bluffa: punta { $amount }.
           *[0] Punta { $amount }.
        }
        [subo] { $bluff ->
            [1] Bluffa: rilancia di { $amount }.
           *[0] Rilancia di { $amount }.
        }
       *[paso] Passa.
    }

## The odds

mus-advice-wins =
    { $whose ->
        [ours] Insieme, { $we } vincete { mus-advice-on-lance } { $wins }.
       *[mine] { $tenths ->
            [0] { mus-advice-on-lance } non vinci quasi mai.
           *[other] { mus-advice-on-lance } vinci { $wins }.
        }
    }
mus-advice-at-best =
    { $lance ->
        [pares] Il meglio che hai sono i pares, che vincono { $wins }.
        [juego] Il meglio che hai è il juego, che vince { $wins }.
        [chica] Il meglio che hai è la piccola, che vince { $wins }.
       *[other] Il meglio che hai è la { $lance }, che vince { $wins }.
    }
mus-advice-aim =
    { $aim ->
        [medias] medias o duples
        [juego] juego
        [thirty-one] trentuno
        [chica] almeno due assi
       *[pares] pares
    }
mus-advice-draw =
    { $aim ->
        [fresh] Quattro carte nuove promettono più di ognuna di queste.
        [nothing] Tenere { $kept } è quello che promette più pietre.
       *[other] Tenendo { $kept }, { $times } fai { mus-advice-aim }.
    }

## Why

mus-advice-why-partner-holds = Il segno di { $name } è buono, e col mus dovrebbe scartare.
mus-advice-why-serving-gains = Se si fa mus, ci guadagni { mus-advice-stones }.
mus-advice-why-serving-loses = Se si fa mus, ci rimetti { mus-advice-stones }.
mus-advice-why-serving-even = Tagliare sarebbe quasi lo stesso.
mus-advice-why-serving-idle = Scartando non ci guadagneresti quasi niente.
mus-advice-why-bluff = Ma il bluff riesce { $times }.
mus-advice-why-refused = E poi rifiuteranno { $times }.
mus-advice-why-met = E accetteranno { $times }.
mus-advice-why-desperate = Se non rischi, alla fine vinci { $times }.
mus-advice-why-holds-up = Anche se accettano, vinci { $share }.
mus-advice-why-bluffer = { $name } sta puntando con qualsiasi cosa.
mus-advice-why-met-by-better = Ma se punti e accettano, vinci solo { $share }.
mus-advice-why-ahead = Non serve rischiare: così alla fine vinci { $times }.
mus-advice-why-wait = Lascia che punti qualcun altro, e poi decidi.
mus-advice-why-no-gain = Puntando non otterresti di più.
mus-advice-why-cornered = Se rifiuti, perdi il gioco.
mus-advice-why-enough = Per accettare basta vincere { $share }.
mus-advice-why-short = Con questo punteggio, per accettare bisognerebbe vincere { $share }.
mus-advice-why-close = È questione di poco.
mus-advice-why-whole-hand = Visti il punteggio e gli altri giri, è quello che conviene di più.
mus-advice-why-stand-firm = Se con carte così non accetti mai, ti spennano a forza di bluff.
mus-advice-why-left = Lascia rispondere { $name }, che dovrebbe avere più di te.
mus-advice-why-to-come = { $name } può ancora accettare, se ha qualcosa.

## Hindsight

mus-advice-held = Avevi { $cards }.
mus-advice-you-did =
    { $word ->
        [mus] hai chiesto mus
        [corto] hai tagliato il mus
        [descarte] hai scartato { $thrown }
        [todas] le hai scartate tutte e quattro
        [quiero] hai accettato
        [no-quiero] hai rifiutato
        [ordago] hai lanciato l'órdago
        [envido] hai puntato { $amount }
        [subo] hai rilanciato di { $amount }
       *[paso] hai passato
    }
mus-advice-did =
    { $faced ->
        [mus] { mus-advice-you-did }.
        [bet] { $on }, { $bettor } ha puntato { $stake } e tu { mus-advice-you-did }.
        [raise] { $on }, { $bettor } ha rilanciato fino a { $stake } e tu { mus-advice-you-did }.
        [ordago] { $on }, { $bettor } ha lanciato l'órdago e tu { mus-advice-you-did }.
       *[nothing] { $on }, { mus-advice-you-did }.
    }
mus-advice-sound = È stata una buona mossa.
mus-advice-to-do =
    { $word ->
        [descarte] scartare { $thrown }
        [todas] scartarle tutte e quattro
        [quiero] accettare
        [no-quiero] rifiutare
        [ordago] lanciare l'órdago
        [envido] { $bluff ->
            [1] bluffare puntando { $amount }
           *[0] puntare { $amount }
        }
        [subo] { $bluff ->
            [1] bluffare rilanciando di { $amount }
           *[0] rilanciare di { $amount }
        }
       *[paso] passare
    }
mus-advice-won =
    { $whose ->
        [ours] insieme, { $we } vincevate { $wins }
       *[mine] { $tenths ->
            [0] { mus-advice-on-lance } non vincevi quasi mai
           *[other] { mus-advice-on-lance } vincevi { $wins }
        }
    }
mus-advice-better =
    Era meglio { mus-advice-to-do }: { $why ->
        [bluff] riusciva { $times }.
        [cornered] rifiutando perdevi il gioco.
        [desperate] { mus-advice-won }, e senza rischiare alla fine vincevi { $times }.
        [left] poteva ancora rispondere { $name }, che doveva avere più di te.
        [enough] { mus-advice-won }, e bastava vincere { $share }.
        [short] { mus-advice-won }, e bisognava vincere { $share }.
        [overbet] { mus-advice-won }, ma solo { $share } se accettavano quella puntata.
        [size] { mus-advice-won }, ma quella puntata non conveniva.
        [too-much] { mus-advice-won }, e puntare tanto non conveniva.
        [whole-hand] { mus-advice-won }, ma per il punteggio e gli altri giri era la scelta migliore.
       *[odds] { mus-advice-won }.
    }
mus-advice-better-cut =
    { $why ->
        [partner-holds] Era meglio tagliare: il segno di { $name } era buono.
        [serving-loses] Era meglio tagliare: col mus ci rimettevi { mus-advice-stones }.
        [serving-idle] Era meglio tagliare: scartando non ci guadagnavi quasi niente.
        [serving-even] Era meglio chiedere mus: scartando ci guadagnavi qualcosina.
       *[serving-gains] Era meglio chiedere mus: scartando ci guadagnavi { mus-advice-stones }.
    }
mus-advice-better-draw =
    Era meglio { mus-advice-to-do }: { $aim ->
        [fresh] quattro carte nuove promettevano di più.
        [nothing] tenere { $kept } prometteva più pietre.
       *[other] tenendo { $kept }, { $times } facevi { mus-advice-aim }.
    }
mus-advice-cost =
    { $drop ->
        [0] Ti è costato pochissimo.
       *[other] Le tue probabilità di vincere il gioco sono scese di { $drop ->
            [1] un punto
           *[other] { $drop } punti
        }, dal { $before } { $after ->
            [0] allo 0
           *[other] al { $after }
        } per cento.
    }

## A bot explains its own decision. A $stake of 0 is an órdago.

mus-why-did =
    { mus-on-lance } { $word ->
        [envido] ho puntato { $amount }
        [mas] ho rilanciato di { $amount }
        [ordago] ho lanciato l'órdago
        [quiero] { $stake ->
            [0] ho accettato l'órdago
           *[other] ho accettato le { $stake }
        }
        [no-quiero] { $stake ->
            [0] ho rifiutato l'órdago
           *[other] ho rifiutato le { $stake }
        }
       *[paso] ho passato
    }.
mus-why-believed = Avevo { $holding }, e pensavo di vincere { $times }.
mus-why-sign =
    { $caught ->
        [1] Avevo beccato il segno di { $name }: { $sign }.
       *[0] { $who ->
            [me] Contavo sul tuo segno: { $sign }.
           *[other] Contavo sul segno di { $name }: { $sign }.
        }
    }
mus-why-because =
    { $why ->
        [left] Doveva ancora parlare uno dei nostri, e ho lasciato decidere.
        [weak] Non mi bastava per puntare.
        [trap] Aspettavo che puntassero loro.
        [careful] Ho preferito non rischiare.
        [dear] Così non conveniva.
        [cornered] Rifiutando, perdevamo il gioco.
        [favourites] Eravamo favoriti.
        [cheap] Anche rifiutare costava pietre, e ho preferito vedere.
        [behind] Eravamo indietro, e bisognava rischiare.
        [bluff] Era un bluff.
       *[value] Volevo ricavarne pietre.
    }
