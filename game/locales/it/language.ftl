### Una lingua che un giocatore aggiunge o corregge.

language-place =
    { $line ->
        [0] { $file }
       *[other] { $file }, riga { NUMBER($line, useGrouping: 0) }
    }
language-fault =
    { $kind ->
        [encoding] { language-place }: non è in UTF-8. Aprilo col Blocco note, e in «Salva con nome» scegli quella codifica.
        [unreadable] { language-place }: non si riesce a leggere.
        [facts] { language-place }: così com'è non va bene ({ $detail }).
        [syntax] { language-place }: non si capisce la parte che comincia con «{ $detail }». Controlla le graffe e i rientri.
        [twice] { language-place }: { $message } c'era già, e vale il primo.
        [unknown] { language-place }: il gioco non ha nessun messaggio di nome { $message }.
        [quote] { language-place }: { $message } cita { $detail }, che non esiste o è il messaggio stesso. Le variabili hanno un dollaro davanti.
        [variable] { language-place }: { $message } non riceve la variabile ${ $detail }.
        [left-out] { language-place }: in { $message } manca la variabile ${ $detail }.
       *[missing] Manca { $message }. In spagnolo si trova in { language-place }.
    }
language-fault-tab = { language-place }: c'è una tabulazione, e il messaggio che la contiene non viene usato. Sostituiscila con degli spazi.
language-fault-space = { language-place }: c'è uno spazio speciale, di quelli che arrivano copiando dal web, e il messaggio che lo contiene non viene usato. Cancellalo e scrivine uno normale.
language-fault-fails = { language-place }: { $message } dà errore quando va detto, e non viene usato ({ $detail }).
language-fault-circle = { language-place }: { $message } cita { $detail }, e le citazioni girano in tondo senza finire mai.
language-fault-blank = { language-place }: { $message } resta vuoto, e non viene usato.
language-fault-form = { language-place }: { $message } ha una forma .{ $detail }, che non viene mai detta. Il gioco usa .short e .touch.
language-fault-case = { language-place }: in { $message }, il caso [{ $detail }] non viene mai scelto. Quelli possibili sono: { $allowed }.
language-fault-case-of-number = { language-place }: in { $message }, il caso [{ $detail }] non viene mai scelto. Lì ci va un numero intero, o un plurale di questa lingua: { $allowed }.
language-fault-case-of-text = { language-place }: in { $message }, il caso [{ $detail }] non viene mai scelto, perché quella variabile è un testo e non un numero.
language-fault-case-taken = { language-place }: in { $message }, il caso [{ $detail }] non viene mai scelto, perché un altro lo precede. Vale il primo che corrisponde.
language-fault-long-name = { language-place }: in { $message }, «{ $detail }» supera le { $allowed } lettere, e non viene usato come nome.
language-fault-few-names = { language-place }: a un tavolo possono servire { $allowed } nomi diversi, separati da virgole, e { $message } ne dà { $detail }. Gli altri saranno quelli del gioco.
language-fault-key = { language-place }: la chiave { $message } non esiste, e non viene usata. Lì possono andare: { $allowed }.
language-fault-misplaced = { language-place }: { $message } è fuori posto, e non viene usata. Mettila subito sotto [names].
language-fault-table = { language-place }: { $message } non viene usata, perché deve essere una sezione: scrivi [{ $message }], con le sue chiavi sotto.
language-fault-value = { language-place }: { $message } non accetta «{ $detail }», e non viene usata. Guarda com'è nel language.toml di una lingua nuova.
language-fault-choice = { language-place }: { $message } non accetta «{ $detail }», e non viene usata. Può essere: { $allowed }.
language-summary = Messaggi scritti: { $written }, di cui invariati: { $untouched }. Mancanti: { $missing }. Errori: { $faults }.
language-started = Ho creato { $path }. Comincia da { $notes }, e controlla il lavoro con: sobremesa language check { $code }
language-notes =
    Per chi traduce Sobremesa

    Ogni file .ftl di questa cartella contiene dei messaggi. Aprili col Blocco note e salvali in UTF-8.
    Il gioco li legge all'avvio. Scegli la tua lingua nelle Impostazioni.
    Quello che manca o è sbagliato viene detto com'era nel gioco, quindi puoi provare fin dal primo messaggio.

    Cambia solo quello che sta a destra dell'uguale.
    Quello che sta tra graffe con un dollaro, come { "{ $name }" }, lo riempie il gioco. Puoi spostarlo, ma non tradurlo.
    Tra parentesi quadre ci sono i casi di un messaggio: [me] è chi ascolta, [us] la sua squadra, e quello con l'asterisco vale per tutti gli altri. Non tradurli.
    In un messaggio, le righe dopo la prima cominciano con degli spazi.
    La frase segnata con .short è quella della cronaca breve, e quella con .touch è per il telefono. Puoi cancellarle.
    Una riga che comincia con # non conta. Se correggi una lingua del gioco sono tutte così: togli il # e il suo spazio solo ai messaggi che cambi.

    Tutto verrà letto ad alta voce. Scrivi come si parla al tavolo, con le cose importanti all'inizio.
    Comincia da menu.ftl, table.ftl, card.ftl e dal table.ftl del tuo gioco preferito.
    In language.toml ci sono il nome della lingua e la sua voce.

    Per vedere che cosa manca e che cosa non va: sobremesa language check { $code }
language-unreadable =
    { $count ->
        [1] Non posso usare un file di questa lingua.
       *[other] Non posso usare { $count } file di questa lingua.
    } { $faults }
