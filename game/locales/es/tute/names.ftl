tute-name = Tute
tute-summary = bazas, arrastres y las cuarenta
tute-in-a-sentence = el tute
tute-preset-tute = Tute
