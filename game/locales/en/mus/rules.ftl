## One line of the rules a line

mus-rules =
    # The cards and the seats
    Each player gets four cards of the Spanish deck. Suits do not matter.
    { $preset ->
        [cuatro] From high to low: king, knight, jack, seven, six, five, four, three, two and ace.
       *[ocho] Threes are kings and twos are aces. From high to low: king, knight, jack, seven, six, five, four and ace.
    }
    { $partners ->
        [1] Two teams sit in alternate seats. In each lance, or contest, a team's best hand counts.
       *[0] Everyone plays for themselves, in four lances, or contests.
    }
    The mano speaks first, and also wins ties. Play goes to the right.
    # Mus
    If everyone calls mus, each changes one to four cards. As soon as somebody cuts, the lances begin.
    { $corrido ->
        [1] The first hand is mus corrido: the mano moves on after each discard, and whoever cuts is mano.
       *[0] { "" }
    }
    # The lances
    Grande: the highest cards win. Chica: the lowest cards win.
    Pares: duples, two pairs, beat medias, three alike, which beat a pair. They are worth three, two and one stones.
    Juego: figures count ten, and the hand must add up to 31 or more. From best to worst: 31, 32, 40, 37, 36, 35, 34 and 33.
    31 is worth three stones, and any other juego two.
    { $real ->
        [1] The royal 31, three sevens and a jack, beats any other 31.
       *[0] { "" }
    }
    { $partners ->
        [1] The team that wins pares or juego is paid for those of all its players.
       *[0] { "" }
    }
    If nobody has juego, punto is played: the highest sum wins, and is worth one stone.
    # Betting
    In each lance you may pass, bet two stones or more, which is envido, or call órdago. In pares and juego only those who hold them speak.
    A bet is accepted, refused or raised. One player's acceptance binds their team.
    A refused bet pays at once: one stone, or the stake before the last raise.
    An accepted bet is settled at the end, with the cards up. Grande and chica with no bet are worth one stone.
    An accepted órdago decides the whole game on that lance.
    { $partners ->
        [1] { $signs ->
            [1] Señas, the signs between partners, are always true. Your team sees them all, and each opponent catches one in five.
                Two kings: bite your lip. Three kings: bite it to one side.
                Two aces: stick your tongue out. Three aces: stick it out to one side.
                Other medias: twist your mouth. Duples: raise your eyebrows.
                Thirty-one, or thirty at punto: wink. Neither pares nor juego: close your eyes.
           *[0] There are no señas.
        }
       *[0] { $players ->
            [2] { "" }
           *[other] House rule: after a bet everyone is asked, and whoever refuses is out of that lance.
        }
    }
    # Who wins
    The first to { $target } stones wins the game. Five stones are an amarraco.
    The match goes to whoever wins { $juegos ->
        [1] one game
       *[other] { $juegos } games
    }.
    # Glossary
    { mus-glossary }
mus-glossary-title = Mus glossary
mus-glossary =
    Adentro: said of a side that is within an amarraco of winning the game.
    Amarraco: a counter worth five stones.
    Bluff: a bet on poor cards, made so that it will be refused.
    Chica: the lance that the lowest cards win.
    Cut: to say no mus, so that the lances begin.
    Discard: the one to four cards that you change when there is mus.
    Duples: two pairs, or four cards alike.
    Envido: a bet, of two stones unless you say more.
    Game: one part of a match, won by the first to reach the agreed stones.
    Grande: the lance that the highest cards win.
    Juego: cards that add up to 31 or more, and the lance played between such hands.
    Lance: each of a hand's four contests: grande, chica, pares, and juego or punto.
    Mano: whoever speaks first, and wins ties.
    Medias: three cards alike.
    Mus: a call to change cards. It happens only if everyone calls it.
    Mus corrido: in the first hand, the mano moves on until somebody cuts.
    Órdago: a bet of the whole game on one lance.
    Pares: matching cards, and the lance played between such hands.
    Postre: whoever speaks last.
    Punto: the lance that replaces juego when nobody has it.
    Royal 31: three sevens and a jack. Where it is played, it beats any other 31.
    Seña: a gesture, always true, that tells your partner what you hold.
    Stone: a point.
