sounds-title = Learn the sounds
sounds-how = Choosing one plays it alone.
sounds-unusable =
    { $count ->
        [1] The file { $files }, in your sounds folder, is skipped: it is not a sound of ten seconds at most, or is not named after one of the game's.
       *[other] { $count } files in your sounds folder, such as { $files }, are skipped: they are not sounds of ten seconds at most, or are not named after the game's.
    }
sounds-group-values = The note of each value

sounds-group-menus = Menus and alerts
sounds-focus = Moving in a menu
sounds-edge = The end of a list
sounds-choose = Choosing
sounds-opening = Something opens
sounds-closing = It closes
sounds-refused = Not possible now
sounds-skip = Skipping
sounds-typing = Typing
sounds-turn = Your turn
sounds-hand-over = Handing over
sounds-warning = A trouble
sounds-win = You win
sounds-loss = You lose

sounds-group-cards = Cards and Escoba
sounds-shuffle = Shuffling
sounds-deal = A card in flight
sounds-card = A card
sounds-card-takes = A card that can capture
sounds-lay = Laying a card
sounds-capture = Capturing
sounds-escoba = Escoba
sounds-point = A point
sounds-tie = A tie
sounds-suit-o = Coins or diamonds
sounds-suit-c = Cups or hearts
sounds-suit-e = Swords or spades
sounds-suit-b = Clubs
sounds-glint = The glint of the seven of coins

sounds-group-oca = The Oca
sounds-die = The die
sounds-token-1 = First token, the circle
sounds-token-2 = Second token, the square
sounds-token-3 = Third token, the triangle
sounds-token-4 = Fourth token, the diamond
sounds-token-5 = Fifth token, the star
sounds-token-6 = Sixth token, the cross
sounds-oca = A goose
sounds-puente = A bridge
sounds-dados = The dice
sounds-posada = The inn
sounds-pozo = The well
sounds-freed = Out of the well
sounds-laberinto = The maze
sounds-carcel = The jail
sounds-muerte = The skull
sounds-missed = A missed turn
sounds-bounce = The bounce
sounds-meta = The goal

sounds-group-mus = Mus
sounds-mus = Mus
sounds-corto = No mus
sounds-descarte = A discard
sounds-paso = Pass
sounds-envido = Envido
sounds-ordago = Órdago
sounds-quiero = Accept
sounds-no-quiero = Refuse
sounds-remark = Your partner's advice
sounds-yes = Has pares or juego
sounds-no = Has no pares or juego
sounds-piedra = A stone
sounds-amarraco = An amarraco
sounds-juego-won = A game is won

sounds-group-signs = Señas
sounds-sign-dos-reyes = Two kings
sounds-sign-tres-reyes = Three kings
sounds-sign-dos-ases = Two aces
sounds-sign-tres-ases = Three aces
sounds-sign-medias = Medias
sounds-sign-duples = Duples
sounds-sign-31 = Thirty-one
sounds-sign-30 = Thirty for punto
sounds-sign-ciego = Neither pares nor juego
