## Hints and hindsight in Mus

odds-times =
    { $tenths ->
        [0] less than one time in 10
        [1] one time in 10
        [10] nearly every time
       *[other] { $tenths } times in 10
    }
odds-share =
    { $tenths ->
        [0] less than one in 10
        [1] one in 10
        [10] nearly all
       *[other] { $tenths } in 10
    }
odds-one =
    { $rank ->
        [1] an { $card }
       *[other] a { $card }
    }
odds-stones =
    { $stones ->
        [1] about one stone
       *[other] about { $stones } stones
    }
odds-on-lance = on { $lance }

## The move

odds-do =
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

odds-wins =
    { $whose ->
        [ours] Together, { $we } win { odds-on-lance } { $wins }.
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
odds-at-best = Your best lance is { $lance }, which you win { $wins }.
odds-aim =
    { $aim ->
        [medias] medias or duples
        [juego] juego
        [thirty-one] 31
        [chica] two aces or more
       *[pares] pares
    }
odds-draw =
    { $aim ->
        [fresh] Four new cards promise more than any of these.
        [nothing] Keeping { $kept } promises the most stones.
       *[other] Keeping { $kept }, { $times } you end up with { odds-aim }.
    }

## Why

odds-why-partner-holds = { $name } has made a good seña, and mus would force a discard.
odds-why-serving-gains = If everyone draws, you gain { odds-stones }.
odds-why-serving-loses = If everyone draws, you lose { odds-stones }.
odds-why-serving-even = Cutting would be much the same.
odds-why-serving-idle = New cards would gain you next to nothing.
odds-why-bluff = But the bluff works { $times }.
odds-why-refused = Besides, it will be refused { $times }.
odds-why-met = And it will be taken up { $times }.
odds-why-desperate = Without the risk, you take the game { $times }.
odds-why-holds-up = Even if it is accepted, you win { $share }.
odds-why-bluffer = { $name } has been betting with anything.
odds-why-met-by-better = But if you bet and it is taken up, you win only { $share }.
odds-why-ahead = There is no need for risks: this way you take the game { $times }.
odds-why-wait = Let somebody else bet, and decide then.
odds-why-no-gain = A bet would bring you no more.
odds-why-cornered = If you refuse, you lose the game.
odds-why-enough = Accepting pays if you win { $share }.
odds-why-short = At this score, to accept, you would need to win { $share }.
odds-why-close = It is a very close call.
odds-why-whole-hand = Counting the score and the other lances, it is the best choice.
odds-why-stand-firm = If you never accept with such a hand, you will be bluffed all night.
odds-why-left = Leave the answer to { $name }, who should hold more than you.
odds-why-to-come = { $name } can still accept with a good hand.

## Hindsight

odds-held = You held { $cards }.
odds-you-did =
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
odds-did =
    { $faced ->
        [mus] { odds-you-did }.
        [bet] { $on }, { $bettor } bet { $stake } and { odds-you-did }.
        [raise] { $on }, { $bettor } raised to { $stake } and { odds-you-did }.
        [ordago] { $on }, { $bettor } called órdago and { odds-you-did }.
       *[nothing] { $on }, { odds-you-did }.
    }
odds-sound = It was a good move.
odds-to-do =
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
odds-won =
    { $whose ->
        [ours] { $we } stood to win { $wins }
       *[mine] { $tenths ->
            [0] your { $lance } had hardly a chance
           *[other] your { $lance } stood to win { $wins }
        }
    }
odds-better =
    It was better { odds-to-do }: { $why ->
        [bluff] it would have been refused { $times }.
        [cornered] refusing lost the game.
        [desperate] { odds-won }, and without the risk you would take the game { $times }.
        [left] { $name }, who probably held more than you, could still answer.
        [enough] { odds-won }, and { $share } was enough.
        [short] { odds-won }, and you needed to win { $share }.
        [overbet] { odds-won }, but only { $share } if that bet was taken up.
        [size] { odds-won }, but that bet did not pay.
        [too-much] { odds-won }, and betting so much did not pay.
       *[odds] { odds-won }.
    }
odds-better-cut =
    { $why ->
        [partner-holds] It was better to cut: { $name } had made a good seña.
        [serving-loses] It was better to cut: mus stood to lose you { odds-stones }.
        [serving-idle] It was better to cut: new cards stood to gain you next to nothing.
        [serving-even] It was better to ask for mus: new cards stood to gain you a little.
       *[serving-gains] It was better to ask for mus: new cards stood to gain you { odds-stones }.
    }
odds-better-draw =
    It was better { odds-to-do }: { $aim ->
        [fresh] four new cards promised more.
        [nothing] keeping { $kept } promised more stones.
       *[other] with { $kept }, { $times } you would have ended up with { odds-aim }.
    }
odds-cost =
    { $drop ->
        [0] It cost you very little.
       *[other] Your chance of winning the game fell from { $before } to { $after } per cent.
    }
