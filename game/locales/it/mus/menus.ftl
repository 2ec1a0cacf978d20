mus-title = Mus { $preset ->
        [cuatro] a quattro re
       *[ocho] a otto re
    }, a { $target } pietre e { $juegos ->
        [1] un gioco
       *[other] { $juegos } giochi
    }.

## Setting up

mus-first-question = A otto re o a quattro?
mus-answer-ocho = A otto re
mus-answer-cuatro = A quattro re
mus-preset-ocho-hint = I tre contano come re, e i due come assi.
mus-preset-cuatro-hint = Ogni carta vale per quello che è.
mus-option-teams = A squadre
mus-option-teams-hint = I posti alterni giocano insieme.
mus-option-target = Pietre per un gioco
mus-option-juegos = Giochi per vincere
mus-option-corrido = Mus corrido
mus-option-corrido-hint = All'inizio la mano passa dall'uno all'altro, e non si fanno segni, finché qualcuno non taglia.
mus-option-real = Il trentuno reale
mus-option-real-hint = Un tris di sette con un fante batte ogni altro trentuno.
mus-option-signs = Segni
mus-option-signs-hint = Gli avversari ne colgono uno su cinque.
mus-sorteo = Sorteggia i posti e comincia
mus-sorteo-hint = La carta più alta è di mano, e le alte giocano contro le basse.
mus-sorteo-title = Sorteggio
mus-sorteo-drew = { $name }, { $rank }
mus-sorteo-draw =
    { $again ->
        [1] Spareggio: { $cards }.
       *[0] { $cards }.
    }
mus-sorteo-teams = { $first } da una parte, { $second } dall'altra.
mus-sorteo-order = L'ordine è: { $names }.

## Keys

mus-key-yes = Mus, o quiero
mus-key-no = Niente mus, o no quiero
mus-key-pass = Passo
mus-key-bet = Envido, o rilancio
mus-key-ordago = Órdago
mus-key-mark = Scegli una carta da scartare
mus-key-signs = Fai un segno
mus-key-talk = Parla con la tua squadra
mus-key-last-count = L'ultimo conteggio
mus-key-stakes = Il giro, le puntate e chi è di mano
mus-key-hand = Le mie carte
mus-key-very-cards = Le mie carte, coi semi
mus-key-holding = I miei pares, il mio juego e i segni visti
mus-key-card =
    { $number ->
        [0] Una delle mie carte
       *[other] La mia carta { $number }
    }
mus-key-more = Punta una pietra in più
mus-key-less = Punta una pietra in meno

## Statistics

mus-feat-ordagos = Órdago lanciati: { $count }.
mus-feat-ordagos-won = Órdago accettati e vinti: { $count }.

## Learn the sounds

mus-sounds-mus = Mus
mus-sound-mus = Mus
mus-sound-corto = Niente mus
mus-sound-descarte = Uno scarto
mus-sound-paso = Passo
mus-sound-envido = Envido
mus-sound-ordago = Órdago
mus-sound-quiero = Quiero
mus-sound-no-quiero = No quiero
mus-sound-remark = Chi gioca con te dice la sua
mus-sound-yes = Pares o juego, sì
mus-sound-no = Pares o juego, no
mus-sound-piedra = Una pietra
mus-sound-amarraco = Un amarraco
mus-sound-juego-won = Un gioco vinto

mus-sounds-signs = Segni
mus-sound-sign-dos-reyes = Due re
mus-sound-sign-tres-reyes = Tre re
mus-sound-sign-dos-ases = Due assi
mus-sound-sign-tres-ases = Tre assi
mus-sound-sign-medias = Medias
mus-sound-sign-duples = Duples
mus-sound-sign-31 = Trentuno
mus-sound-sign-30 = Trenta al punto
mus-sound-sign-ciego = Ciego
