## Escoba's hints and hindsight. A reason ends in -now for a hint, and in -then for a review.

escoba-advice-play =
    { $kind ->
        [capture] Coge { $taken } con { $card }.
       *[lay] Echa { $card }.
    }
escoba-advice-position =
    { $count ->
        [0] Tenías { $hand }, con la mesa vacía.
        [1] Tenías { $hand }; en la mesa estaba { $table }.
       *[other] Tenías { $hand }; en la mesa estaban { $table }.
    }
escoba-advice-sound =
    { $kind ->
        [capture] Cogiste { $taken } con { $card }, y no había nada claramente mejor.
       *[lay] Echaste { $card }, y no había nada claramente mejor.
    }
escoba-advice-better =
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
escoba-advice-cost-points =
    { $part ->
        [little] La diferencia era pequeña.
        [quarter] La diferencia era de un cuarto de punto, más o menos.
        [half] La diferencia era de medio punto, más o menos.
       *[whole] { $points ->
            [1] La diferencia era de un punto, más o menos.
           *[other] La diferencia era de unos { $points } puntos.
        }
    }
escoba-advice-cost-chance = Tus opciones de ganar la partida bajaron de un { $before } a un { $after } por ciento.

## Names

escoba-advice-oro =
    { $deck ->
        [french] diamante
       *[spanish] oro
    }
escoba-advice-oros =
    { $deck ->
        [french] diamantes
       *[spanish] oros
    }
escoba-advice-oros-won =
    { $count ->
        [1] un { escoba-advice-oro }
       *[other] { $count } { escoba-advice-oros }
    }
escoba-advice-sevens-won =
    { $count ->
        [1] un siete
       *[other] { $count } sietes
    }
escoba-advice-prize =
    { $point ->
       *[cards] las cartas
        [oros] los { escoba-advice-oros }
        [sevens] los sietes
        [primiera] la primiera
        [seven] el siete de { escoba-advice-oros }
        [re_bello] el rey de oros
        [napola] la napola
    }
escoba-advice-sweeper =
    { $rank ->
        [sota] una sota
       *[other] un { $rank }
    }
escoba-advice-one =
    { $rank ->
        [sota] una
       *[other] uno
    }
escoba-advice-point =
    { $point ->
       *[cards] el punto de las cartas
        [oros] el punto de los { escoba-advice-oros }
        [sevens] el punto de los sietes
        [primiera] la primiera
        [seven] el siete de { escoba-advice-oros }
        [re_bello] el rey de oros
        [napola] la napola
    }

## What the move does

escoba-advice-only-now = No tienes otra jugada.
escoba-advice-even-now = Aquí da casi igual lo que juegues.
escoba-advice-escoba-now = Haces { escoba-sweep }.
escoba-advice-escoba-then = Así hacías { escoba-sweep }.
escoba-advice-takes-now =
    { $point ->
        [seven] Te aseguras el punto del siete de { escoba-advice-oros }.
        [re_bello] Te aseguras el punto del rey de oros.
        [sevens] { $total ->
            [0] Te llevas { escoba-advice-sevens-won }, y hay un punto para quien junte más.
           *[other] Te llevas { escoba-advice-sevens-won }, y ya van { $total }.
        }
        [primiera] Te llevas { escoba-advice-sevens-won }, lo que más vale en la primiera.
        [oros] { $total ->
            [0] Sumas { escoba-advice-oros-won }, y hay un punto para quien junte más.
           *[other] Sumas { escoba-advice-oros-won }, y ya van { $total }.
        }
       *[cards] { $oros ->
            [0] Son { $count } cartas más para tu montón.
            [1] Son { $count } cartas más para tu montón, con un { escoba-advice-oro }.
           *[other] Son { $count } cartas más para tu montón, con { $oros } { escoba-advice-oros }.
        }
    }
escoba-advice-takes-then =
    { $point ->
        [seven] Así te asegurabas el punto del siete de { escoba-advice-oros }.
        [re_bello] Así te asegurabas el punto del rey de oros.
        [sevens] Así te llevabas { escoba-advice-sevens-won }.
        [primiera] Así te llevabas { escoba-advice-sevens-won } para la primiera.
        [oros] Así sumabas { escoba-advice-oros-won }.
       *[cards] { $oros ->
            [0] Así te llevabas { $count } cartas.
            [1] Así te llevabas { $count } cartas, con un { escoba-advice-oro }.
           *[other] Así te llevabas { $count } cartas, con { $oros } { escoba-advice-oros }.
        }
    }
escoba-advice-secures-now =
    { $point ->
        [oros] Con eso ya son { $count } { escoba-advice-oros }, y ese punto está asegurado.
        [sevens] Con eso ya son { $count } sietes, y ese punto está asegurado.
       *[cards] Con eso ya son { $count } cartas, y ese punto está asegurado.
    }
escoba-advice-secures-then =
    { $point ->
        [oros] Con eso ya eran { $count } { escoba-advice-oros }, y ese punto quedaba asegurado.
        [sevens] Con eso ya eran { $count } sietes, y ese punto quedaba asegurado.
       *[cards] Con eso ya eran { $count } cartas, y ese punto quedaba asegurado.
    }
escoba-advice-keeps-now = Así te guardas { $card } para más adelante.
escoba-advice-keeps-then = Así te guardabas { $card }.
escoba-advice-prepares-now = Si no te tocan la mesa, luego recoges esa carta con { $card }.
escoba-advice-prepares-then = Si no te tocaban la mesa, luego recogías esa carta con { $card }.

## What it leaves

escoba-advice-safe-now = Dejas { $total } en la mesa y nadie puede hacer { escoba-sweep }.
escoba-advice-counted-now = Dejas { $total } en la mesa: para hacer { escoba-sweep } hace falta { escoba-advice-sweeper }, y nadie más puede tener { escoba-advice-one }.
escoba-advice-fewer-now =
    { $count ->
        [1] Dejas { $total } en la mesa: solo hace { escoba-sweep } { escoba-advice-sweeper }, y no queda más que { escoba-advice-one } sin ver.
       *[other] Dejas { $total } en la mesa: solo hace { escoba-sweep } { escoba-advice-sweeper }, y no quedan más que { $count } sin ver.
    }
escoba-advice-fewer-then =
    { $count ->
        [1] Así arriesgabas menos: solo hacía { escoba-sweep } { escoba-advice-sweeper }, y no quedaba más que { escoba-advice-one } sin ver.
       *[other] Así arriesgabas menos: solo hacía { escoba-sweep } { escoba-advice-sweeper }, y quedaban { $count } sin ver.
    }
escoba-advice-tempting-now = Si cogieras { $taken }, dejarías { $total }, y { escoba-advice-sweeper } haría { escoba-sweep }.
escoba-advice-offered-then = Dejaste { $total } en la mesa, y podían hacerte { escoba-sweep } con { escoba-advice-sweeper }.
escoba-advice-shields-now =
    { $point ->
        [seven] Así no dejas el siete de { escoba-advice-oros } a tiro del siguiente.
        [re_bello] Así no dejas el rey de oros a tiro del siguiente.
        [napola] Así no dejas a tiro del siguiente ningún oro que haga falta para la napola.
        [oros] Así no dejas ningún { escoba-advice-oro } a tiro del siguiente.
        [cards] Así el siguiente no puede coger nada.
       *[sevens] Así no dejas ningún siete a tiro del siguiente.
    }
escoba-advice-shields-then =
    { $point ->
        [seven] Así no dejabas el siete de { escoba-advice-oros } a tiro del siguiente.
        [re_bello] Así no dejabas el rey de oros a tiro del siguiente.
        [napola] Así no dejabas a tiro del siguiente ningún oro que hiciera falta para la napola.
        [oros] Así no dejabas ningún { escoba-advice-oro } a tiro del siguiente.
        [cards] Así el siguiente no podía coger nada.
       *[sevens] Así no dejabas ningún siete a tiro del siguiente.
    }
escoba-advice-prey =
    { $point ->
        [seven] el siete de { escoba-advice-oros }
        [re_bello] el rey de oros
        [napola] algún oro de la napola
        [oros] algún { escoba-advice-oro }
        [cards] algo
       *[sevens] algún siete
    }
escoba-advice-narrows-now =
    { $count ->
        [1] De las { $total } cartas que no has visto, solo una cogería { escoba-advice-prey }.
       *[other] De las { $total } cartas que no has visto, solo { $count } cogerían { escoba-advice-prey }.
    }
escoba-advice-narrows-then =
    { $count ->
        [1] Así, de las { $total } cartas que no habías visto, solo una podía coger { escoba-advice-prey }.
       *[other] Así, de las { $total } cartas que no habías visto, solo { $count } podían coger { escoba-advice-prey }.
    }

## What the search foresees

escoba-advice-likely-now =
    { $point ->
        [sweeps] { $who ->
            [us] Así tenéis más opciones de hacer { escoba-sweep } después.
           *[me] Así tienes más opciones de hacer { escoba-sweep } después.
        }
        [escobas] Así es menos probable que te acaben haciendo { escoba-sweep }.
       *[other] A la larga, así vas mejor en la pelea por { escoba-advice-prize }.
    }
escoba-advice-likely-then =
    { $point ->
        [sweeps] { $who ->
            [us] Así teníais más opciones de hacer { escoba-sweep } después.
           *[me] Así tenías más opciones de hacer { escoba-sweep } después.
        }
        [escobas] Así era menos probable que te acabaran haciendo { escoba-sweep }.
       *[other] A la larga, así ibas mejor en la pelea por { escoba-advice-prize }.
    }
escoba-advice-score-now = Tal como va el marcador, así tienes más opciones de ganar la partida.
escoba-advice-score-then = Tal como iba el marcador, así tenías más opciones de ganar la partida.
escoba-advice-wins-now = Ya se sabe qué cartas quedan: si no fallas, así ganas la partida.
escoba-advice-wins-then = Contando las cartas que quedaban, así tenías la partida ganada.
escoba-advice-forces-now =
    { $point ->
        [sweeps] Ya se sabe qué cartas quedan: si nadie falla, así sacas alguna { escoba-sweep } más.
        [escobas] Ya se sabe qué cartas quedan: si nadie falla, así te ahorras alguna { escoba-sweep } en contra.
       *[other] Ya se sabe qué cartas quedan: si nadie falla, así te llevas { escoba-advice-point }.
    }
escoba-advice-forces-then =
    { $point ->
        [sweeps] Contando las cartas que quedaban, así sacabas alguna { escoba-sweep } más.
        [escobas] Contando las cartas que quedaban, así te ahorrabas alguna { escoba-sweep } en contra.
       *[other] Contando las cartas que quedaban, así te llevabas { escoba-advice-point }.
    }
escoba-advice-denies-now = Ya se sabe qué cartas quedan: si nadie falla, así no se llevan { escoba-advice-point }.
escoba-advice-denies-then = Contando las cartas que quedaban, así no se llevaban { escoba-advice-point }.
