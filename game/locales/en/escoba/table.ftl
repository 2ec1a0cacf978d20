## Narration

escoba-deal =
    { $who ->
        [me] Deal { $number }. You lead.
       *[other] Deal { $number }. { $name } leads.
    }
escoba-redealt = Too many kings come up, so the cards are shuffled again.
    .short = Too many kings: new shuffle.
escoba-table = On the table: { $cards }.
    .short = Table: { $cards }.
escoba-table-empty = The table is empty.
    .short = Table empty.
escoba-last-round = Last round.
escoba-opening-swept =
    { $escobas ->
        [1] { $who ->
            [me] The table makes fifteen, and goes to you as dealer.
           *[other] The table makes fifteen, and goes to { $name } as dealer.
        }
       *[2] { $who ->
            [me] The table makes two fifteens, and goes to you as dealer.
           *[other] The table makes two fifteens, and goes to { $name } as dealer.
        }
    }
escoba-laid =
    { $who ->
        [me] You play { $card }.
       *[other] { $name } plays { $card }.
    }
    .short =
        { $who ->
            [me] Played { $card }.
           *[other] { $implied ->
                [1] { $card }.
               *[0] { $called }, { $card }.
            }
        }
escoba-captured =
    { $who ->
        [me] With { $card } you take { $taken }.
       *[other] { $name } plays { $card } and takes { $taken }.
    }
    .short =
        { $who ->
            [me] { $implied ->
                [1] Took { $taken }.
               *[0] Took { $taken } with { $card }.
            }
           *[other] { $implied ->
                [1] { $card } takes { $taken }.
               *[0] { $called }, { $card } takes { $taken }.
            }
        }
escoba-call =
    { $escobas ->
       *[1] { escoba-sweep.capital }!
        [2] Two { escoba-sweep }s!
    }
# After its player has called it aloud.
escoba-swept-with =
    { $who ->
        [me] With { $card } you take { $taken }.
       *[other] Played { $card }, taking { $taken }.
    }
    .short = With { $card }.
escoba-swept =
    { $who ->
        [me] { escoba-sweep.capital }! With { $card } you take { $taken }.
       *[other] { escoba-sweep.capital } for { $name }, who plays { $card } and takes { $taken }!
    }
    .short =
        { $who ->
            [me] { $implied ->
                [1] { escoba-sweep.capital }!
               *[0] { escoba-sweep.capital } with { $card }!
            }
           *[other] { $name }, { escoba-sweep } with { $card }!
        }
escoba-leftovers =
    { $who ->
        [me] You captured last, and get what is left: { $cards }.
        [us] Your team captured last, and gets what is left: { $cards }.
        [them] { $name } get what is left: { $cards }.
       *[other] { $name } gets what is left: { $cards }.
    }
    .short =
        { $who ->
            [me] The rest to you.
            [us] The rest to your team.
           *[other] The rest to { $name }.
        }

## The count

escoba-count = The count.
    .short = { "" }
escoba-point-cards = Cards
escoba-point-oros =
    { $deck ->
        [french] Diamonds
       *[spanish] Coins
    }
escoba-point-sevens = Sevens
escoba-point-primiera = Primiera
escoba-point-seven =
    { $deck ->
        [french] Seven of diamonds
       *[spanish] Seven of coins
    }
escoba-point-escobas = { escoba-sweep.capital }s
escoba-no-primiera = none
escoba-figures = { $point }: { $figures }.
escoba-tie = A tie: nobody scores.
    .short = A tie.
escoba-goes-to =
    { $worth ->
        [1] Point
       *[2] Two points
    } to { $who ->
        [me] you
        [us] your team
       *[other] { $name }
    }.
    .short = { $who ->
            [me] Yours
            [us] Yours
           *[other] To { $name }
        }{ $worth ->
            [1] { "" }
           *[2] , double
        }.
escoba-seven-goes-to =
    { $point }: point to { $who ->
        [me] you
        [us] your team
       *[other] { $name }
    }.
    .short = { $point }: { $who ->
            [me] yours
            [us] yours
           *[other] { $name }
        }.
escoba-escobas = { escoba-sweep.capital }s, already scored: { $figures }.
    .short = { escoba-sweep.capital }s: { $figures }.
escoba-gains = This deal: { $figures }.
escoba-level = The lead is tied, so there is another deal.
escoba-target = Playing to { $target }.
# Brisk narration. Without these messages, a language is narrated in the long form.
escoba-brisk-side =
    { $who ->
        [me] you
        [us] your team
       *[other] { $name }
    }
escoba-brisk-rest = The rest to { escoba-brisk-side }.
escoba-brisk-tie = { $point }: a tie.
escoba-brisk-point =
    { $point }{ $worth ->
        [1] { "" }
       *[other] : { $worth } points
    } { $against ->
        [1] against
       *[0] to
    } { escoba-brisk-side }{ $count ->
        [0] { "" }
       *[other] , with { $count }
    }.

## Answers

escoba-table-total = They add up to { $total }.
escoba-table-has =
    { $count ->
        [0] The table is empty.
        [1] There is only one card on the table.
       *[other] There are only { $count } cards on the table.
    }
escoba-walking = Walking the table.
escoba-hint-none = { $card }, takes nothing
    .short = { $card }
escoba-hint-one = { $card }, takes { $taken }
escoba-hint-several = { $card }, takes { $taken }, among others
    .short = { $card }, takes { $taken } or others
escoba-hint-escoba = { $card }, makes { escoba-sweep.a }
    .short = { $card }, { escoba-sweep }
escoba-prompt =
    { $who ->
        [me] Your turn.
       *[other] { $name }'s turn.
    } { $line }
    .short =
        { $who ->
            [me] { $held ->
                [1] Turn.
               *[other] Turn: { $card }.
            }
           *[other] { $name } to play: { $card }.
        }
    .touch = { table-turn }
escoba-which = What do you take with { $card }?
    .short = Take what?
escoba-confirm = Play { $card }?
escoba-stock =
    { $count ->
        [0] No cards are left to deal.
       *[other] { $count } cards are left to deal.
    }
escoba-oros-taken =
    { $deck ->
        [french] { $oros ->
            [0] no diamonds
            [1] one diamond
           *[other] { $oros } diamonds
        }
       *[spanish] { $oros ->
            [0] no coins
            [1] one coin
           *[other] { $oros } coins
        }
    }
escoba-sevens-taken =
    { $sevens ->
        [0] no sevens
        [1] one seven
       *[other] { $sevens } sevens
    }
escoba-escobas-made =
    { $escobas ->
        [0] no { escoba-sweep }s
        [1] one { escoba-sweep }
       *[other] { $escobas } { escoba-sweep }s
    }
escoba-has-taken =
    { $who ->
        [me] You have captured
        [us] Your team has captured
        [them] { $name } have captured
       *[other] { $name } has captured
    }
escoba-pile =
    { $cards ->
        [0] { escoba-has-taken } nothing yet.
       *[other] { escoba-has-taken } { $cards } cards, { escoba-oros-taken }, { escoba-sevens-taken } and { escoba-escobas-made }.
    }
escoba-walking-piles = Walking the captured cards.
escoba-no-piles = Nobody has captured anything yet.
escoba-pile-suit =
    { $who ->
        [me] You
        [us] Your team
       *[other] { $name }
    }, in { $suit }: { $cards }
escoba-seven-held =
    The seven of { $deck ->
        [french] diamonds
       *[spanish] coins
    } { $who ->
        [me] is yours
        [us] is your team's
       *[other] went to { $name }
    }.

## On the screen

escoba-plate =
    { $team ->
        [0] { "" }
       *[other] Team { $team } ·{ " " }
    }{ $points ->
        [1] 1 point
       *[other] { $points } points
    }{ $inverse ->
        [1] { " " }against
       *[0] { "" }
    }{ $cards ->
        [0] { "" }
       *[other] { " " }· { $cards } captured
    }
escoba-pile-note =
    { escoba-has-taken }
    { $cards } cards, { escoba-oros-taken }, { escoba-sevens-taken }{ $seven ->
        [1] { " " }({ $sevens ->
            [1] of
           *[other] one of
        } { $deck ->
            [french] diamonds
           *[spanish] coins
        })
       *[0] { "" }
    }{ $escobas ->
        [0] { "" }
       *[other] , { escoba-escobas-made }
    }
escoba-pile-count = { $count } captured
escoba-stock-note = Left to deal: { $count }
escoba-capture-note =
    { $escoba ->
        [1] { $who ->
            [me] { escoba-sweep.capital } for you!
           *[other] { escoba-sweep.capital } for { $name }!
        }
       *[0] { $who ->
            [me] You took
           *[other] { $name } took
        }
    }
escoba-count-title = The count
escoba-count-cell = { $figure } (+{ $worth })
escoba-count-total = Score

## The review

escoba-review-too-soon = You can review the deal once it is over.

escoba-reaction-our-sweep =
    { $manner ->
        [common-1] A clean table!
        [common-2] I do love a sweep!
        [common-3] Another one for our side!
        [warm] Oh, sorry, dears, all swept up.
        [gruff] That's how you sweep.
        [playful] Not a crumb left!
        [old-hand] Wait, and you sweep.
       *[formal] A most timely sweep.
    }
escoba-reaction-their-sweep =
    { $manner ->
        [common-1] What a sweep!
        [common-2] You didn't leave one!
        [common-3] That sweep hurt.
        [warm] You do sweep nicely!
        [gruff] Bah, a lucky sweep.
        [playful] Come and sweep my kitchen!
        [old-hand] I saw that sweep coming.
       *[formal] My compliments on the sweep.
    }
