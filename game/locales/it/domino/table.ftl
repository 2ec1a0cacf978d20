## The tiles

domino-number =
    { $number ->
        [0] bianco
        [1] asso
        [2] due
        [3] tre
        [4] quattro
        [5] cinque
       *[6] sei
    }
# All the tiles that have a number, as in "a cincos".
domino-numbers =
    { $number ->
        [0] bianchi
        [1] assi
        [2] due
        [3] tre
        [4] quattro
        [5] cinque
       *[6] sei
    }
domino-tile =
    { $double ->
        [1] doppio { $first }
       *[0] { $first }-{ $second }
    }
# $number is the half that is named first.
domino-the-tile =
    { $double ->
        [1] il { $tile }
       *[0] { $number ->
            [1] l'{ $tile }
           *[other] il { $tile }
        }
    }

## The play. A message for a seat chooses by its who, as the main table.ftl explains.

domino-deal = Mano { $number }.
domino-hand =
    { $who ->
        [me] Le tue tessere: { $tiles }.
       *[other] Tessere di { $name }: { $tiles }.
    }
domino-opens =
    { $who ->
        [me] Apri con { $tile }.
       *[other] { $name } apre con { $tile }.
    }
domino-played =
    { $who ->
        [me] Giochi { $tile }.
       *[other] { $name } gioca { $tile }.
    }
domino-brisk-played =
    { $who ->
        [me] { $tile }.
       *[other] { $called }, { $tile }.
    }
domino-leaves =
    { $square ->
        [1] { $ends } da tutte e due le parti.
       *[0] Restano { $ends }.
    }
domino-doubling = Doppio { domino-number }.
domino-says =
    { $who ->
        [me] { $cry }
       *[other] { $called }: { $cry }
    }
domino-cry =
    { $call ->
        [doblo] Doppio.
        [cierro] Chiudo!
        [domino] Domino!
        [capicua] Domino, da tutte e due le parti!
       *[paso] Passo.
    }
domino-passed =
    { $who ->
        [me] Passi: non hai { $ends }.
       *[other] { $name } passa: non ha { $ends }.
    }
domino-brisk-passed =
    { $who ->
        [me] Passi.
       *[other] { $name } passa.
    }
domino-some-tiles =
    { $count ->
        [1] una tessera
       *[other] { $count } tessere
    }
domino-drew =
    { $who ->
        [me] Peschi
       *[other] { $name } pesca
    } { $seen ->
        [1] { $tiles }.
       *[0] { domino-some-tiles }.
    }
domino-some-points =
    { $points ->
        [1] un punto
       *[other] { $points } punti
    }
domino-deal-won =
    { $who ->
        [me] Vinci la mano, con { domino-some-points }!
        [us] Vincete la mano, con { domino-some-points }!
        [them] Vincono la mano { $name }, con { domino-some-points }.
       *[other] Vince la mano { $name }, con { domino-some-points }.
    }
domino-deal-tied = Pareggio: nessuno segna.
domino-pips = Punti in mano: { $figures }.

## A turn

domino-prompt =
    { $opens ->
        [1] { $who ->
            [me] Apri tu.
           *[other] Apre { $name }.
        }
       *[0] { $who ->
            [me] Tocca a te, su { $ends }.
           *[other] Tocca a { $name }, su { $ends }.
        }
    }
domino-stuck = Non ne hai: { $key } per { $move ->
        [robo] pescare
       *[paso] passare
    }.
    .touch =
        Non ne hai: devi { $move ->
            [robo] pescare
           *[paso] passare
        }.
domino-stuck-button =
    { $move ->
        [robo] Pesca
       *[paso] Passa
    }
domino-effect =
    { $call ->
        [cierro] chiude il gioco con { $ends }
        [domino] fai domino
        [capicua] fai domino da tutte e due le parti
       *[none] lascia { $ends }
    }
domino-fitting = { $tile }, { $effects }
domino-barred = { $tile }, non va
# For a tile whose words end in a number.
domino-in-row = { $label }, tessera { $index } di { $count }.
    .touch = { "" }
domino-does-not-fit = { $tile } non va: si gioca su { $ends }.
domino-must-open = La prima mano si apre col doppio più alto o, se non c'è, con la tessera più alta: { $tile }.
domino-confirm = { $tile }. La giochi?
domino-which-end = Da che parte metti { $tile }?
domino-at-end =
    { $end ->
        [1] Destra
       *[0] Sinistra
    }: { $effect }

## Answers to keys

domino-no-tiles = Non hai tessere in mano.
domino-no-hand = Ora non ci sono tessere da mostrare.
domino-no-chain = Non c'è ancora nessuna tessera in tavola.
domino-ends =
    { $same ->
        [1] { $left } da tutte e due le parti.
       *[0] A sinistra, { $left }; a destra, { $right }.
    }
domino-chain = Da sinistra a destra: { $tiles }.
domino-walk = La catena, da sinistra a destra.
domino-link = { $tile }, { $who ->
        [me] tua
       *[other] di { $name }
    }{ $opened ->
        [1] , l'apertura
       *[0] { "" }
    }
domino-down = { $numbers }: { $count ->
        [0] nessuna tessera in tavola
        [1] una tessera in tavola
        [7] tutte e sette le tessere sono in tavola
       *[other] { $count } tessere in tavola
    }.
domino-i-hold =
    { $count ->
        [0] Non ne hai.
       *[other] Hai { $tiles }.
    }
domino-others =
    { $count ->
        [1] Manca { $tiles }.
       *[other] Mancano { $tiles }.
    }
# A seat is not sure to lack a number if it has kept a tile that it drew later.
domino-has-failed =
    { $sure ->
        [1] { $who ->
            [me] Hai mostrato di non avere
           *[other] { $name } non ha
        } { $numbers }.
       *[0] { $who ->
            [me] Non avevi { $numbers }, e poi hai pescato.
           *[other] { $name } non aveva { $numbers }, ma poi ha pescato.
        }
    }
domino-nobody-failed = Nessuno ha passato né pescato.
domino-held = Tessere: { $figures }.
domino-stock =
    { $count ->
        [0] Non ne restano da pescare.
        [1] Ne resta una da pescare.
       *[other] Ne restano { $count } da pescare.
    }
domino-opened =
    { $who ->
        [me] Hai aperto tu, con { $tile }.
       *[other] Ha aperto { $name }, con { $tile }.
    }
domino-some-pips =
    { $count ->
        [1] un punto
       *[other] { $count } punti
    }
domino-my-pips = Hai { domino-some-pips } in mano.
domino-goal = Si gioca a { $target }.

## On the screen

domino-plate = Punti: { $count }
domino-chain-note = Catena
domino-stock-note = Da pescare: { $count }
domino-closes-tag = Chiude

## What a bot exclaims when a rival passes with one number at both ends, and at a cierre

domino-reaction-pass =
    { $manner ->
        [common-1] Me lo segno.
        [common-2] Ecco il punto debole!
        [common-3] Non ne hai, eh?
        [warm] Oh, che peccato. Arriverà il tuo turno.
        [gruff] E allora aspetti.
        [playful] Toc, toc! Chi è?
        [old-hand] Chi passa, parla.
       *[formal] Un dato assai utile.
    }
domino-reaction-cierre =
    { $manner ->
        [common-1] Si conta!
        [common-2] Tessere scoperte.
        [common-3] E qui finisce!
        [warm] Vediamo un po', con calma.
        [gruff] Su, contate, e senza barare.
        [playful] Chiuso per ferie!
        [old-hand] Prima si conta, poi si chiude.
       *[formal] Procediamo al conteggio.
    }
