tute-title = { $preset_name }, { $target ->
        [1] a una smazzata
       *[other] a { $target } smazzate
    }.

## Setting up

tute-option-target = Smazzate per vincere
tute-option-tutes = Tute di re o di cavalli
tute-option-tutes-hint = I quattro re o i quattro cavalli vincono la smazzata.

## Keys

tute-key-cantes = Le coppie cantate
tute-key-swap = Scambia la carta scoperta
tute-key-trick = Le carte in tavola
tute-key-last-trick = L'ultima presa
tute-key-hand = Le mie carte
tute-key-hand-sounds = Le mie carte, in suoni
tute-key-trumps = La briscola e la carta scoperta
tute-key-stock = Quante carte restano
tute-key-points = I miei punti
tute-key-all-points = I punti di tutti
tute-key-card =
    { $number ->
        [0] Una delle mie carte
       *[other] La mia carta { $number }
    }

## Statistics and the review

tute-feat-deals = Smazzate giocate: { $count }.
tute-feat-deals-won = Smazzate vinte: { $count }.
tute-feat-tricks = Prese fatte: { $count }.
tute-feat-swaps = Carte scoperte scambiate: { $count }.
tute-feat-capotes = Cappotti: { $count }.
tute-league-column = Smazzate vinte
tute-review-too-soon = Potrai rivedere il gioco dopo la prima smazzata.
tute-feat-forties = Quaranta cantati: { $count }.
tute-feat-twenties = Venti cantati: { $count }.
tute-feat-tutes = Tute: { $count }.

## Learn the sounds

tute-sounds-tute = Tute
tute-sound-arrastro = Si apre di briscola
tute-sound-cante-20 = Venti
tute-sound-cante-40 = Quaranta
tute-sound-tute = Un tute
