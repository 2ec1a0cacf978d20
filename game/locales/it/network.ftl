## Creating

network-ask-name = Come ti chiami? Gli altri ti conosceranno con questo nome.
network-which-game = A che cosa giocate?
network-open = Apri il tavolo
network-room = Sala d'attesa
network-way-in = Codice e indirizzo
network-firewall = Il firewall di Windows
network-firewall-advice =
    { $phones ->
        [1] Non è ancora entrato nessuno. Se non ci riescono, scegli «Se un telefono non entra» o «Il firewall di Windows».
       *[0] Non è ancora entrato nessuno. Se non ci riescono, scegli «Il firewall di Windows».
    }
network-firewall-steps =
    La domanda del firewall potrebbe essere ancora aperta. Cercala con Alt più Tab, e scegli «Consenti».
    Se è stata annullata, Windows blocca il gioco e non lo chiede più. Per rimediare serve un account di amministratore.
    Premi Windows più R, scrivi wf.msc (W, F, punto, M, S, C) e premi Invio.
    Scendi con la freccia fino a «Regole connessioni in entrata», e passa all'elenco con Tab.
    Scrivi Sobremesa per arrivare alla sua regola, premi Canc e conferma. Ripeti finché non ne resta nessuna: di solito sono due.
    Chiudi il gioco e riapri il tavolo. Quando Windows lo chiede, seleziona le reti private e scegli «Consenti».
    Il tuo wifi deve essere una rete privata. Premi Windows più I, e controlla in «Rete e Internet», «Proprietà».
network-code = Codice: { $code }
network-code-and-address = Codice per entrare: { $code }. Indirizzo: { $address }.
network-taken = siete { $taken } su { $total }
network-bots-fill = I posti liberi li prende il computer.
network-place =
    { $state ->
        [free] libero
        [bot] il computer
        [away] { $name }, senza connessione
       *[here] { $name }
    }
network-hidden = Su questa rete non posso annunciare il tavolo: gli altri dovranno scriverne l'indirizzo.
network-open-hands = Si gioca a { $pieces } scoperte.
network-remove-question = Vuoi liberare il posto di { $name }?
network-close-question = Vuoi chiudere il tavolo?

## Joining

network-nearby = Tavoli vicini
network-searching = Cerco dei tavoli. Per ora non ce ne sono.
network-cannot-search = Su questa rete non posso cercare tavoli.
network-summary =
    { $started ->
        [1] { $nick }, { $game }, partita in corso
       *[0] { $nick }, { $game }, { $taken } su { $total }
    }
network-other-version = { $nick }, con un'altra versione di Sobremesa
network-table-found = C'è un tavolo: { $table }.
network-table-gone = Si chiude un tavolo: { $table }.
network-type-address = Scrivi un indirizzo
network-ask-address = Qual è l'indirizzo del tavolo?
network-address = Indirizzo: { $address }.
network-join = Unisciti
network-ask-code = Qual è il codice del tavolo? Lo sa chi l'ha aperto.
network-connecting = Connessione in corso
network-calling = Chiamo { $address }
network-seated = Hai il posto { $number }.
network-waiting = In attesa che cominci la partita
network-leave = Lascia il tavolo
network-seat-is-kept = Il posto resta tuo: per tornare, unisciti di nuovo.
network-host-saves = La partita si salva da sola sul computer che ha aperto il tavolo.
network-stay = Aspetta un'altra partita
network-stay-help = Comincerà da sola, se chi ha aperto il tavolo sceglie di farne un'altra.

## Comings and goings

network-arrived = Arriva { $name }: { $count }.
network-left = Se ne va { $name }: { $count }.
network-returned = Torna { $name }.
network-turned-away =
    { $side ->
        [newer] Qualcuno ha provato a unirsi con una versione più recente di Sobremesa. Per giocare insieme, aggiorna la tua.
       *[older] Qualcuno ha provato a unirsi con una versione più vecchia di Sobremesa. Deve aggiornare la sua.
    }
network-stand-in = Il computer gioca per { $name } finché non torna.
network-seat-a-bot = Fai giocare il computer per { $name }
network-waiting-for = Tocca a { $name }, che è senza connessione.
network-expected =
    { $count ->
        [1] Il tavolo è aperto: deve ancora tornare { $names }.
       *[other] Il tavolo è aperto: devono ancora tornare { $names }.
    }
network-lost = Manca la connessione col tavolo. Continuo a provare.
network-back = La connessione è tornata.
network-adjourned = Chi ha aperto il tavolo ha salvato la partita e l'ha lasciata. Se la riprende, tornerai al tuo posto senza fare niente.
network-set-back = La connessione è tornata. L'ultima mossa non era stata salvata, e va rifatta.
network-another = Al tuo tavolo è cominciata un'altra partita.
network-your-turn = Al tavolo tocca a te.
