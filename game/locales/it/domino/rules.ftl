## One line of the rules a line

domino-rules =
    # Le tessere
    Le tessere sono 28, ognuna con due numeri dal bianco al sei. L'uno si chiama asso. Ogni numero è su sette tessere.
    { $players ->
        [4] Ognuno ne prende sette.
       *[other] Ognuno ne prende sette, e le altre restano da pescare.
    } { $partners ->
        [1] Giocano due coppie, e i compagni non parlano né si fanno segni.
       *[0] Ognuno gioca per sé.
    }
    # La mano
    Nella prima mano apre chi ha il doppio più alto, con quello. Se non ci sono doppi, apre la tessera con più punti.
    Nelle altre apre chi viene dopo l'ultimo che ha aperto, con la tessera che vuole.
    La catena ha due estremità. Al tuo turno attacchi a una delle due una tessera che abbia il suo numero. Se puoi giocare, devi farlo.
    Un doppio si mette di traverso, e lascia l'estremità com'era.
    { $players ->
        [4] Se non puoi giocare, passi.
       *[other] Se non puoi giocare, peschi finché puoi. Se non resta nulla da pescare, passi.
    }
    # La fine
    Chi gioca l'ultima tessera fa domino e vince la mano{ $partners ->
        [1] , col compagno
       *[0] { "" }
    }. Se andava bene per due estremità diverse è capicúa, che dà solo gloria.
    Quando tutte le tessere che andrebbero bene sono in tavola, il gioco è chiuso: vince { $partners ->
        [1] la coppia che
       *[0] chi
    } ha meno punti in mano. In caso di parità non vince nessuno.
    { $rivals_only ->
        [1] Chi vince segna i punti rimasti agli avversari.
       *[0] Chi vince segna i punti rimasti in tutte le mani, anche quelli della sua parte.
    } { $players ->
        [4] { "" }
       *[other] Le tessere non pescate non contano.
    }
    Vince la partita chi arriva a { $target }.
