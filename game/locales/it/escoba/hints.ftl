## Escoba's hints and hindsight. A reason ends in -now for a hint, and in -then for a review.

# "Prendi" would sound like the narration of a move already made.
escoba-advice-play =
    { $kind ->
        [capture] Io prenderei { $taken } con { $card }.
       *[lay] Io calerei { $card }.
    }
escoba-advice-position =
    { $count ->
        [0] Avevi { $hand }, e la tavola era vuota.
        [1] Avevi { $hand }; in tavola c'era { $table }.
       *[other] Avevi { $hand }; in tavola c'erano { $table }.
    }
escoba-advice-sound =
    { $kind ->
        [capture] Hai preso { $taken } con { $card }, e non c'era niente di chiaramente migliore.
       *[lay] Hai calato { $card }, e non c'era niente di chiaramente migliore.
    }
escoba-advice-better =
    { $kind ->
        [capture] { $better_kind ->
            [capture] Hai preso { $taken } con { $card }, ma era meglio prendere { $better_taken } con { $better_card }.
           *[lay] Hai preso { $taken } con { $card }, ma era meglio calare { $better_card }.
        }
       *[lay] { $better_kind ->
            [capture] Hai calato { $card }, ma era meglio prendere { $better_taken } con { $better_card }.
           *[lay] Hai calato { $card }, ma era meglio calare { $better_card }.
        }
    }
escoba-advice-cost-points =
    { $part ->
        [little] La differenza era piccola.
        [quarter] La differenza era di circa un quarto di punto.
        [half] La differenza era di circa mezzo punto.
       *[whole] { $points ->
            [1] La differenza era di circa un punto.
           *[other] La differenza era di circa { $points } punti.
        }
    }
escoba-advice-cost-chance = Le tue probabilità di vincere la partita sono scese dal { $before } { $after ->
        [0] allo 0
       *[other] al { $after }
    } per cento.

## Names

escoba-advice-oro = carta di { escoba-advice-oros }
escoba-advice-oros =
    { $deck ->
        [french] quadri
       *[spanish] denari
    }
escoba-advice-oros-won =
    { $count ->
        [1] una { escoba-advice-oro }
       *[other] { $count } carte di { escoba-advice-oros }
    }
escoba-advice-sevens-won =
    { $count ->
        [1] un sette
        [2] un paio di sette
        [3] tre dei sette
       *[other] tutti i sette
    }
escoba-advice-prize =
    { $point ->
       *[cards] le carte
        [oros] i { escoba-advice-oros }
        [sevens] i sette
        [primiera] la primiera
        [seven] il settebello
        [re_bello] il re bello
        [napola] la napola
    }
escoba-advice-sweeper = un { $rank }
escoba-advice-one = uno
escoba-advice-point =
    { $point ->
       *[cards] il punto delle carte
        [oros] il punto dei { escoba-advice-oros }
        [sevens] il punto dei sette
        [primiera] la primiera
        [seven] il settebello
        [re_bello] il re bello
        [napola] la napola
    }

## What the move does

escoba-advice-only-now = Non hai altre mosse.
escoba-advice-even-now = Qui una mossa vale più o meno l'altra.
escoba-advice-escoba-now = Fai scopa.
escoba-advice-escoba-then = Così facevi scopa.
escoba-advice-takes-now =
    { $point ->
        [seven] Ti assicuri il punto del settebello.
        [re_bello] Ti assicuri il punto del re bello.
        [sevens] { $total ->
            [0] Ti porti a casa { escoba-advice-sevens-won }, e chi ne ha di più fa un punto.
           *[other] Ti porti a casa { escoba-advice-sevens-won }, e fanno { $total }.
        }
        [primiera] Ti porti a casa { escoba-advice-sevens-won }: per la primiera non c'è di meglio.
        [oros] { $total ->
            [0] Ti porti a casa { escoba-advice-oros-won }, e chi ne ha di più fa un punto.
           *[other] Ti porti a casa { escoba-advice-oros-won }, e fanno { $total }.
        }
       *[cards] { $oros ->
            [0] Sono { $count } carte in più tra le tue prese.
            [1] Sono { $count } carte in più tra le tue prese, e una è di { escoba-advice-oros }.
           *[other] Sono { $count } carte in più tra le tue prese, e { $oros } sono di { escoba-advice-oros }.
        }
    }
escoba-advice-takes-then =
    { $point ->
        [seven] Così ti assicuravi il punto del settebello.
        [re_bello] Così ti assicuravi il punto del re bello.
        [sevens] Così ti portavi a casa { escoba-advice-sevens-won }.
        [primiera] Così ti portavi a casa { escoba-advice-sevens-won } per la primiera.
        [oros] Così ti portavi a casa { escoba-advice-oros-won }.
       *[cards] { $oros ->
            [0] Così ti portavi a casa { $count } carte.
            [1] Così ti portavi a casa { $count } carte, e una era di { escoba-advice-oros }.
           *[other] Così ti portavi a casa { $count } carte, e { $oros } erano di { escoba-advice-oros }.
        }
    }
escoba-advice-secures-now =
    { $point ->
        [oros] Così arrivi a { $count } { escoba-advice-oros }, e quel punto è al sicuro.
        [sevens] Così i sette diventano { $count }, e quel punto è al sicuro.
       *[cards] Così arrivi a { $count } carte, e quel punto è al sicuro.
    }
escoba-advice-secures-then =
    { $point ->
        [oros] Così arrivavi a { $count } { escoba-advice-oros }, e quel punto era al sicuro.
        [sevens] Così i sette diventavano { $count }, e quel punto era al sicuro.
       *[cards] Così arrivavi a { $count } carte, e quel punto era al sicuro.
    }
escoba-advice-keeps-now = Così tieni { $card } per dopo.
escoba-advice-keeps-then = Così tenevi { $card } per dopo.
escoba-advice-prepares-now = Se nessuno tocca la tavola, poi riprendi quella carta con { $card }.
escoba-advice-prepares-then = Se nessuno toccava la tavola, poi riprendevi quella carta con { $card }.

## What it leaves

escoba-advice-safe-now = Lasci { $total } in tavola e nessuno può fare scopa.
escoba-advice-counted-now = Lasci { $total } in tavola: per fare scopa serve { escoba-advice-sweeper }, e nessun altro può averne { escoba-advice-one }.
escoba-advice-fewer-now =
    { $count ->
        [1] Lasci { $total } in tavola: fa scopa solo { escoba-advice-sweeper }, e in giro ne resta { escoba-advice-one } soltanto.
       *[other] Lasci { $total } in tavola: fa scopa solo { escoba-advice-sweeper }, e in giro ne restano { $count } soltanto.
    }
escoba-advice-fewer-then =
    { $count ->
        [1] Così rischiavi meno: faceva scopa solo { escoba-advice-sweeper }, e in giro ne restava { escoba-advice-one } soltanto.
       *[other] Così rischiavi meno: faceva scopa solo { escoba-advice-sweeper }, e in giro ne restavano { $count }.
    }
escoba-advice-tempting-now = Se prendessi { $taken } lasceresti { $total }, e { escoba-advice-sweeper } farebbe scopa.
escoba-advice-offered-then = Hai lasciato { $total } in tavola, e potevano farti scopa con { escoba-advice-sweeper }.
escoba-advice-shields-now =
    { $point ->
        [seven] Così non lasci il settebello a tiro di chi viene dopo.
        [re_bello] Così non lasci il re bello a tiro di chi viene dopo.
        [napola] Così non lasci a tiro di chi viene dopo nessuna carta che serva per la napola.
        [oros] Così non lasci nessuna { escoba-advice-oro } a tiro di chi viene dopo.
        [cards] Così chi viene dopo non può prendere niente.
       *[sevens] Così non lasci nessun sette a tiro di chi viene dopo.
    }
escoba-advice-shields-then =
    { $point ->
        [seven] Così non lasciavi il settebello a tiro di chi veniva dopo.
        [re_bello] Così non lasciavi il re bello a tiro di chi veniva dopo.
        [napola] Così non lasciavi a tiro di chi veniva dopo nessuna carta che servisse per la napola.
        [oros] Così non lasciavi nessuna { escoba-advice-oro } a tiro di chi veniva dopo.
        [cards] Così chi veniva dopo non poteva prendere niente.
       *[sevens] Così non lasciavi nessun sette a tiro di chi veniva dopo.
    }
escoba-advice-prey =
    { $point ->
        [seven] il settebello
        [re_bello] il re bello
        [napola] una carta della napola
        [oros] una { escoba-advice-oro }
        [cards] qualcosa
       *[sevens] un sette
    }
escoba-advice-narrows-now =
    { $count ->
        [1] Delle { $total } carte che non hai visto, solo una prenderebbe { escoba-advice-prey }.
       *[other] Delle { $total } carte che non hai visto, solo { $count } prenderebbero { escoba-advice-prey }.
    }
escoba-advice-narrows-then =
    { $count ->
        [1] Così, delle { $total } carte che non avevi visto, solo una poteva prendere { escoba-advice-prey }.
       *[other] Così, delle { $total } carte che non avevi visto, solo { $count } potevano prendere { escoba-advice-prey }.
    }

## What the search foresees

escoba-advice-likely-now =
    { $point ->
        [sweeps] { $who ->
            [us] Così avete più probabilità di fare scopa dopo.
           *[me] Così hai più probabilità di fare scopa dopo.
        }
        [escobas] Così è più difficile che poi ti facciano scopa.
       *[other] Alla lunga, così hai più speranze per { escoba-advice-prize }.
    }
escoba-advice-likely-then =
    { $point ->
        [sweeps] { $who ->
            [us] Così avevate più probabilità di fare scopa dopo.
           *[me] Così avevi più probabilità di fare scopa dopo.
        }
        [escobas] Così era più difficile che poi ti facessero scopa.
       *[other] Alla lunga, così avevi più speranze per { escoba-advice-prize }.
    }
escoba-advice-score-now = Visto il punteggio, così hai più probabilità di vincere la partita.
escoba-advice-score-then = Visto il punteggio, così avevi più probabilità di vincere la partita.
escoba-advice-wins-now = Ormai si sa che carte restano: se non sbagli, così vinci la partita.
escoba-advice-wins-then = Contando le carte rimaste, così avevi la partita in tasca.
escoba-advice-forces-now =
    { $point ->
        [sweeps] Ormai si sa che carte restano: se nessuno sbaglia, così fai qualche scopa in più.
        [escobas] Ormai si sa che carte restano: se nessuno sbaglia, così subisci qualche scopa in meno.
       *[other] Ormai si sa che carte restano: se nessuno sbaglia, così ti assicuri { escoba-advice-point }.
    }
escoba-advice-forces-then =
    { $point ->
        [sweeps] Contando le carte rimaste, così facevi qualche scopa in più.
        [escobas] Contando le carte rimaste, così subivi qualche scopa in meno.
       *[other] Contando le carte rimaste, così ti assicuravi { escoba-advice-point }.
    }
escoba-advice-denies-now = Ormai si sa che carte restano: se nessuno sbaglia, così non lasci agli avversari { escoba-advice-point }.
escoba-advice-denies-then = Contando le carte rimaste, così non lasciavi agli avversari { escoba-advice-point }.
