### These name the parts of the table that the window and the phones show.

screen-hand = { $pieces } de { $name }
screen-table = Mesa
screen-board = Tablero
screen-die = Dado
# Somebody with one of these words in their name is drawn old.
screen-elders = abuela, abuelo, abuelita, abuelito, bisabuela, bisabuelo, yaya, yayo, amama, amona, aitite, aitona
screen-table-code = Código: { $code }
