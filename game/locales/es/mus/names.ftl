mus-name = Mus
mus-in-a-sentence = el mus
mus-preset-ocho = Ocho reyes
mus-preset-cuatro = Cuatro reyes
