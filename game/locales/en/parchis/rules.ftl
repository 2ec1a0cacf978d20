## One line of the rules a line

parchis-rules =
    # The race
    Each colour has { $pieces } pieces. The first to bring them all to the goal wins.
    { $out_at_start ->
        [1] One starts on its exit, and the rest in the yard.
       *[0] They all start in the yard.
    }
    The ring has 68 squares. Yellow comes out on 5, blue on 22, red on 39 and green on 56.
    Five squares before its exit, each colour turns into its lane of seven squares. The goal takes the exact count.
    # A turn
    Roll the die, and move one piece by the whole count. If you can move, you must.
    A five must bring a piece out of the yard, if it can.
    A six rolls again. It counts seven if you have no piece in the yard.
    A third six running is not moved. It sends the last piece that you moved in that turn to the yard, unless it is in the lane or the goal.
    # Capturing
    Landing on a lone rival sends it to its yard, and you count twenty with one of your pieces. You never have to capture.
    There is no capture on a safe square. They are 5, 12, 17, 22, 29, 34, 39, 46, 51, 56, 63 and 68.
    But if two pieces are on your exit when you come out, you capture the last rival to arrive.
    A piece that reaches the goal lets you count ten with another. A twenty or a ten is lost if no piece can count all of it.
    # Barriers
    A square holds two pieces. Two of one colour make a barrier, which nobody can pass, not even its owner.
    A six must open your barrier, if it can.
    { $exit_breaks_barrier ->
        [1] A rival's barrier on your exit does not keep you in: you capture one of the two.
       *[0] A rival's barrier on your exit keeps you in.
    }
