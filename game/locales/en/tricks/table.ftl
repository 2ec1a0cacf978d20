## What Brisca and Tute share. Their messages for a seat choose by $who, as table.ftl explains.

tricks-deal =
    { $who ->
        [me] Deal { $number }. You lead.
       *[other] Deal { $number }. { $name } leads.
    }
tricks-trumps-turned = Trumps are { $suit }, and { $card } is turned up.
tricks-trumps-shown =
    { $who ->
        [me] Trumps are { $suit }: you show { $card }.
       *[other] Trumps are { $suit }: { $name } shows { $card }.
    }
# Some cards of one suit, as in "sota y rey de copas".
tricks-run = { $ranks } of { $suit }
tricks-played =
    { $who ->
        [me] { $kind ->
            [lead] You lead { $card }.
            [trump] You play a trump: { $card }.
           *[follow] You play { $card }.
        }
       *[other] { $kind ->
            [lead] { $name } leads { $card }.
            [trump] { $name } plays a trump: { $card }.
           *[follow] { $name } plays { $card }.
        }
    }
tricks-brisk-played =
    { $who ->
        [me] { $card }
       *[other] { $called }, { $card }
    }{ $kind ->
        [trump] , a trump.
       *[other] .
    }
tricks-some-points =
    { $points ->
        [0] no points
       *[other] { $points } points
    }
tricks-won =
    { $who ->
        [me] You take the trick: { tricks-some-points }.
       *[other] { $name } takes the trick: { tricks-some-points }.
    }
tricks-brisk-won =
    { $who ->
        [me] Yours
       *[other] { $name } takes it
    }{ $points ->
        [0] .
       *[other] , { $points } points.
    }
tricks-drew =
    { $who ->
        [me] You draw { $card }.
       *[other] { $name } draws { $card }.
    }
tricks-last-draw = One draw is left.
tricks-stock-gone = The stock is gone.
tricks-swapped =
    { $who ->
        [me] You swap { $given } for { $taken }.
       *[other] { $name } swaps { $given } for { $taken }.
    }
tricks-deal-won =
    { $who ->
        [me] You win the deal!
        [us] Your team wins the deal!
        [them] { $name } win the deal.
       *[other] { $name } wins the deal.
    }
tricks-deal-tied = A tie: nobody wins the deal.

## A turn

tricks-prompt =
    { $who ->
        [me] { $leads ->
            [1] Your lead.
           *[0] Your turn.
        }
       *[other] { $leads ->
            [1] { $name }'s lead.
           *[0] { $name }'s turn.
        }
    }
tricks-brisk-prompt =
    { $last ->
        [1] { $name } is winning
       *[0] { $name } is winning with { $card }
    }{ $points ->
        [0] .
       *[other] , for { $points } points.
    }
# A card of the hand. It "leads" if it would win so far, with a rival yet to play.
tricks-card = { $card }{ $trump ->
        [1] , trump
       *[0] { "" }
    }{ $effect ->
        [wins] , wins
        [leads] , wins so far
        [loses] , does not win
       *[none] { "" }
    }
tricks-confirm = Play { $card }?
tricks-may-swap = { $key } swaps for { $card }.
    .touch = You can swap for { $card }.
tricks-no-swap =
    { $why ->
        [off] There is no swap at this table.
        [none] There is no turned card to swap for.
        [card] To swap, you need { $card }.
       *[later] You can swap when you have won a trick, before you lead.
    }

## Answers to keys

tricks-play =
    { $who ->
        [me] you, { $card }
       *[other] { $name }, { $card }
    }
tricks-trick = { $plays }. { $who ->
        [me] You are winning
       *[other] { $name } is winning
    }{ $points ->
        [0] .
       *[other] , for { $points } points.
    }
tricks-no-trick = No card has been led.
tricks-last-trick = Last trick: { $plays }.
tricks-no-last-trick = No trick has been won yet.
tricks-trumps = Trumps are { $suit }.
tricks-turned = The turned card is { $card }.
tricks-turned-gone =
    { $who ->
        [me] The turned card, { $card }, went to you.
       *[other] The turned card, { $card }, went to { $name }.
    }
tricks-could-swap = You hold { $card }, to swap for it.
tricks-stock =
    { $count ->
        [0] There are no cards to draw.
       *[other] { $count } cards are left to draw, with the turned one.
    }
tricks-tricks-left =
    { $count ->
        [0] Every trick has been played.
        [1] One trick to go.
       *[other] { $count } tricks to go.
    }
tricks-my-points =
    { $who ->
        [me] You have { $points } points.
        [us] Your team has { $points } points.
        [them] { $name } have { $points } points.
       *[other] { $name } has { $points } points.
    }
tricks-points = Points: { $figures }.
tricks-deals = Deals: { $figures }.
tricks-goal =
    { $target ->
        [1] One deal wins the match.
       *[other] { $target } deals win the match.
    }

## On the screen

tricks-corner =
    { $value ->
        [1] A
        [8] J
        [9] Kn
        [10] K
       *[other] { $value }
    }
tricks-plate = Deals: { $count }
tricks-trick-note = Trick
tricks-stock-note = To draw: { $count }
tricks-trumps-note = Trumps: { $suit }
tricks-pile-note =
    { $who ->
        [me] You
        [us] Your team
       *[other] { $name }
    }: { $points } points
tricks-pile-points = { $points } points
tricks-last-note =
    { $who ->
        [me] Last trick, to you
       *[other] Last trick, to { $name }
    }
tricks-swap-button = Swap the turned card

## What a bot exclaims at a rich trick

tricks-reaction-our-trick =
    { $manner ->
        [common-1] That's a heavy one!
        [common-2] Onto the pile!
        [common-3] That's more like it!
        [warm] Oh, what a lovely trick.
        [gruff] About time.
        [playful] Thanks for the present!
        [old-hand] Waste not, want not.
       *[formal] A most profitable trick.
    }
tricks-reaction-their-trick =
    { $manner ->
        [common-1] What a trick!
        [common-2] That one hurt.
        [common-3] There goes half the deal!
        [warm] Well, enjoy it, dear.
        [gruff] What a way to give points away.
        [playful] That's daylight robbery!
        [old-hand] It's not over until it's over.
       *[formal] A considerable loss.
    }
