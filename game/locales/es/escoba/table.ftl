## Narration

escoba-deal =
    { $who ->
        [me] Ronda { $number }. Sales tú.
       *[other] Ronda { $number }. Sale { $name }.
    }
escoba-redealt = Salen demasiados reyes a la mesa y se vuelve a barajar.
    .short = Demasiados reyes: se baraja.
escoba-table = En la mesa: { $cards }.
    .short = Mesa: { $cards }.
escoba-table-empty = La mesa está vacía.
    .short = Mesa vacía.
escoba-last-round = Últimas.
escoba-opening-swept =
    { $escobas ->
        [1] { $who ->
            [me] La mesa suma quince y te la llevas por repartir.
           *[other] La mesa suma quince y se la lleva { $name }, que reparte.
        }
       *[2] { $who ->
            [me] La mesa hace dos quinces y te la llevas por repartir.
           *[other] La mesa hace dos quinces y se la lleva { $name }, que reparte.
        }
    }
# $implied: the listener can tell which of their own cards it was, or which rival played.
escoba-laid =
    { $who ->
        [me] Echas { $card }.
       *[other] { $name } echa { $card }.
    }
    .short =
        { $who ->
            [me] Echas { $card }.
           *[other] { $implied ->
                [1] { $card }.
               *[0] { $called }, { $card }.
            }
        }
escoba-captured =
    { $who ->
        [me] Con { $card } coges { $taken }.
       *[other] { $name } juega { $card } y coge { $taken }.
    }
    .short =
        { $who ->
            [me] { $implied ->
                [1] Coges { $taken }.
               *[0] Con { $card } coges { $taken }.
            }
           *[other] { $implied ->
                [1] { $card } coge { $taken }.
               *[0] { $called }, { $card } coge { $taken }.
            }
        }
escoba-call =
    { $escobas ->
       *[1] ¡{ escoba-sweep.capital }!
        [2] ¡Dos { escoba-sweep }s!
    }
# After its player has called it aloud.
escoba-swept-with =
    { $who ->
        [me] Con { $card } coges { $taken }.
       *[other] Con { $card } coge { $taken }.
    }
    .short = Con { $card }.
escoba-swept =
    { $who ->
        [me] ¡{ escoba-sweep.capital }! Con { $card } coges { $taken }.
       *[other] ¡{ escoba-sweep.capital } de { $name }! Con { $card } coge { $taken }.
    }
    .short =
        { $who ->
            [me] { $implied ->
                [1] ¡{ escoba-sweep.capital }!
               *[0] ¡{ escoba-sweep.capital } con { $card }!
            }
           *[other] ¡{ escoba-sweep.capital } de { $name } con { $card }!
        }
escoba-leftovers =
    { $who ->
        [me] Cogiste por última vez y te llevas lo que queda: { $cards }.
        [us] Cogisteis por última vez y os lleváis lo que queda: { $cards }.
        [them] { $name } se llevan lo que queda: { $cards }.
       *[other] { $name } se lleva lo que queda: { $cards }.
    }
    .short =
        { $who ->
            [me] El resto, para ti.
            [us] El resto, para vosotros.
           *[other] El resto, para { $name }.
        }

## The count

escoba-count = Recuento.
    .short = { "" }
escoba-point-cards = Cartas
escoba-point-oros =
    { $deck ->
        [french] Diamantes
       *[spanish] Oros
    }
escoba-point-sevens = Sietes
escoba-point-primiera = Primiera
escoba-point-seven =
    { $deck ->
        [french] Siete de diamantes
       *[spanish] Siete de oros
    }
escoba-point-escobas = { escoba-sweep.capital }s
escoba-no-primiera = sin primiera
escoba-figures = { $point }: { $figures }.
escoba-tie = Empate: nadie puntúa.
    .short = Empate.
escoba-goes-to =
    { $worth ->
        [1] Punto
       *[2] Dos puntos
    } para { $who ->
        [me] ti
        [us] vosotros
       *[other] { $name }
    }.
    .short = { $worth ->
            [1] { $who ->
                [me] Tuyo
                [us] Vuestro
               *[other] De { $name }
            }
           *[2] Dos para { $who ->
                [me] ti
                [us] vosotros
               *[other] { $name }
            }
        }.
escoba-seven-goes-to =
    { $point }: punto para { $who ->
        [me] ti
        [us] vosotros
       *[other] { $name }
    }.
    .short = { $point }: { $who ->
            [me] tuyo
            [us] vuestro
           *[other] { $name }
        }.
escoba-escobas = { escoba-sweep.capital }s, ya anotadas: { $figures }.
    .short = { escoba-sweep.capital }s: { $figures }.
escoba-gains = En esta ronda: { $figures }.
    .short = Ronda: { $figures }.
escoba-level = Hay empate en cabeza, así que se juega otra ronda.
escoba-target = Se juega a { $target }.
# Brisk narration. Without these messages, a language is narrated in the long form.
escoba-brisk-side =
    { $who ->
        [me] ti
        [us] vosotros
       *[other] { $name }
    }
escoba-brisk-rest = El resto, para { escoba-brisk-side }.
escoba-brisk-tie = { $point }: empate.
escoba-brisk-point =
    { $point }{ $worth ->
        [1] ,
       *[other] : { $worth } puntos
    } { $against ->
        [1] contra
       *[0] para
    } { escoba-brisk-side }{ $count ->
        [0] { "" }
       *[other] , con { $count }
    }.

## Answers

escoba-table-total = Suman { $total }.
escoba-table-has =
    { $count ->
        [0] La mesa está vacía.
        [1] Solo hay una carta en la mesa.
       *[other] Solo hay { $count } cartas en la mesa.
    }
escoba-walking = Recorres la mesa.
escoba-hint-none = { $card }, no coge
    .short = { $card }
escoba-hint-one = { $card }, coge { $taken }
escoba-hint-several = { $card }, coge { $taken }, entre otras
    .short = { $card }, coge { $taken } u otras
escoba-hint-escoba = { $card }, hace { escoba-sweep }
    .short = { $card }, { escoba-sweep }
escoba-prompt =
    { $who ->
        [me] Te toca.
       *[other] Le toca a { $name }.
    } { $line }
    .short =
        { $who ->
            [me] { $held ->
                [1] Turno.
               *[other] Turno: { $card }.
            }
           *[other] Juega { $name }: { $card }.
        }
    .touch = { table-turn }
escoba-which = ¿Qué coges con { $card }?
    .short = ¿Qué coges?
escoba-confirm = ¿Juegas { $card }?
escoba-stock =
    { $count ->
        [0] No quedan cartas por repartir.
       *[other] Quedan { $count } cartas por repartir.
    }
# Never "4 de oros", which is a card.
escoba-oros-taken =
    { $deck ->
        [french] { $oros ->
            [0] ningún diamante
            [1] un diamante
           *[other] { $oros } diamantes
        }
       *[spanish] { $oros ->
            [0] ningún oro
            [1] un oro
           *[other] { $oros } oros
        }
    }
escoba-sevens-taken =
    { $sevens ->
        [0] ningún siete
        [1] un siete
       *[other] { $sevens } sietes
    }
escoba-escobas-made =
    { $escobas ->
        [0] ninguna { escoba-sweep }
        [1] una { escoba-sweep }
       *[other] { $escobas } { escoba-sweep }s
    }
escoba-has-taken =
    { $who ->
        [me] Has cogido
        [us] Habéis cogido
        [them] { $name } han cogido
       *[other] { $name } ha cogido
    }
escoba-pile =
    { $cards ->
        [0] { $who ->
            [me] Aún no has cogido nada.
            [us] Aún no habéis cogido nada.
            [them] { $name } aún no han cogido nada.
           *[other] { $name } aún no ha cogido nada.
        }
       *[other] { escoba-has-taken } { $cards } cartas, { escoba-oros-taken }, { escoba-sevens-taken } y { escoba-escobas-made }.
    }
escoba-walking-piles = Recorres lo cogido.
escoba-no-piles = Aún nadie ha cogido nada.
escoba-pile-suit =
    { $who ->
        [me] Tú
        [us] Vosotros
       *[other] { $name }
    }, de { $suit }: { $cards }
escoba-seven-held =
    El siete de { $deck ->
        [french] diamantes
       *[spanish] oros
    } { $who ->
        [me] es tuyo
        [us] es vuestro
       *[other] es de { $name }
    }.

## On the screen

escoba-plate =
    { $team ->
        [0] { "" }
       *[other] Equipo { $team } ·{ " " }
    }{ $points ->
        [1] 1 punto
       *[other] { $points } puntos
    }{ $inverse ->
        [1] { " " }en contra
       *[0] { "" }
    }{ $cards ->
        [0] { "" }
       *[other] { " " }· { $cards } cogidas
    }
escoba-pile-note =
    { escoba-has-taken }
    { $cards } cartas, { escoba-oros-taken }, { escoba-sevens-taken }{ $seven ->
        [1] { " " }({ $sevens ->
            [1] el
           *[other] con el
        } de { $deck ->
            [french] diamantes
           *[spanish] oros
        })
       *[0] { "" }
    }{ $escobas ->
        [0] { "" }
       *[other] , { escoba-escobas-made }
    }
escoba-pile-count =
    { $count ->
        [1] 1 cogida
       *[other] { $count } cogidas
    }
escoba-stock-note = Por repartir: { $count }
escoba-capture-note =
    { $escoba ->
        [1] { $who ->
            [me] ¡Has hecho { escoba-sweep }!
           *[other] ¡{ escoba-sweep.capital } de { $name }!
        }
       *[0] { $who ->
            [me] Has cogido
           *[other] { $name } ha cogido
        }
    }
escoba-count-title = Recuento
escoba-count-cell = { $figure } (+{ $worth })
escoba-count-total = Marcador

## The review

escoba-review-too-soon = Podrás repasar la ronda cuando termine.

## What a bot exclaims, a moment after it has happened. A bot uses its own line or a common one.

escoba-reaction-our-sweep =
    { $manner ->
        [common-1] ¡Mesa limpia!
        [common-2] ¡Qué gusto da barrer!
        [common-3] ¡Otra para casa!
        [warm] Ay, perdonad, que lo he dejado todo limpio.
        [gruff] Así se barre.
        [playful] ¡Ni una miga ha quedado!
        [old-hand] Quien guarda, barre.
       *[formal] Una barrida muy oportuna.
    }
escoba-reaction-their-sweep =
    { $manner ->
        [common-1] ¡Vaya barrida!
        [common-2] ¡No has dejado ni una!
        [common-3] Esa barrida ha dolido.
        [warm] ¡Pero qué bien barres!
        [gruff] Bah, barrer así es suerte.
        [playful] ¡Bárreme luego la cocina!
        [old-hand] Esa barrida se veía venir.
       *[formal] Mi enhorabuena por la barrida.
    }
