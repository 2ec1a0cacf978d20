tute-name = Tute
tute-summary = tricks, with suits to follow and pairs to sing
tute-in-a-sentence = Tute
tute-preset-tute = Tute
