review-title = Riepilogo
# A game may have its own, as GAME-review-too-soon.
review-too-soon = Potrai rivedere la partita quando sarà finita.
review-scope = Che cosa rivedere
review-whole = tutta la partita
# A game may have its own, as GAME-review-last.
review-last = l'ultima smazzata
review-steps =
    { $open ->
        [1] Mossa per mossa, a { $pieces } scoperte
       *[0] Mossa per mossa
    }
review-how = Vai avanti con { $next } e indietro con { $previous }.
review-jump = Con { $key } salti a quando si ridanno le carte.
review-jump-to-setback = Con { $key } salti alla prossima volta che una pedina ricomincia.
review-next = Avanti
review-previous = Indietro
review-decisions =
    { $who ->
        [me] Le mie mosse peggiori
       *[other] Le mosse peggiori di { $name }
    }
review-how-judged = Secondo l'esperto, e solo con quello che potevi sapere in quel momento.
review-no-regrets = L'esperto non vede nessuna scelta che ti sia costata qualcosa. Ben giocato!
review-bots-decisions = Le decisioni di { $name }
review-in-its-words = Con le sue parole, e solo con quello che sapeva allora.
review-nothing-decided = Non ho dovuto decidere niente di importante.
review-why-too-soon = Potrai chiederlo dopo il conteggio.
review-no-bot-partner = Qui non hai il computer come compagno.
review-no-answer = La risposta non è arrivata. Chiedi di nuovo.
# A game may have its own, as GAME-review-deal.
review-deal = Smazzata { $number }.
