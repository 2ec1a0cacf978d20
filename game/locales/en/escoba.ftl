escoba-name = Escoba
escoba-in-a-sentence = Escoba
escoba-title = { $preset_name }, to { $target } { $target ->
        [1] point
       *[other] points
    }.

## Setting up

escoba-first-question = By sum, or by fifteen?
escoba-answer-francesa = By sum
escoba-answer-quince = By fifteen
escoba-preset-francesa = Escoba (French deck)
escoba-preset-francesa-hint = Your card takes those that add up to its value, as in online card rooms.
escoba-preset-quince = Escoba de quince
escoba-preset-quince-hint = Your card takes those that make fifteen with it. Spanish deck.
escoba-preset-scopa = Scopa
escoba-preset-scopa-hint = The Italian game: by sum, with the Spanish deck and the primiera.
escoba-preset-scopone = Scopone
escoba-preset-scopone-hint = Scopa in pairs, with all the cards dealt at once.
escoba-option-target = Points to win
escoba-option-teams = Teams
escoba-option-teams-hint = Alternate seats play together.
escoba-option-single_first = An equal card comes first
escoba-option-single_first-hint = Where there is a card of the same value, a sum cannot be taken.
escoba-option-primiera = Primiera
escoba-option-primiera-hint = Instead of counting sevens, add up the best card of each suit.
escoba-option-last_sweep = Escoba with the last card
escoba-option-last_sweep-hint = Whether the very last card of a deal can score an escoba.
escoba-option-bonuses = Double points
escoba-option-bonuses-hint = For all the coins, all four sevens, or leaving the others fewer than ten cards.
escoba-option-scientifico = Scientifico
escoba-option-scientifico-hint = Ten cards each, and an empty table.

## Keys

escoba-key-table = The cards on the table
escoba-key-walk-table = Walk the table
escoba-key-table-sounds = The table, as sounds
escoba-key-card =
    { $number ->
        [0] One card on the table
       *[other] Card { $number } on the table
    }
escoba-key-hand = My cards
escoba-key-hand-sounds = My cards, as sounds
escoba-key-captured = What I have captured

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
escoba-last-round = Last cards.
escoba-opening-swept =
    { $escobas ->
        [1] { $who ->
            [me] The table makes fifteen, and goes to you as dealer. Escoba!
           *[other] The table makes fifteen, and goes to { $name } as dealer. Escoba!
        }
       *[2] { $who ->
            [me] The table makes two fifteens, and goes to you as dealer. Two escobas!
           *[other] The table makes two fifteens, and goes to { $name } as dealer. Two escobas!
        }
    }
escoba-laid =
    { $who ->
        [me] You lay { $card }.
       *[other] { $name } lays { $card }.
    }
    .short =
        { $who ->
            [me] Laid { $card }.
           *[other] { $name }, { $card }.
        }
escoba-captured =
    { $who ->
        [me] With { $card } you take { $taken }.
       *[other] { $name } plays { $card } and takes { $taken }.
    }
    .short =
        { $who ->
            [me] { $card } takes { $taken }.
           *[other] { $name }, { $card } takes { $taken }.
        }
escoba-swept =
    { $who ->
        [me] Escoba! With { $card } you take { $taken }.
       *[other] Escoba for { $name }, who plays { $card } and takes { $taken }!
    }
    .short =
        { $who ->
            [me] Escoba with { $card }!
           *[other] { $name }, escoba with { $card }!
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
escoba-point-escobas = Escobas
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
escoba-escobas = Escobas, already scored: { $figures }.
    .short = Escobas: { $figures }.
escoba-gains = This deal: { $figures }.
escoba-level = The lead is tied, so there is another deal.
escoba-target = Playing to { $target }.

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
escoba-hint-escoba = { $card }, makes an escoba
    .short = { $card }, escoba
escoba-prompt =
    { $who ->
        [me] Your turn.
       *[other] { $name }'s turn.
    } { $line }
    .short =
        { $who ->
            [me] Turn: { $card }.
           *[other] { $name } to play: { $card }.
        }
escoba-which = What do you take with { $card }?
    .short = Take what?
escoba-confirm = Play { $card }?
escoba-stock =
    { $count ->
        [0] No cards are left to deal.
       *[other] { $count } cards are left to deal.
    }
escoba-pile =
    { $cards ->
        [0] { $who ->
            [me] You have captured nothing yet.
            [us] Your team has captured nothing yet.
            [them] { $name } have captured nothing yet.
           *[other] { $name } has captured nothing yet.
        }
       *[other] { $who ->
            [me] You have
            [us] Your team has
            [them] { $name } have
           *[other] { $name } has
        } { $cards } cards, { $oros ->
            [0] none
           *[other] { $oros }
        } of them { $deck ->
            [french] diamonds
           *[spanish] coins
        }, { $sevens ->
            [0] no sevens
            [1] one seven
           *[other] { $sevens } sevens
        } and { $escobas ->
            [0] no escobas
            [1] one escoba
           *[other] { $escobas } escobas
        }.
    }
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
    }{ $cards ->
        [0] { "" }
       *[other] { " " }· { $cards } cards
    }
escoba-stock-note = Left to deal: { $count }
escoba-capture-note =
    { $escoba ->
        [1] { $who ->
            [me] Escoba for you!
           *[other] Escoba for { $name }!
        }
       *[0] { $who ->
            [me] You took
           *[other] { $name } took
        }
    }
escoba-count-title = The count
escoba-count-cell = { $figure } (+{ $worth })
escoba-count-total = Score

## One line of the rules a line

escoba-rules =
    # The cards and the deal
    { $preset ->
        [francesa] The game uses forty cards of the French deck, ace to ten.
       *[other] The game uses the Spanish deck of forty. The jack is worth eight, the knight nine and the king ten.
    }
    { $partners ->
        [1] Two teams sit in alternate seats, and each team pools what it captures.
       *[0] Everyone plays for themselves.
    }
    { $preset ->
        [scopone] { $scientifico ->
            [1] Each player is dealt ten cards, and the table starts empty.
           *[0] Four cards go on the table, and each player is dealt nine.
        }
       *[other] Four cards go on the table, and each player is dealt three. When those run out, three more.
    }
    # Your turn
    { $preset ->
        [quince] On your turn you play a card, which takes table cards that make fifteen with it.
       *[other] On your turn you play a card, which takes one of its own value, or several that add up to it.
    }
    { $single_first ->
        [1] Where a card of the same value is on the table, you must take that and not a sum.
       *[0] { "" }
    }
    A card that can capture must, and you choose what. One that cannot stays on the table.
    # Escobas
    Clearing the table is an escoba, and scores a point at once.
    { $last_sweep ->
        [1] { "" }
       *[0] The last card of a deal scores no escoba.
    }
    { $preset ->
        [quince] If the first four cards make one or two fifteens, the dealer takes them for one or two escobas.
        [francesa] { "" }
       *[other] If three or four kings come up on the table, the cards are shuffled again.
    }
    # The count
    At the end of a deal, what is left on the table goes to whoever captured last.
    { $preset ->
        [francesa] One point goes to most cards, one to most diamonds, and one to the seven of diamonds.
       *[other] One point goes to most cards, one to most coins, and one to the seven of coins.
    }
    { $primiera ->
        [1] Another goes to the best primiera: the sum of your best card in each suit. It needs all four suits.
            In a primiera the seven is worth 21, the six 18, the ace 16, the five 15, the four 14, the three 13, the two 12 and the rest 10.
       *[0] Another goes to most sevens.
    }
    { $bonuses ->
        [1] All ten coins score double, as do all four sevens, and the cards if nobody else has ten.
       *[0] { "" }
    }
    In a tie, nobody scores that point.
    # Who wins
    The match goes to whoever, after a count, is alone in front with { $target } or more.
