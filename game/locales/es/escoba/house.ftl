## The house rules of Scopa and Scopone: setting up

escoba-option-napola = Napola
escoba-option-napola-hint = As, dos y tres de oros valen tres puntos, y uno más por cada oro que siga.
escoba-option-re_bello = Re bello
escoba-option-re_bello-hint = El rey de oros vale un punto.
escoba-option-asso_piglia_tutto = El as se lo lleva todo
escoba-option-asso_piglia_tutto-hint = Un as coge toda la mesa, sin hacer escoba, salvo que haya otro as en ella.
escoba-option-inverse = Al revés
escoba-option-inverse-hint = Los puntos van en contra: gana quien hace menos.
# Ends a table's title.
escoba-with-house-rules =
    { $asso_piglia_tutto ->
        [1] { $napola ->
            [1] { $re_bello ->
                [1] , con napola, re bello y as que se lo lleva todo
               *[0] , con napola y as que se lo lleva todo
            }
           *[0] { $re_bello ->
                [1] , con re bello y as que se lo lleva todo
               *[0] , con as que se lo lleva todo
            }
        }
       *[0] { $napola ->
            [1] { $re_bello ->
                [1] , con napola y re bello
               *[0] , con napola
            }
           *[0] { $re_bello ->
                [1] , con re bello
               *[0] { "" }
            }
        }
    }

## Narration

escoba-took-all =
    { $who ->
        [me] Con { $card } te llevas toda la mesa, sin { escoba-sweep }: { $taken }.
       *[other] { $name } juega { $card } y se lleva toda la mesa, sin { escoba-sweep }: { $taken }.
    }
    .short =
        { $who ->
            [me] Con { $card } coges todo.
           *[other] { $called }, { $card } coge todo.
        }
escoba-hint-all = { $card }, coge toda la mesa
    .short = { $card }, coge todo
# The ace takes the only card on the table.
escoba-took-last =
    { $who ->
        [me] Con { $card } te llevas { $taken }, sin { escoba-sweep }.
       *[other] { $name } juega { $card } y se lleva { $taken }, sin { escoba-sweep }.
    }
    .short =
        { $who ->
            [me] Con { $card } coges { $taken }.
           *[other] { $called }, { $card } coge { $taken }.
        }
escoba-hint-against = { $card }, hace { escoba-sweep } en contra
    .short = { $card }, { escoba-sweep } en contra
escoba-swept-against =
    { $who ->
        [me] Con { $card } coges { $taken }. { escoba-sweep.capital }: un punto en contra.
       *[other] { $name } juega { $card } y coge { $taken }. { escoba-sweep.capital }: un punto en su contra.
    }
    .short =
        { $who ->
            [me] { escoba-sweep.capital } en contra, con { $card }.
           *[other] { $called }, { escoba-sweep } en contra, con { $card }.
        }

## The count

escoba-point-re_bello = Rey de oros
escoba-point-napola = Napola
escoba-no-napola = Nadie hace napola.
    .short = Sin napola.
# $last is the highest card of the run: "el cinco", "la sota".
escoba-napola-run = Napola, desde el as hasta { $last }.
    .short = Napola.
# For a napola, which is worth 3 to 10.
escoba-points-go-to =
    { $worth } puntos para { $who ->
        [me] ti
        [us] vosotros
       *[other] { $name }
    }.
escoba-points-against =
    { $worth ->
        [1] Un punto
       *[other] { $worth } puntos
    } { $who ->
        [me] en tu contra
        [us] en vuestra contra
       *[other] en contra de { $name }
    }.
    .short = { $worth ->
            [1] Contra
           *[other] { $worth } contra
        } { $who ->
            [me] ti
            [us] vosotros
           *[other] { $name }
        }.
escoba-point-alone = { $point }.
escoba-level-inverse = Hay empate entre quienes menos tienen, así que se juega otra ronda.
escoba-target-inverse = Cuando alguien llegue a { $target }, gana quien tenga menos.
escoba-fewest-win = Se ha llegado a { $target }, y gana quien tiene menos.

## What has been captured

escoba-rey-held =
    El rey de oros { $who ->
        [me] es tuyo
        [us] es vuestro
       *[other] es de { $name }
    }.
escoba-holds =
    { $who ->
        [me] tienes
        [us] tenéis
        [them] { $name } tienen
       *[other] { $name } tiene
    }
escoba-napola-begun = Para la napola, { escoba-holds } { $cards }.
escoba-napola-held = De momento, { escoba-holds } una napola de { $count }.
escoba-napola-broken = Ya no puede haber napola.
# On the screen, after the rest of a pile.
escoba-pile-note-rey = el rey de oros
escoba-pile-note-napola = napola de { $count }
escoba-capture-note-against =
    { $who ->
        [me] { escoba-sweep.capital } en tu contra
       *[other] { escoba-sweep.capital } en contra de { $name }
    }
escoba-count-against = En contra
# In a list of saved matches.
escoba-figures-inverse = al revés, { $figures }

## Hints and hindsight. A reason ends in -now for a hint, and in -then for a review.

escoba-advice-all-now = El as se lleva toda la mesa, aunque no es { escoba-sweep }.
escoba-advice-saves-now = Así te guardas el as para una mesa que valga más.
escoba-advice-saves-then = Así te guardabas el as para una mesa que valiera más.
escoba-advice-napola-now = Con eso tienes una napola de { $count } puntos.
escoba-advice-napola-then = Con eso tenías una napola de { $count } puntos.
escoba-advice-builds-now = Te llevas { $card }, que cuenta para la napola.
escoba-advice-builds-then = Así te llevabas { $card }, que cuenta para la napola.
escoba-advice-breaks-now = Te llevas { $card } y cortas la napola contraria.
escoba-advice-breaks-then = Así te llevabas { $card } y cortabas la napola contraria.

## Hints and hindsight where points are bad

escoba-advice-unswept-now = Así evitas hacer { escoba-sweep }, que sería un punto en contra.
escoba-advice-unswept-then = Así evitabas la { escoba-sweep }, que es un punto en contra.
escoba-advice-baits-now = Dejas { $total } en la mesa: si el siguiente juega { escoba-advice-sweeper }, carga con una { escoba-sweep }.
escoba-advice-baits-then = Así dejabas { $total } en la mesa: si el siguiente jugaba { escoba-advice-sweeper }, cargaba con una { escoba-sweep }.
escoba-advice-burden =
    { $point ->
       *[cards] ninguna carta
        [oros] ningún oro
        [sevens] ningún siete
        [primiera] ningún siete
        [seven] el siete de oros
        [re_bello] el rey de oros
        [napola] ningún oro de la napola
    }
escoba-advice-avoids-now = Así no te llevas { escoba-advice-burden }.
escoba-advice-avoids-then = Así no te llevabas { escoba-advice-burden }.
escoba-advice-burdens =
    { $point ->
       *[cards] cartas
        [oros] oros
        [sevens] sietes
        [primiera] sietes
        [napola] oros de la napola
    }
escoba-advice-lightens-now = Así te llevas menos { escoba-advice-burdens }.
escoba-advice-lightens-then = Así te llevabas menos { escoba-advice-burdens }.
escoba-advice-sheds-now = Te quitas de encima { $card }, que puede acabar en otro montón.
escoba-advice-sheds-then = Así te quitabas de encima { $card }, que podía acabar en otro montón.
escoba-advice-spares-now =
    { $point ->
        [sweeps] Así es menos probable que te toque hacer { escoba-sweep } después.
        [escobas] Así es más probable que a un rival le toque hacer { escoba-sweep }.
       *[other] A la larga, así te va mejor con { escoba-advice-prize }.
    }
escoba-advice-spares-then =
    { $point ->
        [sweeps] Así era menos probable que te tocara hacer { escoba-sweep } después.
        [escobas] Así era más probable que a un rival le tocara hacer { escoba-sweep }.
       *[other] A la larga, así te iba mejor con { escoba-advice-prize }.
    }
escoba-advice-dodges-now = Ya se sabe qué cartas quedan: si nadie falla, así no cargas con { escoba-advice-point }.
escoba-advice-dodges-then = Contando las cartas que quedaban, así no cargabas con { escoba-advice-point }.

## Statistics

escoba-feat-napolas = Napolas: { $count }.
escoba-feat-re-bellos = Puntos por el rey de oros: { $count }.
escoba-feat-tables-taken = Mesas cogidas con un as: { $count }.
escoba-feat-inverse-wins = Partidas ganadas al revés: { $count }.

## Sounds

escoba-sounds-house = Reglas de la casa de la scopa
escoba-sound-take-all = El as se lo lleva todo
escoba-sound-napola = Napola
escoba-sound-re-bello = El punto del rey de oros
escoba-sound-penalty = Un punto en contra
