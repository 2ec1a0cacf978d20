oca-name = The Oca
oca-summary = a race with one die
oca-in-a-sentence = the Oca
oca-preset-tradicional = Traditional
