## What the statistics count, in finished matches and in those left half played

escoba-feat-deals = Rondas jugadas: { $count }.
escoba-feat-deals-won = Rondas ganadas: { $count }.
escoba-league-column = Rondas ganadas
