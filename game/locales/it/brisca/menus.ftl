brisca-title = { $preset_name }, { $target ->
        [1] a una smazzata
       *[other] a { $target } smazzate
    }.

## Setting up

brisca-option-target = Smazzate per vincere
brisca-preset-brisca-hint = Come in Spagna: la carta scoperta si può scambiare.
brisca-preset-briscola-hint = All'italiana: niente scambio, e alla fine i compagni si mostrano le carte.
brisca-option-teams = A squadre
brisca-option-teams-hint = I posti alterni giocano insieme.
brisca-option-exchange = Scambio della carta scoperta
brisca-option-exchange-hint = Dopo una presa, il sette di briscola si scambia con una carta più alta, e il due con una bassa.
brisca-option-signs = Segni
brisca-option-signs-hint = Tra compagni. Gli avversari ne colgono uno su cinque.
brisca-option-peek = Vedere le carte del compagno
brisca-option-peek-hint = Quando non c'è più niente da pescare.
brisca-players-five = Non si può giocare in { $given }: la briscola chiamata è un altro gioco. Si può essere in { $allowed }.

## Keys

brisca-key-signs = Fai un segno
brisca-key-swap = Scambia la carta scoperta
brisca-key-trick = Le carte in tavola
brisca-key-last-trick = L'ultima presa
brisca-key-hand = Le mie carte
brisca-key-hand-sounds = Le mie carte, in suoni
brisca-key-trumps = La briscola e la carta scoperta
brisca-key-stock = Quante carte restano
brisca-key-points = I miei punti e i segni visti
brisca-key-all-points = I punti di tutti
brisca-key-card =
    { $number ->
        [0] Una delle mie carte
       *[other] La mia carta { $number }
    }

## Statistics and the review

brisca-feat-deals = Smazzate giocate: { $count }.
brisca-feat-deals-won = Smazzate vinte: { $count }.
brisca-feat-tricks = Prese fatte: { $count }.
brisca-feat-swaps = Carte scoperte scambiate: { $count }.
brisca-feat-capotes = Cappotti: { $count }.
brisca-league-column = Smazzate vinte
brisca-review-too-soon = Potrai rivedere il gioco dopo la prima smazzata.

## Learn the sounds

brisca-sounds-tricks = Le prese della briscola e del tute
brisca-sound-trumps = Si scopre la briscola
brisca-sound-trumped = Una briscola su un altro seme
brisca-sound-trick = La presa va a chi la vince
brisca-sound-swap = Lo scambio della carta scoperta
brisca-sound-deal-won = Una smazzata vinta
brisca-sounds-signs = I segni della briscola
brisca-sound-sign-as = Asso di briscola
brisca-sound-sign-tres = Tre di briscola
brisca-sound-sign-rey = Re di briscola
brisca-sound-sign-caballo = Cavallo di briscola
brisca-sound-sign-sota = Fante di briscola
brisca-sound-sign-brisca = Un carico
brisca-sound-sign-ciego = Nessuna briscola
