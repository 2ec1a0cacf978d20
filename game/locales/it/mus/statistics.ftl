## What the statistics count, in finished matches and in those left half played

mus-feat-hands = Mani giocate: { $count }.
mus-feat-juegos = Giochi disputati: { $count }.
mus-feat-juegos-won = Giochi vinti: { $count }.
mus-league-column = Giochi vinti
