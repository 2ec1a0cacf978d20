statistics-none = Non c'è ancora nessuna partita finita
statistics-league = Campionato di famiglia
statistics-all-games = Tutti i giochi
statistics-unnamed = Senza nome
statistics-tally = vinte { $won } su { $played }
statistics-place = Posizione { $place }: { $name }, { $tally }.
statistics-played = Partite giocate: { $played }. Vinte: { $won }, cioè { $percent } per cento.
statistics-streaks = Vittorie di fila: { $now }. Serie migliore: { $best }.
statistics-against =
    { $level ->
        [easy] Contro il livello facile: { $tally }.
        [normal] Contro il livello normale: { $tally }.
        [expert] Contro il livello esperto: { $tally }.
       *[people] Solo contro persone: { $tally }.
    }
statistics-players = Giocatori
statistics-none-finished = nessuna partita finita
statistics-unfinished = Partite non finite: { $count }.
statistics-older =
    { $count ->
        [1] Una partita viene da una versione precedente, che non contava tutto questo.
       *[other] { $count } partite vengono da una versione precedente, che non contava tutto questo.
    }

## The league's columns

statistics-position = Posto
statistics-won = Vinte
statistics-matches = Giocate
statistics-share = Vittorie
statistics-percent = { $percent }%

## Rivals and partners

statistics-head-to-head = Testa a testa
statistics-rival = Contro { $name }: vinte { $won }, perse { $lost }.
statistics-won-by-neither =
    { $count ->
        [1] In un'altra ha vinto un terzo.
       *[other] In altre { $count } ha vinto un terzo.
    }
statistics-by-partner = In coppia
statistics-partner = Con { $name }: { $tally }.
statistics-sides-unknown =
    { $count ->
        [1] Di una vecchia partita non so chi era con chi.
       *[other] Di { $count } vecchie partite non so chi era con chi.
    }
