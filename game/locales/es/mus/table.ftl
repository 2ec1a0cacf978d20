## Hands

mus-rank =
    { $rank ->
       *[1] as
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] sota
        [9] caballo
        [10] rey
    }
mus-ranks =
    { $rank ->
       *[1] ases
        [2] doses
        [3] treses
        [4] cuatros
        [5] cincos
        [6] seises
        [7] sietes
        [8] sotas
        [9] caballos
        [10] reyes
    }
mus-alike =
    { $count ->
       *[1] { $rank }
        [2] dos { $rank }
        [3] tres { $rank }
        [4] cuatro { $rank }
    }
# A card alone, where "tiras siete" would be seven cards.
mus-the-rank =
    { $rank ->
        [8] la
       *[other] el
    } { mus-rank }
mus-no-pares = sin pares
# $kind 4 is duples of four alike.
mus-pares =
    { $kind ->
       *[1] par de { $high }
        [2] medias de { $high }
        [3] duples de { $high } y { $low }
        [4] duples de cuatro { $high }
    }
mus-points =
    { $kind ->
        [real] treinta y una real
        [juego] { $points ->
            [31] treinta y una
           *[other] juego de { $points }
        }
       *[punto] { $points } al punto
    }
mus-holding = { $pares }, { $points }.
mus-hand =
    { $who ->
        [me] Llevas { $cards }.
       *[other] { $name } lleva { $cards }.
    }

## The deal

mus-juego-begins =
    { $number ->
        [1] Primer juego.
        [2] Segundo juego.
        [3] Tercer juego.
        [4] Cuarto juego.
        [5] Quinto juego.
       *[other] Juego { $number }.
    }
mus-corrido = Mus corrido y sin señas.
mus-mano =
    { $who ->
        [me] Eres mano.
       *[other] Es mano { $name }.
    }
mus-postre =
    { $who ->
        [me] Eres postre.
       *[other] Es postre { $name }.
    }
mus-mano-moves =
    { $who ->
        [me] Ahora eres mano.
       *[other] Ahora es mano { $name }.
    }
mus-reshuffled = Se acaba el mazo y se barajan los descartes.
    .short = Se barajan los descartes.

## Table talk

mus-says =
    { $who ->
        [me] { $word }.
       *[other] { $called }: { $word }.
    }
mus-call = { $word }.
mus-says-mus = mus
mus-says-corto = no hay mus
mus-says-descarte =
    { $amount ->
        [1] dame una
       *[other] dame { $amount }
    }
mus-says-paso = paso
mus-says-envido =
    { $amount ->
        [2] envido
       *[other] envido { $amount }
    }
mus-says-mas = { $amount } más
mus-says-ordago = órdago
mus-says-quiero = quiero
mus-says-no-quiero = no quiero
mus-says-strong = yo llevo mucho, tú mandas
mus-says-something = yo llevo algo, tú mandas
mus-says-nothing = yo poca cosa, tú mandas
mus-says-your-call = lo dicho, tú mandas
mus-all-say-mus = { $names }: mus.
mus-all-say-paso = Pasan { $names }.
mus-all-say-no-quiero = { $names } no quieren.
# Of cards. A voice would read the digit as "uno".
mus-so-many =
    { $count ->
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
       *[other] { $count }
    }
mus-discards = Piden cartas: { $figures }.

## Lances

mus-lance-grande = grande
mus-lance-chica = chica
mus-lance-pares = pares
mus-lance-juego = juego
mus-lance-punto = punto
mus-on-lance =
    { $lance ->
        [punto] al punto
       *[other] a { $lance }
    }
mus-opens = { mus-on-lance }.
mus-you-speak = { $lance }, hablas tú:
mus-declared =
    { $holders ->
        [nobody] { $lance } no, nadie.
        [all] { $players ->
            [2] { $lance } sí, los dos.
           *[other] { $lance } sí, todos.
        }
       *[some] { $contested ->
            [1] { $lance } sí: { $names }.
           *[0] { $lance } sí: solo { $names }.
        }
    }
# Aloud, each in turn. Only the first names the lance.
mus-declares =
    { $first ->
        [1] { $lance } { mus-yes-or-no }.
       *[0] { mus-yes-or-no }.
    }
mus-yes-or-no =
    { $has ->
        [1] sí
       *[0] no
    }
mus-no-juego = Juego no, nadie. Al punto.
mus-closed =
    { $stake ->
        [0] { $lance } en paso.
       *[other] Van { $stake } { mus-on-lance }.
    }
    .short =
        { $stake ->
            [0] En paso.
           *[other] Van { $stake }.
        }
mus-rivals = los rivales
mus-a-stone =
    { $stones ->
        [1] una piedra
       *[other] { $stones } piedras
    }
mus-to-side =
    { $who ->
        [me] para ti
        [us] para vosotros
       *[other] para { $name }
    }
mus-stones-for = { mus-a-stone } { mus-to-side }.

## My turn

mus-prompt-mus = ¿Mus?
mus-prompt-cut = ¿Cortas?
mus-prompt-discard = Descarte: marca con { $mark } y termina con { $enter }.
    .short = Descarte.
    .touch = Descarte: toca las cartas que tiras.
mus-on-the-table =
    { $state ->
        [ordago-bet] órdago de { $name }
       *[bet] { $raised ->
            [1] { $name } sube { $more }, van { $stake }
           *[0] { $name } envida { $stake }
        }
    }
mus-prompt-lance =
    { $state ->
        [open] { $lance }: ¿{ $offered }?
       *[other] { $lance }: { mus-on-the-table }. ¿Quieres?
    }
    .short =
        { $state ->
            [open] { $lance }, hablas.
            [bet] { $lance }: ¿quieres { $stake }?
           *[other] { $lance }: ¿quieres el órdago?
        }
mus-choice-mus = mus
mus-choice-corto = no hay mus
mus-choice-paso = paso
mus-choice-quiero = quiero
mus-choice-no-quiero = no quiero
mus-choice-envido =
    { $raising ->
        [1] subo
       *[0] envido
    }
mus-choice-ordago = órdago
mus-not-now = Ahora no puedes.
mus-how-many =
    { $raising ->
        [1] ¿Cuántas más? { $amount }.
       *[0] ¿Cuántas envidas? { $amount }.
    }
mus-amount = { $amount }
mus-amount-limit = { $amount }, es el tope.
mus-amount-bounds = Puedes envidar de { $low } a { $high }. Lo dejo en { $amount }.
mus-confirm-ordago = ¿Echas órdago { mus-on-lance }? Si lo quieren, te juegas el juego entero.
mus-confirm-quiero = ¿Quieres el órdago { mus-on-lance }? Te juegas el juego entero.
mus-card-marked = { $card }, para tirar
mus-marked = Tiras { $cards }.
mus-none-marked = No tiras ninguna.
mus-suggested = Te propongo tirar { $cards }. { $enter } si te vale, o cambia con { $mark }.
    .short = ¿Tiras { $cards }?
    .touch = Te propongo tirar { $cards }. Toca una carta para cambiarlo.
mus-confirm-discard = ¿Tiras { $cards }?

## The count

mus-cards-up = Cartas arriba.
mus-shows =
    { $holding ->
        [none] { $name }: { $cards }.
       *[other] { $name }: { $cards }; { $holding }.
    }
mus-lance-won =
    { $lance }: { $who ->
        [me] ganas
       *[other] gana { $name }
    } { $by_mano ->
        [1] por mano, con { $holding }
       *[0] con { $holding }
    }.
mus-lance-refused =
    { $lance ->
        [pares] Pares, no queridos.
       *[other] { $lance }, no querido.
    }
mus-stones-for-why =
    { $parts ->
        [1] { mus-a-stone } { $why }, { mus-to-side }.
       *[other] { mus-stones-alone } piedras { mus-to-side }: { $why }.
    }
    .short = { mus-stones-alone } { mus-to-side }.
mus-stones-alone =
    { $stones ->
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
        [11] once
        [12] doce
        [13] trece
        [14] catorce
        [15] quince
        [16] dieciséis
        [17] diecisiete
        [18] dieciocho
        [19] diecinueve
        [20] veinte
       *[other] { $stones }
    }
mus-part = { mus-stones-alone } { $reason }
mus-for-bet = del envite
mus-for-paso = en paso
mus-for-punto = del punto
# $who is "named" for the one hand that the line before has named.
mus-for-pares =
    { $who ->
        [named] { $stones ->
            [3] de los duples
            [2] de las medias
           *[1] del par
        }
        [me] { $stones ->
            [3] de tus duples
            [2] de tus medias
           *[1] de tu par
        }
       *[other] { $stones ->
            [3] de los duples de { $name }
            [2] de las medias de { $name }
           *[1] del par de { $name }
        }
    }
mus-for-juego =
    { $who ->
        [named] { $stones ->
            [3] de la treinta y una
           *[other] del juego
        }
        [me] { $stones ->
            [3] de tu treinta y una
           *[other] de tu juego
        }
       *[other] { $stones ->
            [3] de la treinta y una de { $name }
           *[other] del juego de { $name }
        }
    }
mus-juego-won =
    { $by_stones ->
        [0] ¡Juego { mus-to-side }, de órdago!
       *[1] { $who ->
            [me] ¡Te sales! Juego para ti.
            [us] ¡Os salís! Juego para vosotros.
            [them] ¡Se salen! Juego para { $name }.
           *[other] ¡Se sale! Juego para { $name }.
        }
    }
# Within an amarraco of the juego.
mus-adentro =
    { $who ->
        [me] Estás adentro.
        [us] Estáis adentro.
        [them] { $name } están adentro.
       *[other] { $name } está adentro.
    }
mus-jugada =
    { $kind ->
       *[2] medias
        [3] duples
    }
mus-no-count = Aún no se ha contado ninguna mano.
mus-holders = Con { $lance }: { $names }.
mus-drawn = Cartas pedidas: { $figures }.
mus-stones = Piedras: { $figures }.
mus-juegos = Juegos: { $figures }.
mus-in-brief = en juegos, { $juegos }; en piedras, { $stones }

## Answers

mus-amarracos =
    { $amarracos ->
        [0] { $stones }
       *[other] { $stones }, { $amarracos ->
            [1] un amarraco
            [2] dos amarracos
            [3] tres amarracos
            [4] cuatro amarracos
            [5] cinco amarracos
            [6] seis amarracos
            [7] siete amarracos
            [8] ocho amarracos
           *[other] { $amarracos } amarracos
        }{ $loose ->
            [0] { "" }
            [1] { " " }y una
            [2] { " " }y dos
            [3] { " " }y tres
           *[4] { " " }y cuatro
        }
    }
    .short = { $stones }
mus-goal = Se juega a { $target } piedras y { $juegos ->
        [1] un juego
       *[other] { $juegos } juegos
    }.
mus-phase =
    { $phase ->
        [none] Aún no se ha repartido.
        [descarte] Estamos en los descartes.
       *[mus] Estamos en el mus.
    }
mus-lance-is = { $lance }: { mus-state }.
mus-of-bettor =
    { $who ->
        [me] tuyo
       *[other] de { $name }
    }
mus-state =
    { $state ->
        [nobody] nadie tiene
        [unopposed] sin rival
        [paso] en paso
        [bet] van { $stake }, envite { mus-of-bettor }
        [accepted] { $stake }, queridas
        [refused] envite { mus-of-bettor }, no querido
        [ordago-bet] órdago { mus-of-bettor }
        [ordago-accepted] órdago querido
        [ordago-refused] órdago { mus-of-bettor }, no querido
       *[open] aún sin envite
    }

## Señas

mus-sign-dos-reyes = dos reyes
mus-sign-tres-reyes = tres reyes
mus-sign-dos-ases = dos ases
mus-sign-tres-ases = tres ases
mus-sign-medias = medias
mus-sign-duples = duples
mus-sign-31 = treinta y una
mus-sign-30 = treinta al punto
mus-sign-ciego = ciego
mus-gesture-dos-reyes =
    { $who ->
        [me] te muerdes el labio
       *[other] se muerde el labio
    }
mus-gesture-tres-reyes = { mus-gesture-dos-reyes } de lado
mus-gesture-dos-ases =
    { $who ->
        [me] sacas la lengua
       *[other] saca la lengua
    }
mus-gesture-tres-ases = { mus-gesture-dos-ases } de lado
mus-gesture-medias =
    { $who ->
        [me] tuerces la boca
       *[other] tuerce la boca
    }
mus-gesture-duples =
    { $who ->
        [me] levantas las cejas
       *[other] levanta las cejas
    }
mus-gesture-31 =
    { $who ->
        [me] guiñas un ojo
       *[other] guiña un ojo
    }
mus-gesture-30 = { mus-gesture-31 }
mus-gesture-ciego =
    { $who ->
        [me] cierras los ojos
       *[other] cierra los ojos
    }
mus-sign-made =
    { $who ->
        [me] { $gesture }: { $sign }.
       *[other] { $name } { $gesture }: { $sign }.
    }
    .short = { mus-sign-seen }
mus-sign-caught = Pillas a { $name }, que { $gesture }: { $sign }.
    .short = Pillas a { $name }: { $sign }.
mus-sign-seen =
    { $who ->
        [me] { $count ->
            [1] Tu seña
           *[other] Tus señas
        }: { $sign }.
       *[other] { $count ->
            [1] Seña
           *[other] Señas
        } de { $name }: { $sign }.
    }
mus-all-signs =
    { $count ->
        [2] Las dos
       *[other] Todas
    }
mus-which-sign = ¿Qué seña haces?
mus-no-signs =
    { $why ->
        [off] En esta mesa no hay señas.
        [none] Tus cartas no tienen seña.
       *[later] Ahora no es momento de señas.
    }

## On the screen

mus-corner =
    { $rank ->
        [1] A
        [8] S
        [9] C
        [10] R
       *[other] { $rank }
    }
mus-counts-as = vale { $rank }
mus-mano-badge = Mano
mus-state-note =
    { $state ->
        [nobody] Nadie
        [unopposed] Sin rival
        [paso] En paso
        [bet] ¿{ $stake }?
        [accepted] { $stake } queridas
        [refused] No querido
        [ordago-bet] ¿Órdago?
        [ordago-accepted] Órdago querido
        [ordago-refused] Órdago no querido
       *[open] Sin envite
    }
mus-counted-note = { $name }: +{ $stones }
mus-juegos-note =
    { $juegos ->
        [0] Ningún juego
        [1] Un juego
       *[other] { $juegos } juegos
    }
mus-side-note =
    { $juegos ->
        [0] { $name }
       *[other] { $name } · { $juegos }
    }
mus-stock-note = Baraja
mus-thrown-note = Descartes
mus-plate =
    { $mano ->
        [1] { mus-mano-badge } ·{ " " }
       *[0] { "" }
    }{ mus-a-stone }{ $juegos ->
        [0] { "" }
       *[other] { " " }· { mus-juegos-note }
    }
mus-plate-figures =
    { $mano ->
        [1] { mus-mano-badge } ·{ " " }
       *[0] { "" }
    }{ $stones }{ $juegos ->
        [0] { "" }
       *[other] { " " }({ $juegos })
    }
mus-sign-label = Seña: { $signs }
mus-signs-button = Hacer seña
mus-less-button = -
    .touch = Una menos
mus-more-button = +
    .touch = Una más
mus-bet-button = Envidar { $amount }
mus-raise-button = Subir { $amount }, hasta { $stake }
mus-marked-label = Tirar
mus-discard-note = Pulsa las cartas que quieras tirar
mus-discard-button =
    { $count ->
        [0] Proponer un descarte
        [1] Tirar una carta
       *[other] Tirar { $count } cartas
    }

## The review

mus-review-too-soon = Podrás repasar la mano cuando termine.
mus-review-last = la última mano
mus-review-deal = Mano { $number }.
