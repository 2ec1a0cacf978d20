## Hints and hindsight in Mus

mus-advice-times =
    { $tenths ->
        [0] less than one time in ten
        [1] one time in ten
        [10] nearly every time
       *[other] { mus-advice-tenths } times in ten
    }
mus-advice-share =
    { $tenths ->
        [0] less than one in ten
        [1] one in ten
        [10] nearly all
       *[other] { mus-advice-tenths } in ten
    }
mus-advice-tenths =
    { $tenths ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $tenths }
    }
mus-advice-one =
    { $rank ->
        [1] an { $card }
       *[other] a { $card }
    }
mus-advice-stones =
    { $stones ->
        [1] about one stone
       *[other] about { $stones } stones
    }
mus-advice-on-lance = on { $lance }

## The move

mus-advice-do =
    { $word ->
        [mus] Ask for mus.
        [corto] Cut the mus.
        [descarte] Discard { $thrown }.
        [todas] Discard all four.
        [quiero] Accept.
        [no-quiero] Refuse.
        [ordago] Call órdago.
        [envido] { $bluff ->
            [1] Bet { $amount } as a bluff.
           *[0] Bet { $amount }.
        }
        [subo] { $bluff ->
            [1] Raise by { $amount } as a bluff.
           *[0] Raise by { $amount }.
        }
       *[paso] Pass.
    }

## The odds

mus-advice-wins =
    { $whose ->
        [ours] Together, { $we } win { mus-advice-on-lance } { $wins }.
       *[mine] { $tenths ->
            [0] { $lance ->
                [pares] Your pares hardly ever win.
               *[other] Your { $lance } hardly ever wins.
            }
           *[other] { $lance ->
                [pares] Your pares win { $wins }.
               *[other] Your { $lance } wins { $wins }.
            }
        }
    }
mus-advice-at-best = Your best lance is { $lance }, which you win { $wins }.
mus-advice-aim =
    { $aim ->
        [medias] medias or duples
        [juego] juego
        [thirty-one] 31
        [chica] two aces or more
       *[pares] pares
    }
mus-advice-draw =
    { $aim ->
        [fresh] Four new cards promise more than any of these.
        [nothing] Keeping { $kept } promises the most stones.
       *[other] Keeping { $kept }, { $times } you end up with { mus-advice-aim }.
    }

## Why

mus-advice-why-partner-holds = { $name } has made a good seña, and mus would force a discard.
mus-advice-why-serving-gains = If everyone draws, you gain { mus-advice-stones }.
mus-advice-why-serving-loses = If everyone draws, you lose { mus-advice-stones }.
mus-advice-why-serving-even = Cutting would be much the same.
mus-advice-why-serving-idle = New cards would gain you next to nothing.
mus-advice-why-bluff = But the bluff works { $times }.
mus-advice-why-refused = Besides, it will be refused { $times }.
mus-advice-why-met = And it will be taken up { $times }.
mus-advice-why-desperate = Without the risk, you take the game { $times }.
mus-advice-why-holds-up = Even if it is accepted, you win { $share }.
mus-advice-why-bluffer = { $name } has been betting with anything.
mus-advice-why-met-by-better = But if you bet and it is taken up, you win only { $share }.
mus-advice-why-ahead = There is no need for risks: this way you take the game { $times }.
mus-advice-why-wait = Let somebody else bet, and decide then.
mus-advice-why-no-gain = A bet would bring you no more.
mus-advice-why-cornered = If you refuse, you lose the game.
mus-advice-why-enough = Accepting pays if you win { $share }.
mus-advice-why-short = At this score, to accept, you would need to win { $share }.
mus-advice-why-close = It is a very close call.
mus-advice-why-whole-hand = Counting the score and the other lances, it is the best choice.
mus-advice-why-stand-firm = If you never accept with such a hand, you will be bluffed all night.
mus-advice-why-left = Leave the answer to { $name }, who should hold more than you.
mus-advice-why-to-come = { $name } can still accept with a good hand.

## Hindsight

mus-advice-held = You held { $cards }.
mus-advice-you-did =
    { $word ->
        [mus] you asked for mus
        [corto] you cut the mus
        [descarte] you discarded { $thrown }
        [todas] you discarded all four
        [quiero] you accepted
        [no-quiero] you refused
        [ordago] you called órdago
        [envido] you bet { $amount }
        [subo] you raised by { $amount }
       *[paso] you passed
    }
mus-advice-did =
    { $faced ->
        [mus] { mus-advice-you-did }.
        [bet] { $on }, { $bettor } bet { $stake } and { mus-advice-you-did }.
        [raise] { $on }, { $bettor } raised to { $stake } and { mus-advice-you-did }.
        [ordago] { $on }, { $bettor } called órdago and { mus-advice-you-did }.
       *[nothing] { $on }, { mus-advice-you-did }.
    }
mus-advice-sound = It was a good move.
mus-advice-to-do =
    { $word ->
        [descarte] to discard { $thrown }
        [todas] to discard all four
        [quiero] to accept
        [no-quiero] to refuse
        [ordago] to call órdago
        [envido] { $bluff ->
            [1] to bet { $amount } as a bluff
           *[0] to bet { $amount }
        }
        [subo] { $bluff ->
            [1] to raise by { $amount } as a bluff
           *[0] to raise by { $amount }
        }
       *[paso] to pass
    }
mus-advice-won =
    { $whose ->
        [ours] { $we } stood to win { $wins }
       *[mine] { $tenths ->
            [0] your { $lance } had hardly a chance
           *[other] your { $lance } stood to win { $wins }
        }
    }
mus-advice-better =
    It was better { mus-advice-to-do }: { $why ->
        [bluff] it would have been refused { $times }.
        [cornered] refusing lost the game.
        [desperate] { mus-advice-won }, and without the risk you would take the game { $times }.
        [left] { $name }, who probably held more than you, could still answer.
        [enough] { mus-advice-won }, and { $share } was enough.
        [short] { mus-advice-won }, and you needed to win { $share }.
        [overbet] { mus-advice-won }, but only { $share } if that bet was taken up.
        [size] { mus-advice-won }, but that bet did not pay.
        [too-much] { mus-advice-won }, and betting so much did not pay.
        [whole-hand] { mus-advice-won }, but the score and the other lances made it the best choice.
       *[odds] { mus-advice-won }.
    }
mus-advice-better-cut =
    { $why ->
        [partner-holds] It was better to cut: { $name } had made a good seña.
        [serving-loses] It was better to cut: mus stood to lose you { mus-advice-stones }.
        [serving-idle] It was better to cut: new cards stood to gain you next to nothing.
        [serving-even] It was better to ask for mus: new cards stood to gain you a little.
       *[serving-gains] It was better to ask for mus: new cards stood to gain you { mus-advice-stones }.
    }
mus-advice-better-draw =
    It was better { mus-advice-to-do }: { $aim ->
        [fresh] four new cards promised more.
        [nothing] keeping { $kept } promised more stones.
       *[other] with { $kept }, { $times } you would have ended up with { mus-advice-aim }.
    }
mus-advice-cost =
    { $drop ->
        [0] It cost you very little.
        [1] It cost one point of your chance of winning the game: from { $before } to { $after } per cent.
       *[other] It cost { $drop } points of your chance of winning the game: from { $before } to { $after } per cent.
    }

## A bot explains its own decision. A $stake of 0 is an órdago.

mus-why-did =
    { mus-on-lance } { $word ->
        [envido] I bet { $amount }
        [mas] I raised by { $amount }
        [ordago] I threw an órdago
        [quiero] { $stake ->
            [0] I accepted the órdago
           *[other] I accepted the { $stake }
        }
        [no-quiero] { $stake ->
            [0] I refused the órdago
           *[other] I refused the { $stake }
        }
       *[paso] I passed
    }.
mus-why-believed = I held { $holding }, and reckoned we would win { $times }.
mus-why-sign =
    { $caught ->
        [1] I had caught { $name }'s seña: { $sign }.
       *[0] { $who ->
            [me] I was counting on your seña: { $sign }.
           *[other] I was counting on { $name }'s seña: { $sign }.
        }
    }
mus-why-because =
    { $why ->
        [left] One of us was still to speak, so I left the decision.
        [weak] That did not tempt me to bet.
        [trap] I was waiting for them to bet.
        [careful] I chose to play safe.
        [dear] That was not worth the price.
        [cornered] Refusing would have lost the juego.
        [favourites] We were the favourites.
        [cheap] Refusing cost stones too, so I chose to see it.
        [behind] We were behind, and had to take the risk.
        [bluff] It was a bluff.
       *[value] I wanted stones for it.
    }
