parchis-name = Parchís
parchis-summary = cuatro fichas, barreras y contar veinte
parchis-in-a-sentence = el parchís
parchis-preset-tradicional = Parchís tradicional
parchis-preset-rapido = Parchís rápido
