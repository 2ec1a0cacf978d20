### These name the parts of the table that the window and the phones show.

screen-hand = { $name }'s { $pieces }
screen-table = Table
screen-board = Board
screen-die = Die
# Somebody with one of these words in their name is drawn old.
screen-elders = grandma, granny, nan, nana, grandpa, grandad, abuela, abuelo
screen-table-code = Code: { $code }
