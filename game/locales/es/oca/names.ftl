oca-name = La oca
oca-summary = una carrera con un dado
oca-in-a-sentence = la oca
oca-preset-tradicional = Tradicional
