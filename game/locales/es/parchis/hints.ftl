parchis-advice-roll = Tira el dado: aún no hay nada que elegir.
parchis-advice-do = Mueve { $origin } { $destination }.
parchis-advice-did = Moviste { $origin } { $destination }.
parchis-advice-better = Era mejor ir { $origin } { $destination }.
parchis-advice-count = Tenías que mover { $count }.

## Each reason follows the advised move, in a hint and in a review alike.

parchis-reason-hunts = Pone a tiro una ficha de { $name }.
parchis-reason-keeps-barrier = Mantiene tu barrera { $at }.
parchis-reason-out-of-reach = Ahí nadie la alcanza con una sola tirada.
parchis-coach-on-average = Es lo que mejor sale al probar con las próximas tiradas.

## The odds of a capture before the next turn, if the rivals try for it

parchis-risk-there =
    { $percent ->
        [0] Ahí no pueden comértela en esta vuelta.
       *[other] Riesgo de que te la coman ahí en esta vuelta: { $percent } por ciento.
    }
parchis-risk-here = Donde está, el riesgo es del { $percent } por ciento.
parchis-risk-other = Otra jugada arriesga un { $percent } por ciento.
parchis-risk-run = Tu ficha quedó con un { $percent } por ciento de riesgo.
