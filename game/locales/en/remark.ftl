## What people say around the game

remark-which = What do you say to the table?
remark-choice-applause = Applaud
remark-choice-groan = Groan
remark-choice-tease = Tease the others
remark-choice-line = Type a line
remark-type = What do you want to say?
remark-nothing-typed = You have typed nothing.
remark-too-many = Let the others get a word in: try again in half a minute.
remark-mute = Mute { $name }
remark-unmute = Hear { $name } again
remark-muted = You will not hear { $name }'s remarks.
remark-unmuted = You hear { $name } again.
remark-somebody = Somebody
remark-said-applause = Bravo!
remark-said-groan = Oh, no!
remark-said-tease =
    { $way ->
        [1] Is that all?
        [2] Any time today!
        [3] I can smell victory!
        [4] Shall I explain the rules?
        [5] Somebody's nervous!
        [6] Put the coffee on, losers pour!
        [7] Anyone could do that!
       *[8] Tremble, all of you!
    }
remark-told =
    { $kind ->
        [applause] { $who ->
            [me] You applaud.
           *[other] { $name } applauds.
        }
        [groan] { $who ->
            [me] You groan.
           *[other] { $name } groans.
        }
       *[other] { $who ->
            [me] You say: { $said }
           *[other] { $called }: { $said }
        }
    }
