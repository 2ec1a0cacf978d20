mus-name = Mus
mus-in-a-sentence = el mus
mus-title = Mus { $preset ->
        [cuatro] a cuatro reyes
       *[ocho] a ocho reyes
    }, a { $target } piedras y { $juegos ->
        [1] un juego
       *[other] { $juegos } juegos
    }.

## Setting up

mus-first-question = ¿A ocho reyes o a cuatro?
mus-answer-ocho = A ocho reyes
mus-answer-cuatro = A cuatro reyes
mus-preset-ocho = Ocho reyes
mus-preset-ocho-hint = Los treses son reyes y los doses son ases.
mus-preset-cuatro = Cuatro reyes
mus-preset-cuatro-hint = Cada carta vale lo que es.
mus-option-teams = Con compañeros
mus-option-teams-hint = Los asientos alternos juegan juntos.
mus-option-target = Piedras por juego
mus-option-juegos = Juegos para ganar
mus-option-corrido = Mus corrido
mus-option-corrido-hint = En la primera mano, la mano corre y no hay señas hasta que alguien corta.
mus-option-real = La 31 real
mus-option-real-hint = Tres sietes y una sota ganan a cualquier otra 31.
mus-option-signs = Señas
mus-option-signs-hint = Los rivales pillan una de cada cinco.
mus-sorteo = Sortear los sitios y empezar
mus-sorteo-hint = La carta más alta es mano, y las altas juegan contra las bajas.
mus-sorteo-title = Sorteo
mus-sorteo-drew = { $name }, { $rank }
mus-sorteo-draw =
    { $again ->
        [1] Desempate: { $cards }.
       *[0] { $cards }.
    }
mus-sorteo-teams = { $first } por un lado, y { $second } por otro.
mus-sorteo-order = El orden es: { $names }.

## Keys

mus-key-yes = Mus, o quiero
mus-key-no = No hay mus, o no quiero
mus-key-pass = Paso
mus-key-bet = Envidar o subir
mus-key-ordago = Órdago
mus-key-mark = Marcar un descarte
mus-key-signs = Hacer una seña
mus-key-stakes = El lance, los envites y la mano
mus-key-hand = Mis cartas
mus-key-very-cards = Mis cartas, con sus palos
mus-key-holding = Mis pares y mi juego, y las señas vistas
mus-key-card =
    { $number ->
        [0] Una de mis cartas
       *[other] Mi carta { $number }
    }
mus-key-more = Una piedra más en el envite
mus-key-less = Una piedra menos en el envite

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
       *[other] { $name }: { $word }.
    }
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
mus-all-say-mus = { $names }: mus.
mus-all-say-paso = Pasan { $names }.
mus-all-say-no-quiero = { $names } no quieren.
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
mus-confirm-ordago = ¿Echas órdago { mus-on-lance }? Si lo quieren, te juegas todas las piedras.
mus-confirm-quiero = ¿Quieres el órdago { mus-on-lance }? Te juegas todas las piedras.
mus-card-marked = { $card }, para tirar
mus-marked = Tiras { $cards }.
mus-none-marked = No tiras ninguna.
mus-suggested = Te propongo tirar { $cards }. { $enter } si te vale, o cambia con { $mark }.
    .short = ¿Tiras { $cards }?
mus-confirm-discard = ¿Tiras { $cards }?

## The count

mus-cards-up = Cartas arriba.
mus-shows = { $name }: { $cards }.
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
       *[other] { mus-a-stone } { mus-to-side }: { $why }.
    }
    .short = { $stones } { mus-to-side }.
mus-part = { $stones } { $reason }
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
    { $stones ->
        [0] ¡Juego { mus-to-side }, de órdago!
       *[other] ¡Juego { mus-to-side }, con { $stones } piedras!
    }
mus-stones = Piedras: { $figures }.
mus-juegos = Juegos: { $figures }.
mus-in-brief = en juegos, { $juegos }; en piedras, { $stones }

## Answers

mus-amarracos =
    { $amarracos ->
        [0] { $stones }
       *[other] { $stones }, { $amarracos ->
            [1] un amarraco
           *[other] { $amarracos } amarracos
        }{ $loose ->
            [0] { "" }
            [1] { " " }y una
           *[other] { " " }y { $loose }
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
        [me] Tu seña: { $sign }.
       *[other] Seña de { $name }: { $sign }.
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
mus-stones-note =
    { $stones ->
        [1] 1 piedra
       *[other] { $stones } piedras
    } · { $juegos ->
        [1] 1 juego
       *[other] { $juegos } juegos
    }
mus-sign-label = Seña: { $signs }
mus-signs-button = Hacer seña
mus-bet-button = Envidar { $amount }
mus-marked-label = Tirar
mus-discard-note = Pulsa las cartas que quieras tirar
mus-discard-button =
    { $count ->
        [0] Proponer un descarte
        [1] Tirar una carta
       *[other] Tirar { $count } cartas
    }

## One line of the rules a line

mus-rules =
    # Las cartas y los sitios
    Cada cual recibe cuatro cartas de la baraja española. Los palos no cuentan.
    { $preset ->
        [cuatro] De mayor a menor: rey, caballo, sota, siete, seis, cinco, cuatro, tres, dos y as.
       *[ocho] Los treses son reyes y los doses son ases. De mayor a menor: rey, caballo, sota, siete, seis, cinco, cuatro y as.
    }
    { $partners ->
        [1] Juegan dos equipos en asientos alternos. En cada lance cuenta la mejor mano del equipo.
       *[0] Cada cual juega para sí.
    }
    Habla primero la mano, que además gana los empates. Se sigue por la derecha.
    # El mus
    Si todos piden mus, cada cual cambia de una a cuatro cartas. En cuanto alguien corta, empiezan los lances.
    { $corrido ->
        [1] En la primera mano hay mus corrido: la mano avanza tras cada descarte, y es mano quien corta.
       *[0] { "" }
    }
    # Los lances
    Grande: ganan las cartas más altas. Chica: ganan las más bajas.
    Pares: los duples, dos parejas, ganan a las medias, tres iguales, y estas al par. Los duples valen tres piedras; las medias, dos; el par, una.
    Juego: las figuras valen diez, y hay que sumar 31 o más. De mejor a peor: 31, 32, 40, 37, 36, 35, 34 y 33.
    La 31 vale tres piedras, y cualquier otro juego dos.
    { $real ->
        [1] La 31 real, tres sietes y una sota, gana a cualquier otra 31.
       *[0] { "" }
    }
    { $partners ->
        [1] El equipo que gana los pares o el juego cobra los de todos sus jugadores.
       *[0] { "" }
    }
    Si nadie tiene juego se juega al punto: gana la suma más alta, y vale una piedra.
    # Los envites
    En cada lance puedes pasar, envidar dos piedras o más, o echar órdago. A pares y a juego solo habla quien los tiene.
    A un envite se contesta quiero, no quiero, o subiendo. Un quiero vale por todo el equipo.
    Un envite no querido da en el acto una piedra, o lo que hubiera antes de la última subida.
    Un envite querido se decide al final, con las cartas a la vista. Grande y chica en paso valen una piedra.
    Un órdago querido decide el juego entero en ese lance.
    { $partners ->
        [1] { $signs ->
            [1] Las señas siempre son verdad. Tu equipo las ve todas, y cada rival pilla una de cada cinco.
                Dos reyes: morderse el labio. Tres reyes: mordérselo de lado.
                Dos ases: sacar la lengua. Tres ases: sacarla de lado.
                Otras medias: torcer la boca. Duples: levantar las cejas.
                Treinta y una, o treinta al punto: guiñar un ojo. Ciego: cerrar los ojos.
           *[0] Se juega sin señas.
        }
       *[0] { $players ->
            [2] { "" }
           *[other] Regla de la casa: tras un envite se pregunta a todos, y quien no quiere se queda fuera del lance.
        }
    }
    # Quién gana
    Gana el juego quien llega primero a { $target } piedras. Cinco piedras son un amarraco.
    Gana la partida quien se lleva { $juegos ->
        [1] un juego
       *[other] { $juegos } juegos
    }.
    # Glosario
    { mus-glossary }
mus-glossary =
    Amarraco: ficha que vale cinco piedras.
    Chica: el lance que ganan las cartas más bajas.
    Ciego: quien no lleva ni pares ni juego.
    Cortar: decir «no hay mus», para que empiecen los lances.
    Deje: la piedra que se cobra cuando no te quieren un envite.
    Descarte: las cartas que cambias cuando hay mus, de una a cuatro.
    Duples: dos parejas, o cuatro cartas iguales.
    En paso: un lance en el que nadie ha envidado.
    Envido: una apuesta, de dos piedras si no se dice otra cosa.
    Farol: envidar con malas cartas, para que no te quieran.
    Grande: el lance que ganan las cartas más altas.
    Juego: sumar 31 o más. También cada parte de la partida, que gana quien llega primero a las piedras acordadas.
    Lance: cada una de las cuatro apuestas de una mano: grande, chica, pares, y juego o punto.
    Ligar: conseguir una jugada con las cartas del descarte.
    Mano: quien habla primero y gana los empates. También cada reparto.
    Medias: tres cartas iguales.
    Mus: pedir que se cambien cartas. Solo lo hay si lo piden todos.
    Mus corrido: en la primera mano, la mano va pasando hasta que alguien corta.
    Órdago: apostar el juego entero a un solo lance.
    Par: dos cartas iguales.
    Pares: el lance de las cartas iguales.
    Piedra: un tanto.
    Postre: quien habla en último lugar.
    Punto: el lance que sustituye al juego cuando nadie lo tiene.
    Quiero: aceptar un envite. No quiero: rechazarlo.
    Seña: un gesto, siempre verdadero, que le dice a tu pareja lo que llevas.
    Treinta y una real: tres sietes y una sota. Si se juega con ella, gana a cualquier otra 31.
    Vaca: otro nombre de la partida, que aquí se gana con un número acordado de juegos.
