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
statistics-players = Players
statistics-none-finished = no match finished
statistics-unfinished = Unfinished matches: { $count }.
statistics-older =
    { $count ->
        [1] One match is from an earlier version, which did not count all of these.
       *[other] { $count } matches are from an earlier version, which did not count all of these.
    }

## The league's columns

statistics-position = Place
statistics-won = Won
statistics-matches = Played
statistics-share = Win rate
statistics-percent = { $percent }%

## Rivals and partners

statistics-head-to-head = Head to head
statistics-rival = Against { $name }: won { $won }, lost { $lost }.
statistics-won-by-neither =
    { $count ->
        [1] Somebody else won another.
       *[other] Somebody else won another { $count }.
    }
statistics-by-partner = By partner
statistics-partner = With { $name }: { $tally }.
statistics-sides-unknown =
    { $count ->
        [1] In one older match I do not know who was with whom.
       *[other] In { $count } older matches I do not know who was with whom.
    }
