## One line of the rules a line

tute-rules =
    # The cards
    From high to low: ace, three, king, knight, jack, seven, six, five, four and two.
    The ace is worth 11 points, the three 10, the king 4, the knight 3 and the jack 2. The rest are worth nothing.
    The highest trump wins a trick. With no trump, the highest card of the suit led wins it.
    # A deal
    { $partners ->
        [1] Two pairs play, with ten cards each. The last card dealt is shown, and its suit is trumps.
       *[0] Each player gets six cards, and another is turned up. Its suit is trumps, and it is the last card to be drawn.
    }
    { $partners ->
        [1] The winner of a trick leads the next.
       *[0] The winner of a trick draws first, and then leads. While there are cards to draw, any card may be played.
    }
    { $partners ->
        [1] { "" }
       *[0] After winning a trick, and before you lead, you may swap for the turned card: the seven of trumps for an ace, a three or a figure, or the two for a lower card.
    }
    # What you must play
    { $partners ->
        [1] These duties always hold, even when your partner is winning.
       *[0] These duties begin when nothing is left to draw.
    }
    Follow the suit that was led. If a card of that suit can take the lead, you must play one that does.
    With none of that suit, you must play a trump that takes the lead.
    If you cannot do that either, play any card.
    # The cantes
    The king and the knight of a suit are worth twenty, or forty in trumps. Each suit is sung only once.
    { $partners ->
        [1] After each trick, its winner and the winner's partner each sing once.
       *[0] After each trick, its winner sings once.
    } You must sing if you can, and the forty comes first.
    { $tutes ->
        [1] All four kings or all four knights are a tute. It is sung in the same way, and wins the deal at once.
       *[0] At this table, four kings or four knights are worth nothing more.
    }
    # The end
    The last trick is worth ten more points. The side with more points, cantes included, wins the deal. In a tie, the last trick wins.
    { $target ->
        [1] The first to win a deal wins the match.
       *[other] The first to win { $target } deals wins the match.
    } The first lead moves on with each deal.
