parchis-title = { $preset_name }, with { $pieces } pieces.
parchis-table-take-back-nothing = You have not had to choose a piece yet.

## Setting up

parchis-preset-tradicional-hint = Four pieces, which all start in the yard.
parchis-preset-rapido-hint = Two pieces, with one already out. It takes less than half as long.
parchis-option-pieces = Pieces of each colour
parchis-option-out_at_start = One piece out at the start
parchis-option-out_at_start-hint = Nobody has to wait for a five to start running.
parchis-option-exit_breaks_barrier = Coming out breaks barriers
parchis-option-exit_breaks_barrier-hint = If a rival has a barrier on your exit, a five captures one of its pieces.

## Keys

parchis-key-mine = My pieces
parchis-key-neighbours = Who is behind and ahead
parchis-key-rivals = The rivals' pieces
parchis-key-next-rival = One rival at a time
parchis-key-barriers = The barriers
parchis-key-roll =
    { $number ->
        [0] What that roll would do
       *[other] What a { $number } would do
    }
parchis-key-walk = Walk the board
parchis-key-walk-pieces = Walk the squares with pieces

## Statistics and the review

parchis-feat-captures = Pieces captured: { $count }.
parchis-feat-captured = Pieces lost to a capture: { $count }.
parchis-feat-goals = Pieces brought to the goal: { $count }.
parchis-feat-third-sixes = Times with three sixes running: { $count }.
parchis-league-column = Captures

## Learn the sounds

parchis-sounds-parchis = Parchís
parchis-sound-die = The die
parchis-sound-token-3 = A yellow piece, the triangle
parchis-sound-token-2 = A blue piece, the square
parchis-sound-token-1 = A red piece, the circle
parchis-sound-token-4 = A green piece, the diamond
parchis-sound-out = A piece comes out
parchis-sound-safe = A safe square
parchis-sound-barrier = A barrier
parchis-sound-eaten = A captured piece goes back to its yard
parchis-sound-home = A piece reaches the goal
parchis-sound-stuck = A piece cannot move
parchis-sound-third-six = The third six
