## Narration

escoba-deal =
    { $who ->
        [me] Smazzata { $number }. Sei di mano tu.
       *[other] Smazzata { $number }. È di mano { $name }.
    }
    .short =
        { $who ->
            [me] Smazzata { $number }. Apri tu.
           *[other] Smazzata { $number }. Apre { $name }.
        }
escoba-redealt = Troppi re in tavola: si va a monte e si rimescola.
    .short = Troppi re: a monte.
escoba-table = In tavola: { $cards }.
    .short = Tavola: { $cards }.
escoba-table-empty = La tavola è vuota.
    .short = Tavola vuota.
escoba-last-round = Ultimo giro.
    .short = Ultime.
escoba-opening-swept =
    { $escobas ->
        [1] { $who ->
            [me] Le carte in tavola fanno quindici e le prendi tu, che fai il mazzo.
           *[other] Le carte in tavola fanno quindici e le prende { $name }, che fa il mazzo.
        }
       *[2] { $who ->
            [me] Le carte in tavola fanno due volte quindici e le prendi tu, che fai il mazzo.
           *[other] Le carte in tavola fanno due volte quindici e le prende { $name }, che fa il mazzo.
        }
    }
# $implied: the listener can tell which of their own cards it was, or which rival played.
escoba-laid =
    { $who ->
        [me] Cali { $card }.
       *[other] { $name } cala { $card }.
    }
    .short =
        { $who ->
            [me] Cali { $card }.
           *[other] { $implied ->
                [1] { $card }.
               *[0] { $called }, { $card }.
            }
        }
escoba-captured =
    { $who ->
        [me] Con { $card } prendi { $taken }.
       *[other] { $name } gioca { $card } e prende { $taken }.
    }
    .short =
        { $who ->
            [me] { $implied ->
                [1] Prendi { $taken }.
               *[0] Con { $card } prendi { $taken }.
            }
           *[other] { $implied ->
                [1] { $card } prende { $taken }.
               *[0] { $called }, { $card } prende { $taken }.
            }
        }
escoba-call =
    { $escobas ->
       *[1] Scopa!
        [2] Due scope!
    }
# After its player has called it aloud.
escoba-swept-with =
    { $who ->
        [me] Con { $card } prendi { $taken }.
       *[other] Con { $card } prende { $taken }.
    }
    .short = Con { $card }.
escoba-swept =
    { $who ->
        [me] Scopa! Con { $card } prendi { $taken }.
       *[other] Scopa di { $name }! Con { $card } prende { $taken }.
    }
    .short =
        { $who ->
            [me] { $implied ->
                [1] Scopa!
               *[0] Scopa con { $card }!
            }
           *[other] Scopa di { $name } con { $card }!
        }
escoba-leftovers =
    { $who ->
        [me] L'ultima presa è tua, e raccogli quello che resta: { $cards }.
        [us] L'ultima presa è vostra, e raccogliete quello che resta: { $cards }.
        [them] { $name } raccolgono quello che resta: { $cards }.
       *[other] { $name } raccoglie quello che resta: { $cards }.
    }
    .short =
        { $who ->
            [me] Il resto a te.
            [us] Il resto a voi.
           *[other] Il resto a { $name }.
        }

## The count

escoba-count = Si contano i punti.
    .short = { "" }
escoba-point-cards = Carte
escoba-point-oros =
    { $deck ->
        [french] Quadri
       *[spanish] Denari
    }
escoba-point-sevens = I sette
escoba-point-primiera = Primiera
escoba-point-seven = Settebello
escoba-point-escobas = Scope
escoba-no-primiera = senza primiera
escoba-figures = { $point }: { $figures }.
escoba-tie = Pari: il punto non va a nessuno.
    .short = Pari.
escoba-goes-to =
    { $worth ->
        [1] Punto
       *[2] Due punti
    } per { $who ->
        [me] te
        [us] voi
       *[other] { $name }
    }.
    .short = { $worth ->
            [1] { $who ->
                [me] Tuo
                [us] Vostro
               *[other] A { $name }
            }
           *[2] Due a { $who ->
                [me] te
                [us] voi
               *[other] { $name }
            }
        }.
escoba-seven-goes-to =
    { $point }: punto per { $who ->
        [me] te
        [us] voi
       *[other] { $name }
    }.
    .short = { $point }: { $who ->
            [me] tuo
            [us] vostro
           *[other] { $name }
        }.
escoba-escobas = Scope, già segnate: { $figures }.
    .short = Scope: { $figures }.
escoba-gains = In questa smazzata: { $figures }.
    .short = Smazzata: { $figures }.
escoba-level = C'è parità in testa, quindi si fa un'altra smazzata.
escoba-target = Si gioca a { $target }.
# Brisk narration. Without these messages, a language is narrated in the long form.
escoba-brisk-side =
    { $who ->
        [me] te
        [us] voi
       *[other] { $name }
    }
escoba-brisk-rest = Il resto a { escoba-brisk-side }.
escoba-brisk-tie = { $point }: pari.
escoba-brisk-point =
    { $point }{ $worth ->
        [1] { "" }
       *[other] : { $worth } punti
    } { $against ->
        [1] in penalità a
       *[0] a
    } { escoba-brisk-side }{ $count ->
        [0] { "" }
       *[other] , con { $count }
    }.

## Answers

escoba-table-total = In tutto fanno { $total }.
escoba-table-has =
    { $count ->
        [0] La tavola è vuota.
        [1] In tavola c'è una carta sola.
       *[other] In tavola ci sono solo { $count } carte.
    }
escoba-walking = Scorri le carte in tavola.
escoba-hint-none = { $card }, non prende
    .short = { $card }
escoba-hint-one = { $card }, prende { $taken }
escoba-hint-several = { $card }, prende { $taken }, o altre carte
    .short = { $card }, prende { $taken } o altro
escoba-hint-escoba = { $card }, fa scopa
    .short = { $card }, scopa
escoba-prompt =
    { $who ->
        [me] Tocca a te.
       *[other] Tocca a { $name }.
    } { $line }
    .short =
        { $who ->
            [me] { $held ->
                [1] Turno.
               *[other] Turno: { $card }.
            }
           *[other] Gioca { $name }: { $card }.
        }
    .touch = { table-turn }
escoba-which = Che cosa prendi con { $card }?
    .short = Cosa prendi?
escoba-confirm = Giochi { $card }?
escoba-stock =
    { $count ->
        [0] Il mazzo è finito.
       *[other] Nel mazzo restano { $count } carte.
    }
# Never "4 di denari", which is a card.
escoba-oros-taken =
    { $deck ->
        [french] { $oros ->
            [0] niente quadri
            [1] una di quadri
           *[other] { $oros } quadri
        }
       *[spanish] { $oros ->
            [0] niente denari
            [1] una di denari
           *[other] { $oros } denari
        }
    }
# "Sette" has no plural, and "2 sette" would be heard as two numbers.
escoba-sevens-taken =
    { $sevens ->
        [0] nessun sette
        [1] un sette
        [2] un paio di sette
        [3] tre dei sette
       *[other] tutti i sette
    }
escoba-escobas-made =
    { $escobas ->
        [0] nessuna scopa
        [1] una scopa
       *[other] { $escobas } scope
    }
escoba-has-taken =
    { $who ->
        [me] Hai preso
        [us] Avete preso
        [them] { $name } hanno preso
       *[other] { $name } ha preso
    }
escoba-pile =
    { $cards ->
        [0] { $who ->
            [me] Non hai ancora preso niente.
            [us] Non avete ancora preso niente.
            [them] { $name } non hanno ancora preso niente.
           *[other] { $name } non ha ancora preso niente.
        }
       *[other] { escoba-has-taken } { $cards } carte, { escoba-oros-taken }, { escoba-sevens-taken } e { escoba-escobas-made }.
    }
escoba-walking-piles = Scorri le carte prese.
escoba-no-piles = Nessuno ha ancora preso niente.
escoba-pile-suit =
    { $who ->
        [me] Tu
        [us] Voi
       *[other] { $name }
    }, di { $suit }: { $cards }
escoba-seven-held =
    Il settebello { $who ->
        [me] è tuo
        [us] è vostro
       *[other] è di { $name }
    }.

## On the screen

escoba-plate =
    { $team ->
        [0] { "" }
       *[other] Squadra { $team } ·{ " " }
    }{ $inverse ->
        [1] { $points } penalità
       *[0] { $points ->
            [1] 1 punto
           *[other] { $points } punti
        }
    }{ $cards ->
        [0] { "" }
       *[other] { " " }· { $cards } carte
    }
escoba-pile-note =
    { escoba-has-taken }
    { $cards } carte, { escoba-oros-taken }, { $seven ->
        [1] { $sevens ->
            [1] il settebello
           *[other] { $sevens } sette (col settebello)
        }
       *[0] { $sevens ->
            [0] nessun sette
           *[other] { $sevens } sette
        }
    }{ $escobas ->
        [0] { "" }
       *[other] , { escoba-escobas-made }
    }
escoba-pile-count =
    { $count ->
        [1] 1 presa
       *[other] { $count } prese
    }
escoba-stock-note = Nel mazzo: { $count }
escoba-capture-note =
    { $escoba ->
        [1] { $who ->
            [me] Hai fatto scopa!
           *[other] Scopa di { $name }!
        }
       *[0] { $who ->
            [me] Hai preso
           *[other] { $name } ha preso
        }
    }
escoba-count-title = Conteggio
escoba-count-cell = { $figure } (+{ $worth })
escoba-count-total = Punteggio

## The review

escoba-review-too-soon = Potrai rivedere la smazzata quando sarà finita.

escoba-reaction-our-sweep =
    { $manner ->
        [common-1] Tavola pulita!
        [common-2] Che gusto fare scopa!
        [common-3] Un'altra in saccoccia!
        [warm] Scusate, cari, è tutto pulito.
        [gruff] Così si spazza.
        [playful] Neanche una briciola!
        [old-hand] Chi aspetta, spazza.
       *[formal] Una scopa assai opportuna.
    }
escoba-reaction-their-sweep =
    { $manner ->
        [common-1] Che spazzata!
        [common-2] Non ne hai lasciata una!
        [common-3] Quella scopa fa male.
        [warm] Ma come spazzi bene!
        [gruff] Bah, scopa fortunata.
        [playful] Poi spazzami la cucina!
        [old-hand] Quella scopa era nell'aria.
       *[formal] Complimenti per la scopa.
    }
