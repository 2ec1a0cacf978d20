oca-name = Gioco dell'oca
oca-summary = una corsa con un dado
oca-in-a-sentence = il gioco dell'oca
oca-preset-tradicional = Tradizionale
