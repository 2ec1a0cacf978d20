domino-advice-do =
    { $kind ->
        [robo] Draw.
        [paso] Pass.
        [end] Play { $tile } on the { $on }.
       *[tile] Play { $tile }.
    }
domino-advice-did =
    { $kind ->
        [robo] You drew.
        [paso] You passed.
        [end] You played { $tile } on the { $on }.
       *[tile] You played { $tile }.
    }
domino-advice-better = It was better to { $kind ->
        [robo] draw
        [paso] pass
        [end] play { $tile } on the { $on }
       *[tile] play { $tile }
    }.
domino-advice-table =
    { $opens ->
        [1] You were to open.
       *[0] The ends were { $ends }.
    }
domino-advice-held = You held { $tiles }.
# The tiles of a number, with their article. $numbers is the same without it.
domino-the-numbers = { $numbers }
domino-reckoning =
    { $partners ->
        [1] reckon { $ours } for your side and { $theirs } for theirs
       *[0] you hold { $ours }, and reckon { $theirs } for the lightest rival
    }

## Each reason follows the name of the advised tile, in a hint and in a review alike.

domino-reason-closes = It blocks the game, and the pips are counted: { domino-reckoning }.
domino-reason-stays-open = Blocking would not pay, with the pips counted: { domino-reckoning }.
domino-reason-rival-failed = { $name } has shown no { $numbers }{ $stuck ->
        [1] , and so will be stuck
       *[0] { "" }
    }.
domino-reason-partner-failed = It covers the { $numbers }, which { $name } lacks.
domino-reason-keeps-last =
    { $count ->
        [1] You keep the last of the { $numbers }
       *[other] You keep all the { $numbers } that are left
    }, so only you can play there.
domino-reason-double = It gets rid of a double, the hardest tile to place.
domino-reason-long = It leaves the { $numbers } open, and you hold { $count } more.
domino-reason-backs = It leaves open a number of { $name }'s: the { $numbers }.
domino-reason-covers = It covers the { $numbers }, which { $name } opened.
domino-reason-heavy = It rids you of { domino-some-pips }.
