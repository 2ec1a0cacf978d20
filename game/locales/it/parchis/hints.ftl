parchis-advice-roll = Tira il dado: non c'è ancora niente da scegliere.
parchis-advice-do = Muovi { $origin } { $destination }.
parchis-advice-did = Hai mosso { $origin } { $destination }.
parchis-advice-better = Era meglio andare { $origin } { $destination }.
parchis-advice-count = Dovevi muovere di { $count }.

## Each reason follows the advised move, in a hint and in a review alike.

parchis-reason-hunts = Mette a tiro una pedina di { $name }.
parchis-reason-keeps-barrier = Mantiene la tua barriera { $at }.
parchis-reason-out-of-reach = Lì nessuno la prende con un solo tiro.
parchis-coach-on-average = È quella che rende di più, provando i prossimi tiri.

## The odds of a capture before the next turn, if the rivals try for it

parchis-risk-there =
    { $percent ->
        [0] Lì non possono mangiarla in questo giro.
       *[other] Rischio che te la mangino lì in questo giro: { $percent } per cento.
    }
parchis-risk-here = Dov'è adesso, il rischio è del { $percent } per cento.
parchis-risk-other = Un'altra mossa rischia il { $percent } per cento.
parchis-risk-run = La tua pedina è rimasta con un rischio del { $percent } per cento.
