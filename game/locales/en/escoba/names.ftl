escoba-name = Escoba
escoba-summary = capture cards, and sweep the table
escoba-in-a-sentence = Escoba
escoba-preset-francesa = Escoba (French deck)
escoba-preset-quince = Escoba de quince
escoba-preset-scopa = Scopa
escoba-preset-scopone = Scopone
