escoba-lesson-title-francesa = Scopa con carte francesi
escoba-lesson-title-quince = Scopa a quindici
escoba-lesson-title-scopa = Scopa

escoba-lesson-chapter-capture = le prese
escoba-lesson-chapter-count = i punti
escoba-lesson-aim = Si gioca a turno, una carta alla volta, per prendere le carte in tavola. Le prese ti danno i punti.
escoba-lesson-table = Le carte in tavola sono quelle scoperte, al centro. Puoi risentirle quando vuoi.
escoba-lesson-hand = In mano hai tre carte, che nessun altro conosce.
escoba-lesson-arrows = Puoi anche scorrere le tue carte una alla volta.
escoba-lesson-pick = Cerca la carta con { $key_next } o { $key_previous }, e premi { $key_choose }.
escoba-lesson-same =
    { $preset ->
        [scopa] Una carta ne prende un'altra dello stesso valore. In tavola c'è un cinque: gioca il tuo cinque di spade.
       *[other] Una carta ne prende un'altra dello stesso valore. In tavola c'è un cinque: gioca il tuo cinque di picche.
    }
escoba-lesson-same-keys = { escoba-lesson-pick }
escoba-lesson-same-wrong = Quella tienila per dopo. Cinque prende cinque: gioca il tuo.
escoba-lesson-sum = Una carta prende anche più carte che sommate fanno il suo valore. In tavola ci sono un due e un quattro: gioca il tuo sei.
escoba-lesson-sum-keys = { escoba-lesson-pick }
escoba-lesson-sum-wrong = Il quattro prenderebbe una carta sola. Il sei ne prende due, perché due più quattro fa sei.
escoba-lesson-figures = Anche le figure hanno un valore: il fante vale otto, il cavallo nove e il re dieci.
escoba-lesson-fifteen = La tua carta e quelle che prende devono fare quindici. In tavola c'è un re, che vale dieci: gioca il tuo cinque.
escoba-lesson-fifteen-keys = { escoba-lesson-pick }
escoba-lesson-fifteen-wrong = Quella tienila per dopo. Al re manca cinque per fare quindici: gioca il cinque di spade.
escoba-lesson-several = Puoi prenderne più d'una alla volta. In tavola ci sono un due e un sette, che fanno nove: gioca il tuo sei.
escoba-lesson-several-keys = { escoba-lesson-pick }
escoba-lesson-several-wrong = Col sei il conto è più facile: sei, due e sette fanno quindici.
escoba-lesson-lay = Se la tua carta non può prendere niente, resta in tavola. Cala quella che ti rimane.
escoba-lesson-lay-keys = Premi { $key_choose }.
escoba-lesson-lay-wrong = A ogni turno bisogna giocare una carta, anche se non prende.
escoba-lesson-single = Se in tavola c'è la carta uguale, si prende quella e non una somma. Tre più asso fa quattro, ma c'è anche un quattro: gioca il tuo.
escoba-lesson-single-keys = { escoba-lesson-pick }
escoba-lesson-single-wrong = Quella tienila per dopo. Gioca il quattro: può prendere solo l'altro quattro.
escoba-lesson-choice =
    { $preset ->
        [quince] A volte bisogna scegliere. Il tuo cavallo può prendere il sei, oppure la coppia di tre. Più carte prendi, meglio è: prendi i tre.
       *[other] A volte bisogna scegliere. Il tuo quattro può prendere l'altro quattro, oppure il tre e l'asso. Più carte prendi, meglio è: prendi il tre e l'asso.
    }
escoba-lesson-choice-keys = Premi { $key_choose } sulla tua carta, e di nuovo nell'elenco che si apre.
escoba-lesson-choice-wrong =
    { $preset ->
        [quince] Così prendi di meno. Il cavallo e la coppia di tre fanno quindici, e sono tre carte, una di denari.
       *[other] Così prendi di meno. Quattro, tre e asso sono tre carte, e una è di quadri.
    }
escoba-lesson-sweep =
    { $preset ->
        [quince] Chi lascia la tavola vuota fa scopa, che vale un punto. Restano un sei e un asso: gioca il tuo fante.
        [scopa] Chi lascia la tavola vuota fa scopa, che vale un punto. Restano un tre, un asso e un cinque: gioca il tuo cavallo.
       *[other] Chi lascia la tavola vuota fa scopa, che vale un punto. Restano un quattro e un cinque: gioca il tuo nove.
    }
escoba-lesson-sweep-keys = { escoba-lesson-pick }
escoba-lesson-sweep-wrong =
    { $preset ->
        [quince] Col quattro non arrivi a quindici. In tavola c'è sette in tutto e il fante vale otto: con quello prendi tutto.
        [scopa] Il sette non prende niente. Tre, asso e cinque fanno nove: col cavallo prendi tutto.
       *[other] Il sette non prende niente. Quattro più cinque fa nove: col nove prendi tutto.
    }
escoba-lesson-score = Hai fatto il tuo primo punto. Controlla il punteggio.
escoba-lesson-points =
    { $preset ->
        [quince] Finito il mazzo si contano le prese. Un punto va a chi ha più carte, uno a chi ha più denari e uno a chi ha più sette.
        [scopa] Finito il mazzo si contano le prese. Un punto va a chi ha più carte, uno a chi ha più denari e uno alla primiera: conta la carta migliore di ogni seme, e le migliori sono i sette, poi i sei e gli assi.
       *[other] Finito il mazzo si contano le prese. Un punto va a chi ha più carte, uno a chi ha più quadri e uno a chi ha più sette.
    }
escoba-lesson-pile = Questa smazzata sta per finire. Senti a che punto sei.
escoba-lesson-seven =
    { $preset ->
        [quince] Il quarto punto è il settebello, cioè il sette di denari. Ce l'hai tu, e col fante fa quindici: giocalo subito.
        [scopa] Il quarto punto è il settebello, cioè il sette di denari. Ce l'hai tu, e in tavola c'è un altro sette: giocalo subito.
       *[other] Il quarto punto è il settebello, cioè il sette di quadri. Ce l'hai tu, e in tavola c'è un altro sette: giocalo subito.
    }
escoba-lesson-seven-keys = { escoba-lesson-pick }
escoba-lesson-seven-wrong = Se lo tieni per ultimo, rischi che non prenda niente e che se lo porti via { $seat_1 }. Gioca ora il settebello.
escoba-lesson-last = Alla fine, le carte rimaste in tavola vanno a chi ha fatto l'ultima presa. Prendi con la tua ultima carta, e poi si conta.
escoba-lesson-last-keys = Premi { $key_choose }.
escoba-lesson-last-wrong = Prendi con la carta che ti rimane.
escoba-lesson-farewell = Si va avanti, una smazzata dopo l'altra, finché qualcuno arriva ai punti stabiliti. Se al tuo turno hai un dubbio, chiedi un consiglio con { $key_hint }.
