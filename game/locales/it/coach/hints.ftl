## What the coach says of a move in any game whose expert guesses the hidden hands

coach-only = Non hai altre mosse.
coach-even = Una mossa vale quasi l'altra.
coach-certain =
    { $wins ->
        [1] Ormai si può sapere che cos'ha ognuno, e giocando bene così si vince la smazzata.
       *[0] Ormai si può sapere che cos'ha ognuno, e così si fanno più punti.
    }
coach-on-average = È ciò che riesce meglio, provando con quello che possono avere gli altri.
coach-sound = Non c'era niente di chiaramente migliore.
coach-cost =
    { $serious ->
        [1] La differenza era grande.
       *[0] La differenza non era grande.
    }
