escoba-name = Escoba
escoba-in-a-sentence = Escoba
escoba-preset-francesa = Escoba (French deck)
escoba-preset-quince = Escoba de quince
escoba-preset-scopa = Scopa
escoba-preset-scopone = Scopone
