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
    { $asso_piglia_tutto ->
        [1] Un as se lleva toda la mesa, pero eso no es { escoba-sweep }. Si ya hay algún as en ella, solo coge un as, y eso sí puede ser { escoba-sweep }. Con la mesa vacía, se queda en ella.
       *[0] { "" }
    }
    # Las { escoba-sweep }s
    Dejar la mesa vacía es una { escoba-sweep }, y vale un punto en el acto.
    { $last_sweep ->
        [1] { "" }
       *[0] La última carta de la ronda no hace { escoba-sweep }.
    }
    { $preset ->
        [quince] Si las cuatro primeras cartas hacen uno o dos quinces, se las lleva quien reparte, con una o dos escobas.
        [francesa] { "" }
       *[other] Si salen tres o cuatro reyes a la mesa, se vuelve a barajar.
    }
    # El recuento
    Al final de la ronda, lo que queda en la mesa es de quien cogió por última vez.
    { $preset ->
        [francesa] Se anota un punto quien tenga más cartas, otro quien tenga más diamantes y otro quien tenga el siete de diamantes.
       *[other] Se anota un punto quien tenga más cartas, otro quien tenga más oros y otro quien tenga el siete de oros.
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
    { $re_bello ->
        [1] Re bello: el rey de oros vale otro punto.
       *[0] { "" }
    }
    { $napola ->
        [1] Napola: el as, el dos y el tres de oros valen juntos tres puntos, y uno más por cada oro que siga sin saltos, hasta diez.
       *[0] { "" }
    }
    # Quién gana
    { $inverse ->
        [1] Se juega al revés: los puntos se cuentan igual, pero van en contra.
            Cuando, tras un recuento, alguien tiene { $target } o más, gana quien tenga menos. Si empatan quienes menos tienen, se juega otra ronda.
       *[0] Gana la partida quien, tras un recuento, vaya en cabeza en solitario con { $target } o más.
    }
