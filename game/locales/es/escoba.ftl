escoba-name = Escoba
escoba-in-a-sentence = la escoba
escoba-title = { $preset_name }, a { $target } { $target ->
        [1] punto
       *[other] puntos
    }.

## Setting up

escoba-first-question = ¿Por suma o de quince?
escoba-answer-francesa = Por suma
escoba-answer-quince = De quince
escoba-preset-francesa = Escoba (baraja francesa)
escoba-preset-francesa-hint = Tu carta coge las que sumen su valor, como en las salas de juego en línea.
escoba-preset-quince = Escoba de quince
escoba-preset-quince-hint = Tu carta coge las que sumen quince con ella. Baraja española.
escoba-preset-scopa = Scopa
escoba-preset-scopa-hint = La italiana: por suma, con baraja española y primiera.
escoba-preset-scopone = Scopone
escoba-preset-scopone-hint = Scopa por parejas, con todas las cartas repartidas de una vez.
escoba-option-target = Puntos para ganar
escoba-option-teams = Por equipos
escoba-option-teams-hint = Los asientos alternos juegan juntos.
escoba-option-single_first = La carta igual va primero
escoba-option-single_first-hint = Si hay una carta del mismo valor, no se puede coger una suma.
escoba-option-primiera = Primiera
escoba-option-primiera-hint = En vez de contar los sietes, se suma la mejor carta de cada palo.
escoba-option-last_sweep = Escoba con la última carta
escoba-option-last_sweep-hint = Si vale la escoba hecha con la última carta de la ronda.
escoba-option-bonuses = Puntos dobles
escoba-option-bonuses-hint = Por todos los oros, los cuatro sietes, o dejar a los demás con menos de diez cartas.
escoba-option-scientifico = Científico
escoba-option-scientifico-hint = Diez cartas cada uno y la mesa vacía.

## Keys

escoba-key-table = Cartas de la mesa
escoba-key-walk-table = Recorrer la mesa
escoba-key-table-sounds = La mesa, en sonidos
escoba-key-card =
    { $number ->
        [0] Una carta de la mesa
       *[other] Carta { $number } de la mesa
    }
escoba-key-hand = Mis cartas
escoba-key-hand-sounds = Mis cartas, en sonidos
escoba-key-captured = Lo que llevo cogido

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
            [me] La mesa suma quince y te la llevas por repartir. ¡Escoba!
           *[other] La mesa suma quince y se la lleva { $name }, que reparte. ¡Escoba!
        }
       *[2] { $who ->
            [me] La mesa hace dos quinces y te la llevas por repartir. ¡Dos escobas!
           *[other] La mesa hace dos quinces y se la lleva { $name }, que reparte. ¡Dos escobas!
        }
    }
escoba-laid =
    { $who ->
        [me] Echas { $card }.
       *[other] { $name } echa { $card }.
    }
    .short =
        { $who ->
            [me] Echas { $card }.
           *[other] { $name }, { $card }.
        }
escoba-captured =
    { $who ->
        [me] Con { $card } coges { $taken }.
       *[other] { $name } juega { $card } y coge { $taken }.
    }
    .short =
        { $who ->
            [me] { $card } coge { $taken }.
           *[other] { $name }, { $card } coge { $taken }.
        }
escoba-swept =
    { $who ->
        [me] ¡Escoba! Con { $card } coges { $taken }.
       *[other] ¡Escoba de { $name }! Con { $card } coge { $taken }.
    }
    .short =
        { $who ->
            [me] ¡Escoba con { $card }!
           *[other] ¡Escoba de { $name } con { $card }!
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
escoba-point-escobas = Escobas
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
escoba-escobas = Escobas, ya anotadas: { $figures }.
    .short = Escobas: { $figures }.
escoba-gains = En esta ronda: { $figures }.
    .short = Ronda: { $figures }.
escoba-level = Hay empate en cabeza, así que se juega otra ronda.
escoba-target = Se juega a { $target }.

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
escoba-hint-escoba = { $card }, hace escoba
    .short = { $card }, escoba
escoba-prompt =
    { $who ->
        [me] Te toca.
       *[other] Le toca a { $name }.
    } { $line }
    .short =
        { $who ->
            [me] Turno: { $card }.
           *[other] Juega { $name }: { $card }.
        }
escoba-which = ¿Qué coges con { $card }?
    .short = ¿Qué coges?
escoba-confirm = ¿Juegas { $card }?
escoba-stock =
    { $count ->
        [0] No quedan cartas por repartir.
       *[other] Quedan { $count } cartas por repartir.
    }
escoba-pile =
    { $cards ->
        [0] { $who ->
            [me] Aún no has cogido nada.
            [us] Aún no habéis cogido nada.
            [them] { $name } aún no han cogido nada.
           *[other] { $name } aún no ha cogido nada.
        }
       *[other] { $who ->
            [me] Llevas
            [us] Lleváis
            [them] { $name } llevan
           *[other] { $name } lleva
        } { $cards } cartas, { $oros ->
            [0] ninguna
            [1] una
           *[other] { $oros }
        } de { $deck ->
            [french] diamantes
           *[spanish] oros
        }, { $sevens ->
            [0] ningún siete
            [1] un siete
           *[other] { $sevens } sietes
        } y { $escobas ->
            [0] ninguna escoba
            [1] una escoba
           *[other] { $escobas } escobas
        }.
    }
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
    }{ $cards ->
        [0] { "" }
       *[other] { " " }· { $cards } cartas
    }
escoba-stock-note = Por repartir: { $count }
escoba-capture-note =
    { $escoba ->
        [1] { $who ->
            [me] ¡Has hecho escoba!
           *[other] ¡Escoba de { $name }!
        }
       *[0] { $who ->
            [me] Has cogido
           *[other] { $name } ha cogido
        }
    }
escoba-count-title = Recuento
escoba-count-cell = { $figure } (+{ $worth })
escoba-count-total = Marcador

## One line of the rules a line

escoba-rules =
    # Las cartas y el reparto
    { $preset ->
        [francesa] Se juega con cuarenta cartas de la baraja francesa, del as al diez.
       *[other] Se juega con la baraja española de cuarenta. La sota vale ocho, el caballo nueve y el rey diez.
    }
    { $partners ->
        [1] Juegan dos equipos en asientos alternos, y cada equipo junta lo que coge.
       *[0] Cada cual juega para sí.
    }
    { $preset ->
        [scopone] { $scientifico ->
            [1] Se reparten diez cartas a cada uno, y la mesa empieza vacía.
           *[0] Se ponen cuatro cartas en la mesa y se reparten nueve a cada uno.
        }
       *[other] Se ponen cuatro cartas en la mesa y se reparten tres a cada uno. Cuando se acaban, otras tres.
    }
    # Tu turno
    { $preset ->
        [quince] En tu turno juegas una carta, que coge las de la mesa que sumen quince con ella.
       *[other] En tu turno juegas una carta, que coge otra de su valor o varias que lo sumen.
    }
    { $single_first ->
        [1] Si en la mesa hay una carta del mismo valor, hay que coger esa y no una suma.
       *[0] { "" }
    }
    Si la carta puede coger, tiene que hacerlo, y tú eliges qué. Si no puede, se queda en la mesa.
    # Las escobas
    Dejar la mesa vacía es una escoba, y vale un punto en el acto.
    { $last_sweep ->
        [1] { "" }
       *[0] La última carta de la ronda no hace escoba.
    }
    { $preset ->
        [quince] Si las cuatro primeras cartas hacen uno o dos quinces, se las lleva quien reparte, con una o dos escobas.
        [francesa] { "" }
       *[other] Si salen tres o cuatro reyes a la mesa, se vuelve a barajar.
    }
    # El recuento
    Al final de la ronda, lo que queda en la mesa es de quien cogió por última vez.
    { $preset ->
        [francesa] Gana un punto quien tenga más cartas, otro quien tenga más diamantes y otro quien tenga el siete de diamantes.
       *[other] Gana un punto quien tenga más cartas, otro quien tenga más oros y otro quien tenga el siete de oros.
    }
    { $primiera ->
        [1] Otro punto es para la mejor primiera: la suma de tu mejor carta de cada palo. Hacen falta los cuatro palos.
            En la primiera el siete vale 21, el seis 18, el as 16, el cinco 15, el cuatro 14, el tres 13, el dos 12 y las demás 10.
       *[0] Otro punto es para quien tenga más sietes.
    }
    { $bonuses ->
        [1] Valen doble los diez oros, los cuatro sietes, y las cartas si nadie más llega a diez.
       *[0] { "" }
    }
    En caso de empate, ese punto no es de nadie.
    # Quién gana
    Gana la partida quien, tras un recuento, vaya en cabeza en solitario con { $target } o más.
