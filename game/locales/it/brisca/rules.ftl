## One line of the rules a line

brisca-rules =
    # Le carte
    Dalla più alta alla più bassa: asso, tre, re, cavallo, fante, sette, sei, cinque, quattro e due.
    L'asso vale 11 punti, il tre 10, il re 4, il cavallo 3 e il fante 2. Le altre non valgono niente.
    Prende la briscola più alta. Senza briscole, prende la carta più alta del seme di apertura.
    { $players ->
        [3] Si gioca senza il due di bastoni.
        [6] Si gioca senza i due.
       *[other] Si gioca con tutte e quaranta le carte.
    }
    # La smazzata
    { $partners ->
        [1] Giocano due squadre, a posti alterni.
       *[0] Ognuno gioca per sé.
    }
    Si danno tre carte a testa e se ne scopre un'altra. Il suo seme è la briscola, e sarà l'ultima a essere pescata.
    Ognuno gioca la carta che vuole: non c'è mai l'obbligo di rispondere al seme.
    Chi prende pesca per primo, poi gli altri. Quindi apre.
    { $exchange ->
        [1] Dopo una tua presa, e prima di aprire, puoi scambiare la carta scoperta: col sette di briscola se è un asso, un tre o una figura, o col due se è più bassa.
       *[0] La carta scoperta non si scambia.
    }
    { $partners ->
        [1] { $peek ->
            [1] Quando non c'è più niente da pescare, i compagni si mostrano le carte.
           *[0] { "" }
        }
       *[0] { "" }
    }
    { $partners ->
        [1] { $signs ->
            [1] I compagni possono farsi dei segni, sempre veri: per l'asso, il tre, il re, il cavallo o il fante di briscola; per un carico, cioè un asso o un tre di un altro seme; e per nessuna briscola. Ogni avversario ne coglie uno su cinque. Il segno scade quando chi l'ha fatto gioca o pesca.
           *[0] A questo tavolo non si fanno segni.
        }
       *[0] { "" }
    }
    # La fine
    Ci sono 120 punti, e vince la smazzata chi ne ha di più. Se in testa c'è un pareggio, non va a nessuno.
    { $target ->
        [1] Vince la partita chi vince una smazzata.
       *[other] Vince la partita chi vince { $target } smazzate.
    } A ogni smazzata è di mano il successivo.
