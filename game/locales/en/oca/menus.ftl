oca-title = The Oca, or Game of the Goose.
oca-option-jail_square = The jail's square
oca-option-inn_turns = Turns at the inn
oca-option-jail_turns = Turns in jail

## Keys

oca-key-everyone = Where everyone is
oca-key-my-square = My square
oca-key-ahead = Special squares ahead
oca-key-roll =
    { $number ->
        [0] Where that roll would take me
       *[other] Where a { $number } would take me
    }
oca-key-walk = Walk the board
oca-key-walk-special = Walk the special squares

## Statistics

oca-feat-ocas = Geese landed on: { $count }.

## Learn the sounds

oca-sounds-oca = The Oca
oca-sound-die = The die
oca-sound-token-1 = First token, the circle
oca-sound-token-2 = Second token, the square
oca-sound-token-3 = Third token, the triangle
oca-sound-token-4 = Fourth token, the diamond
oca-sound-token-5 = Fifth token, the star
oca-sound-token-6 = Sixth token, the cross
oca-sound-oca = A goose
oca-sound-puente = A bridge
oca-sound-dados = The dice
oca-sound-posada = The inn
oca-sound-pozo = The well
oca-sound-freed = Out of the well
oca-sound-laberinto = The maze
oca-sound-carcel = The jail
oca-sound-muerte = The skull
oca-sound-missed = A missed turn
oca-sound-bounce = The bounce
oca-sound-meta = The goal
