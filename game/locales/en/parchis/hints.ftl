parchis-advice-roll = Roll the die: there is nothing to choose yet.
parchis-advice-do = Move { $origin } { $destination }.
parchis-advice-did = You moved { $origin } { $destination }.
parchis-advice-better = It was better to go { $origin } { $destination }.
parchis-advice-count = You had { $count } to move.

## Each reason follows the advised move, in a hint and in a review alike.

parchis-reason-hunts = It threatens one of { $name }'s pieces.
parchis-reason-keeps-barrier = It keeps your barrier { $at }.
parchis-reason-out-of-reach = No single roll can capture it there.
parchis-coach-on-average = It seems to give the best chance of winning.

## The odds of a capture before the next turn, if the rivals try for it

parchis-risk-there =
    { $percent ->
        [0] It cannot be captured there before your next turn.
       *[other] Its risk of capture before your next turn is { $percent } per cent.
    }
parchis-risk-here = If it stays, the risk is { $percent } per cent.
parchis-risk-other = With another move, that risk goes up to { $percent } per cent.
parchis-risk-run = With your move, the risk of capture was { $percent } per cent.
