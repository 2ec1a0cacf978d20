parchis-advice-roll = Tira il dado: non c'è ancora niente da scegliere.
parchis-advice-do = Muovi { $origin } { $destination }.
parchis-advice-did = Hai mosso { $origin } { $destination }.
parchis-advice-better = Era meglio andare { $origin } { $destination }.
parchis-advice-count = Dovevi muovere di { $count }.

## Each reason follows the advised move, in a hint and in a review alike.

parchis-reason-hunts = Minaccia una pedina di { $name }.
parchis-reason-keeps-barrier = Mantiene la tua barriera { $at }.
parchis-reason-out-of-reach = Lì nessuno la prende con un solo tiro.
parchis-coach-on-average = Sembra quella con più possibilità di vincere.

## The odds of a capture before the next turn, if the rivals try for it

parchis-risk-there =
    { $percent ->
        [0] Lì non possono mangiarla prima del tuo prossimo turno.
       *[other] Rischio che te la mangino prima del tuo prossimo turno: { $percent } per cento.
    }
parchis-risk-here = Se resta ferma, il rischio è di { $percent } su cento.
parchis-risk-other = Con un'altra mossa, quel rischio arriva a { $percent } su cento.
parchis-risk-run = Con la tua mossa, il rischio di farti mangiare era di { $percent } su cento.
