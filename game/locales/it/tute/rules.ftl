## One line of the rules a line

tute-rules =
    # Le carte
    Dalla più alta alla più bassa: asso, tre, re, cavallo, fante, sette, sei, cinque, quattro e due.
    L'asso vale 11 punti, il tre 10, il re 4, il cavallo 3 e il fante 2. Le altre non valgono niente.
    Prende la briscola più alta. Senza briscole, prende la carta più alta del seme di apertura.
    # La smazzata
    { $partners ->
        [1] Giocano due coppie, con dieci carte a testa. L'ultima carta data si mostra, e il suo seme è la briscola.
       *[0] Si danno sei carte a testa e se ne scopre un'altra. Il suo seme è la briscola, e sarà l'ultima a essere pescata.
    }
    { $partners ->
        [1] Chi prende apre la presa successiva.
       *[0] Chi prende pesca per primo, poi apre. Finché c'è da pescare, si può giocare qualsiasi carta.
    }
    { $partners ->
        [1] { "" }
       *[0] Dopo una tua presa, e prima di aprire, puoi scambiare la carta scoperta: col sette di briscola se è un asso, un tre o una figura, o col due se è più bassa.
    }
    # Che cosa si deve giocare
    { $partners ->
        [1] Questi obblighi valgono sempre, anche se comanda il tuo compagno.
       *[0] Questi obblighi cominciano quando non c'è più niente da pescare.
    }
    Bisogna rispondere al seme di apertura. Se con quel seme puoi passare in testa, devi farlo.
    Senza carte di quel seme, devi giocare una briscola che passi in testa.
    Se non puoi fare nemmeno questo, giochi la carta che vuoi.
    # Le coppie da cantare
    Il re e il cavallo di un seme valgono venti, e quelli di briscola quaranta. Ogni seme si canta una volta sola.
    { $partners ->
        [1] Dopo ogni presa cantano, una volta a testa, chi ha preso e il suo compagno.
       *[0] Dopo ogni presa canta una volta chi ha preso.
    } Cantare è obbligatorio, e i quaranta vengono prima.
    { $tutes ->
        [1] I quattro re o i quattro cavalli sono un tute: si canta allo stesso modo, e vince subito la smazzata.
       *[0] A questo tavolo il tute di re o di cavalli non vale.
    }
    # La fine
    L'ultima presa vale dieci punti in più. Vince la smazzata chi ha più punti, contando quelli cantati; a pari punti, chi ha fatto l'ultima presa.
    { $target ->
        [1] Vince la partita chi vince una smazzata.
       *[other] Vince la partita chi vince { $target } smazzate.
    } A ogni smazzata è di mano il successivo.
