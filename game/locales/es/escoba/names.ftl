escoba-name = Escoba
escoba-summary = coge cartas y barre la mesa
escoba-in-a-sentence = la escoba
escoba-preset-francesa = Escoba (baraja francesa)
escoba-preset-quince = Escoba de quince
escoba-preset-scopa = Scopa
escoba-preset-scopone = Scopone
