## What the shared pages ask of every game

nim-name = El nim
nim-summary = coge del montón
nim-in-a-sentence = el nim
nim-title = El nim, con { $pile } cerillas.
nim-preset-plain = Sencillo
nim-option-pile = Cerillas
nim-key-pile = Las cerillas que quedan
nim-sounds-nim = El nim
nim-sound-piedra = Coger cerillas
nim-rules = Coge una cerilla o dos. Gana quien coge la última.

## Its own

nim-pile = En el montón: { $count }.
nim-prompt = { nim-pile } ¿Cuántas coges?
nim-take = Coger { $count }
nim-took =
    { $who ->
        [me] Coges { $count }.
       *[other] { $name } coge { $count }.
    }
