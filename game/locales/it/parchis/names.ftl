parchis-name = Parchís
parchis-summary = quattro pedine, barriere e contare venti
parchis-in-a-sentence = il parchís
parchis-preset-tradicional = Parchís tradizionale
parchis-preset-rapido = Parchís veloce
