## One line of the rules a line

brisca-rules =
    # The cards
    From high to low: ace, three, king, knight, jack, seven, six, five, four and two.
    The ace is worth 11 points, the three 10, the king 4, the knight 3 and the jack 2. The rest are worth nothing.
    The highest trump wins a trick. With no trump, the highest card of the suit led wins it.
    { $players ->
        [3] The two of clubs is left out.
        [6] The twos are left out.
       *[other] All forty cards are used.
    }
    # A deal
    { $partners ->
        [1] Two teams play, in alternate seats.
       *[0] Everybody plays alone.
    }
    Each player gets three cards, and another is turned up. Its suit is trumps, and it is the last card to be drawn.
    You may play any card: you never have to follow suit.
    The winner of a trick draws first, and then the others. The winner leads.
    { $exchange ->
        [1] After winning a trick, and before you lead, you may swap for the turned card: the seven of trumps for an ace, a three or a figure, or the two for a lower card.
       *[0] The turned card cannot be swapped.
    }
    { $partners ->
        [1] { $peek ->
            [1] When nothing is left to draw, partners show each other their cards.
           *[0] { "" }
        }
       *[0] { "" }
    }
    { $partners ->
        [1] { $signs ->
            [1] Partners may make señas, which are always true: for the ace, the three, the king, the knight or the jack of trumps; for an ace or a three of another suit; and for no trump at all. Each rival catches one in five. A seña lapses when its maker next plays or draws.
           *[0] There are no señas at this table.
        }
       *[0] { "" }
    }
    # The end
    There are 120 points, and whoever has most wins the deal. If the lead is tied, nobody does.
    { $target ->
        [1] The first to win a deal wins the match.
       *[other] The first to win { $target } deals wins the match.
    } The first lead moves on with each deal.
