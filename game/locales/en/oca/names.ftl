oca-name = The Oca
oca-in-a-sentence = the Oca
oca-preset-tradicional = Traditional
