statistics-title = Statistics
statistics-none = No match has been finished yet
statistics-league = Family league
statistics-all-games = All games
statistics-unnamed = No name
statistics-tally = { $won } won out of { $played }
statistics-place = Place { $place }: { $name }, { $tally }.
statistics-played = Played: { $played }. Won: { $won }, or { $percent } per cent.
statistics-streaks = Wins in a row: { $now }. Best streak: { $best }.
statistics-against =
    { $level ->
        [easy] Against the easy level: { $tally }.
        [normal] Against the normal level: { $tally }.
        [expert] Against the expert level: { $tally }.
       *[people] Against people alone: { $tally }.
    }
statistics-feat-escobas = Escobas: { $count }.
statistics-feat-ocas = Geese landed on: { $count }.
statistics-feat-ordagos = Órdagos called: { $count }.
statistics-feat-ordagos-won = Órdagos accepted and won: { $count }.
