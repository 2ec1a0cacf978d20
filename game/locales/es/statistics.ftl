statistics-none = Aún no hay ninguna partida terminada
statistics-league = Liga familiar
statistics-all-games = Todos los juegos
statistics-unnamed = Sin nombre
statistics-tally = ganadas { $won } de { $played }
statistics-place = Puesto { $place }: { $name }, { $tally }.
statistics-played = Partidas: { $played }. Ganadas: { $won }, el { $percent } por ciento.
statistics-streaks = Victorias seguidas: { $now }. Mejor racha: { $best }.
statistics-against =
    { $level ->
        [easy] Contra el nivel fácil: { $tally }.
        [normal] Contra el nivel normal: { $tally }.
        [expert] Contra el nivel experto: { $tally }.
       *[people] Solo contra personas: { $tally }.
    }
statistics-players = Jugadores
statistics-none-finished = ninguna partida terminada
statistics-unfinished = Partidas sin terminar: { $count }.
statistics-older =
    { $count ->
        [1] Una partida es de una versión anterior, que no contaba todo esto.
       *[other] { $count } partidas son de una versión anterior, que no contaba todo esto.
    }

## The league's columns

statistics-position = Puesto
statistics-won = Ganadas
statistics-matches = Jugadas
statistics-share = Victorias
statistics-percent = { $percent } %

## Rivals and partners

statistics-head-to-head = Cara a cara
statistics-rival = Contra { $name }: ganadas { $won }, perdidas { $lost }.
statistics-won-by-neither =
    { $count ->
        [1] En otra ganó un tercero.
       *[other] En otras { $count } ganó un tercero.
    }
statistics-by-partner = Por pareja
statistics-partner = Con { $name }: { $tally }.
statistics-sides-unknown =
    { $count ->
        [1] De una partida antigua no sé quién iba con quién.
       *[other] De { $count } partidas antiguas no sé quién iba con quién.
    }
