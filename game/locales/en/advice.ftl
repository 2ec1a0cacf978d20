## Escoba's hints and hindsight. A reason ends in -now for a hint, and in -then for a review.

advice-play =
    { $kind ->
        [capture] Take { $taken } with { $card }.
       *[lay] Lay { $card }.
    }
advice-position =
    { $count ->
        [0] You held { $hand }, and the table was empty.
        [1] You held { $hand }; on the table was { $table }.
       *[other] You held { $hand }; on the table were { $table }.
    }
advice-sound =
    { $kind ->
        [capture] You took { $taken } with { $card }, and there was nothing clearly better.
       *[lay] You laid { $card }, and there was nothing clearly better.
    }
advice-better =
    { $kind ->
        [capture] { $better_kind ->
            [capture] You took { $taken } with { $card }, but it was better to take { $better_taken } with { $better_card }.
           *[lay] You took { $taken } with { $card }, but it was better to lay { $better_card }.
        }
       *[lay] { $better_kind ->
            [capture] You laid { $card }, but it was better to take { $better_taken } with { $better_card }.
           *[lay] You laid { $card }, but it was better to lay { $better_card }.
        }
    }
advice-cost-points =
    { $part ->
        [little] The difference was small.
        [quarter] The difference was about a quarter of a point.
        [half] The difference was about half a point.
       *[whole] { $points ->
            [1] The difference was about a point.
           *[other] The difference was about { $points } points.
        }
    }
advice-cost-chance = Your chance of winning the match fell from about { $before } to { $after } per cent.

## Names

advice-oro =
    { $deck ->
        [french] diamond
       *[spanish] coin
    }
advice-oros =
    { $deck ->
        [french] diamonds
       *[spanish] coins
    }
advice-oros-won =
    { $count ->
        [1] a { advice-oro }
       *[other] { $count } { advice-oros }
    }
advice-sevens-won =
    { $count ->
        [1] a seven
       *[other] { $count } sevens
    }
advice-prize =
    { $point ->
       *[cards] cards
        [oros] { advice-oros }
        [sevens] sevens
        [primiera] the primiera
        [seven] the seven of { advice-oros }
    }
advice-sweeper =
    { $rank ->
        [ace] an ace
        [eight] an eight
       *[other] a { $rank }
    }
advice-one = one
advice-point =
    { $point ->
       *[cards] the point for cards
        [oros] the point for { advice-oros }
        [sevens] the point for sevens
        [primiera] the primiera
        [seven] the seven of { advice-oros }
    }

## What the move does

advice-only-now = You have no other move.
advice-even-now = It hardly matters what you play here.
advice-escoba-now = That is an escoba.
advice-escoba-then = That would have been an escoba.
advice-takes-now =
    { $point ->
        [seven] You make sure of the point for the seven of { advice-oros }.
        [sevens] { $total ->
            [0] You win { advice-sevens-won }, and there is a point for having the most.
           *[other] You win { advice-sevens-won }, which makes { $total } so far.
        }
        [primiera] You win { advice-sevens-won }, and nothing counts more in the primiera.
        [oros] { $total ->
            [0] You win { advice-oros-won }, and there is a point for having the most.
           *[other] You win { advice-oros-won }, which makes { $total } so far.
        }
       *[cards] { $oros ->
            [0] That is { $count } more cards for your pile.
            [1] That is { $count } more cards for your pile, one of them a { advice-oro }.
           *[other] That is { $count } more cards for your pile, { $oros } of them { advice-oros }.
        }
    }
advice-takes-then =
    { $point ->
        [seven] That would have made sure of the point for the seven of { advice-oros }.
        [sevens] That would have won { advice-sevens-won }.
        [primiera] That would have won { advice-sevens-won } for the primiera.
        [oros] That would have won { advice-oros-won }.
       *[cards] { $oros ->
            [0] That would have won { $count } cards.
            [1] That would have won { $count } cards, one of them a { advice-oro }.
           *[other] That would have won { $count } cards, { $oros } of them { advice-oros }.
        }
    }
advice-secures-now =
    { $point ->
        [oros] That makes { $count } { advice-oros }, so that point is safe.
        [sevens] That makes { $count } sevens, so that point is safe.
       *[cards] That makes { $count } cards, so that point is safe.
    }
advice-secures-then =
    { $point ->
        [oros] That would have made { $count } { advice-oros }, enough for the point.
        [sevens] That would have made { $count } sevens, enough for the point.
       *[cards] That would have made { $count } cards, enough for the point.
    }
advice-keeps-now = That way you keep { $card } for later.
advice-keeps-then = That would have kept { $card } in your hand.
advice-prepares-now = If the table is left alone, you can take it back with { $card }.
advice-prepares-then = With the table left alone, you could have taken it back with { $card }.

## What it leaves

advice-safe-now = You leave { $total } on the table, and nobody can make an escoba.
advice-counted-now = You leave { $total } on the table: an escoba needs { advice-sweeper }, and nobody else can have { advice-one }.
advice-fewer-now =
    { $count ->
        [1] You leave { $total } on the table: an escoba needs { advice-sweeper }, and only { advice-one } is still unseen.
       *[other] You leave { $total } on the table: an escoba needs { advice-sweeper }, and only { $count } are still unseen.
    }
advice-fewer-then =
    { $count ->
        [1] That risked less: an escoba needed { advice-sweeper }, and only { advice-one } was still unseen.
       *[other] That risked less: an escoba needed { advice-sweeper }, and only { $count } were still unseen.
    }
advice-tempting-now = Taking { $taken } would leave { $total }, an escoba for { advice-sweeper }.
advice-offered-then = You left { $total } on the table, an escoba for anybody with { advice-sweeper }.
advice-shields-now =
    { $point ->
        [seven] That keeps the seven of { advice-oros } out of the next player's reach.
        [oros] That leaves no { advice-oro } within the next player's reach.
        [cards] That leaves the next player nothing to take.
       *[sevens] That leaves no seven within the next player's reach.
    }
advice-shields-then =
    { $point ->
        [seven] That would have kept the seven of { advice-oros } out of the next player's reach.
        [oros] That would have left no { advice-oro } within the next player's reach.
        [cards] That would have left the next player nothing to take.
       *[sevens] That would have left no seven within the next player's reach.
    }
advice-prey =
    { $point ->
        [seven] the seven of { advice-oros }
        [oros] a { advice-oro }
        [cards] anything
       *[sevens] a seven
    }
advice-narrows-now =
    { $count ->
        [1] Of the { $total } cards that you have not seen, only one could take { advice-prey }.
       *[other] Of the { $total } cards that you have not seen, only { $count } could take { advice-prey }.
    }
advice-narrows-then =
    { $count ->
        [1] Of the { $total } cards that you had not seen, only one could then have taken { advice-prey }.
       *[other] Of the { $total } cards that you had not seen, only { $count } could then have taken { advice-prey }.
    }

## What the search foresees

advice-likely-now =
    { $point ->
        [sweeps] { $who ->
            [us] That gives your team a better chance of an escoba later.
           *[me] That gives you a better chance of an escoba later.
        }
        [escobas] That makes an escoba against you less likely later on.
       *[other] In the long run, that helps in the race for { advice-prize }.
    }
advice-likely-then =
    { $point ->
        [sweeps] { $who ->
            [us] That would have given your team a better chance of an escoba later.
           *[me] That would have given you a better chance of an escoba later.
        }
        [escobas] That would have made an escoba against you less likely.
       *[other] In the long run, that would have helped in the race for { advice-prize }.
    }
advice-score-now = As the score stands, that gives you a better chance of winning the match.
advice-score-then = As the score stood, that gave you a better chance of winning the match.
advice-wins-now = The cards left are known: if you make no slip, this wins the match.
advice-wins-then = Counting the cards left, that would have won the match.
advice-forces-now =
    { $point ->
        [sweeps] The cards left are known: if nobody slips, this gains you an escoba.
        [escobas] The cards left are known: if nobody slips, this spares you an escoba.
       *[other] The cards left are known: if nobody slips, this wins you { advice-point }.
    }
advice-forces-then =
    { $point ->
        [sweeps] Counting the cards left, that would have gained you an escoba.
        [escobas] Counting the cards left, that would have spared you an escoba.
       *[other] Counting the cards left, that would have won you { advice-point }.
    }
advice-denies-now = The cards left are known: if nobody slips, this stops anybody else winning { advice-point }.
advice-denies-then = Counting the cards left, that would have stopped anybody else winning { advice-point }.
