## At the door

gathering-door-question =
    { $kind ->
        [guest] A computer that I do not know says it is { $name }'s. Is it?
       *[phone] A phone that I do not know says it is { $name }'s. Is it?
    }
gathering-door-displaces = { $name } already has another one connected.
gathering-door-replaces = Their earlier one will no longer count.
gathering-door-both = Yes, and the earlier one still counts
gathering-let-in = Letting { $name } in.
gathering-kept-out =
    { $kind ->
        [guest] The computer that claimed to be { $name }'s stays out.
       *[phone] The phone that claimed to be { $name }'s stays out.
    }
gathering-open-seat-question = Does { $name } take seat { $number }, which is still free?
gathering-takes-seat = { $name } takes seat { $number }.
gathering-asking = Waiting for whoever opened the table to say that it is you.
gathering-moved = The table has a new address. Phones must scan the QR code again.
gathering-here =
    { $count ->
        [1] { $names } has joined.
       *[other] { $names } have joined.
    }
gathering-expected = { $name }, who has not joined yet
gathering-missing =
    { $count ->
        [1] { $names } is missing.
       *[other] { $names } are missing.
    }
gathering-not-me = I am not { $name }
gathering-stays-open = The table stays open.

## News

gathering-news-arrived = { $name } arrives.
gathering-news-watching = { $name } arrives, and watches for now.
gathering-news-left = { $name } leaves.
gathering-news-mistaken = The phone that joined as { $name } had made a mistake.
gathering-news-swapped = In the next match, { $name } plays in place of { $other }.
gathering-news-added = { $name } plays the next match too.
gathering-news-covered = The computer has played for you. Now the seat is yours again.
gathering-news-kept = The seat is yours again. The computer made no move for you.
gathering-news-played-out = The computer has finished the match for you.
gathering-news-take-back-asked =
    { $who ->
        [me] You ask to take your last move back. The others have yet to answer.
       *[other] { $name } asks to take their last move back.
    }
gathering-news-take-back-refused =
    { $who ->
        [me] Your move stands.
       *[other] { $name }'s move stands.
    }
gathering-news-taken-back =
    { $who ->
        [me] Your last move is taken back.
       *[other] { $name }'s last move is taken back.
    }

## Being away

gathering-waiting-for = It is { $name }'s turn, but they are not connected. The menu has choices, with { $key }.
gathering-somebody-leaves = Somebody steps away
gathering-who-leaves = Who steps away? The computer will play in their seat.
gathering-is-back = { $name } is back
gathering-back-at-computer =
    { $played ->
        [1] { $name } is back. The computer has played in that seat.
       *[0] { $name } is back. The computer made no move.
    }
gathering-wish-away = Step away, and let the computer play
gathering-wish-back = I am back
gathering-you-are-away = The computer plays for you until you are back.
gathering-away-label = { $name } (away)

## Watching, and swapping in

gathering-you-watch = You are watching this match.
gathering-you-play-next = You play the next.
gathering-at-computer = You play at the computer. This shows only the table.
gathering-wish-watch = Only watch the next match
gathering-wish-play = Play the next match
gathering-will-watch = You will only watch the next match.
gathering-will-play = You play the next match, if there is room.
gathering-wish-swap = Play in place of { $name }
gathering-swap-in = Let { $name } play
gathering-swap-question = In whose place does { $name } play?
gathering-one-more = Nobody's: make room

## Slips

gathering-wish-take-back = Take back my last move
gathering-take-back-question = { $name } asks to take their last move back. Do you agree?
gathering-wish-agree = Yes, take it back
gathering-wish-disagree = No
gathering-agreed = You have agreed.
gathering-take-back-pending = The take-back awaits an answer from { $names }.
gathering-take-back-own = Each person asks for a take-back from where they play.
gathering-take-back-not-now = You have no move that can be taken back now.
gathering-take-back-too-far = That move cannot be taken back: somebody has given up since.
gathering-take-back-uncounted = This match will not count in the statistics.
gathering-confirm-on = Confirm each card or piece
gathering-confirm-off = Stop confirming each card or piece
gathering-confirming = You will be asked before each card or piece is played.
gathering-not-confirming = Each card or piece is played as you tap it.
