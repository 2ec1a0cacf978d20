## What the coach says of a move in any game whose expert guesses the hidden hands

coach-only = You have no other move.
coach-even = There is little to choose between your moves.
coach-certain =
    { $wins ->
        [1] Every hand can be worked out by now, and with best play this wins the deal.
       *[0] Every hand can be worked out by now, and this makes the most points.
    }
coach-on-average = It does best when tried against what the others may hold.
coach-sound = There was nothing clearly better.
coach-cost =
    { $serious ->
        [1] It made a big difference.
       *[0] The difference was not large.
    }
