settings-percent = { $percent }%
settings-language = Lingua
settings-name = Il mio nome
settings-no-name = senza nome
settings-ask-name = Come ti chiami? Puoi anche non scrivere niente.
settings-keys = Tasti
settings-wrap_menus = Menu circolari
settings-wrap_menus-hint = Dopo l'ultima voce torna la prima.
settings-lessons = Lezioni
settings-last_played = Ultimi giochi
settings-address = Indirizzo dell'ultimo tavolo
settings-tokens = Posti ad altri tavoli
settings-lessons_offered = Lezioni proposte
settings-setups = Ultimo tavolo di ogni gioco
settings-welcomed = Benvenuto

settings-speech-page = Voce e braille
settings-speech = Chi parla
settings-speech-auto = Il mio lettore o la voce di sistema
settings-speech-builtin = La voce del gioco
settings-speech-none = Nessuno, solo testo sullo schermo
settings-voice = Voce
settings-voice_rate = Velocità della voce
settings-usual-voice = La solita per questa lingua
settings-finding-voices = Sto cercando le altre.
settings-voices-found =
    { $count ->
        [0] Non ci sono altre voci.
        [1] Nell'elenco c'è una voce in più.
       *[other] Nell'elenco ci sono { $count } voci in più.
    }
settings-seat_voices = Una voce per ogni giocatore
settings-seat_voices-hint = Ognuno parla dal suo posto, senza il nome davanti. Non vale col ritmo senza pause.
settings-seat_voices_offered = Voci proposte
settings-genders = Voce di ogni persona
settings-gender-woman = voce di donna
settings-gender-man = voce d'uomo
settings-gender-neutral = voce neutra
settings-seat-voices-offer = Vuoi che ogni giocatore parli con la sua voce?
settings-seat-voices-offer-text = Sentirai ognuno dal suo posto, senza il nome davanti. Puoi cambiare idea nelle impostazioni della voce.
settings-seat-voices-yes = Sì, ognuno con la sua voce
settings-seat-voices-no = No, tutto con la stessa voce
settings-seat-voices-hear = Prima fammele sentire
settings-braille = Display braille
settings-braille-hint = Va un passo alla volta e mette l'ultima mossa e il tuo turno in una sola riga breve.
settings-typing_echo = Eco di digitazione
settings-typing_echo-hint = Toglila se il tuo lettore dice già le lettere.
settings-reader_speed = Velocità del mio lettore
settings-speed-text = Serve al gioco per non correre più del tuo lettore. Ora calcola { $speed } lettere al secondo.
settings-speed-listen = Misurala con una frase
settings-speed-how = Scegli questa opzione, ascolta la frase e sceglila di nuovo appena finisce.
settings-speed-sample = Giulia gioca il sette di spade e prende il tre di coppe e il quattro di bastoni. Poi Beppe cala il cavallo di denari, e qui finisce la frase.
settings-speed-unlikely = Questa misura non mi convince, quindi non cambio niente.
settings-speed-set = Fatto: { $speed } lettere al secondo.
settings-speed-slow = Lenta
settings-speed-normal = Normale
settings-speed-fast = Veloce
settings-speed-faster = Molto veloce
settings-speed-fastest = Velocissima

settings-play-page = Partita
settings-pace = Ritmo
settings-pace-instant = Senza pause
settings-pace-fast = Veloce
settings-pace-normal = Normale
settings-pace-slow = Lento
settings-pace-step = Passo passo, con un tasto
settings-narration = Cronaca
settings-narration-hint = Quella svelta dice il risultato e che cosa lo decide. Quella breve accorcia anche ogni mossa.
settings-narration-full = Completa
settings-narration-brisk = Svelta
settings-narration-short = Breve
settings-capture_hints = Annuncia che cosa prende ogni carta
settings-confirm_cards = Conferma ogni giocata
settings-chatter = Chiacchiere al tavolo
settings-chatter-hint = I giocatori del computer parlano a modo loro e commentano la partita. Al mus ti consultano prima di una puntata grossa.
settings-wait_after_count = Aspetta dopo il conteggio
settings-wait_after_count-hint = Non si ridanno le carte finché non lo chiedi tu.
settings-auto_signs = Segni automatici
settings-confirm_forced = Conferma le mosse obbligate a parchís

settings-sound-page = Suono
settings-sound = Ascolto con
settings-sound-headphones = Cuffie
settings-sound-speakers = Altoparlanti
settings-sound-mono = Un solo orecchio o altoparlante
settings-check = Prova sinistra e destra
settings-check-left = Sinistra.
settings-check-right = Destra.
settings-sound_language = Un suono per ogni carta
settings-sound_language-hint = Ogni seme ha il suo timbro e ogni valore la sua nota.
settings-audio_device = Dispositivo audio
settings-default-device = quello di sistema
settings-volume = Volume generale
settings-volume_table = Volume di carte, dadi e pedine
settings-volume_alerts = Volume degli avvisi
settings-volume_interface = Volume dei menu
settings-volume_signs = Volume dei segni
settings-volume_voice = Volume della voce del gioco

settings-screen-page = Schermo
settings-theme = Colori
settings-theme-felt = Tappeto verde
settings-theme-contrast = Contrasto elevato
settings-text_size = Dimensione del testo
settings-animations = Animazioni

## The first run

settings-welcome = Ti diamo il benvenuto a Sobremesa
settings-welcome-language = Sono solo { $count ->
       *[3] tre
        [4] quattro
    } domande. Spostati con le frecce o con Tab e scegli con Invio. In che lingua vuoi giocare?
settings-welcome-speed = Il tuo lettore non avvisa quando finisce una frase, e non voglio correre troppo. Scegli una velocità, o sali in cima all'elenco per misurarla.
settings-welcome-listen = Ora sentirai delle carte da un lato e dall'altro.
settings-welcome-sound = Le hai sentite prima a sinistra e poi a destra?
settings-welcome-headphones = Sì, in cuffia
settings-welcome-speakers = Sì, dagli altoparlanti
settings-welcome-mono = No, sento tutto dallo stesso punto
settings-welcome-again = Fammele risentire
