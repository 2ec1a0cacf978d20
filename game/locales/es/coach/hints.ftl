## What the coach says of a move in any game whose expert guesses the hidden hands

coach-only = No tienes otra jugada.
coach-even = Da casi igual una jugada que otra.
coach-certain =
    { $wins ->
        [1] Ya se puede saber qué tiene cada cual, y jugando bien así se gana la ronda.
       *[0] Ya se puede saber qué tiene cada cual, y así se sacan más puntos.
    }
coach-on-average = Es lo que mejor sale al probar con lo que pueden tener los demás.
coach-sound = No había nada claramente mejor.
coach-cost =
    { $serious ->
        [1] La diferencia era grande.
       *[0] La diferencia no era grande.
    }
