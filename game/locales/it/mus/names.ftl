### The calls and the hands keep their Spanish names. "Chica" and "paso" do not, as an Italian voice
### misreads them. A lance is a "giro", and the juego that is won with stones is a "gioco".

mus-name = Mus
mus-summary = puntate, bluff e segni
mus-in-a-sentence = il mus
mus-preset-ocho = Otto re
mus-preset-cuatro = Quattro re
