mus-name = Mus
mus-summary = bets, bluffs and señas
mus-in-a-sentence = Mus
mus-preset-ocho = Eight kings
mus-preset-cuatro = Four kings
