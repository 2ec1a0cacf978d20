## What the statistics count, in finished matches and in those left half played

escoba-feat-deals = Smazzate giocate: { $count }.
escoba-feat-deals-won = Smazzate vinte: { $count }.
escoba-league-column = Smazzate vinte
