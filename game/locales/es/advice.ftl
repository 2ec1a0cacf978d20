## Escoba's hints and hindsight. A reason ends in -now for a hint, and in -then for a review.

advice-play =
    { $kind ->
        [capture] Coge { $taken } con { $card }.
       *[lay] Echa { $card }.
    }
advice-position =
    { $count ->
        [0] Tenías { $hand }, con la mesa vacía.
        [1] Tenías { $hand }; en la mesa estaba { $table }.
       *[other] Tenías { $hand }; en la mesa estaban { $table }.
    }
advice-sound =
    { $kind ->
        [capture] Cogiste { $taken } con { $card }, y no había nada claramente mejor.
       *[lay] Echaste { $card }, y no había nada claramente mejor.
    }
advice-better =
    { $kind ->
        [capture] { $better_kind ->
            [capture] Cogiste { $taken } con { $card }, pero era mejor coger { $better_taken } con { $better_card }.
           *[lay] Cogiste { $taken } con { $card }, pero era mejor echar { $better_card }.
        }
       *[lay] { $better_kind ->
            [capture] Echaste { $card }, pero era mejor coger { $better_taken } con { $better_card }.
           *[lay] Echaste { $card }, pero era mejor echar { $better_card }.
        }
    }
advice-cost-points =
    { $part ->
        [little] La diferencia era pequeña.
        [quarter] La diferencia era de un cuarto de punto, más o menos.
        [half] La diferencia era de medio punto, más o menos.
       *[whole] { $points ->
            [1] La diferencia era de un punto, más o menos.
           *[other] La diferencia era de unos { $points } puntos.
        }
    }
advice-cost-chance = Tus opciones de ganar la partida bajaron de un { $before } a un { $after } por ciento.

## Names

advice-oro =
    { $deck ->
        [french] diamante
       *[spanish] oro
    }
advice-oros =
    { $deck ->
        [french] diamantes
       *[spanish] oros
    }
advice-oros-won =
    { $count ->
        [1] un { advice-oro }
       *[other] { $count } { advice-oros }
    }
advice-sevens-won =
    { $count ->
        [1] un siete
       *[other] { $count } sietes
    }
advice-prize =
    { $point ->
       *[cards] las cartas
        [oros] los { advice-oros }
        [sevens] los sietes
        [primiera] la primiera
        [seven] el siete de { advice-oros }
    }
advice-sweeper =
    { $rank ->
        [sota] una sota
       *[other] un { $rank }
    }
advice-one =
    { $rank ->
        [sota] una
       *[other] uno
    }
advice-point =
    { $point ->
       *[cards] el punto de las cartas
        [oros] el punto de los { advice-oros }
        [sevens] el punto de los sietes
        [primiera] la primiera
        [seven] el siete de { advice-oros }
    }

## What the move does

advice-only-now = No tienes otra jugada.
advice-even-now = Aquí da casi igual lo que juegues.
advice-escoba-now = Haces escoba.
advice-escoba-then = Así hacías escoba.
advice-takes-now =
    { $point ->
        [seven] Te aseguras el punto del siete de { advice-oros }.
        [sevens] { $total ->
            [0] Te llevas { advice-sevens-won }, y hay un punto para quien junte más.
           *[other] Te llevas { advice-sevens-won }, y ya van { $total }.
        }
        [primiera] Te llevas { advice-sevens-won }, lo que más vale en la primiera.
        [oros] { $total ->
            [0] Sumas { advice-oros-won }, y hay un punto para quien junte más.
           *[other] Sumas { advice-oros-won }, y ya van { $total }.
        }
       *[cards] { $oros ->
            [0] Son { $count } cartas más para tu montón.
            [1] Son { $count } cartas más para tu montón, una de { advice-oros }.
           *[other] Son { $count } cartas más para tu montón, { $oros } de { advice-oros }.
        }
    }
advice-takes-then =
    { $point ->
        [seven] Así te asegurabas el punto del siete de { advice-oros }.
        [sevens] Así te llevabas { advice-sevens-won }.
        [primiera] Así te llevabas { advice-sevens-won } para la primiera.
        [oros] Así sumabas { advice-oros-won }.
       *[cards] { $oros ->
            [0] Así te llevabas { $count } cartas.
            [1] Así te llevabas { $count } cartas, una de { advice-oros }.
           *[other] Así te llevabas { $count } cartas, { $oros } de { advice-oros }.
        }
    }
advice-secures-now =
    { $point ->
        [oros] Con eso ya son { $count } { advice-oros }, y ese punto está asegurado.
        [sevens] Con eso ya son { $count } sietes, y ese punto está asegurado.
       *[cards] Con eso ya son { $count } cartas, y ese punto está asegurado.
    }
advice-secures-then =
    { $point ->
        [oros] Con eso ya eran { $count } { advice-oros }, y ese punto quedaba asegurado.
        [sevens] Con eso ya eran { $count } sietes, y ese punto quedaba asegurado.
       *[cards] Con eso ya eran { $count } cartas, y ese punto quedaba asegurado.
    }
advice-keeps-now = Así te guardas { $card } para más adelante.
advice-keeps-then = Así te guardabas { $card }.
advice-prepares-now = Si no te tocan la mesa, luego recoges esa carta con { $card }.
advice-prepares-then = Si no te tocaban la mesa, luego recogías esa carta con { $card }.

## What it leaves

advice-safe-now = Dejas { $total } en la mesa y nadie puede hacer escoba.
advice-counted-now = Dejas { $total } en la mesa: para hacer escoba hace falta { advice-sweeper }, y nadie más puede tener { advice-one }.
advice-fewer-now =
    { $count ->
        [1] Dejas { $total } en la mesa: solo hace escoba { advice-sweeper }, y no queda más que { advice-one } sin ver.
       *[other] Dejas { $total } en la mesa: solo hace escoba { advice-sweeper }, y no quedan más que { $count } sin ver.
    }
advice-fewer-then =
    { $count ->
        [1] Así arriesgabas menos: solo hacía escoba { advice-sweeper }, y no quedaba más que { advice-one } sin ver.
       *[other] Así arriesgabas menos: solo hacía escoba { advice-sweeper }, y quedaban { $count } sin ver.
    }
advice-tempting-now = Si cogieras { $taken }, dejarías { $total }, y { advice-sweeper } haría escoba.
advice-offered-then = Dejaste { $total } en la mesa, y podían hacerte escoba con { advice-sweeper }.
advice-shields-now =
    { $point ->
        [seven] Así no dejas el siete de { advice-oros } a tiro del siguiente.
        [oros] Así no dejas ningún { advice-oro } a tiro del siguiente.
        [cards] Así el siguiente no puede coger nada.
       *[sevens] Así no dejas ningún siete a tiro del siguiente.
    }
advice-shields-then =
    { $point ->
        [seven] Así no dejabas el siete de { advice-oros } a tiro del siguiente.
        [oros] Así no dejabas ningún { advice-oro } a tiro del siguiente.
        [cards] Así el siguiente no podía coger nada.
       *[sevens] Así no dejabas ningún siete a tiro del siguiente.
    }
advice-prey =
    { $point ->
        [seven] el siete de { advice-oros }
        [oros] algún { advice-oro }
        [cards] algo
       *[sevens] algún siete
    }
advice-narrows-now =
    { $count ->
        [1] De las { $total } cartas que no has visto, solo una cogería { advice-prey }.
       *[other] De las { $total } cartas que no has visto, solo { $count } cogerían { advice-prey }.
    }
advice-narrows-then =
    { $count ->
        [1] Así, de las { $total } cartas que no habías visto, solo una podía coger { advice-prey }.
       *[other] Así, de las { $total } cartas que no habías visto, solo { $count } podían coger { advice-prey }.
    }

## What the search foresees

advice-likely-now =
    { $point ->
        [sweeps] { $who ->
            [us] Así tenéis más opciones de hacer escoba después.
           *[me] Así tienes más opciones de hacer escoba después.
        }
        [escobas] Así es menos probable que te acaben haciendo escoba.
       *[other] A la larga, así vas mejor en la pelea por { advice-prize }.
    }
advice-likely-then =
    { $point ->
        [sweeps] { $who ->
            [us] Así teníais más opciones de hacer escoba después.
           *[me] Así tenías más opciones de hacer escoba después.
        }
        [escobas] Así era menos probable que te acabaran haciendo escoba.
       *[other] A la larga, así ibas mejor en la pelea por { advice-prize }.
    }
advice-score-now = Tal como va el marcador, así tienes más opciones de ganar la partida.
advice-score-then = Tal como iba el marcador, así tenías más opciones de ganar la partida.
advice-wins-now = Ya se sabe qué cartas quedan: si no fallas, así ganas la partida.
advice-wins-then = Contando las cartas que quedaban, así tenías la partida ganada.
advice-forces-now =
    { $point ->
        [sweeps] Ya se sabe qué cartas quedan: si nadie falla, así sacas alguna escoba más.
        [escobas] Ya se sabe qué cartas quedan: si nadie falla, así te ahorras alguna escoba en contra.
       *[other] Ya se sabe qué cartas quedan: si nadie falla, así te llevas { advice-point }.
    }
advice-forces-then =
    { $point ->
        [sweeps] Contando las cartas que quedaban, así sacabas alguna escoba más.
        [escobas] Contando las cartas que quedaban, así te ahorrabas alguna escoba en contra.
       *[other] Contando las cartas que quedaban, así te llevabas { advice-point }.
    }
advice-denies-now = Ya se sabe qué cartas quedan: si nadie falla, así no se llevan { advice-point }.
advice-denies-then = Contando las cartas que quedaban, así no se llevaban { advice-point }.
