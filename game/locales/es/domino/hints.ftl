domino-advice-do =
    { $kind ->
        [robo] Roba.
        [paso] Pasa.
        [end] Pon { $tile } por el lado de { $on }.
       *[tile] Pon { $tile }.
    }
domino-advice-did =
    { $kind ->
        [robo] Robaste.
        [paso] Pasaste.
        [end] Pusiste { $tile } por el lado de { $on }.
       *[tile] Pusiste { $tile }.
    }
domino-advice-better = Era mejor { $kind ->
        [robo] robar
        [paso] pasar
        [end] { $tile } por el lado de { $on }
       *[tile] { $tile }
    }.
domino-advice-table =
    { $opens ->
        [1] Salías tú.
       *[0] Estaba a { $ends }.
    }
domino-advice-held = Llevabas { $tiles }.
# The tiles of a number, with their article. $numbers is the same without it.
domino-the-numbers =
    { $number ->
        [0] las { $numbers }
       *[other] los { $numbers }
    }
domino-reckoning =
    { $partners ->
        [1] calcula { $ours } para tu pareja y { $theirs } para la otra
       *[0] para ti son { $ours }, y calcula { $theirs } para el rival que menos lleve
    }

## Each reason follows the name of the advised tile, in a hint and in a review alike.

domino-reason-closes = Cierra, y se cuentan los tantos: { domino-reckoning }.
domino-reason-stays-open = No conviene cerrar, porque se contarían los tantos: { domino-reckoning }.
domino-reason-rival-failed = { $name } ha fallado a { $numbers }{ $stuck ->
        [1] , así que no podrá poner
       *[0] { "" }
    }.
domino-reason-partner-failed = Tapa { $numbers }, que { $name } no lleva.
domino-reason-keeps-last =
    { $count ->
        [1] Guardas la firme, la última ficha de { $numbers }
       *[other] De { $numbers }, guardas todo lo que queda
    }: por ahí solo puedes poner tú.
domino-reason-double = Te quitas un doble, que es lo más difícil de colocar.
domino-reason-long = Deja { $numbers }, y { $count ->
        [1] te queda otra ficha
       *[other] te quedan otras { $count } fichas
    } de ese número.
domino-reason-backs = Deja abierto un número de { $name }: { $numbers }.
domino-reason-covers = Tapa { $numbers }, que abrió { $name }.
domino-reason-heavy = Te quitas { domino-some-pips } de la mano.
