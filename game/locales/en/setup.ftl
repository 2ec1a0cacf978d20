setup-start = Start
setup-preset = Variant
setup-players = Players
setup-player-count = { $count } players
setup-seat =
    { $team ->
        [0] Seat { $number }
       *[other] Seat { $number }, team { $team }
    }
setup-seat-value = { $name }, { $kind }
setup-level = Computer level
setup-level-easy = easy
setup-level-normal = normal
setup-level-expert = expert
setup-level-mixed = varies by seat
setup-who = Who plays
setup-temper = Temper
setup-temper-prudent = prudent
setup-temper-prudent-hint = Asks for mus more, bets less, and hardly bluffs.
setup-temper-balanced = balanced
setup-temper-balanced-hint = As your partner, never stakes the game on a bluff.
setup-temper-bold = bold
setup-temper-bold-hint = Cuts sooner, bets more and higher, and bluffs.
setup-name = Name
setup-ask-name = What is their name?
setup-name-taken = { $other } is already at the table, and { $name } sounds the same. Add a surname or a nickname.
setup-done = Done
setup-kind-person = person
setup-kind-bot = computer
setup-kind-human = person
setup-kind-human-hint = Hears their { $pieces } and sees them on the screen.
setup-kind-ears = person who plays by ear
setup-kind-ears-hint = Uses the headphones and the keyboard. Their { $pieces } never appear on the screen.
setup-kind-eyes = person who plays by eye
setup-kind-eyes-hint = Uses the screen and the mouse. Their { $pieces } are never read out.
setup-kind-guest = person at another computer
setup-kind-guest-hint = Joins over the home network.
setup-kind-phone = person on their phone
setup-kind-phone-hint = Their { $pieces } are in their phone's browser, over the home Wi-Fi.
setup-kind-easy = easy computer
setup-kind-easy-hint = Plays at a glance, with no thought for what comes next.
setup-kind-normal = normal computer
setup-kind-normal-hint = Thinks about its moves.
setup-kind-expert = expert computer
setup-kind-expert-hint = Keeps track of the { $pieces }, and learns how you play.
setup-open-hands = Open hands
setup-open-hands-hint = For playing with children: every hand is shown and read out.

## Who plays

setup-nobody = nobody
setup-who-hint = Tick those who play. The computer takes the seats left over.
setup-last-time = The same as last time
setup-invite = Let people join by phone
setup-plays = plays { $way }
setup-plays-not = not playing
setup-watches = only watching
setup-expected = plays { $way }, and has not joined yet
setup-someone-phone = somebody on their phone
setup-someone-guest = somebody at another computer
setup-ways = How each person plays
setup-table-full = This game seats no more than { $high }. Untick somebody first.
setup-bots =
    { $count ->
        [0] Every seat is a person's.
        [1] The computer takes one seat.
       *[other] The computer takes { $count } seats.
    }
setup-changes-seats = Changes places with whoever is in this seat.
setup-ask-own-name = What is your name? The others will know you by it. If you type nothing, you will be { $name }.

## Teams

setup-teams = Teams
setup-teams-value = { $first } against { $second }
setup-draw-teams = Draw for teams
setup-teams-drawn = The draw: { $teams }.
setup-draw-later = Not everybody is here yet. Draw in the waiting room, among those who come.

## Keeping cards secret

setup-secrecy-question = { $name }, how do you want to keep your { $pieces } secret?
setup-secrecy-of-several = How does each of you want to keep their { $pieces } secret?
setup-secrecy-once = I ask only once. You can change it in The family.
setup-secrecy-ears = headphones only
setup-secrecy-ears-hint = With other people at your table, they never appear on the screen.
setup-secrecy-eyes = screen only
setup-secrecy-eyes-hint = With other people at your table, they are never read out.
setup-secrecy-human = both
setup-secrecy-human-hint = Heard and seen. Use it if nobody else can hear the speech or see the screen.

## Another game

setup-another-game = What shall we play now?
setup-game-variant = { $game }, { $variant }
setup-game-in-pairs = { $game }, in pairs
setup-fits-no-teams = { $fit }, with no partners
setup-fits =
    { $count ->
        [2] for the two of you
        [3] for all three
        [4] for all four
        [5] for all five
        [6] for all six
       *[other] for everybody
    }
setup-fits-with-bots =
    { $count ->
        [1] with the computer in one seat
       *[other] with the computer in { $count } seats
    }
setup-fits-but =
    { $count ->
        [1] one watches
       *[other] { $count } watch
    }
setup-left-out =
    { $count ->
        [1] There is no seat for { $names }.
       *[other] There are no seats for { $names }.
    }
setup-rules-first = Choose the rules first
setup-rules-of-which = Which game?

## Closing the table

setup-close = Close the table
setup-close-question = Close the table for everybody?
setup-connected =
    { $count ->
        [0] Nobody is connected.
        [1] { $names } is still at the table.
       *[other] { $names } are still at the table.
    }
setup-unlinked =
    { $count ->
        [1] { $names } has no connection just now.
       *[other] { $names } have no connection just now.
    }
setup-closed = The table is closed.
