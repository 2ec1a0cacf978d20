app-name = Sobremesa
app-tagline =
    I giochi di famiglia,
    a orecchio e a vista
app-no-such-key = Qui questo tasto non fa niente. Per l'aiuto premi { $help }.
app-nothing-said = Non ho ancora detto niente.
app-all-text-fits = Il testo si vede già tutto.
app-volume = Volume { $volume }.
app-full-screen = Schermo intero.
app-windowed = In finestra.
app-no-audio = Non trovo nessun dispositivo audio: si gioca senza suoni.
app-audio-back = L'audio è tornato.
app-no-speech = Non risponde nessun lettore di schermo e nessuna voce: tutto compare per iscritto.
app-no-window = Non riesco ad aprire la finestra: { $reason }
app-fatal = Sobremesa deve fermarsi per un errore imprevisto: { $reason }. I dettagli sono in { $log }.
app-report-saved = Il risultato è in { $path }.
app-fault =
    { $logged ->
        [1] C'è stato un errore imprevisto. Se stavi giocando, ritrovi la partita in Continua. I dettagli sono in { $log }.
       *[0] C'è stato un errore imprevisto e non ho potuto annotare i dettagli.
    }
