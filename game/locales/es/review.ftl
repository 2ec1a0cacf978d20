review-title = Repaso
review-too-soon =
    { $game ->
        [escoba] Podrás repasar la ronda cuando termine.
        [mus] Podrás repasar la mano cuando termine.
       *[other] Podrás repasar la partida cuando termine.
    }
review-scope = Qué se repasa
review-whole = toda la partida
review-last =
    { $game ->
        [mus] la última mano
       *[other] la última ronda
    }
review-steps =
    { $open ->
        [1] Jugada a jugada, con las cartas descubiertas
       *[0] Jugada a jugada
    }
review-how = Avanza con { $next } y retrocede con { $previous }.
review-next = Siguiente
review-previous = Anterior
review-decisions =
    { $who ->
        [me] Mis peores jugadas
       *[other] Las peores jugadas de { $name }
    }
review-thinking = Un momento, que lo estoy pensando
review-how-judged = Según el experto, y solo con lo que podías saber entonces.
review-no-regrets = El experto no ve ninguna decisión que te haya costado algo. ¡Bien jugado!
review-deal =
    { $game ->
        [mus] Mano { $number }.
       *[other] Ronda { $number }.
    }
