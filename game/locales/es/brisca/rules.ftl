## One line of the rules a line

brisca-rules =
    # Las cartas
    De mayor a menor: as, tres, rey, caballo, sota, siete, seis, cinco, cuatro y dos.
    El as vale 11 puntos; el tres, 10; el rey, 4; el caballo, 3; y la sota, 2. Las demás no valen nada.
    Gana la baza el triunfo más alto. Si no hay triunfos, la carta más alta del palo de salida.
    { $players ->
        [3] Se juega sin el dos de bastos.
        [6] Se juega sin los doses.
       *[other] Se juega con las cuarenta cartas.
    }
    # La ronda
    { $partners ->
        [1] Juegan dos equipos, en asientos alternos.
       *[0] Cada cual juega para sí.
    }
    Se dan tres cartas a cada cual y se descubre otra, la muestra. Su palo es el triunfo, y será la última en robarse.
    Cada cual echa la carta que quiere: nunca hay que seguir el palo.
    Quien gana la baza roba primero, y después los demás. Luego sale.
    { $exchange ->
        [1] Tras ganar una baza, y antes de salir, puedes cambiar la muestra: por el siete de triunfo si es un as, un tres o una figura, o por el dos si es más baja.
       *[0] La muestra no se cambia.
    }
    { $partners ->
        [1] { $peek ->
            [1] Cuando no queda nada que robar, los compañeros se enseñan las cartas.
           *[0] { "" }
        }
       *[0] { "" }
    }
    { $partners ->
        [1] { $signs ->
            [1] Los compañeros pueden hacerse señas, siempre verdaderas: del as, el tres, el rey, el caballo o la sota de triunfo; de brisca, que es un as o un tres de otro palo; y de ciego, que es no tener triunfos. Cada rival pilla una de cada cinco. La seña caduca cuando quien la hizo echa o roba una carta.
           *[0] En esta mesa no hay señas.
        }
       *[0] { "" }
    }
    # El final
    Hay 120 puntos, y gana la ronda quien tiene más. Si hay empate en cabeza, no es para nadie.
    { $target ->
        [1] Gana la partida quien gana una ronda.
       *[other] Gana la partida quien gana { $target } rondas.
    } En cada ronda sale el siguiente.
