oca-name = Gioco dell'oca
oca-in-a-sentence = il gioco dell'oca
oca-preset-tradicional = Tradizionale
