tute-cante =
    { $forty ->
        [1] quaranta
       *[0] venti a { $suit }
    }
tute-four =
    { $kings ->
        [1] tute di re
       *[0] tute di cavalli
    }
tute-cry = { $cante }!
tute-sings =
    { $who ->
        [me] Canti: { $cry }
       *[other] { $name } canta: { $cry }
    }
tute-arrastro = Fuori le briscole!
tute-last-trick = E dieci per l'ultima presa.
tute-duties-begin = Ora bisogna rispondere al seme e superare.
tute-tie = A pari punti, vince chi ha fatto l'ultima presa.

## A turn

tute-prompt =
    { $who ->
        [me] Tocca a te cantare.
       *[other] Tocca a { $name } cantare.
    }
tute-sing-first = Prima devi cantare.
tute-duty =
    { $duty ->
        [montar] Devi superare: gioca una carta di { $suit } che batta { $card }.
        [asistir] Devi rispondere al seme: gioca { $suit }.
        [fallar] Devi tagliare: non hai { $suit }, quindi gioca una briscola.
       *[pisar] Devi surtagliare: gioca una briscola che batta { $card }.
    }
tute-barred = { $card }, non si può

## The key for the cantes

tute-has-sung =
    { $who ->
        [me] Hai cantato { $cante }.
       *[other] { $name } ha cantato { $cante }.
    }
tute-none-sung = Nessuno ha cantato.
tute-can-sing = Hai da cantare { $cantes }.

## Hints

tute-advice-do = Canta { $cante }.
tute-advice-did = Hai cantato { $cante }.
tute-advice-better = Era meglio cantare { $cante }.
tute-reason-keeps-pair = Conserva il re e il cavallo di { $suit }, da cantare.
tute-reason-drags =
    { $count ->
        [1] Fa uscire l'unica briscola che manca.
       *[other] Fa uscire le briscole, e ne mancano ancora { $count }.
    }
tute-reason-void = Ti lascia senza { $suit }, così potrai tagliare quel seme.

## What a bot exclaims at a rival's forty

tute-reaction-forty =
    { $manner ->
        [common-1] Ce le hanno cantate!
        [common-2] Ahi, i quaranta!
        [common-3] Adesso è in salita.
        [warm] Come canti bene, è un piacere.
        [gruff] Con quelle carte son capaci tutti.
        [playful] Però hai stonato!
        [old-hand] Cantare non è vincere.
       *[formal] Prendo nota dei quaranta.
    }
