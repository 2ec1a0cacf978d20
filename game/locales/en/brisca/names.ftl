brisca-name = Brisca
brisca-summary = tricks, from a hand of three cards
brisca-in-a-sentence = Brisca
brisca-preset-brisca = Brisca
brisca-preset-briscola = Briscola
