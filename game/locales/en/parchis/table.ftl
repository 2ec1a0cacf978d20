## Colours and squares

parchis-colour =
    { $colour ->
        [yellow] yellow
        [blue] blue
        [red] red
       *[green] green
    }
# These three name a square with its preposition: where a piece is, starts from, and goes to.
parchis-at =
    { $kind ->
        [yard] in the yard
        [goal] in the goal
        [lane] on lane square { $number }
       *[ring] on { $number }
    }
parchis-from =
    { $kind ->
        [yard] from the yard
        [lane] from lane square { $number }
       *[ring] from { $number }
    }
parchis-to =
    { $kind ->
        [goal] to the goal
        [lane] to lane square { $number }
       *[ring] to { $number }
    }
parchis-route = { $origin } { $destination }.
parchis-prospect = { $origin } { $destination }: { $effects }
parchis-colours = Colours: { $colours }.

## Prompts and choices

parchis-prompt-roll =
    { $again ->
        [1] { $who ->
            [me] Roll again.
           *[other] { $called }, roll again.
        }
       *[0] { $who ->
            [me] Roll.
           *[other] { $called }, your roll.
        }
    }
parchis-prompt-move =
    { $who ->
        [me] Move { $count }.
       *[other] { $called }, move { $count }.
    }
parchis-choosing = { $name } is choosing a piece.
parchis-effect =
    { $kind ->
        [captures] Captures { $names }.
        [goal] Reaches the goal.
        [out] Comes out.
        [lane] Enters the lane.
        [barrier] Makes a barrier.
        [escapes] Escapes from { $names }.
        [safe] Reaches a safe square.
        [opens] Opens the barrier.
       *[exposed] Within reach of { $names }.
    }
parchis-stuck =
    { $why ->
        [needs-five] Only a five brings a piece out.
        [overshoots] The one { $origin } would overshoot: the goal takes a { $left }.
        [barrier] { $who ->
            [me] The one { $origin } is stopped by your barrier { $at }.
           *[other] The one { $origin } is stopped by { $name }'s barrier { $at }.
        }
        [full] The one { $origin } has no room { $at }: two are there.
        [must-exit] The one { $origin } must wait: a five has to bring a piece out.
       *[must-open] The one { $origin } must wait: a six has to open the barrier.
    }
parchis-choice = { $choice } Move { $index } of { $count }.
    .touch = { "" }
parchis-confirm = Move { $origin } { $destination }?

## Narration

parchis-rolled =
    { $seven ->
        [1] { $who ->
            [me] You roll a 6, which counts 7.
           *[other] { $name } rolls a 6, which counts 7.
        }
       *[0] { $who ->
            [me] You roll a { $face }.
           *[other] { $name } rolls a { $face }.
        }
    }
parchis-brisk-rolled =
    { $seven ->
        [1] { $who ->
            [me] 6, counting 7.
           *[other] { $called }, 6, counting 7.
        }
       *[0] { $who ->
            [me] { $face }.
           *[other] { $called }, { $face }.
        }
    }
parchis-brisk-no-move = { $name } cannot move.
parchis-no-move =
    { $who ->
        [me] No move.
       *[other] No move.
    }
parchis-third-six =
    { $lost ->
        [1] { $who ->
            [me] A third six! Your piece { $at } goes back to the yard.
           *[other] A third six for { $name }! The piece { $at } goes back to the yard.
        }
       *[0] { $who ->
            [me] A third six. Your turn ends, but you lose no piece.
           *[other] A third six for { $name }, who loses no piece.
        }
    }
parchis-moved =
    { $who ->
        [me] You move { $origin } { $destination }.
       *[other] { $name } moves { $origin } { $destination }.
    }
parchis-arrived = { $destination }.
parchis-captured =
    { $victim ->
        [me] Captures you { $at }.
       *[other] { $who ->
            [me] You capture { $names } { $at }.
           *[other] Captures { $names } { $at }.
        }
    }
parchis-home =
    { $count ->
        [1] First piece in the goal.
       *[other] That makes { $count } in the goal.
    }
parchis-all-home = Last piece in the goal.
parchis-done =
    { $kind ->
        [out] { $who ->
            [me] You come out.
           *[other] Comes out.
        }
        [barrier] Barrier { $at }.
       *[opens] { $who ->
            [me] You open the barrier.
           *[other] Opens the barrier.
        }
    }
parchis-threatened =
    { $who ->
        [me] Threatens you { $at }.
       *[other] Threatens { $name } { $at }.
    }
# A player says this in their own voice. $counts is 0 if no piece can move the bonus.
parchis-cry =
    { $goal ->
        [1] { $counts ->
            [1] And I count ten!
           *[0] In it goes!
        }
       *[0] { $counts ->
            [1] Got you, and I count twenty!
           *[0] Got you!
        }
    }
parchis-cries =
    { $who ->
        [me] { $cry }
       *[other] { $called }: { $cry }
    }
parchis-bonus-lost =
    { $who ->
        [me] You have no piece that can count { $count }.
       *[other] No piece can count the { $count }.
    }

## Answers to keys

parchis-pieces =
    { $who ->
        [me] Your pieces: { $listed }.
       *[other] { $called }, { $colour }: { $listed }.
    }
parchis-group =
    { $kind ->
        [goal] { $count ->
            [1] one { $at }
           *[other] { $count } { $at }
        }
        [yard] { $count ->
            [1] one { $at }
           *[other] { $count } { $at }
        }
        [barrier] a barrier { $at }
        [lane] { $at }, { $left } from the goal
        [safe] { $at }, safe
       *[ring] { $at }
    }
parchis-piece =
    { $kind ->
        [barrier] A barrier { $at }, { $left } from the goal.
        [safe] { $at }, safe, { $left } from the goal.
       *[plain] { $at }, { $left } from the goal.
    }
parchis-neighbour =
    { $barrier ->
        [1] { $name }'s barrier by { $distance }
       *[0] { $name } by { $distance }
    }
parchis-beside = Shares the square with { $name }.
parchis-behind = Behind, { $listed }.
parchis-ahead = Ahead, { $listed }.
parchis-none-behind = Nobody close behind.
parchis-none-ahead = Nobody close ahead.
parchis-none-near = Nobody close.
parchis-none-out = You have no piece in play. A five brings one out.
parchis-barrier-of =
    { $who ->
        [me] Your barrier is { $at }.
       *[other] { $name }'s barrier is { $at }.
    }
parchis-no-barriers = There are no barriers.
parchis-with-a =
    { $seven ->
        [1] With a 6 you count 7.
       *[0] With a { $face }.
    }
parchis-leads =
    { $who ->
        [me] You are in the lead.
       *[other] { $name } is in the lead.
    }
parchis-in-the-goal = In the goal: { $figures }.
parchis-to-go = Squares to go: { $figures }.
parchis-walking =
    { $occupied ->
        [1] Walking the squares with pieces.
       *[0] Walking the board.
    }
parchis-square =
    { $kind ->
        [yard] The { parchis-colour } yard.
        [goal] The { parchis-colour } goal.
        [lane] The { parchis-colour } lane, { $number }.
        [exit] { $number }, safe, the { parchis-colour } exit.
        [safe] { $number }, safe.
       *[ring] { $number }.
    }
parchis-here =
    { $barrier ->
        [1] { $who ->
            [me] Your barrier.
           *[other] { $name }'s barrier.
        }
       *[0] { $count ->
            [1] { $who ->
                [me] Your piece.
               *[other] { $name }'s piece.
            }
           *[other] { $who ->
                [me] { $count } of your pieces.
               *[other] { $count } of { $name }'s pieces.
            }
        }
    }

## On the screen

parchis-roll-button = Roll the die
parchis-button = { $number }. { $choice }
parchis-plate = { $count } of { $total }

## What a bot says when its piece is sent home, and when another is captured

parchis-reaction-sent-home =
    { $manner ->
        [common-1] After all that way!
        [common-2] Back to the yard I go.
        [common-3] Now to wait for another five.
        [warm] Well, it can have a little rest.
        [gruff] I shall remember that.
        [playful] I was only passing through!
        [old-hand] Off a safe square, nothing is safe.
       *[formal] A considerable setback.
    }
parchis-reaction-capture =
    { $manner ->
        [common-1] Home you go!
        [common-2] Right on the spot!
        [common-3] That hurt.
        [warm] Poor thing, it was doing so well.
        [gruff] Should have run faster.
        [playful] Yum, yum!
        [old-hand] There is no family in Parchís.
       *[formal] An impeccable capture.
    }
