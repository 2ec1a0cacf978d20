mus-title = Mus with { $preset ->
        [cuatro] four kings
       *[ocho] eight kings
    }, to { $target } stones and { $juegos ->
        [1] one game
       *[other] { $juegos } games
    }.

## Setting up

mus-first-question = With eight kings, or with four?
mus-answer-ocho = Eight kings
mus-answer-cuatro = Four kings
mus-preset-ocho-hint = Threes are kings, and twos are aces.
mus-preset-cuatro-hint = Each card is just itself.
mus-option-teams = With partners
mus-option-teams-hint = Alternate seats play together.
mus-option-target = Stones in a game
mus-option-juegos = Games to win
mus-option-corrido = Mus corrido
mus-option-corrido-hint = In the first hand the mano moves on, and there are no señas, until somebody cuts.
mus-option-real = The royal 31
mus-option-real-hint = Three sevens and a jack beat any other 31.
mus-option-signs = Señas
mus-option-signs-hint = Signs to your partner. Rivals catch one in five.
mus-sorteo = Draw for seats and start
mus-sorteo-hint = The highest card is mano, and the high cards play the low.
mus-sorteo-title = The draw
mus-sorteo-drew = { $name }, { $rank }
mus-sorteo-draw =
    { $again ->
        [1] Tie-break: { $cards }.
       *[0] { $cards }.
    }
mus-sorteo-teams = { $first } against { $second }.
mus-sorteo-order = The order is: { $names }.

## Keys

mus-key-yes = Mus, or accept
mus-key-no = No mus, or refuse
mus-key-pass = Pass
mus-key-bet = Bet or raise
mus-key-ordago = Órdago
mus-key-mark = Mark a discard
mus-key-signs = Make a seña
mus-key-talk = Talk to my partner
mus-key-last-count = The last count
mus-key-stakes = The lance, the stakes and the mano
mus-key-hand = My cards
mus-key-very-cards = My cards, with their suits
mus-key-holding = My pares and juego, and the señas seen
mus-key-card =
    { $number ->
        [0] One of my cards
       *[other] My card { $number }
    }
mus-key-more = One stone more in the bet
mus-key-less = One stone less in the bet

## Statistics

mus-feat-ordagos = Órdagos called: { $count }.
mus-feat-ordagos-won = Órdagos accepted and won: { $count }.

## Learn the sounds

mus-sounds-mus = Mus
mus-sound-mus = Mus
mus-sound-corto = No mus
mus-sound-descarte = A discard
mus-sound-paso = Pass
mus-sound-envido = Envido
mus-sound-ordago = Órdago
mus-sound-quiero = Accept
mus-sound-no-quiero = Refuse
mus-sound-remark = Your partner's advice
mus-sound-yes = Has pares or juego
mus-sound-no = Has no pares or juego
mus-sound-piedra = A stone
mus-sound-amarraco = An amarraco
mus-sound-juego-won = A game is won

mus-sounds-signs = Señas
mus-sound-sign-dos-reyes = Two kings
mus-sound-sign-tres-reyes = Three kings
mus-sound-sign-dos-ases = Two aces
mus-sound-sign-tres-ases = Three aces
mus-sound-sign-medias = Medias
mus-sound-sign-duples = Duples
mus-sound-sign-31 = Thirty-one
mus-sound-sign-30 = Thirty for punto
mus-sound-sign-ciego = Neither pares nor juego
