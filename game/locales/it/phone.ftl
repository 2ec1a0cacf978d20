## At the computer

phone-aim-camera = Col telefono su questo stesso wifi, inquadra con la fotocamera il quadrato del codice QR.
# The figures come one by one, and each comma is a pause.
phone-way-in =
    Senza fotocamera, scrivi nel browser del telefono: { $ip }, due punti, { $port }. Ti chiederà il codice: { $code }.{ $reachable ->
        [0] { " " }Attenzione: questo indirizzo funziona solo su questo computer.
       *[1] { "" }
    }
phone-dot = { ", punto, " }
phone-repeat = Ripeti l'indirizzo e il codice per i telefoni
phone-other-address = Prova un altro indirizzo
phone-links = Collega un telefono
phone-may-come-later = I telefoni che mancano possono entrare dopo.
phone-nobody-yet = Non è ancora entrato nessun telefono. Se non ci riescono, scegli «Se un telefono non entra».
phone-troubles = Se un telefono non entra
phone-troubles-text =
    Controlla che il telefono sia sullo stesso wifi di questo computer, e non sui dati mobili o su una VPN.
    Sulle reti per gli ospiti i dispositivi non si vedono tra loro: collegatevi alla rete principale.
    Se questo computer ha un firewall, deve lasciare che Sobremesa riceva connessioni dalla rete di casa.
    { $addresses ->
        [1] Se questo computer ha appena cambiato rete, aspetta qualche secondo e inquadra il nuovo quadrato.
       *[other] Questo computer ha { $addresses } indirizzi. Scegli «Prova un altro indirizzo», e il quadrato cambierà.
    }
    Se il browser cerca l'indirizzo invece di aprirlo, scrivici davanti http, due punti e due barre.
    Se avvisa che la pagina non è sicura, vai avanti: non è cifrata, e per questo è solo per la rete di casa.
phone-news-waiting = Torna il telefono di { $name }. Puoi restituirgli il posto dal menu, con { $key }.
phone-waiting-for = Tocca a { $name }, ma il suo telefono non è collegato. Trovi che cosa fare nel menu, con { $key }.
phone-give-to-computer = Porta { $name } qui, senza telefono
phone-lend-question = Le { $pieces } di { $name } restano segrete. Come giocherà?
phone-lend-ears = A orecchio, con le cuffie
phone-lend-eyes = A vista, con le { $pieces } sullo schermo solo al suo turno
phone-give-back = Fai tornare { $name } al suo telefono
phone-lent = Ora { $name } gioca su questo computer.
phone-given-back = { $name } torna a giocare dal suo telefono.

## On the phone

phone-door-code-needed = Scrivi il codice che dice il computer.
phone-door-code-wrong = Il codice non è questo.
phone-door-wait = Troppi codici sbagliati. Riprova tra { $seconds } secondi.
phone-door-who =
    { $count ->
        [0] Come ti chiami?
       *[other] Chi sei?
    }
phone-door-asking = Un momento: al computer devono confermare che sei tu.
phone-door-denied = Al computer hanno detto di no. Chi sei?
phone-door-full = Ora a questo tavolo non c'è posto per nessun altro.
phone-door-removed = Dal computer hanno tolto questo telefono dal tavolo. Per tornare, scrivi il codice.
phone-door-replaced = Stai giocando in un'altra scheda o su un altro dispositivo.
phone-door-closed = Il tavolo è stato chiuso. Se la partita riprende, tornerai al tuo posto senza fare niente.
phone-wait = Hai il posto { $number }. La partita si avvia dal computer.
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
phone-label-hand = La tua mano
phone-label-moves = Le tue mosse
phone-label-more = Altro
phone-label-close = Chiudi
phone-label-language = Lingua
phone-label-sound = Suono
phone-label-code = Codice
phone-label-enter = Entra
phone-label-name = Il tuo nome
phone-label-rename = Usa questo nome
phone-label-remark = Una frase per il tavolo
phone-label-say = Dilla
phone-label-offline = Manca la connessione col tavolo. Continuo a provare.
phone-label-here = Gioca qui
phone-label-advised = consigliata
