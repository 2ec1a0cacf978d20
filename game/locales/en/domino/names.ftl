domino-name = Dominoes
domino-summary = tiles, passes and blocks
domino-in-a-sentence = Dominoes
domino-preset-espanol = Spanish dominoes
domino-preset-latino = Latin American dominoes
