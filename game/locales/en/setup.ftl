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
setup-kind-human-hint = Hears their cards and sees them on the screen.
setup-kind-ears = person who plays by ear
setup-kind-ears-hint = Uses the headphones and the keyboard. Their cards never appear on the screen.
setup-kind-eyes = person who plays by eye
setup-kind-eyes-hint = Uses the screen and the mouse. Their cards are never read out.
setup-kind-guest = person at another computer
setup-kind-guest-hint = Joins over the home network.
setup-kind-phone = person on their phone
setup-kind-phone-hint = Their cards are in their phone's browser, over the home Wi-Fi.
setup-kind-easy = easy computer
setup-kind-easy-hint = Plays at a glance, with no thought for what comes next.
setup-kind-normal = normal computer
setup-kind-normal-hint = Thinks about its moves.
setup-kind-expert = expert computer
setup-kind-expert-hint = Keeps track of the cards, and learns how you play.
setup-open-hands = Open hands
setup-open-hands-hint = For playing with children: every hand is shown and read out.
