## One line of the rules a line

escoba-rules =
    # The cards and the deal
    { $preset ->
        [francesa] The game uses forty cards of the French deck, ace to ten.
       *[other] The game uses the Spanish deck of forty. The jack is worth eight, the knight nine and the king ten.
    }
    { $partners ->
        [1] Two teams sit in alternate seats, and each team pools what it captures.
       *[0] Everyone plays for themselves.
    }
    { $preset ->
        [scopone] { $scientifico ->
            [1] Each player is dealt ten cards, and the table starts empty.
           *[0] Four cards go on the table, and each player is dealt nine.
        }
       *[other] Four cards go on the table, and each player is dealt three. When those run out, three more.
    }
    # Your turn
    { $preset ->
        [quince] On your turn you play a card, which takes table cards that make fifteen with it.
       *[other] On your turn you play a card, which takes one of its own value, or several that add up to it.
    }
    { $single_first ->
        [1] Where a card of the same value is on the table, you must take that and not a sum.
       *[0] { "" }
    }
    A card that can capture must, and you choose what. One that cannot stays on the table.
    { $asso_piglia_tutto ->
        [1] An ace takes the whole table, but that is no { escoba-sweep }. If an ace lies there it takes only one ace, which can be { escoba-sweep.a }. On an empty table it stays.
       *[0] { "" }
    }
    # { escoba-sweep.capital }s
    Clearing the table is { escoba-sweep.a }, and scores a point at once.
    { $last_sweep ->
        [1] { "" }
       *[0] The last card of a deal scores no { escoba-sweep }.
    }
    { $preset ->
        [quince] If the first four cards make one or two fifteens, the dealer takes them for one or two escobas.
        [francesa] { "" }
       *[other] If three or four kings come up on the table, the cards are shuffled again.
    }
    # The count
    At the end of a deal, what is left on the table goes to whoever captured last.
    { $preset ->
        [francesa] One point goes to most cards, one to most diamonds, and one to the seven of diamonds.
       *[other] One point goes to most cards, one to most coins, and one to the seven of coins.
    }
    { $primiera ->
        [1] Another goes to the best primiera: the sum of your best card in each suit. It needs all four suits.
            In a primiera the seven is worth 21, the six 18, the ace 16, the five 15, the four 14, the three 13, the two 12 and the rest 10.
       *[0] Another goes to most sevens.
    }
    { $bonuses ->
        [1] All ten coins score double, as do all four sevens, and the cards if nobody else has ten.
       *[0] { "" }
    }
    In a tie, nobody scores that point.
    { $re_bello ->
        [1] Re bello: the king of coins scores another point.
       *[0] { "" }
    }
    { $napola ->
        [1] Napola: the ace, two and three of coins together score three points, and one more for each coin that follows with no gap, up to ten.
       *[0] { "" }
    }
    # Who wins
    { $inverse ->
        [1] This is the inverse game: points are scored as usual, but count against you.
            When somebody has { $target } or more after a count, the lowest score wins. If that is tied, there is another deal.
       *[0] The match goes to whoever, after a count, is alone in front with { $target } or more.
    }
