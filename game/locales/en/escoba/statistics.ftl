## What the statistics count, in finished matches and in those left half played

escoba-feat-deals = Deals played: { $count }.
escoba-feat-deals-won = Deals won: { $count }.
escoba-league-column = Deals won
