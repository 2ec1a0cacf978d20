## What the statistics count, in finished matches and in those left half played

mus-feat-hands = Hands played: { $count }.
mus-feat-juegos = Juegos played: { $count }.
mus-feat-juegos-won = Juegos won: { $count }.
mus-league-column = Juegos won
