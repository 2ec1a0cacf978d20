## One line of the rules a line

escoba-rules =
    # Le carte e come si danno
    { $preset ->
        [francesa] Si gioca con quaranta carte francesi, dall'asso al dieci. Il settebello è il sette di quadri.
       *[other] Si gioca col mazzo da quaranta: denari, coppe, spade e bastoni. Il fante vale otto, il cavallo nove e il re dieci. Il settebello è il sette di denari.
    }
    { $partners ->
        [1] Giocano due squadre, a posti alterni, e ogni squadra mette insieme le sue prese.
       *[0] Ognuno gioca per sé.
    }
    { $preset ->
        [scopone] { $scientifico ->
            [1] Si danno dieci carte a testa, e nessuna in tavola.
           *[0] Si mettono quattro carte in tavola e se ne danno nove a testa.
        }
       *[other] Si mettono quattro carte in tavola e se ne danno tre a testa. Finite quelle, altre tre.
    }
    # Il tuo turno
    { $preset ->
        [quince] Al tuo turno giochi una carta, che prende dalla tavola quelle con cui fa quindici.
       *[other] Al tuo turno giochi una carta, che ne prende una dello stesso valore, o più carte che sommate fanno quel valore.
    }
    { $single_first ->
        [1] Se in tavola c'è una carta dello stesso valore, devi prendere quella e non una somma.
       *[0] { "" }
    }
    Se la carta può prendere deve farlo, e scegli tu che cosa. Se non può, resta in tavola.
    { $asso_piglia_tutto ->
        [1] L'asso piglia tutte le carte in tavola, ma non fa scopa. Se in tavola c'è già un asso prende solo un asso, e allora può fare scopa. Se la tavola è vuota, resta lì.
       *[0] { "" }
    }
    # Le scope
    Chi lascia la tavola vuota fa scopa, e segna subito un punto.
    { $last_sweep ->
        [1] { "" }
       *[0] Con l'ultima carta della smazzata non si fa scopa.
    }
    { $preset ->
        [quince] Se le prime quattro carte fanno quindici una o due volte, le prende il mazziere, con una o due scope.
        [francesa] { "" }
       *[other] Se in tavola escono tre o quattro re, si va a monte e si rimescola.
    }
    # Il conteggio
    Alla fine della smazzata, le carte rimaste in tavola vanno a chi ha fatto l'ultima presa.
    { $preset ->
        [francesa] Un punto va a chi ha più carte, uno a chi ha più quadri e uno a chi ha il settebello.
       *[other] Un punto va a chi ha più carte, uno a chi ha più denari e uno a chi ha il settebello.
    }
    { $primiera ->
        [1] Un altro punto va alla primiera più alta: la somma della tua carta migliore di ogni seme. Servono tutti e quattro i semi.
            Nella primiera il sette vale 21, il sei 18, l'asso 16, il cinque 15, il quattro 14, il tre 13, il due 12 e le altre 10.
       *[0] Un altro punto va a chi ha più sette.
    }
    { $bonuses ->
        [1] Valgono doppio i dieci denari, i quattro sette, e le carte se nessun altro arriva a dieci.
       *[0] { "" }
    }
    In caso di parità, quel punto non va a nessuno.
    { $re_bello ->
        [1] Re bello: il re di denari vale un altro punto.
       *[0] { "" }
    }
    { $napola ->
        [1] Napola: asso, due e tre di denari insieme valgono tre punti, più uno per ogni carta di denari che segue in scala, fino a dieci.
       *[0] { "" }
    }
    # Chi vince
    { $inverse ->
        [1] Si gioca a perdere: i punti si contano allo stesso modo, ma sono penalità.
            Quando, dopo un conteggio, qualcuno è a { $target } o più, vince chi ne ha meno. Se chi ne ha meno è alla pari con altri, si fa un'altra smazzata.
       *[0] Vince la partita chi, dopo un conteggio, è a { $target } o più e ha più punti di tutti gli altri.
    }
