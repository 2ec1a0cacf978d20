### $who is "me" or "other" for a seat, and "us" or "them" for a team; $name names either.

# Spanish names that an English voice can say.
table-bot-names = Carmen, Pablo, Lola, Diego, Rosa, Marco, Elena
table-numbered-player = Player { $number }
table-you = you
table-you-play = You play against { $rivals }.
table-you-play-with = You play with { $partners } against { $rivals }.
table-these-play = The players are { $names }.
table-teams-play = { $first } play against { $second }.
table-headphones =
    { $named ->
        [1] { $called }, are you wearing the headphones? Your { $pieces } will be read out.
       *[0] Is whoever plays by ear wearing the headphones? Their { $pieces } will be read out.
    }
table-by-mouse =
    { $count ->
        [1] { $names } plays with the mouse.
       *[other] { $names } play with the mouse.
    }
table-i-am =
    { $who ->
        [me] This is my voice.
       *[other] I'm { $name }.
    }
table-press-to-start = Press { $key } to start.
table-go-on = { $key } to go on.
table-hand-over =
    { $what ->
        [ears] { $name }'s turn. Pass the headphones, then press { $key }.
        [eyes] { $name }'s turn. Hand over the screen, then click the button.
        [headphones] { $called }, before your { $pieces } are read out, check that your headphones are on and press { $key }.
       *[both] { $name }'s turn. Hand over the computer, then press { $key }.
    }
table-turn =
    { $who ->
        [me] Your turn.
       *[other] { $name }'s turn.
    }
table-no-turn = One moment: it is not time to play yet.
table-over = The match is over.
table-back = Back at the table.
table-figure =
    { $who ->
        [me] you { $figure }
        [us] your team { $figure }
       *[other] { $name } { $figure }
    }
table-scores = Score: { $scores }.
table-winner =
    { $who ->
        [me] You win the match!
        [us] Your team wins the match!
        [them] { $name } win the match.
       *[other] { $name } wins the match.
    }
table-dealt = Cards are dealt.
table-pieces = cards
table-hand =
    { $who ->
        [me] Your cards: { $cards }.
       *[other] { $name }'s cards: { $cards }.
    }
    .short =
        { $who ->
            [me] Hand: { $cards }.
           *[other] { $name } has { $cards }.
        }
table-empty-hand = You have no cards in hand.
table-empty-hands = Nobody holds any cards.
table-not-dealt = The cards have not been dealt yet.
table-no-hand = There is no hand to show just now.
table-card = { $label }.
table-card-in-row =
    { $count ->
        [1] { $label }.
       *[other] { $label }, { $index } of { $count }.
    }
    .touch = { "" }
table-card-after-number = { $label }, card { $index } of { $count }.
    .touch = { "" }

## Looking back

table-nothing-since = Nothing has happened since your last move.
table-no-history = The history is empty.
table-history-start = Start.
table-history-end = End.
table-history-copied =
    { $count ->
        [1] History copied: one line.
       *[other] History copied: { $count } lines.
    }
table-no-clipboard = The clipboard is not answering.
table-history-opened = Opening the history in your editor.
table-no-editor = No editor was found. The history is in { $path }.
table-rules-title = This table's rules
table-no-decisions = There is nothing to decide here: the die rules.
table-take-back-over = It is too late to take it back: the match is decided.
table-take-back-nothing = You have not made a move yet.
table-taken-back =
    { $first ->
        [1] Move taken back. This match will not count in the statistics.
       *[0] Move taken back.
    }

## Menus and buttons

table-menu = Match menu
table-menu-back = Back to the table
table-menu-leave = Save and leave
table-menu-voices = The players' voices
table-menu-speech = Speech at this table
table-menu-editor = Open the history in the editor
table-menu-group = submenu
table-menu-playing = Play
table-menu-asking = Ask
table-menu-history = History and review
table-menu-devices = Sound and screen
table-new-match = New match
table-new-match-question = Start another match with the same players?
table-last-is-saved = The last match is saved.
table-give-up =
    { $who ->
        [me] Give up
        [us] Give up
       *[other] Give up for { $name }
    }
table-give-up-question =
    { $who ->
        [me] The match will end, and you will lose it. Give up?
        [us] The match will end, and your team will lose it. Give up?
       *[other] The match will end for everyone. Give up for { $name }?
    }
table-given-up =
    { $who ->
        [me] You have given up.
        [us] Your team has given up.
        [them] { $name } have given up.
       *[other] { $name } has given up.
    }
table-retire-question =
    { $who ->
        [me] If you give up, only you lose. Give up?
       *[other] Only { $name } will lose. Does { $name } give up?
    }
table-retire-and-end = Yes, and end the match with no winner
table-retire-and-go-on = Yes, and the others play on with the computer in that seat
table-retired =
    { $who ->
        [me] You have given up, and the computer plays on in your seat.
       *[other] { $name } has given up, and the computer plays on in their seat.
    }
table-no-winner = The match ends with no winner.
table-stand-in-wins = The computer wins the match, in { $name }'s seat.
table-leave = Leave the table?
table-leave-saved = The match is saved.
table-leave-unsaved = Careful: the latest moves could not be saved. They will be lost if you quit before saving works again.
table-ending = End of the match
table-again = Play again
table-another-game = Another game
table-who-plays = Who plays
table-review = Review the match
table-menu-button = Menu
table-hint-button = Hint
table-take-back-button = Undo
table-review-button = Review
table-remark-button = Chat
table-why-button = Why?
table-start-button = Start
table-go-on-button = Go on
table-ready-button = I am { $name }

table-reaction-won =
    { $manner ->
        [common-1] What a good match!
        [common-2] That one came our way!
        [common-3] Shall we have another?
        [warm] It was only luck, truly.
        [gruff] As it should be.
        [playful] Loser does the dishes!
        [old-hand] Experience tells.
       *[formal] It has been a pleasure.
    }
table-reaction-lost =
    { $manner ->
        [common-1] Well played!
        [common-2] I want a rematch!
        [common-3] Next time, perhaps.
        [warm] It's a joy to lose like that.
        [gruff] Not my day.
        [playful] I let that happen, you know!
        [old-hand] You win some, you lose some.
       *[formal] My sincere congratulations.
    }
table-reaction = { $called }: { $said }
