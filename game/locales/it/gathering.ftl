## At the door

gathering-door-question =
    { $kind ->
        [guest] Un computer che non conosco dice di essere quello di { $name }. È vero?
       *[phone] Un telefono che non conosco dice di essere quello di { $name }. È vero?
    }
gathering-door-displaces = Attenzione: { $name } ne ha già un altro collegato.
gathering-door-replaces = Quello di prima non varrà più.
gathering-door-both = Sì, e vale ancora quello di prima
gathering-let-in = Faccio entrare { $name }.
gathering-kept-out =
    { $kind ->
        [guest] Il computer che diceva di essere di { $name } resta fuori.
       *[phone] Il telefono che diceva di essere di { $name } resta fuori.
    }
gathering-open-seat-question = { $name } si siede al posto { $number }, che è ancora libero?
gathering-takes-seat = { $name } si siede al posto { $number }.
gathering-asking = Aspetto che chi ha aperto il tavolo confermi che sei tu.
gathering-moved = Il tavolo ha un altro indirizzo. I telefoni devono inquadrare di nuovo il codice QR.
gathering-here =
    { $count ->
        [1] C'è { $names }.
       *[other] Ci sono { $names }.
    }
gathering-expected = { $name }, che non c'è ancora
gathering-missing =
    { $count ->
        [1] Manca { $names }.
       *[other] Mancano { $names }.
    }
gathering-not-me = Non sono { $name }
gathering-stays-open = Il tavolo resta aperto.

## News

gathering-news-arrived = Arriva { $name }.
gathering-news-watching = Arriva { $name }, che per ora guarda.
gathering-news-left = Se ne va { $name }.
gathering-news-mistaken = Il telefono entrato come { $name } si era sbagliato.
gathering-news-swapped = Alla prossima gioca { $name } al posto di { $other }.
gathering-news-added = Alla prossima gioca anche { $name }.
gathering-news-covered = Il computer ha giocato per te. Torni a giocare tu.
gathering-news-kept = Torni a giocare tu. Il computer non ha fatto nessuna mossa per te.
gathering-news-played-out = Il computer ha finito la partita per te.
gathering-news-take-back-asked =
    { $who ->
        [me] Chiedi di annullare la tua ultima mossa. Manca la risposta degli altri.
       *[other] { $name } chiede di annullare la sua ultima mossa.
    }
gathering-news-take-back-refused =
    { $who ->
        [me] La tua mossa non si annulla.
       *[other] La mossa di { $name } non si annulla.
    }
gathering-news-taken-back =
    { $who ->
        [me] La tua ultima mossa è annullata.
       *[other] L'ultima mossa di { $name } è annullata.
    }

## Being away

gathering-waiting-for = Tocca a { $name }, che è senza connessione. Trovi che cosa fare nel menu, con { $key }.
gathering-somebody-leaves = Qualcuno si assenta
gathering-who-leaves = Chi si assenta? Il computer giocherà al suo posto.
gathering-is-back = { $name } è di nuovo qui
gathering-back-at-computer =
    { $played ->
        [1] Torna { $name }. Il computer ha giocato al suo posto.
       *[0] Torna { $name }. Il computer non ha fatto nessuna mossa.
    }
gathering-wish-away = Mi assento: gioca il computer
gathering-wish-back = Eccomi di nuovo
gathering-you-are-away = Il computer gioca per te finché non torni.
gathering-away-label = { $name } (assente)

## Watching, and swapping in

gathering-you-watch = Questa partita la guardi senza giocare.
gathering-you-play-next = Giochi la prossima.
gathering-at-computer = Tu giochi al computer. Qui si vede solo il tavolo.
gathering-wish-watch = Alla prossima guardo soltanto
gathering-wish-play = Voglio giocare la prossima
gathering-will-watch = Alla prossima guardi soltanto.
gathering-will-play = Giochi la prossima, se c'è posto.
gathering-wish-swap = Gioca al posto di { $name }
gathering-swap-in = Fai giocare { $name }
gathering-swap-question = Al posto di chi gioca { $name }?
gathering-one-more = Di nessuno: facciamo posto

## Slips

gathering-wish-take-back = Annulla la mia ultima mossa
gathering-take-back-question = { $name } chiede di annullare la sua ultima mossa. Va bene?
gathering-wish-agree = Sì, che la annulli
gathering-wish-disagree = No
gathering-agreed = Hai accettato.
gathering-take-back-pending = Per annullare la mossa manca la risposta di { $names }.
gathering-take-back-own = Ognuno chiede di annullare la sua mossa da dove gioca.
gathering-take-back-not-now = Ora non hai nessuna mossa da annullare.
gathering-take-back-too-far = Quella mossa non si può più annullare: dopo qualcuno si è arreso.
gathering-take-back-uncounted = Questa partita non conterà nelle statistiche.
gathering-confirm-on = Conferma ogni giocata
gathering-confirm-off = Non confermare più ogni giocata
gathering-confirming = Ti chiederò conferma prima di ogni giocata.
gathering-not-confirming = Ogni giocata parte appena la tocchi.
