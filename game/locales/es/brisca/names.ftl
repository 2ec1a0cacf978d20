brisca-name = Brisca
brisca-summary = bazas con tres cartas en la mano
brisca-in-a-sentence = la brisca
brisca-preset-brisca = Brisca
brisca-preset-briscola = Briscola
