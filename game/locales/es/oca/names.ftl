oca-name = La oca
oca-in-a-sentence = la oca
oca-preset-tradicional = Tradicional
