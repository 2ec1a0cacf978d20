## The house rules of Scopa and Scopone: setting up

escoba-option-napola = Napola
escoba-option-napola-hint = The ace, two and three of coins score three points, and one more for each coin that follows.
escoba-option-re_bello = Re bello
escoba-option-re_bello-hint = The king of coins scores a point.
escoba-option-asso_piglia_tutto = Ace takes all
escoba-option-asso_piglia_tutto-hint = An ace takes the whole table, for no scopa, unless another ace lies there.
escoba-option-inverse = Inverse
escoba-option-inverse-hint = Points count against you: the lowest score wins.
# Ends a table's title.
escoba-with-house-rules =
    { $asso_piglia_tutto ->
        [1] { $napola ->
            [1] { $re_bello ->
                [1] , with napola, re bello and ace takes all
               *[0] , with napola and ace takes all
            }
           *[0] { $re_bello ->
                [1] , with re bello and ace takes all
               *[0] , with ace takes all
            }
        }
       *[0] { $napola ->
            [1] { $re_bello ->
                [1] , with napola and re bello
               *[0] , with napola
            }
           *[0] { $re_bello ->
                [1] , with re bello
               *[0] { "" }
            }
        }
    }

## Narration

escoba-took-all =
    { $who ->
        [me] With { $card } you take the whole table, for no { escoba-sweep }: { $taken }.
       *[other] { $name } plays { $card } and takes the whole table, for no { escoba-sweep }: { $taken }.
    }
    .short =
        { $who ->
            [me] Took all with { $card }.
           *[other] { $called }, { $card } takes all.
        }
escoba-hint-all = { $card }, takes the whole table
    .short = { $card }, takes all
# The ace takes the only card on the table.
escoba-took-last =
    { $who ->
        [me] With { $card } you take { $taken }, for no { escoba-sweep }.
       *[other] { $name } plays { $card } and takes { $taken }, for no { escoba-sweep }.
    }
    .short =
        { $who ->
            [me] Took { $taken } with { $card }.
           *[other] { $called }, { $card } takes { $taken }.
        }
escoba-hint-against = { $card }, makes { escoba-sweep.a } against you
    .short = { $card }, { escoba-sweep } against
escoba-swept-against =
    { $who ->
        [me] With { $card } you take { $taken }. { escoba-sweep.capital-a }: a point against you.
       *[other] { $name } plays { $card } and takes { $taken }. { escoba-sweep.capital-a }: a point against { $name }.
    }
    .short =
        { $who ->
            [me] { escoba-sweep.capital } against you, with { $card }.
           *[other] { escoba-sweep.capital } against { $name }, with { $card }.
        }

## The count

escoba-point-re_bello = King of coins
escoba-point-napola = Napola
escoba-no-napola = Nobody has a napola.
    .short = No napola.
# $last is the highest card of the run: "the five", "the jack".
escoba-napola-run = Napola, from the ace to { $last }.
    .short = Napola.
# For a napola, which is worth 3 to 10.
escoba-points-go-to =
    { $worth } points to { $who ->
        [me] you
        [us] your team
       *[other] { $name }
    }.
escoba-points-against =
    { $worth ->
        [1] A point
       *[other] { $worth } points
    } against { $who ->
        [me] you
        [us] your team
       *[other] { $name }
    }.
    .short = { $worth ->
            [1] Against
           *[other] { $worth } against
        } { $who ->
            [me] you
            [us] your team
           *[other] { $name }
        }.
escoba-point-alone = { $point }.
escoba-level-inverse = The lowest score is tied, so there is another deal.
escoba-target-inverse = When somebody reaches { $target }, the lowest score wins.
escoba-fewest-win = Somebody has reached { $target }, and the lowest score wins.

## What has been captured

escoba-rey-held =
    The king of coins { $who ->
        [me] is yours
        [us] is your team's
       *[other] went to { $name }
    }.
escoba-holds =
    { $who ->
        [me] you have
        [us] your team has
        [them] { $name } have
       *[other] { $name } has
    }
escoba-napola-begun = Towards a napola, { escoba-holds } { $cards }.
escoba-napola-held = So far, { escoba-holds } a napola of { $count }.
escoba-napola-broken = There can be no napola now.
# On the screen, after the rest of a pile.
escoba-pile-note-rey = the king of coins
escoba-pile-note-napola = a napola of { $count }
escoba-capture-note-against =
    { $who ->
        [me] { escoba-sweep.capital-a } against you
       *[other] { escoba-sweep.capital-a } against { $name }
    }
escoba-count-against = Against
# In a list of saved matches.
escoba-figures-inverse = inverse, { $figures }

## Hints and hindsight. A reason ends in -now for a hint, and in -then for a review.

escoba-advice-all-now = The ace takes the whole table, though that is no { escoba-sweep }.
escoba-advice-saves-now = That way you keep the ace for a richer table.
escoba-advice-saves-then = That would have kept the ace for a richer table.
escoba-advice-napola-now = That gives you a napola worth { $count } points.
escoba-advice-napola-then = That would have given you a napola worth { $count } points.
escoba-advice-builds-now = You win { $card }, which counts towards a napola.
escoba-advice-builds-then = That would have won { $card }, which counts towards a napola.
escoba-advice-breaks-now = You win { $card }, and cut a rival's napola short.
escoba-advice-breaks-then = That would have won { $card }, and cut a rival's napola short.

## Hints and hindsight where points are bad

escoba-advice-unswept-now = That avoids { escoba-sweep.a }, which would be a point against you.
escoba-advice-unswept-then = That would have avoided the { escoba-sweep }, which is a point against you.
escoba-advice-baits-now = You leave { $total } on the table: if the next player plays { escoba-advice-sweeper }, they are stuck with { escoba-sweep.a }.
escoba-advice-baits-then = That would have left { $total } on the table, where { escoba-advice-sweeper } would have cost the next player { escoba-sweep.a }.
escoba-advice-burden =
    { $point ->
       *[cards] any cards
        [oros] any coins
        [sevens] a seven
        [primiera] a seven
        [seven] the seven of coins
        [re_bello] the king of coins
        [napola] a coin of the napola
    }
escoba-advice-avoids-now = That way you do not take { escoba-advice-burden }.
escoba-advice-avoids-then = That way you would not have taken { escoba-advice-burden }.
escoba-advice-burdens =
    { $point ->
       *[cards] cards
        [oros] coins
        [sevens] sevens
        [primiera] sevens
        [napola] coins of the napola
    }
escoba-advice-lightens-now = That way you take fewer { escoba-advice-burdens }.
escoba-advice-lightens-then = That way you would have taken fewer { escoba-advice-burdens }.
escoba-advice-sheds-now = You get rid of { $card }, which may end up in another pile.
escoba-advice-sheds-then = That would have rid you of { $card }, which might have ended up in another pile.
escoba-advice-spares-now =
    { $point ->
        [sweeps] That makes it less likely that you must make { escoba-sweep.a } later.
        [escobas] That makes it more likely that a rival must make { escoba-sweep.a }.
       *[other] In the long run, that leaves you better placed over { escoba-advice-prize }.
    }
escoba-advice-spares-then =
    { $point ->
        [sweeps] That would have made you less likely to be forced into { escoba-sweep.a }.
        [escobas] That would have made a rival more likely to be forced into { escoba-sweep.a }.
       *[other] In the long run, that would have left you better placed over { escoba-advice-prize }.
    }
escoba-advice-dodges-now = The cards left are known: if nobody slips, this spares you { escoba-advice-point }.
escoba-advice-dodges-then = Counting the cards left, that would have spared you { escoba-advice-point }.

## Statistics

escoba-feat-napolas = Napolas: { $count }.
escoba-feat-re-bellos = Points for the king of coins: { $count }.
escoba-feat-tables-taken = Tables taken with an ace: { $count }.
escoba-feat-inverse-wins = Inverse matches won: { $count }.

## Sounds

escoba-sounds-house = Scopa's house rules
escoba-sound-take-all = Ace takes all
escoba-sound-napola = Napola
escoba-sound-re-bello = The point for the king of coins
escoba-sound-penalty = A point against
