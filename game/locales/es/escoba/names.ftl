escoba-name = Escoba
escoba-in-a-sentence = la escoba
escoba-preset-francesa = Escoba (baraja francesa)
escoba-preset-quince = Escoba de quince
escoba-preset-scopa = Scopa
escoba-preset-scopone = Scopone
