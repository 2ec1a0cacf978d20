## What Brisca and Tute share. Their messages for a seat choose by $who, as table.ftl explains.

tricks-deal =
    { $who ->
        [me] Smazzata { $number }. Sei di mano tu.
       *[other] Smazzata { $number }. È di mano { $name }.
    }
tricks-trumps-turned = La briscola è { $suit }, con { $card }.
tricks-trumps-shown =
    { $who ->
        [me] La briscola è { $suit }: mostri { $card }.
       *[other] La briscola è { $suit }: { $name } mostra { $card }.
    }
# Some cards of one suit, as in "sota y rey de copas".
tricks-run = { $ranks } di { $suit }
tricks-played =
    { $who ->
        [me] { $kind ->
            [lead] Apri con { $card }.
            [trump] Giochi briscola: { $card }.
           *[follow] Giochi { $card }.
        }
       *[other] { $kind ->
            [lead] { $name } apre con { $card }.
            [trump] { $name } gioca briscola: { $card }.
           *[follow] { $name } gioca { $card }.
        }
    }
tricks-brisk-played =
    { $who ->
        [me] { $card }
       *[other] { $called }, { $card }
    }{ $kind ->
        [trump] , briscola.
       *[other] .
    }
tricks-some-points =
    { $points ->
        [0] nessun punto
       *[other] { $points } punti
    }
tricks-won =
    { $who ->
        [me] Prendi tu: { tricks-some-points }.
       *[other] Prende { $name }: { tricks-some-points }.
    }
tricks-brisk-won =
    { $who ->
        [me] Prendi tu
       *[other] Prende { $name }
    }{ $points ->
        [0] .
       *[other] , { $points } punti.
    }
tricks-drew =
    { $who ->
        [me] Peschi { $card }.
       *[other] { $name } pesca { $card }.
    }
tricks-last-draw = Resta una sola pescata.
tricks-stock-gone = Il mazzo è finito.
tricks-swapped =
    { $who ->
        [me] Scambi { $given } con { $taken }.
       *[other] { $name } scambia { $given } con { $taken }.
    }
tricks-deal-won =
    { $who ->
        [me] Vinci la smazzata!
        [us] Vincete la smazzata!
        [them] Vincono la smazzata { $name }.
       *[other] Vince la smazzata { $name }.
    }
tricks-deal-tied = Pari: la smazzata non va a nessuno.

## A turn

tricks-prompt =
    { $who ->
        [me] { $leads ->
            [1] Apri tu.
           *[0] Tocca a te.
        }
       *[other] { $leads ->
            [1] Apre { $name }.
           *[0] Tocca a { $name }.
        }
    }
tricks-brisk-prompt =
    { $last ->
        [1] Comanda { $name }
       *[0] Comanda { $name } con { $card }
    }{ $points ->
        [0] .
       *[other] , per { $points } punti.
    }
# A card of the hand. It "leads" if it would win so far, with a rival yet to play.
tricks-card = { $card }{ $trump ->
        [1] , briscola
       *[0] { "" }
    }{ $effect ->
        [wins] , prende
        [leads] , per ora prende
        [loses] , non prende
       *[none] { "" }
    }
tricks-confirm = Giochi { $card }?
tricks-may-swap = Con { $key } scambi e prendi { $card }.
    .touch = Puoi scambiare e prendere { $card }.
tricks-no-swap =
    { $why ->
        [off] A questo tavolo la carta scoperta non si scambia.
        [none] Non c'è una carta scoperta da scambiare.
        [card] Per scambiare ti serve { $card }.
       *[later] Potrai scambiare dopo una tua presa, prima di aprire.
    }

## Answers to keys

tricks-play =
    { $who ->
        [me] tu, { $card }
       *[other] { $name }, { $card }
    }
tricks-trick = { $plays }. { $who ->
        [me] Comandi tu
       *[other] Comanda { $name }
    }{ $points ->
        [0] .
       *[other] , per { $points } punti.
    }
tricks-no-trick = In tavola non c'è nessuna carta.
tricks-last-trick = Ultima presa: { $plays }.
tricks-no-last-trick = Non c'è ancora stata nessuna presa.
tricks-trumps = La briscola è { $suit }.
tricks-turned = La carta scoperta è { $card }.
tricks-turned-gone =
    { $who ->
        [me] La carta scoperta, { $card }, è andata a te.
       *[other] La carta scoperta, { $card }, è andata a { $name }.
    }
tricks-could-swap = Hai { $card } per scambiarla.
tricks-stock =
    { $count ->
        [0] Non ci sono carte da pescare.
       *[other] Restano { $count } carte da pescare, con quella scoperta.
    }
tricks-tricks-left =
    { $count ->
        [0] Le prese sono finite.
        [1] Manca una presa.
       *[other] Mancano { $count } prese.
    }
tricks-my-points =
    { $who ->
        [me] Hai { $points } punti.
        [us] Avete { $points } punti.
        [them] { $name } hanno { $points } punti.
       *[other] { $name } ha { $points } punti.
    }
tricks-points = Punti: { $figures }.
tricks-deals = Smazzate: { $figures }.
tricks-goal =
    { $target ->
        [1] Si vince con una smazzata.
       *[other] Si vince con { $target } smazzate.
    }

## On the screen

tricks-corner =
    { $value ->
        [1] A
        [8] F
        [9] C
        [10] R
       *[other] { $value }
    }
tricks-plate = Smazzate: { $count }
tricks-trick-note = In tavola
tricks-stock-note = Nel mazzo: { $count }
tricks-trumps-note = Briscola: { $suit }
tricks-pile-note =
    { $who ->
        [me] Tu
        [us] Voi
       *[other] { $name }
    }: { $points } punti
tricks-pile-points = { $points } punti
tricks-last-note =
    { $who ->
        [me] Ultima presa, tua
       *[other] Ultima presa, di { $name }
    }
tricks-swap-button = Scambia la scoperta

## What a bot exclaims at a rich trick

tricks-reaction-our-trick =
    { $manner ->
        [common-1] Questa sì che pesa!
        [common-2] Nel mucchio!
        [common-3] Così mi piace!
        [warm] Oh, che bella presa.
        [gruff] Era ora.
        [playful] Grazie del regalo!
        [old-hand] Chi conserva, trova.
       *[formal] Una presa assai proficua.
    }
tricks-reaction-their-trick =
    { $manner ->
        [common-1] Che presa!
        [common-2] Questa ha fatto male.
        [common-3] Se ne va mezza smazzata!
        [warm] Be', buon pro.
        [gruff] Bel modo di regalare punti.
        [playful] Questa è una rapina!
        [old-hand] I conti si fanno alla fine.
       *[formal] Una perdita considerevole.
    }
