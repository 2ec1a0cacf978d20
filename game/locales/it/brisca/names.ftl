brisca-name = Briscola
brisca-summary = prese, con tre carte in mano
brisca-in-a-sentence = la briscola
brisca-preset-brisca = Brisca spagnola
brisca-preset-briscola = Briscola
