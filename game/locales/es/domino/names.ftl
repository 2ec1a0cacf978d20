domino-name = Dominó
domino-summary = fichas, pases y cierres
domino-in-a-sentence = el dominó
domino-preset-espanol = Dominó español
domino-preset-latino = Dominó latino
