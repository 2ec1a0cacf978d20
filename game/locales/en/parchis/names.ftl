parchis-name = Parchís
parchis-summary = four pieces, barriers and counting twenty
parchis-in-a-sentence = Parchís
parchis-preset-tradicional = Traditional Parchís
parchis-preset-rapido = Quick Parchís
