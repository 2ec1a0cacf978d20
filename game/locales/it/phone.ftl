## At the computer

phone-aim-camera = Col telefono su questo stesso wifi, inquadra con la fotocamera il quadrato del tuo posto.
# The figures come one by one, and each comma is a pause.
phone-way-in =
    Senza fotocamera, scrivi nel browser del telefono: { $ip }, due punti, { $port }. Ti chiederà il codice: { $code }.{ $reachable ->
        [0] { " " }Attenzione: questo indirizzo funziona solo su questo computer.
       *[1] { "" }
    }
phone-dot = { ", punto, " }
phone-address-and-code = { $address }  ·  Codice: { $code }
phone-repeat = Ripeti l'indirizzo e il codice per i telefoni
phone-other-address = Prova un altro indirizzo
phone-links = Collega un telefono
phone-may-come-later = I telefoni che mancano possono entrare dopo.
phone-nobody-yet = Non è ancora entrato nessun telefono. Se non ci riescono, scegli «Se un telefono non entra».
phone-troubles = Se un telefono non entra
phone-troubles-text =
    Controlla che il telefono sia sullo stesso wifi di questo computer, e non sui dati mobili o su una VPN.
    Sulle reti per gli ospiti i dispositivi non si vedono tra loro: collegatevi alla rete principale.
    Se Windows ha chiesto del firewall, consenti Sobremesa sulle reti private. E imposta il tuo wifi come rete privata, non pubblica.
    { $addresses ->
        [1] Se questo computer ha appena cambiato rete, chiudi il tavolo e riaprilo.
       *[other] Questo computer ha { $addresses } indirizzi. Scegli «Prova un altro indirizzo», e i quadrati cambieranno.
    }
    Se il browser cerca l'indirizzo invece di aprirlo, scrivici davanti http, due punti e due barre.
    Se avvisa che la pagina non è sicura, vai avanti: non è cifrata, e per questo è solo per la rete di casa.
phone-news-arrived = Entra il telefono di { $name }.
phone-news-returned = Torna il telefono di { $name }.
phone-news-renamed = Al posto { $number } gioca { $name }.
phone-news-away = Il telefono di { $name } si è scollegato.
phone-news-wanted = Un altro telefono chiede il posto di { $name }. Lo avrà solo se glielo date da questo computer.
phone-news-waiting = Torna il telefono di { $name }. Puoi restituirgli il posto dal menu, con { $key }.
phone-waiting-for = Tocca a { $name }, ma il suo telefono non è collegato. Trovi che cosa fare nel menu, con { $key }.
phone-give-to-bot = Fai giocare il computer per { $name }
phone-give-to-computer = Porta { $name } qui, senza telefono
phone-lend-question = Le carte di { $name } restano segrete. Come giocherà?
phone-lend-ears = A orecchio, con le cuffie
phone-lend-eyes = A vista, con le carte sullo schermo solo al suo turno
phone-give-back = Fai tornare { $name } al suo telefono
phone-bot-plays = Il computer gioca per { $name } finché non torna il suo telefono.
phone-lent = Ora { $name } gioca su questo computer.
phone-given-back = { $name } torna a giocare dal suo telefono.
phone-replace = Dai a un altro telefono il posto di { $name }
phone-free-question = Vuoi dare a un altro telefono il posto di { $name }?
phone-freed = Il posto è libero per un altro telefono.

## On the phone

phone-door-code-needed = Scrivi il codice che dice il computer.
phone-door-code-wrong = Il codice non è questo.
phone-door-wait = Troppi codici sbagliati. Riprova tra { $seconds } secondi.
phone-door-choose = Scegli il tuo posto.
phone-door-taken = Quel posto è già di un altro telefono. Inquadra il quadrato di un posto libero, o scrivi il codice.
phone-door-full = Non ci sono più posti liberi. Se uno è tuo, chiedi a chi sta al computer di darlo a un altro telefono.
phone-door-removed = Dal computer hanno dato il tuo posto a un altro telefono.
phone-door-replaced = Il tuo posto è aperto in un'altra scheda.
phone-door-closed = Il tavolo è stato chiuso. Se la partita riprende, tornerai al tuo posto senza fare niente.
phone-seat =
    { $state ->
        [unnamed] { $seat }: libero
        [free] { $seat }: libero, per { $name }
        [bot] { $seat }: il computer
       *[here] { $seat }: { $name }
    }
phone-wait = Hai il posto { $number }. La partita si avvia dal computer.
phone-called = Ti chiami { $name }.
phone-is-lent = Il tuo posto ora si gioca dal computer. Chiedi lì che te lo restituiscano.
phone-table-held = Il tavolo aspetta che al computer vadano avanti.
phone-again = Per farne un'altra, sceglietelo dal computer.
phone-missed = Mentre non c'eri:
phone-stale = Il tavolo era cambiato, quindi quel tocco non vale.
phone-history = Cronologia, dalla fine
phone-last-count = Ultimo conteggio
# What a screen reader gets for a group of pieces: its name, and then the pieces or their number.
phone-zone = { $label }: { $contents }
phone-label-scores = Giocatori e punteggio
phone-label-match = La partita
phone-label-news = Cos'è successo
phone-label-table = In tavola
phone-label-hand = Le tue carte
phone-label-moves = Le tue mosse
phone-label-more = Altro
phone-label-close = Chiudi
phone-label-language = Lingua
phone-label-sound = Suono
phone-label-code = Codice
phone-label-enter = Entra
phone-label-name = Il tuo nome
phone-label-rename = Usa questo nome
phone-label-offline = Manca la connessione col tavolo. Continuo a provare.
phone-label-here = Gioca qui
phone-label-advised = consigliata
