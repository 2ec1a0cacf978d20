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
sounds-working = Working on it
sounds-typing = Typing
sounds-turn = Your turn
sounds-hand-over = Handing over
sounds-warning = A trouble
sounds-win = You win
sounds-loss = You lose

sounds-group-company = Company
sounds-applause = Applause
sounds-groan = A groan
sounds-tease = Somebody teases
sounds-chat = Somebody says something

sounds-group-cards = Cards and Escoba
sounds-shuffle = Shuffling
sounds-deal = A card in flight
sounds-card = A card
sounds-card-takes = A card that can capture
sounds-lay = Playing a card
sounds-capture = Capturing
sounds-escoba = Escoba
sounds-point = A point
sounds-tie = A tie
sounds-suit-o = Coins or diamonds
sounds-suit-c = Cups or hearts
sounds-suit-e = Swords or spades
sounds-suit-b = Clubs
sounds-glint = The glint of the seven of coins
