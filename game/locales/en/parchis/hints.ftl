parchis-advice-roll = Roll the die: there is nothing to choose yet.
parchis-advice-do = Move { $origin } { $destination }.
parchis-advice-did = You moved { $origin } { $destination }.
parchis-advice-better = It was better to go { $origin } { $destination }.
parchis-advice-count = You had { $count } to move.

## Each reason follows the advised move, in a hint and in a review alike.

parchis-reason-hunts = It brings one of { $name }'s pieces within reach.
parchis-reason-keeps-barrier = It keeps your barrier { $at }.
parchis-reason-out-of-reach = No single roll can capture it there.
parchis-coach-on-average = It does best when tried against the next rolls.

## The odds of a capture before the next turn, if the rivals try for it

parchis-risk-there =
    { $percent ->
        [0] It cannot be captured there this round.
       *[other] Its risk of capture there this round is { $percent } percent.
    }
parchis-risk-here = Where it stands, the risk is { $percent } percent.
parchis-risk-other = Another move risks { $percent } percent.
parchis-risk-run = Your piece was left with a risk of { $percent } percent.
