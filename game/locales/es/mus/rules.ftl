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
mus-glossary-title = Glosario del mus
mus-glossary =
    Adentro: cuando a una pareja le queda un amarraco o menos para salirse.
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
    Salirse: llegar a las piedras que ganan el juego.
    Seña: un gesto, siempre verdadero, que le dice a tu pareja lo que llevas.
    Treinta y una real: tres sietes y una sota. Si se juega con ella, gana a cualquier otra 31.
    Vaca: otro nombre de la partida, que aquí se gana con un número acordado de juegos.
