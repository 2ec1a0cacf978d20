## One line of the rules a line

mus-rules =
    # Le carte e i posti
    Ognuno riceve quattro carte del mazzo da quaranta. I semi non contano.
    { $preset ->
        [cuatro] Dalla più alta alla più bassa: re, cavallo, fante, sette, sei, cinque, quattro, tre, due e asso.
       *[ocho] I tre contano come re, e i due come assi. Dalla più alta alla più bassa: re, cavallo, fante, sette, sei, cinque, quattro e asso.
    }
    { $partners ->
        [1] Giocano due squadre, a posti alterni. In ogni giro contano le carte migliori della squadra.
       *[0] Ognuno gioca per sé.
    }
    Parla per primo chi è di mano, che vince anche in caso di parità. Si prosegue verso destra.
    # Il mus
    Se tutti chiedono mus, ognuno cambia da una a quattro carte. Appena qualcuno taglia, cominciano i giri di puntate.
    { $corrido ->
        [1] All'inizio si fa mus corrido: dopo ogni scarto la mano passa al successivo, e resta a chi taglia.
       *[0] { "" }
    }
    # I quattro giri
    Grande: vincono le carte più alte. Piccola: vincono le più basse.
    Pares: i duples, cioè due coppie, battono le medias, cioè un tris, che battono la coppia. I duples valgono tre pietre, le medias due, la coppia una.
    Juego: le figure valgono dieci, e bisogna fare almeno 31. Dal migliore al peggiore: 31, 32, 40, 37, 36, 35, 34 e 33.
    Il 31 vale tre pietre, ogni altro juego due.
    { $real ->
        [1] Il trentuno reale, un tris di sette con un fante, batte ogni altro 31.
       *[0] { "" }
    }
    { $partners ->
        [1] La squadra che vince i pares o il juego incassa quelli di tutti i suoi giocatori.
       *[0] { "" }
    }
    Se nessuno ha juego si gioca al punto: vince la somma più alta, e vale una pietra.
    # Le puntate
    In ogni giro puoi passare, puntare due o più pietre dicendo envido, o lanciare l'órdago. A pares e a juego parla solo chi li ha.
    Una puntata si accetta dicendo quiero, si rifiuta dicendo no quiero, oppure si rilancia. Un quiero vale per tutta la squadra.
    Una puntata rifiutata dà subito una pietra, o quello che c'era prima dell'ultimo rilancio.
    Una puntata accettata si decide alla fine, a carte scoperte. Se passano tutti, la grande e la piccola valgono una pietra.
    Un órdago accettato decide tutto il gioco in quel giro.
    { $partners ->
        [1] { $signs ->
            [1] I segni dicono sempre la verità. La tua squadra li vede tutti, e ogni avversario ne coglie uno su cinque.
                Due re: mordersi il labbro. Tre re: morderlo di lato.
                Due assi: tirar fuori la lingua. Tre assi: tirarla fuori di lato.
                Altre medias: storcere la bocca. Duples: alzare le sopracciglia.
                Trentuno, o trenta al punto: fare l'occhiolino. Ciego: chiudere gli occhi.
           *[0] Si gioca senza segni.
        }
       *[0] { $players ->
            [2] { "" }
           *[other] Regola della casa: a una puntata rispondono tutti, e chi rifiuta esce da quel giro.
        }
    }
    # Chi vince
    Vince il gioco chi arriva per primo a { $target } pietre. Cinque pietre fanno un amarraco.
    Vince la partita chi si aggiudica { $juegos ->
        [1] un gioco
       *[other] { $juegos } giochi
    }.
    # Glossario
    { mus-glossary }
mus-glossary-title = Glossario del mus
mus-glossary =
    Adentro: quando a una squadra manca al massimo un amarraco per chiudere.
    Amarraco: un gettone che vale cinque pietre.
    Bluff: puntare con brutte carte, sperando che rifiutino.
    Chiudere: arrivare alle pietre che fanno vincere il gioco.
    Ciego: chi non ha né pares né juego.
    Coppia: due carte uguali. In spagnolo, par.
    Deje: la pietra che incassi quando ti rifiutano una puntata.
    Duples: due coppie, o quattro carte uguali.
    Envido: una puntata, di due pietre se non si dice altro.
    Gioco: ogni parte della partita, vinta da chi arriva per primo alle pietre stabilite.
    Giro: ognuna delle quattro puntate di una mano: grande, piccola, pares, e juego o punto. In spagnolo, lance.
    Grande: il giro vinto dalle carte più alte.
    Juego: fare almeno 31 con le quattro carte.
    Ligar: mettere insieme una combinazione con le carte cambiate.
    Mano: è di mano chi parla per primo, e vince in caso di parità. È anche ogni distribuzione delle carte.
    Medias: tre carte uguali.
    Mus: chiedere di cambiare le carte. Si fa solo se lo chiedono tutti.
    Mus corrido: all'inizio, la mano passa dall'uno all'altro finché qualcuno non taglia.
    Órdago: puntare tutto il gioco su un solo giro.
    Pares: il giro delle carte uguali.
    Passata: la grande o la piccola su cui nessuno ha puntato. In spagnolo, en paso.
    Piccola: il giro vinto dalle carte più basse. In spagnolo, chica.
    Pietra: l'unità con cui si tiene il punteggio.
    Postre: chi parla per ultimo.
    Punto: il giro che sostituisce il juego quando non ce l'ha nessuno.
    Quiero: accetto la puntata. No quiero: la rifiuto.
    Scarto: le carte che cambi quando si fa mus, da una a quattro.
    Segno: un gesto, sempre sincero, che dice a chi gioca con te che cos'hai.
    Tagliare: dire «niente mus», perché comincino le puntate.
    Trentuno reale: un tris di sette con un fante. Se si gioca con questa regola, batte ogni altro 31.
    Vaca: un altro nome della partita, che qui si vince con un numero stabilito di giochi.
