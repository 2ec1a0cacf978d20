statistics-title = Estadísticas
statistics-none = Aún no hay ninguna partida terminada
statistics-league = Liga familiar
statistics-all-games = Todos los juegos
statistics-unnamed = Sin nombre
statistics-tally =
    { $won ->
        [1] 1 ganada de { $played }
       *[other] { $won } ganadas de { $played }
    }
statistics-place = Puesto { $place }: { $name }, { $tally }.
statistics-played = Jugadas: { $played }. Ganadas: { $won }, el { $percent } por ciento.
statistics-streaks = Victorias seguidas: { $now }. Mejor racha: { $best }.
statistics-against =
    { $level ->
        [easy] Contra el nivel fácil: { $tally }.
        [normal] Contra el nivel normal: { $tally }.
        [expert] Contra el nivel experto: { $tally }.
       *[people] Solo contra personas: { $tally }.
    }
statistics-feat-escobas = Escobas: { $count }.
statistics-feat-ocas = Ocas pisadas: { $count }.
statistics-feat-ordagos = Órdagos echados: { $count }.
statistics-feat-ordagos-won = Órdagos queridos y ganados: { $count }.
