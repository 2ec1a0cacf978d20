mus-name = Mus
mus-summary = envites, faroles y señas
mus-in-a-sentence = el mus
mus-preset-ocho = Ocho reyes
mus-preset-cuatro = Cuatro reyes
