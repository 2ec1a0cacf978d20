## Escoba's hints and hindsight. A reason ends in -now for a hint, and in -then for a review.

escoba-advice-play =
    { $kind ->
        [capture] Take { $taken } with { $card }.
       *[lay] Play { $card }.
    }
escoba-advice-position =
    { $count ->
        [0] You held { $hand }, and the table was empty.
        [1] You held { $hand }; on the table was { $table }.
       *[other] You held { $hand }; on the table were { $table }.
    }
escoba-advice-sound =
    { $kind ->
        [capture] You took { $taken } with { $card }, and there was nothing clearly better.
       *[lay] You played { $card }, and there was nothing clearly better.
    }
escoba-advice-better =
    { $kind ->
        [capture] { $better_kind ->
            [capture] You took { $taken } with { $card }, but it was better to take { $better_taken } with { $better_card }.
           *[lay] You took { $taken } with { $card }, but it was better to play { $better_card }.
        }
       *[lay] { $better_kind ->
            [capture] You played { $card }, but it was better to take { $better_taken } with { $better_card }.
           *[lay] You played { $card }, but it was better to play { $better_card }.
        }
    }
escoba-advice-cost-points =
    { $part ->
        [little] The difference was small.
        [quarter] The difference was about a quarter of a point.
        [half] The difference was about half a point.
       *[whole] { $points ->
            [1] The difference was about a point.
           *[other] The difference was about { $points } points.
        }
    }
escoba-advice-cost-chance = Your chance of winning the match fell from about { $before } to { $after } per cent.

## Names

escoba-advice-oro =
    { $deck ->
        [french] diamond
       *[spanish] coin
    }
escoba-advice-oros =
    { $deck ->
        [french] diamonds
       *[spanish] coins
    }
escoba-advice-oros-won =
    { $count ->
        [1] a { escoba-advice-oro }
       *[other] { $count } { escoba-advice-oros }
    }
escoba-advice-sevens-won =
    { $count ->
        [1] a seven
       *[other] { $count } sevens
    }
escoba-advice-prize =
    { $point ->
       *[cards] cards
        [oros] { escoba-advice-oros }
        [sevens] sevens
        [primiera] the primiera
        [seven] the seven of { escoba-advice-oros }
        [re_bello] the king of coins
        [napola] the napola
    }
escoba-advice-sweeper =
    { $rank ->
        [ace] an ace
        [eight] an eight
       *[other] a { $rank }
    }
escoba-advice-one = one
escoba-advice-point =
    { $point ->
       *[cards] the point for cards
        [oros] the point for { escoba-advice-oros }
        [sevens] the point for sevens
        [primiera] the primiera
        [seven] the seven of { escoba-advice-oros }
        [re_bello] the king of coins
        [napola] the napola
    }

## What the move does

escoba-advice-only-now = You have no other move.
escoba-advice-even-now = It hardly matters what you play here.
escoba-advice-escoba-now = That is { escoba-sweep.a }.
escoba-advice-escoba-then = That would have been { escoba-sweep.a }.
escoba-advice-takes-now =
    { $point ->
        [seven] You make sure of the point for the seven of { escoba-advice-oros }.
        [re_bello] You make sure of the point for the king of coins.
        [sevens] { $total ->
            [0] You win { escoba-advice-sevens-won }, and there is a point for having the most.
           *[other] You win { escoba-advice-sevens-won }, which makes { $total } so far.
        }
        [primiera] You win { escoba-advice-sevens-won }, and nothing counts more in the primiera.
        [oros] { $total ->
            [0] You win { escoba-advice-oros-won }, and there is a point for having the most.
           *[other] You win { escoba-advice-oros-won }, which makes { $total } so far.
        }
       *[cards] { $oros ->
            [0] That is { $count } more cards for your pile.
            [1] That is { $count } more cards for your pile, one of them a { escoba-advice-oro }.
           *[other] That is { $count } more cards for your pile, { $oros } of them { escoba-advice-oros }.
        }
    }
escoba-advice-takes-then =
    { $point ->
        [seven] That would have made sure of the point for the seven of { escoba-advice-oros }.
        [re_bello] That would have made sure of the point for the king of coins.
        [sevens] That would have won { escoba-advice-sevens-won }.
        [primiera] That would have won { escoba-advice-sevens-won } for the primiera.
        [oros] That would have won { escoba-advice-oros-won }.
       *[cards] { $oros ->
            [0] That would have won { $count } cards.
            [1] That would have won { $count } cards, one of them a { escoba-advice-oro }.
           *[other] That would have won { $count } cards, { $oros } of them { escoba-advice-oros }.
        }
    }
escoba-advice-secures-now =
    { $point ->
        [oros] That makes { $count } { escoba-advice-oros }, so that point is safe.
        [sevens] That makes { $count } sevens, so that point is safe.
       *[cards] That makes { $count } cards, so that point is safe.
    }
escoba-advice-secures-then =
    { $point ->
        [oros] That would have made { $count } { escoba-advice-oros }, enough for the point.
        [sevens] That would have made { $count } sevens, enough for the point.
       *[cards] That would have made { $count } cards, enough for the point.
    }
escoba-advice-keeps-now = That way you keep { $card } for later.
escoba-advice-keeps-then = That would have kept { $card } in your hand.
escoba-advice-prepares-now = If the table is left alone, you can take it back with { $card }.
escoba-advice-prepares-then = With the table left alone, you could have taken it back with { $card }.

## What it leaves

escoba-advice-safe-now = You leave { $total } on the table, and nobody can make { escoba-sweep.a }.
escoba-advice-counted-now = You leave { $total } on the table: { escoba-sweep.a } needs { escoba-advice-sweeper }, and nobody else can have { escoba-advice-one }.
escoba-advice-fewer-now =
    { $count ->
        [1] You leave { $total } on the table: { escoba-sweep.a } needs { escoba-advice-sweeper }, and only { escoba-advice-one } is still unseen.
       *[other] You leave { $total } on the table: { escoba-sweep.a } needs { escoba-advice-sweeper }, and only { $count } are still unseen.
    }
escoba-advice-fewer-then =
    { $count ->
        [1] That risked less: { escoba-sweep.a } needed { escoba-advice-sweeper }, and only { escoba-advice-one } was still unseen.
       *[other] That risked less: { escoba-sweep.a } needed { escoba-advice-sweeper }, and only { $count } were still unseen.
    }
escoba-advice-tempting-now = Taking { $taken } would leave { $total }, { escoba-sweep.a } for { escoba-advice-sweeper }.
escoba-advice-offered-then = You left { $total } on the table, { escoba-sweep.a } for anybody with { escoba-advice-sweeper }.
escoba-advice-shields-now =
    { $point ->
        [seven] That keeps the seven of { escoba-advice-oros } out of the next player's reach.
        [re_bello] That keeps the king of coins out of the next player's reach.
        [napola] That leaves no coin that a napola needs within the next player's reach.
        [oros] That leaves no { escoba-advice-oro } within the next player's reach.
        [cards] That leaves the next player nothing to take.
       *[sevens] That leaves no seven within the next player's reach.
    }
escoba-advice-shields-then =
    { $point ->
        [seven] That would have kept the seven of { escoba-advice-oros } out of the next player's reach.
        [re_bello] That would have kept the king of coins out of the next player's reach.
        [napola] That would have left no coin that a napola needs within the next player's reach.
        [oros] That would have left no { escoba-advice-oro } within the next player's reach.
        [cards] That would have left the next player nothing to take.
       *[sevens] That would have left no seven within the next player's reach.
    }
escoba-advice-prey =
    { $point ->
        [seven] the seven of { escoba-advice-oros }
        [re_bello] the king of coins
        [napola] a coin of the napola
        [oros] a { escoba-advice-oro }
        [cards] anything
       *[sevens] a seven
    }
escoba-advice-narrows-now =
    { $count ->
        [1] Of the { $total } cards that you have not seen, only one could take { escoba-advice-prey }.
       *[other] Of the { $total } cards that you have not seen, only { $count } could take { escoba-advice-prey }.
    }
escoba-advice-narrows-then =
    { $count ->
        [1] Of the { $total } cards that you had not seen, only one could then have taken { escoba-advice-prey }.
       *[other] Of the { $total } cards that you had not seen, only { $count } could then have taken { escoba-advice-prey }.
    }

## What the search foresees

escoba-advice-likely-now =
    { $point ->
        [sweeps] { $who ->
            [us] That gives your team a better chance of { escoba-sweep.a } later.
           *[me] That gives you a better chance of { escoba-sweep.a } later.
        }
        [escobas] That makes { escoba-sweep.a } against you less likely later on.
       *[other] In the long run, that helps in the race for { escoba-advice-prize }.
    }
escoba-advice-likely-then =
    { $point ->
        [sweeps] { $who ->
            [us] That would have given your team a better chance of { escoba-sweep.a } later.
           *[me] That would have given you a better chance of { escoba-sweep.a } later.
        }
        [escobas] That would have made { escoba-sweep.a } against you less likely.
       *[other] In the long run, that would have helped in the race for { escoba-advice-prize }.
    }
escoba-advice-score-now = As the score stands, that gives you a better chance of winning the match.
escoba-advice-score-then = As the score stood, that gave you a better chance of winning the match.
escoba-advice-wins-now = The cards left are known: if you make no slip, this wins the match.
escoba-advice-wins-then = Counting the cards left, that would have won the match.
escoba-advice-forces-now =
    { $point ->
        [sweeps] The cards left are known: if nobody slips, this gains you { escoba-sweep.a }.
        [escobas] The cards left are known: if nobody slips, this spares you { escoba-sweep.a }.
       *[other] The cards left are known: if nobody slips, this wins you { escoba-advice-point }.
    }
escoba-advice-forces-then =
    { $point ->
        [sweeps] Counting the cards left, that would have gained you { escoba-sweep.a }.
        [escobas] Counting the cards left, that would have spared you { escoba-sweep.a }.
       *[other] Counting the cards left, that would have won you { escoba-advice-point }.
    }
escoba-advice-denies-now = The cards left are known: if nobody slips, this stops anybody else winning { escoba-advice-point }.
escoba-advice-denies-then = Counting the cards left, that would have stopped anybody else winning { escoba-advice-point }.
