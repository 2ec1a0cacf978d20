nim-name = Nim
nim-summary = take from a pile
nim-in-a-sentence = Nim
nim-title = Nim, with { $pile } matches.
nim-preset-plain = Plain
nim-option-pile = Matches
nim-key-pile = The matches that are left
nim-sounds-nim = Nim
nim-sound-piedra = Taking matches
nim-rules = Take one match or two. Whoever takes the last wins.

nim-pile = In the pile: { $count }.
nim-prompt = { nim-pile } How many do you take?
nim-take = Take { $count }
nim-took =
    { $who ->
        [me] You take { $count }.
       *[other] { $name } takes { $count }.
    }
