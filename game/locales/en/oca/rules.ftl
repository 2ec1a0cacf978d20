## One line of the rules a line

oca-rules =
    # The race
    Every token starts on square 1, and the first to reach 63 wins.
    On your turn, roll the die and move that far. If you overshoot 63, you bounce back by the excess.
    Tokens may share a square.
    # Squares that give another roll
    The geese are on squares 5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54 and 59.
    From a goose you fly to the next and roll again. The one on 59 takes you to the goal.
    The bridges, 6 and 12, each take you to the other, and you roll again.
    The dice, 26 and 53, do the same.
    # Bad squares
    At the inn, 19, you miss { $inn_turns ->
        [1] one turn
       *[other] { $inn_turns } turns
    }.
    You stay in the well, 31, until another token reaches or passes it. One that falls in takes your place.
    The maze, 42, sends you back to 30.
    In jail, { $jail_square }, you miss { $jail_turns ->
        [1] one turn
       *[other] { $jail_turns } turns
    }.
    The skull, 58, sends you back to 1.
