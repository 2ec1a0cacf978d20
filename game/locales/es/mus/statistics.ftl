## What the statistics count, in finished matches and in those left half played

mus-feat-hands = Manos jugadas: { $count }.
mus-feat-juegos = Juegos jugados: { $count }.
mus-feat-juegos-won = Juegos ganados: { $count }.
mus-league-column = Juegos ganados
