review-title = Review
review-too-soon =
    { $game ->
        [escoba] You can review the deal once it is over.
        [mus] You can review the hand once it is over.
       *[other] You can review the match once it is over.
    }
review-scope = What to review
review-whole = the whole match
review-last =
    { $game ->
        [mus] the last hand
       *[other] the last deal
    }
review-steps =
    { $open ->
        [1] Move by move, with the cards open
       *[0] Move by move
    }
review-how = Go forward with { $next }, and back with { $previous }.
review-next = Next
review-previous = Previous
review-decisions =
    { $who ->
        [me] My costliest decisions
       *[other] { $name }'s costliest decisions
    }
review-thinking = One moment, I am thinking it over
review-how-judged = As the expert sees it, with only what you could know then.
review-no-regrets = The expert finds no decision that cost you anything. Well played!
review-deal =
    { $game ->
        [mus] Hand { $number }.
       *[other] Deal { $number }.
    }
