## The tiles

domino-number =
    { $number ->
        [0] blank
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
       *[6] six
    }
# All the tiles that have a number, as in "a cincos".
domino-numbers =
    { $number ->
        [0] blanks
        [1] ones
        [2] twos
        [3] threes
        [4] fours
        [5] fives
       *[6] sixes
    }
domino-tile =
    { $double ->
        [1] double { $first }
       *[0] { $first }-{ $second }
    }
# $number is the half that is named first.
domino-the-tile = the { $tile }

## The play. A message for a seat chooses by its who, as the main table.ftl explains.

domino-deal = Deal { $number }.
domino-hand =
    { $who ->
        [me] Your tiles: { $tiles }.
       *[other] { $name }'s tiles: { $tiles }.
    }
domino-opens =
    { $who ->
        [me] You open with { $tile }.
       *[other] { $name } opens with { $tile }.
    }
domino-played =
    { $who ->
        [me] You play { $tile }.
       *[other] { $name } plays { $tile }.
    }
domino-brisk-played =
    { $who ->
        [me] { $tile }.
       *[other] { $called }, { $tile }.
    }
domino-leaves =
    { $square ->
        [1] { $ends } at both ends.
       *[0] That leaves { $ends }.
    }
domino-doubling = Doubling on { domino-numbers }.
domino-says =
    { $who ->
        [me] { $cry }
       *[other] { $called }: { $cry }
    }
domino-cry =
    { $call ->
        [doblo] A double.
        [cierro] Blocked!
        [domino] Domino!
        [capicua] Domino, at either end!
       *[paso] Pass.
    }
domino-passed =
    { $who ->
        [me] You pass on { $ends }.
       *[other] { $name } passes on { $ends }.
    }
domino-brisk-passed =
    { $who ->
        [me] You pass.
       *[other] { $name } passes.
    }
domino-some-tiles =
    { $count ->
        [1] a tile
       *[other] { $count } tiles
    }
domino-drew =
    { $who ->
        [me] You draw
       *[other] { $name } draws
    } { $seen ->
        [1] { $tiles }.
       *[0] { domino-some-tiles }.
    }
domino-some-points =
    { $points ->
        [1] one point
       *[other] { $points } points
    }
domino-deal-won =
    { $who ->
        [me] You win the deal, for { domino-some-points }!
        [us] Your side wins the deal, for { domino-some-points }!
        [them] { $name } win the deal, for { domino-some-points }.
       *[other] { $name } wins the deal, for { domino-some-points }.
    }
domino-deal-tied = A tie: nobody scores.
domino-pips = Pips in hand: { $figures }.

## A turn

domino-prompt =
    { $opens ->
        [1] { $who ->
            [me] You open.
           *[other] { $name } opens.
        }
       *[0] { $who ->
            [me] Your turn, on { $ends }.
           *[other] { $name }'s turn, on { $ends }.
        }
    }
domino-stuck = Nothing fits: { $key } to { $move ->
        [robo] draw
       *[paso] pass
    }.
    .touch =
        Nothing fits: you must { $move ->
            [robo] draw
           *[paso] pass
        }.
domino-stuck-button =
    { $move ->
        [robo] Draw
       *[paso] Pass
    }
domino-effect =
    { $call ->
        [cierro] blocks the game on { $ends }
        [domino] goes out
        [capicua] goes out at either end
       *[none] leaves { $ends }
    }
domino-fitting = { $tile }, { $effects }
domino-barred = { $tile }, cannot be played
# For a tile whose words end in a number.
domino-in-row = { $label }, tile { $index } of { $count }.
    .touch = { "" }
domino-does-not-fit = { $tile } does not fit: the ends are { $ends }.
domino-must-open = The first deal opens with the highest double, or else the heaviest tile: { $tile }.
domino-confirm = { $tile }. Play it?
domino-which-end = Which end for { $tile }?
domino-at-end =
    { $end ->
        [1] Right
       *[0] Left
    }: { $effect }

## Answers to keys

domino-no-tiles = You have no tiles in your hand.
domino-no-hand = There are no tiles to show just now.
domino-no-chain = There is no tile on the table yet.
domino-ends =
    { $same ->
        [1] { $left } at both ends.
       *[0] { $left } on the left, { $right } on the right.
    }
domino-chain = From left to right: { $tiles }.
domino-walk = The chain, from left to right.
domino-link = { $tile }, { $who ->
        [me] yours
       *[other] { $name }'s
    }{ $opened ->
        [1] , the opening tile
       *[0] { "" }
    }
domino-down = { $numbers }: { $count ->
        [0] none down
        [7] all seven are down
       *[other] { $count } down
    }.
domino-i-hold =
    { $count ->
        [0] You hold none.
       *[other] You hold { $tiles }.
    }
domino-others = Still out: { $tiles }.
# A seat is not sure to lack a number if it has kept a tile that it drew later.
domino-has-failed =
    { $sure ->
        [1] { $who ->
            [me] You have
           *[other] { $name } has
        } shown no { $numbers }.
       *[0] { $who ->
            [me] You had no { $numbers }, and have drawn since.
           *[other] { $name } had no { $numbers }, but has drawn since.
        }
    }
domino-nobody-failed = Nobody has passed or drawn.
domino-held = Tiles: { $figures }.
domino-stock =
    { $count ->
        [0] None is left to draw.
        [1] One is left to draw.
       *[other] There are { $count } left to draw.
    }
domino-opened =
    { $who ->
        [me] You opened, with { $tile }.
       *[other] { $name } opened, with { $tile }.
    }
domino-some-pips =
    { $count ->
        [1] one pip
       *[other] { $count } pips
    }
domino-my-pips = You hold { domino-some-pips }.
domino-goal = The match is to { $target }.

## On the screen

domino-plate = Points: { $count }
domino-chain-note = Chain
domino-stock-note = To draw: { $count }
domino-closes-tag = Blocks

## What a bot exclaims when a rival passes with one number at both ends, and at a cierre

domino-reaction-pass =
    { $manner ->
        [common-1] Noted.
        [common-2] That's the sore spot!
        [common-3] None of those, eh?
        [warm] Oh, poor you. Your turn will come.
        [gruff] Then you'll wait.
        [playful] Knock, knock! Who's there?
        [old-hand] A knock says a lot.
       *[formal] Most informative.
    }
domino-reaction-cierre =
    { $manner ->
        [common-1] Let's count!
        [common-2] Tiles face up.
        [common-3] And that's that!
        [warm] Let's see those hands, no hurry.
        [gruff] Count them, and no cheating.
        [playful] Closed for the holidays!
        [old-hand] Count first, then block.
       *[formal] Let us proceed to the count.
    }
