mus-name = Mus
mus-in-a-sentence = Mus
mus-preset-ocho = Eight kings
mus-preset-cuatro = Four kings
