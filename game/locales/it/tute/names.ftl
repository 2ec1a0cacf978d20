tute-name = Tute
tute-summary = prese, con l'obbligo di risposta e le coppie da cantare
tute-in-a-sentence = il tute
tute-preset-tute = Tute
