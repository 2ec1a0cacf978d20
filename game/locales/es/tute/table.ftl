tute-cante =
    { $forty ->
        [1] las cuarenta
       *[0] veinte en { $suit }
    }
tute-four =
    { $kings ->
        [1] tute de reyes
       *[0] tute de caballos
    }
tute-cry = ¡{ $cante }!
tute-sings =
    { $who ->
        [me] Cantas: { $cry }
       *[other] { $name } canta: { $cry }
    }
tute-arrastro = ¡Arrastro!
tute-last-trick = Y las diez de últimas.
tute-duties-begin = Ahora hay que asistir y montar.
tute-tie = Con empate, gana quien hizo la última baza.

## A turn

tute-prompt =
    { $who ->
        [me] Te toca cantar.
       *[other] Le toca cantar a { $name }.
    }
tute-sing-first = Antes tienes que cantar.
tute-duty =
    { $duty ->
        [montar] Tienes que montar: echa una de { $suit } que gane a { $card }.
        [asistir] Tienes que asistir: echa { $suit }.
        [fallar] Tienes que fallar: no llevas { $suit }, así que echa un triunfo.
       *[pisar] Tienes que pisar: echa un triunfo que gane a { $card }.
    }
tute-barred = { $card }, no se puede

## The key for the cantes

tute-has-sung =
    { $who ->
        [me] Has cantado { $cante }.
       *[other] { $name } ha cantado { $cante }.
    }
tute-none-sung = Nadie ha cantado.
tute-can-sing = Tienes para cantar { $cantes }.

## Hints

tute-advice-do = Canta { $cante }.
tute-advice-did = Cantaste { $cante }.
tute-advice-better = Era mejor cantar { $cante }.
tute-reason-keeps-pair = Conserva el rey y el caballo de { $suit }, para cantar.
tute-reason-drags =
    { $count ->
        [1] Arrastra, y hace salir el único triunfo que falta.
       *[other] Arrastra, y aún faltan por salir { $count } triunfos.
    }
tute-reason-void = Te deja sin { $suit }, y podrás fallar a ese palo.

## What a bot exclaims at a rival's forty

tute-reaction-forty =
    { $manner ->
        [common-1] ¡Ya nos las han cantado!
        [common-2] ¡Vaya, las cuarenta!
        [common-3] Esto se pone cuesta arriba.
        [warm] Qué bien cantas, da gusto oírte.
        [gruff] Con esas cartas, cualquiera.
        [playful] ¡Pues desafinas!
        [old-hand] Cantar no es ganar.
       *[formal] Tomo nota de las cuarenta.
    }
