domino-title = { $preset_name }, a { $target ->
        [1] un punto
       *[other] { $target } punti
    }.
domino-table-pieces = tessere

## Setting up

domino-preset-espanol-hint = A 200. Chi vince segna i punti rimasti in tutte le mani.
domino-preset-latino-hint = A 100. Chi vince segna solo i punti rimasti agli avversari.
domino-option-target = Punti per vincere
domino-option-teams = A coppie
domino-option-teams-hint = I posti alterni giocano insieme.
domino-option-rivals_only = Contare solo gli avversari
domino-option-rivals_only-hint = Chi vince non segna i punti rimasti dalla sua parte.

## Keys

domino-key-ends = Le estremità
domino-key-walk = Percorri la catena
domino-key-hand = Le mie tessere
domino-key-passes = Chi ha passato e su cosa
domino-key-held = Quante tessere ha ciascuno
domino-key-opener = La tessera d'apertura
domino-key-pips = I miei punti in mano
domino-key-number =
    { $number ->
        [1] I bianchi
        [2] Gli assi
        [3] I due
        [4] I tre
        [5] I quattro
        [6] I cinque
        [7] I sei
       *[other] Le tessere di un numero
    }

## Statistics and the review

domino-feat-deals = Mani giocate: { $count }.
domino-feat-deals-won = Mani vinte: { $count }.
domino-feat-dominoes = Domino fatti: { $count }.
domino-feat-capicuas = Capicúa: { $count }.
domino-feat-cierres = Chiusure fatte e vinte: { $count }.
domino-league-column = Domino fatti
domino-review-too-soon = Potrai rivedere il gioco dopo la prima mano.

## Learn the sounds

domino-sounds-domino = Domino
domino-sound-stir = Si mescolano le tessere
domino-sound-tile = Una tua tessera
domino-sound-tile-fits = Una tessera che puoi giocare
domino-sound-open-end = Un'estremità, più acuta se il numero è più alto
domino-sound-tile-laid = Si gioca una tessera
domino-sound-double-laid = Si gioca un doppio
domino-sound-tile-drawn = Una tessera scivola sul tavolo
domino-sound-knock = Qualcuno passa
domino-sound-cierre = Una chiusura
domino-sound-last-tile = Qualcuno gioca l'ultima tessera
