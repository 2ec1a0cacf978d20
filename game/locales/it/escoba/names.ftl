escoba-name = Scopa
escoba-summary = prendi le carte e ripulisci la tavola
escoba-in-a-sentence = la scopa
escoba-preset-francesa = Scopa con carte francesi
escoba-preset-quince = Scopa a quindici
escoba-preset-scopa = Scopa
escoba-preset-scopone = Scopone
