## What Brisca and Tute share. Their messages for a seat choose by $who, as table.ftl explains.

tricks-deal =
    { $who ->
        [me] Ronda { $number }. Sales tú.
       *[other] Ronda { $number }. Sale { $name }.
    }
tricks-trumps-turned = Pintan { $suit }, con { $card }.
tricks-trumps-shown =
    { $who ->
        [me] Pintan { $suit }: enseñas { $card }.
       *[other] Pintan { $suit }: { $name } enseña { $card }.
    }
# Some cards of one suit, as in "sota y rey de copas".
tricks-run = { $ranks } de { $suit }
tricks-played =
    { $who ->
        [me] { $kind ->
            [lead] Sales con { $card }.
            [trump] Echas triunfo: { $card }.
           *[follow] Echas { $card }.
        }
       *[other] { $kind ->
            [lead] { $name } sale con { $card }.
            [trump] { $name } echa triunfo: { $card }.
           *[follow] { $name } echa { $card }.
        }
    }
tricks-brisk-played =
    { $who ->
        [me] { $card }
       *[other] { $called }, { $card }
    }{ $kind ->
        [trump] , triunfo.
       *[other] .
    }
tricks-some-points =
    { $points ->
        [0] sin puntos
       *[other] { $points } puntos
    }
tricks-won =
    { $who ->
        [me] Te llevas la baza: { tricks-some-points }.
       *[other] { $name } se lleva la baza: { tricks-some-points }.
    }
tricks-brisk-won =
    { $who ->
        [me] Para ti
       *[other] Para { $name }
    }{ $points ->
        [0] .
       *[other] , { $points } puntos.
    }
tricks-drew =
    { $who ->
        [me] Robas { $card }.
       *[other] { $name } roba { $card }.
    }
tricks-last-draw = Solo queda un robo.
tricks-stock-gone = Se acabó la baraja.
tricks-swapped =
    { $who ->
        [me] Cambias { $given } por { $taken }.
       *[other] { $name } cambia { $given } por { $taken }.
    }
tricks-deal-won =
    { $who ->
        [me] ¡Ganas la ronda!
        [us] ¡Ganáis la ronda!
        [them] Ganan la ronda { $name }.
       *[other] Gana la ronda { $name }.
    }
tricks-deal-tied = Empate: la ronda no es para nadie.

## A turn

tricks-prompt =
    { $who ->
        [me] { $leads ->
            [1] Sales tú.
           *[0] Te toca.
        }
       *[other] { $leads ->
            [1] Sale { $name }.
           *[0] Le toca a { $name }.
        }
    }
tricks-brisk-prompt =
    { $last ->
        [1] Manda { $name }
       *[0] Manda { $name } con { $card }
    }{ $points ->
        [0] .
       *[other] , y hay { $points } puntos.
    }
# A card of the hand. It "leads" if it would win so far, with a rival yet to play.
tricks-card = { $card }{ $trump ->
        [1] , triunfo
       *[0] { "" }
    }{ $effect ->
        [wins] , gana
        [leads] , gana de momento
        [loses] , no gana
       *[none] { "" }
    }
tricks-confirm = ¿Echas { $card }?
tricks-may-swap = Con { $key } cambias y te llevas { $card }.
    .touch = Puedes cambiar y llevarte { $card }.
tricks-no-swap =
    { $why ->
        [off] En esta mesa no se cambia la muestra.
        [none] No hay muestra que cambiar.
        [card] Para cambiar te hace falta { $card }.
       *[later] Podrás cambiar cuando ganes una baza, antes de salir.
    }

## Answers to keys

tricks-play =
    { $who ->
        [me] tú, { $card }
       *[other] { $name }, { $card }
    }
tricks-trick = { $plays }. { $who ->
        [me] Mandas tú
       *[other] Manda { $name }
    }{ $points ->
        [0] .
       *[other] , y hay { $points } puntos.
    }
tricks-no-trick = No hay ninguna carta en la baza.
tricks-last-trick = Última baza: { $plays }.
tricks-no-last-trick = Aún no se ha hecho ninguna baza.
tricks-trumps = Pintan { $suit }.
tricks-turned = La muestra es { $card }.
tricks-turned-gone =
    { $who ->
        [me] La muestra, { $card }, fue para ti.
       *[other] La muestra, { $card }, fue para { $name }.
    }
tricks-could-swap = Tienes { $card } para cambiarla.
tricks-stock =
    { $count ->
        [0] No hay cartas que robar.
       *[other] Quedan { $count } cartas por robar, con la muestra.
    }
tricks-tricks-left =
    { $count ->
        [0] Ya se han jugado todas las bazas.
        [1] Falta una baza.
       *[other] Faltan { $count } bazas.
    }
tricks-my-points =
    { $who ->
        [me] Llevas { $points } puntos.
        [us] Lleváis { $points } puntos.
        [them] { $name } llevan { $points } puntos.
       *[other] { $name } lleva { $points } puntos.
    }
tricks-points = Puntos: { $figures }.
tricks-deals = Rondas: { $figures }.
tricks-goal =
    { $target ->
        [1] Se juega a una ronda.
       *[other] Se juega a { $target } rondas.
    }

## On the screen

tricks-corner =
    { $value ->
        [1] A
        [8] S
        [9] C
        [10] R
       *[other] { $value }
    }
tricks-plate = Rondas: { $count }
tricks-trick-note = Baza
tricks-stock-note = Por robar: { $count }
tricks-trumps-note = Pintan { $suit }
tricks-pile-note =
    { $who ->
        [me] Tú
        [us] Vosotros
       *[other] { $name }
    }: { $points } puntos
tricks-pile-points = { $points } puntos
tricks-last-note =
    { $who ->
        [me] Tu última baza
       *[other] Última baza, de { $name }
    }
tricks-swap-button = Cambiar la muestra

## What a bot exclaims at a rich trick

tricks-reaction-our-trick =
    { $manner ->
        [common-1] ¡Esa sí que pesa!
        [common-2] ¡Al montón!
        [common-3] ¡Así da gusto!
        [warm] Ay, qué baza más hermosa.
        [gruff] Ya era hora.
        [playful] ¡Gracias por el regalo!
        [old-hand] El que guarda, halla.
       *[formal] Una baza muy provechosa.
    }
tricks-reaction-their-trick =
    { $manner ->
        [common-1] ¡Menuda baza!
        [common-2] Esa ha dolido.
        [common-3] ¡Ahí se va media ronda!
        [warm] Bueno, que aproveche.
        [gruff] Vaya manera de regalar puntos.
        [playful] ¡Eso es un atraco!
        [old-hand] Hasta el final nadie es dichoso.
       *[formal] Una pérdida considerable.
    }
