parchis-advice-roll = Tira el dado: aún no hay nada que elegir.
parchis-advice-do = Mueve { $origin } { $destination }.
parchis-advice-did = Moviste { $origin } { $destination }.
parchis-advice-better = Era mejor ir { $origin } { $destination }.
parchis-advice-count = Tenías que mover { $count }.

## Each reason follows the advised move, in a hint and in a review alike.

parchis-reason-hunts = Amenaza una ficha de { $name }.
parchis-reason-keeps-barrier = Mantiene tu barrera { $at }.
parchis-reason-out-of-reach = Ahí nadie la alcanza con una sola tirada.
parchis-coach-on-average = Creo que es la que da más opciones de ganar.

## The odds of a capture before the next turn, if the rivals try for it

parchis-risk-there =
    { $percent ->
        [0] Ahí no pueden comértela antes de tu próximo turno.
       *[other] Riesgo de que te la coman antes de tu próximo turno: { $percent } por ciento.
    }
parchis-risk-here = Si no la mueves, el riesgo es del { $percent } por ciento.
parchis-risk-other = Con otra jugada, ese riesgo llega al { $percent } por ciento.
parchis-risk-run = Con tu jugada, el riesgo de que te la comieran era del { $percent } por ciento.
