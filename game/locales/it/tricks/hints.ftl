tricks-advice-do =
    { $kind ->
        [swap] Scambia e prendi { $card }.
       *[card] Gioca { $card }.
    }
tricks-advice-did =
    { $kind ->
        [swap] Hai scambiato e preso { $card }.
       *[card] Hai giocato { $card }.
    }
tricks-advice-better =
    { $kind ->
        [swap] Era meglio scambiare e prendere { $card }.
       *[card] Era meglio { $card }.
    }
tricks-advice-held = La briscola era { $suit }, e avevi { $cards }.
tricks-advice-leading = Aprivi tu.
tricks-advice-trick = In tavola: { $plays }.

## Each reason follows the name of the advised card, in a hint and in a review alike.

tricks-reason-swap = Dai una briscola bassa per una più alta.
tricks-reason-deal = Con questa presa si superano i sessanta, e la smazzata è vinta.
tricks-reason-takes =
    { $points ->
        [0] La presa è sicura, e poi si resta di mano.
       *[other] Assicura la presa, con { $points } punti.
    }
tricks-reason-ahead = Passa in testa, con { $points } punti in gioco. { $count ->
        [1] La supera una sola carta tra quelle che non hai visto.
       *[other] La superano { $count } carte tra quelle che non hai visto.
    }
tricks-reason-load =
    { $safe ->
        [1] La presa è già di { $name }, e ci carica { $points } punti.
       *[0] Comanda { $name }, e ci carica { $points } punti.
    }
tricks-reason-highest = Nessun avversario ne ha una più alta di quel seme.
tricks-reason-turned = Chi perde questa presa pesca { $card }.
tricks-reason-no-trump-needed = Passa in testa senza spendere una briscola.
tricks-reason-lowest-trump = È la briscola più bassa che passa in testa.
tricks-reason-poor-trick =
    { $points ->
        [0] In tavola non ci sono punti: non vale una briscola.
       *[other] Per { $points } punti non vale la pena spendere una briscola.
    }
tricks-reason-blank =
    { $trump ->
        [1] Non rischia nessun punto.
       *[0] È un liscio: non rischia punti e non spende briscole.
    }
tricks-reason-cheapest = È quella che rischia meno punti.
tricks-reason-keeps-trumps = Tiene le briscole per dopo.
