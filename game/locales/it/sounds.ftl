sounds-how = Scegline uno per sentirlo da solo.
sounds-unusable =
    { $count ->
        [1] Non uso { $files }, della tua cartella sounds: non è un suono di dieci secondi al massimo, o non ha il nome di un suono del gioco.
       *[other] Non uso { $count } file della tua cartella sounds, come { $files }: non sono suoni di dieci secondi al massimo, o non hanno il nome di un suono del gioco.
    }
sounds-group-values = La nota di ogni valore

sounds-group-menus = Menu e avvisi
sounds-focus = Spostarsi in un menu
sounds-edge = Fine di un elenco
sounds-choose = Scegliere
sounds-opening = Si apre qualcosa
sounds-closing = Si chiude
sounds-refused = Ora non si può
sounds-skip = Saltare
sounds-working = Ci sto lavorando
sounds-typing = Scrivere
sounds-turn = Tocca a te
sounds-hand-over = Cambio di giocatore
sounds-warning = C'è un problema
sounds-win = Hai vinto
sounds-loss = Hai perso

sounds-group-company = La compagnia
sounds-applause = Applausi
sounds-groan = Un lamento
sounds-tease = Qualcuno punzecchia
sounds-chat = Qualcuno commenta

sounds-group-cards = Carte e scopa
sounds-shuffle = Mescolare
sounds-deal = Una carta che vola
sounds-card = Una carta
sounds-card-takes = Una carta che può prendere
sounds-lay = Calare una carta
sounds-capture = Una presa
sounds-escoba = Scopa
sounds-point = Un punto
sounds-tie = Pareggio
sounds-suit-o = Denari o quadri
sounds-suit-c = Coppe o cuori
sounds-suit-e = Spade o picche
sounds-suit-b = Bastoni o fiori
sounds-glint = Il luccichio del settebello
