## The tiles

domino-number =
    { $number ->
        [0] blanca
        [1] pito
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
       *[6] seis
    }
# All the tiles that have a number, as in "a cincos".
domino-numbers =
    { $number ->
        [0] blancas
        [1] pitos
        [2] doses
        [3] treses
        [4] cuatros
        [5] cincos
       *[6] seises
    }
domino-tile =
    { $double ->
        [1] { $first } doble
       *[0] { $first } { $second }
    }
# $number is the half that is named first.
domino-the-tile =
    { $double ->
        [1] { $number ->
            [0] la { $tile }
           *[other] el { $tile }
        }
       *[0] el { $tile }
    }

## The play. A message for a seat chooses by its who, as the main table.ftl explains.

domino-deal = Ronda { $number }.
domino-hand =
    { $who ->
        [me] Tus fichas: { $tiles }.
       *[other] Fichas de { $name }: { $tiles }.
    }
domino-opens =
    { $who ->
        [me] Sales con { $tile }.
       *[other] { $name } sale con { $tile }.
    }
domino-played =
    { $who ->
        [me] Pones { $tile }.
       *[other] { $name } pone { $tile }.
    }
domino-brisk-played =
    { $who ->
        [me] { $tile }.
       *[other] { $called }, { $tile }.
    }
domino-leaves =
    { $square ->
        [1] Cuadra a { $ends }.
       *[0] Queda a { $ends }.
    }
domino-doubling = Me doblo a { domino-numbers }.
domino-says =
    { $who ->
        [me] { $cry }
       *[other] { $called }: { $cry }
    }
domino-cry =
    { $call ->
        [doblo] Me doblo.
        [cierro] ¡Cierro!
        [domino] ¡Dominó!
        [capicua] ¡Dominó, y capicúa!
       *[paso] Paso.
    }
domino-passed =
    { $who ->
        [me] Pasas a { $ends }.
       *[other] { $name } pasa a { $ends }.
    }
domino-brisk-passed =
    { $who ->
        [me] Pasas.
       *[other] { $name } pasa.
    }
domino-some-tiles =
    { $count ->
        [1] una ficha
       *[other] { $count } fichas
    }
domino-drew =
    { $who ->
        [me] Robas
       *[other] { $name } roba
    } { $seen ->
        [1] { $tiles }.
       *[0] { domino-some-tiles }.
    }
domino-some-points =
    { $points ->
        [1] un punto
       *[other] { $points } puntos
    }
domino-deal-won =
    { $who ->
        [me] ¡Ganas la ronda, con { domino-some-points }!
        [us] ¡Ganáis la ronda, con { domino-some-points }!
        [them] Ganan la ronda { $name }, con { domino-some-points }.
       *[other] Gana la ronda { $name }, con { domino-some-points }.
    }
domino-deal-tied = Empate: nadie se apunta nada.
domino-pips = Tantos en la mano: { $figures }.

## A turn

domino-prompt =
    { $opens ->
        [1] { $who ->
            [me] Sales tú.
           *[other] Sale { $name }.
        }
       *[0] { $who ->
            [me] Te toca, a { $ends }.
           *[other] Le toca a { $name }, a { $ends }.
        }
    }
domino-stuck = No llevas: { $key } para { $move ->
        [robo] robar
       *[paso] pasar
    }.
    .touch =
        No llevas: tienes que { $move ->
            [robo] robar
           *[paso] pasar
        }.
domino-stuck-button =
    { $move ->
        [robo] Robar
       *[paso] Pasar
    }
domino-effect =
    { $call ->
        [cierro] cierra a { $ends }
        [domino] dominas
        [capicua] dominas con capicúa
       *[none] queda a { $ends }
    }
domino-fitting = { $tile }, { $effects }
domino-barred = { $tile }, no vale
# For a tile whose words end in a number.
domino-in-row = { $label }, ficha { $index } de { $count }.
    .touch = { "" }
domino-does-not-fit = { $tile } no vale: está a { $ends }.
domino-must-open = La primera ronda se abre con el doble más alto o, si no hay, con la ficha más alta: { $tile }.
domino-confirm = { $tile }. ¿La pones?
domino-which-end = ¿Por qué lado pones { $tile }?
domino-at-end =
    { $end ->
        [1] Derecha
       *[0] Izquierda
    }: { $effect }

## Answers to keys

domino-no-tiles = No tienes fichas en la mano.
domino-no-hand = Ahora no hay fichas que mostrar.
domino-no-chain = Aún no hay ninguna ficha en la mesa.
domino-ends =
    { $same ->
        [1] A { $left } por los dos lados.
       *[0] A la izquierda, { $left }; a la derecha, { $right }.
    }
domino-chain = De izquierda a derecha: { $tiles }.
domino-walk = La cadena, de izquierda a derecha.
domino-link = { $tile }, { $who ->
        [me] tuya
       *[other] de { $name }
    }{ $opened ->
        [1] , la salida
       *[0] { "" }
    }
domino-down = { $numbers }: { $count ->
        [0] ninguna ficha en la mesa
        [1] una ficha en la mesa
        [7] las siete fichas están en la mesa
       *[other] { $count } fichas en la mesa
    }.
domino-i-hold =
    { $count ->
        [0] No llevas ninguna.
       *[other] Llevas { $tiles }.
    }
domino-others =
    { $count ->
        [1] Falta { $tiles }.
       *[other] Faltan { $tiles }.
    }
# A seat is not sure to lack a number if it has kept a tile that it drew later.
domino-has-failed =
    { $sure ->
        [1] { $who ->
            [me] Has fallado
           *[other] { $name } ha fallado
        } a { $numbers }.
       *[0] { $who ->
            [me] Fallaste a { $numbers }, y robaste después.
           *[other] { $name } falló a { $numbers }, pero ha robado después.
        }
    }
domino-nobody-failed = Nadie ha fallado a ningún número.
domino-held = Fichas: { $figures }.
domino-stock =
    { $count ->
        [0] No queda ninguna por robar.
        [1] Queda una por robar.
       *[other] Quedan { $count } por robar.
    }
domino-opened =
    { $who ->
        [me] Saliste tú, con { $tile }.
       *[other] Salió { $name }, con { $tile }.
    }
domino-some-pips =
    { $count ->
        [1] un tanto
       *[other] { $count } tantos
    }
domino-my-pips = Llevas { domino-some-pips } en la mano.
domino-goal = Se juega a { $target }.

## On the screen

domino-plate = Puntos: { $count }
domino-chain-note = Cadena
domino-stock-note = Por robar: { $count }
domino-closes-tag = Cierra

## What a bot exclaims when a rival passes with one number at both ends, and at a cierre

domino-reaction-pass =
    { $manner ->
        [common-1] Tomo nota.
        [common-2] ¡Ahí te duele!
        [common-3] Conque no llevas, ¿eh?
        [warm] Ay, pobre. Ya te vendrá.
        [gruff] Pues te esperas.
        [playful] ¡Toc, toc! ¿Quién es?
        [old-hand] Quien pasa, canta.
       *[formal] Un dato muy útil.
    }
domino-reaction-cierre =
    { $manner ->
        [common-1] ¡A contar!
        [common-2] Fichas boca arriba.
        [common-3] ¡Se acabó lo que se daba!
        [warm] A ver esas manos, con calma.
        [gruff] Venga, a contar, y sin trampas.
        [playful] ¡Cerrado por vacaciones!
        [old-hand] Antes de cerrar, hay que contar.
       *[formal] Procedamos al recuento.
    }
