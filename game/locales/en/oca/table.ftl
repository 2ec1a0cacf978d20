## Narration

oca-prompt =
    { $again ->
        [1] { $who ->
            [me] Roll again.
           *[other] { $called }, roll again.
        }
       *[0] { $who ->
            [me] Your roll.
           *[other] { $called }, your roll.
        }
    }
oca-rolled =
    { $who ->
        [me] You roll a { $face }.
       *[other] { $name } rolls a { $face }.
    }
    .short =
        { $who ->
            [me] { $face }.
           *[other] { $called }, { $face }.
        }
oca-bounced = Too far: a bounce off the goal!
    .short = Bounce.
oca-landed-plain = Square { $square }.
    .short = To { $square }.
oca-landed-beside =
    { $only_you ->
        [1] Square { $square }, next to you.
       *[0] Square { $square }, next to { $names }.
    }
# A square with a rhyme is told in three parts, since its player may say the rhyme aloud.
oca-before-rhyme = Square { $square }.
oca-rhyme =
    { $kind ->
       *[oca] { $to ->
            [63] From goose to goose, and straight to the goal!
           *[other] From goose to goose, and the die's let loose!
        }
        [puente] From bridge to bridge I go, and roll with the river's flow!
        [dados] From dice to dice, another roll, how nice!
        [laberinto] Lost in the maze, and back to thirty!
    }
oca-after-rhyme =
    { $back ->
        [1] Back to { $to }.
       *[0] On to { $to }.
    }
# Short narration has no rhymes.
oca-without-rhyme =
    { $kind ->
       *[oca] Goose, from { $square } to { $to }.
        [puente] Bridge, from { $square } to { $to }.
        [dados] Dice, from { $square } to { $to }.
        [laberinto] Maze, back to 30.
    }
oca-landed-muerte = Square { $square }. Oh no, the skull! { $who ->
        [me] You start again from 1.
       *[other] { $name } starts again from 1.
    }
    .short = Skull, back to 1.
oca-turns =
    { $turns ->
        [1] one turn
       *[other] { $turns } turns
    }
oca-landed-posada = Square { $square }, the inn. { $who ->
        [me] You stay the night and miss { oca-turns }.
       *[other] { $name } stays the night and misses { oca-turns }.
    }
    .short = Inn, on { $square }: { oca-turns } missed.
oca-landed-carcel = Square { $square }. Off to jail! { $who ->
        [me] You miss { oca-turns }.
       *[other] { $name } misses { oca-turns }.
    }
    .short = Jail, on { $square }: { oca-turns } missed.
oca-landed-pozo = Square { $square }. Down the well! { $who ->
        [me] You stay there until somebody comes by.
       *[other] { $name } stays there until somebody comes by.
    }
    .short = Well, on { $square }, until somebody comes by.
oca-landed-meta = Square 63, the goose's garden!
oca-freed =
    { $who ->
        [me] { $rescuer } pulls you out of the well!
       *[other] { $by ->
            [me] You pull { $name } out of the well!
           *[other] { $rescuer } pulls { $name } out of the well!
        }
    }
oca-stranded =
    { $who ->
        [me] Nobody is behind you to pull you out of the well, unless someone is sent back.
       *[other] Nobody is behind { $name } to come by the well, unless someone is sent back.
    }
oca-missed =
    { $who ->
        [me] You miss a turn at { $place }
       *[other] { $name } misses a turn at { $place }
    }{ $left ->
        [0] { $who ->
            [me] , but roll next time.
           *[other] , but rolls next time.
        }
       *[other] , with { $left } more to miss.
    }
oca-missed-pozo =
    { $who ->
        [me] You are still in the well.
       *[other] { $name } is still in the well.
    }
oca-quick-offer = Would you like to hear the rest quickly?
oca-quick-yes = Yes, quickly
oca-quick-no = No, at the usual pace
oca-quick =
    { $who ->
        [me] You
       *[other] { $name }
    }, { $face }: { $special ->
        [1] { $kind }, square { $square }.
       *[0] to { $square }.
    }
oca-quick-loses = That costs { oca-turns }.
# Brisk narration tells a roll in one line. Without these messages, a language uses `oca-quick`.
oca-brisk-face =
    { $face ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
       *[6] six
    }
oca-brisk-roll =
    { $who ->
        [me] { oca-brisk-face }
       *[other] { $called }, { oca-brisk-face }
    }{ $bounced ->
        [1] { " " }and a bounce
       *[0] { "" }
    }: { $kind ->
        [oca] { $square ->
            [63] goose to the goal!
           *[other] goose, on to { $square }.
        }
        [puente] { $back ->
            [1] bridge, back to { $square }.
           *[0] bridge, on to { $square }.
        }
        [dados] { $back ->
            [1] dice, back to { $square }.
           *[0] dice, on to { $square }.
        }
        [posada] the inn, on { $square }, for { oca-turns }.
        [carcel] jail, on { $square }, for { oca-turns }.
        [pozo] the well, on { $square }, until somebody comes by.
        [laberinto] the maze, back to 30.
        [muerte] the skull! Back to the start.
        [meta] the goal!
       *[plain] to { $square }.
    }
oca-brisk-missed =
    { $who ->
        [me] You miss a turn.
       *[other] { $name } misses a turn.
    }

## Answers

oca-squares = Squares: { $squares }.
oca-leads =
    { $who ->
        [me] You are in the lead.
       *[other] { $name } is in the lead.
    }
oca-where =
    { $who ->
        [me] You are on { $square }
       *[other] { $name } is on { $square }
    }{ $state ->
        [pozo] , down the well.
        [posada] , at the inn, with { oca-turns } to miss.
        [carcel] , in jail, with { oca-turns } to miss.
       *[free] .
    }
oca-to-go =
    { $count ->
        [0] That is the goal.
       *[other] { $count } to go.
    }
oca-kind =
    { $kind ->
        [oca] a goose
        [puente] a bridge
        [dados] the dice
        [posada] the inn
        [pozo] the well
        [laberinto] the maze
        [carcel] the jail
        [muerte] the skull
        [meta] the goal
       *[plain] a square
    }
oca-square =
    { $kind ->
        [oca] { $to ->
            [63] { $square }, a goose: fly to the goal and win.
           *[other] { $square }, a goose: fly to { $to } and roll again.
        }
        [puente] { $square }, a bridge: go to { $to } and roll again.
        [dados] { $square }, the dice: go to { $to } and roll again.
        [posada] { $square }, the inn: miss { oca-turns }.
        [carcel] { $square }, the jail: miss { oca-turns }.
        [pozo] { $square }, the well: wait until somebody comes by.
        [laberinto] { $square }, the maze: go back to 30.
        [muerte] { $square }, the skull: go back to 1.
        [meta] { $square }, the goal: land exactly here to win.
       *[plain] Square { $square }.
    }
oca-here =
    { $count ->
        [1] { $you ->
            [1] You are there.
           *[0] { $names } is there.
        }
       *[other] { $names } are there.
    }
oca-with-a =
    { $bounced ->
        [1] With a { $face }, after a bounce: { $square }
       *[0] With a { $face }: { $square }
    }
oca-ahead = Ahead: { $squares }.
oca-ahead-item = { $name } in { $distance }
oca-walking =
    { $special ->
        [1] Walking the special squares.
       *[0] Walking the board.
    }

## On the screen

oca-roll-button = Roll the die
oca-plate =
    { $state ->
        [pozo] { $square }, in the well
        [waiting] { $square }, waits { $turns }
       *[free] { $square }
    }

oca-reaction-our-death =
    { $manner ->
        [common-1] And I was so close!
        [common-2] All the way from the start!
        [common-3] That wretched skull!
        [warm] Well, I shall watch you all go by.
        [gruff] That skull has it in for me.
        [playful] I'm only a little bit dead!
        [old-hand] I've come back from the skull before.
       *[formal] I accept the skull with dignity.
    }
oca-reaction-their-death =
    { $manner ->
        [common-1] The skull spares nobody!
        [common-2] Ooh, that skull!
        [common-3] So close, and back to the start!
        [warm] Oh, what a shame about the skull.
        [gruff] That's the skull for you.
        [playful] Give my love to the skull!
        [old-hand] The skull comes to us all.
       *[formal] My condolences on the skull.
    }
