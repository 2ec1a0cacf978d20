tute-cante =
    { $forty ->
        [1] the forty
       *[0] twenty in { $suit }
    }
tute-four =
    { $kings ->
        [1] a tute of kings
       *[0] a tute of knights
    }
tute-cry = { $cante }!
tute-sings =
    { $who ->
        [me] You sing: { $cry }
       *[other] { $name } sings: { $cry }
    }
tute-arrastro = Arrastro!
tute-last-trick = And ten for the last trick.
tute-duties-begin = Now you must follow suit, and win if you can.
tute-tie = In a tie, the last trick wins.

## A turn

tute-prompt =
    { $who ->
        [me] Your turn to sing.
       *[other] { $name }'s turn to sing.
    }
tute-sing-first = You must sing first.
tute-duty =
    { $duty ->
        [montar] You must go higher in { $suit }, and beat { $card }.
        [asistir] You must follow suit: play { $suit }.
        [fallar] You must trump, since you have no { $suit }.
       *[pisar] You must overtrump: play a trump that beats { $card }.
    }
tute-barred = { $card }, not allowed

## The key for the cantes

tute-has-sung =
    { $who ->
        [me] You have sung { $cante }.
       *[other] { $name } has sung { $cante }.
    }
tute-none-sung = Nobody has sung.
tute-can-sing = You hold { $cantes }, still to sing.

## Hints

tute-advice-do = Sing { $cante }.
tute-advice-did = You sang { $cante }.
tute-advice-better = It was better to sing { $cante }.
tute-reason-keeps-pair = It keeps the king and the knight of { $suit }, to sing.
tute-reason-drags =
    { $count ->
        [1] It draws out the only trump that is missing.
       *[other] It draws trumps, of which { $count } are still out.
    }
tute-reason-void = It leaves you with no { $suit }, so you can trump that suit.

## What a bot exclaims at a rival's forty

tute-reaction-forty =
    { $manner ->
        [common-1] There goes the forty!
        [common-2] Oh no, the forty!
        [common-3] It's uphill from here.
        [warm] You do sing beautifully, dear.
        [gruff] Anyone could, with those cards.
        [playful] Well, you're out of tune!
        [old-hand] Singing isn't winning.
       *[formal] The forty is duly noted.
    }
