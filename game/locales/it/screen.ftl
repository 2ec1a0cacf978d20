### These name the parts of the table that the window and the phones show.

screen-hand = { $pieces } di { $name }
screen-table = Tavolo
screen-board = Tabellone
screen-die = Dado
# Somebody with one of these words in their name is drawn old.
screen-elders = nonna, nonno, nonnina, nonnino, bisnonna, bisnonno, abuela, abuelo
screen-table-code = Codice: { $code }
