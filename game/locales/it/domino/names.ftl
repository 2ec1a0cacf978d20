domino-name = Domino
domino-summary = tessere, passi e chiusure
domino-in-a-sentence = il domino
domino-preset-espanol = Domino spagnolo
domino-preset-latino = Domino latinoamericano
