review-title = Repaso
# A game may have its own, as GAME-review-too-soon.
review-too-soon = Podrás repasar la partida cuando termine.
review-scope = Qué se repasa
review-whole = toda la partida
# A game may have its own, as GAME-review-last.
review-last = la última ronda
review-steps =
    { $open ->
        [1] Jugada a jugada, con las { $pieces } descubiertas
       *[0] Jugada a jugada
    }
review-how = Avanza con { $next } y retrocede con { $previous }.
review-jump = Con { $key } saltas al siguiente reparto.
review-jump-to-setback = Con { $key } saltas a la próxima vez que una ficha vuelve a empezar.
review-next = Siguiente
review-previous = Anterior
review-decisions =
    { $who ->
        [me] Mis peores jugadas
       *[other] Las peores jugadas de { $name }
    }
review-how-judged = Según el experto, y solo con lo que podías saber entonces.
review-no-regrets = El experto no ve ninguna decisión que te haya costado algo. ¡Bien jugado!
review-bots-decisions = Las decisiones de { $name }
review-in-its-words = Con sus palabras, y solo con lo que sabía entonces.
review-nothing-decided = No llegué a decidir nada importante.
review-why-too-soon = Podrás preguntárselo después del recuento.
review-no-bot-partner = Aquí no tienes de compañero al ordenador.
review-no-answer = No ha llegado la respuesta. Vuelve a preguntar.
# A game may have its own, as GAME-review-deal.
review-deal = Ronda { $number }.
