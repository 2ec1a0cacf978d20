## One line of the rules a line

tute-rules =
    # Las cartas
    De mayor a menor: as, tres, rey, caballo, sota, siete, seis, cinco, cuatro y dos.
    El as vale 11 puntos; el tres, 10; el rey, 4; el caballo, 3; y la sota, 2. Las demás no valen nada.
    Gana la baza el triunfo más alto. Si no hay triunfos, la carta más alta del palo de salida.
    # La ronda
    { $partners ->
        [1] Juegan dos parejas, con diez cartas cada cual. La última que se da se enseña, y su palo es el triunfo.
       *[0] Se dan seis cartas a cada cual y se descubre otra, la muestra. Su palo es el triunfo, y será la última en robarse.
    }
    { $partners ->
        [1] Quien gana una baza sale en la siguiente.
       *[0] Quien gana una baza roba primero, y luego sale. Mientras queden cartas por robar, vale echar cualquiera.
    }
    { $partners ->
        [1] { "" }
       *[0] Tras ganar una baza, y antes de salir, puedes cambiar la muestra: por el siete de triunfo si es un as, un tres o una figura, o por el dos si es más baja.
    }
    # Lo que hay que echar
    { $partners ->
        [1] Estas obligaciones valen siempre, aunque mande tu compañero.
       *[0] Estas obligaciones empiezan cuando no queda nada que robar.
    }
    Asistir es echar del palo de salida. Si con ese palo puedes ponerte delante, tienes que hacerlo: es montar.
    Sin cartas de ese palo, hay que fallar con un triunfo, o pisar con uno más alto si ya hay otro.
    Si tampoco puedes, echas la que quieras.
    # Los cantes
    El rey y el caballo de un palo valen veinte, y los de triunfo, cuarenta. Cada palo se canta una sola vez.
    { $partners ->
        [1] Tras cada baza cantan, una vez cada uno, quien la ganó y su compañero.
       *[0] Tras cada baza canta una vez quien la ganó.
    } Cantar es obligatorio, y las cuarenta van primero.
    { $tutes ->
        [1] Los cuatro reyes o los cuatro caballos son tute: se canta igual, y gana la ronda en el acto.
       *[0] En esta mesa no vale el tute de reyes ni el de caballos.
    }
    # El final
    La última baza vale diez puntos más. Gana la ronda quien tiene más puntos, con los cantes; si hay empate, quien hizo la última baza.
    { $target ->
        [1] Gana la partida quien gana una ronda.
       *[other] Gana la partida quien gana { $target } rondas.
    } En cada ronda sale el siguiente.
