domino-advice-do =
    { $kind ->
        [robo] Pesca.
        [paso] Passa.
        [end] Gioca { $tile } e copri { $on }.
       *[tile] Gioca { $tile }.
    }
domino-advice-did =
    { $kind ->
        [robo] Hai pescato.
        [paso] Hai passato.
        [end] Hai giocato { $tile } coprendo { $on }.
       *[tile] Hai giocato { $tile }.
    }
domino-advice-better = Era meglio { $kind ->
        [robo] pescare
        [paso] passare
        [end] { $tile }, coprendo { $on }
       *[tile] { $tile }
    }.
domino-advice-table =
    { $opens ->
        [1] Aprivi tu.
       *[0] Si giocava su { $ends }.
    }
domino-advice-held = Avevi { $tiles }.
# The tiles of a number, with their article. $numbers is the same without it.
domino-the-numbers =
    { $number ->
        [1] gli { $numbers }
       *[other] i { $numbers }
    }
domino-reckoning =
    { $partners ->
        [1] calcola { $ours } per la tua coppia e { $theirs } per l'altra
       *[0] tu ne hai { $ours }, e calcolane { $theirs } per l'avversario che ne ha meno
    }

## Each reason follows the name of the advised tile, in a hint and in a review alike.

domino-reason-closes = Chiude il gioco, e si contano i punti in mano: { domino-reckoning }.
domino-reason-stays-open = Non conviene chiudere, perché si conterebbero i punti in mano: { domino-reckoning }.
domino-reason-rival-failed = { $name } non ha { $numbers }{ $stuck ->
        [1] , quindi non potrà giocare
       *[0] { "" }
    }.
domino-reason-partner-failed = Copre { $numbers }, che { $name } non ha.
domino-reason-keeps-last =
    { $count ->
        [1] Tieni l'ultimo fra { $numbers }
       *[other] Tieni tutti { $numbers } rimasti
    }: lì puoi giocare solo tu.
domino-reason-double = Ti liberi di un doppio, la tessera più difficile da piazzare.
domino-reason-long = Lascia { $numbers }, e hai { $count ->
        [1] un'altra tessera
       *[other] altre { $count } tessere
    } con quel numero.
domino-reason-backs = Lascia aperto un numero di { $name }: { $numbers }.
domino-reason-covers = Copre { $numbers }, che ha aperto { $name }.
domino-reason-heavy = Ti liberi di { domino-some-pips }.
