### $who is "me" or "other" for a seat, and "us" or "them" for a team; $name names either.
### Write "a", "di" or "con" before a name or a card: language.toml joins it to the article.

table-bot-names = Giulia, Beppe, Rosa, Gino, Lucia, Franco, Pina
table-numbered-player = Giocatore { $number }
table-you = tu
table-you-play = Giochi contro { $rivals }.
table-you-play-with = Giochi con { $partners } contro { $rivals }.
table-these-play = Giocano { $names }.
table-teams-play = Giocano { $first } contro { $second }.
table-headphones =
    { $named ->
        [1] { $called }, hai messo le cuffie? Le tue { $pieces } verranno dette ad alta voce.
       *[0] Chi gioca a orecchio ha messo le cuffie? Le sue { $pieces } verranno dette ad alta voce.
    }
table-by-mouse =
    { $count ->
        [1] { $names } gioca col mouse.
       *[other] { $names } giocano col mouse.
    }
table-i-am =
    { $who ->
        [me] Questa è la mia voce.
       *[other] Sono { $name }.
    }
table-press-to-start = Premi { $key } per cominciare.
table-go-on = { $key } per continuare.
table-hand-over =
    { $what ->
        [ears] Tocca a { $name }, che prende le cuffie e preme { $key }.
        [eyes] Tocca a { $name }, che si mette allo schermo e preme il pulsante.
        [headphones] { $called }, prima di sentire le tue { $pieces } controlla di avere le cuffie e premi { $key }.
       *[both] Tocca a { $name }, che si mette al computer e preme { $key }.
    }
table-turn =
    { $who ->
        [me] Tocca a te.
       *[other] Tocca a { $name }.
    }
table-no-turn = Un momento, non è ancora ora di giocare.
table-over = La partita è finita.
table-back = La partita riprende.
table-figure =
    { $who ->
        [me] tu { $figure }
        [us] voi { $figure }
       *[other] { $name } { $figure }
    }
table-scores = Punteggio: { $scores }.
    .short = { $scores }.
table-winner =
    { $who ->
        [me] Hai vinto la partita!
        [us] Avete vinto la partita!
        [them] Vincono la partita { $name }.
       *[other] Vince la partita { $name }.
    }
table-dealt = Si danno le carte.
table-pieces = carte
table-hand =
    { $who ->
        [me] Le tue carte: { $cards }.
       *[other] Le carte di { $name }: { $cards }.
    }
    .short =
        { $who ->
            [me] Hai { $cards }.
           *[other] { $name } ha { $cards }.
        }
table-empty-hand = Non hai carte in mano.
table-empty-hands = Nessuno ha carte in mano.
table-not-dealt = Le carte non sono ancora state date.
table-no-hand = Ora non ci sono carte da mostrare.
table-card = { $label }.
table-card-in-row =
    { $count ->
        [1] { $label }.
       *[other] { $label }, { $index } di { $count }.
    }
    .touch = { "" }
table-card-after-number = { $label }, carta { $index } di { $count }.
    .touch = { "" }

## Looking back

table-nothing-since = Dopo la tua ultima mossa non è successo niente.
table-no-history = La cronologia è vuota.
table-history-start = Inizio.
table-history-end = Fine.
table-history-copied =
    { $count ->
        [1] Cronologia copiata: una riga.
       *[other] Cronologia copiata: { $count } righe.
    }
table-no-clipboard = Gli appunti non rispondono.
table-history-opened = Apro la cronologia nel tuo editor.
table-no-editor = Non trovo un editor. La cronologia è in { $path }.
table-rules-title = Regole di questo tavolo
table-no-decisions = Qui non c'è niente da decidere: comanda il dado.
table-take-back-over = Non si può più annullare: la partita è decisa.
table-take-back-nothing = Non hai ancora fatto nessuna mossa.
table-taken-back =
    { $first ->
        [1] Mossa annullata. Questa partita non conterà nelle statistiche.
       *[0] Mossa annullata.
    }

## Menus and buttons

table-menu = Menu della partita
table-menu-back = Torna al tavolo
table-menu-leave = Salva ed esci
table-menu-voices = Le voci del tavolo
table-menu-speech = Voce a questo tavolo
table-menu-editor = Apri la cronologia nell'editor
table-menu-group = sottomenu
table-menu-playing = Gioca
table-menu-asking = Chiedi
table-menu-history = Cronologia e riepilogo
table-menu-devices = Suono e schermo
table-new-match = Nuova partita
table-new-match-question = Vuoi cominciare un'altra partita con gli stessi giocatori?
table-last-is-saved = La partita di prima resta salvata.
table-give-up =
    { $who ->
        [me] Mi arrendo
        [us] Ci arrendiamo
        [them] Si arrendono { $name }
       *[other] Si arrende { $name }
    }
table-give-up-question =
    { $who ->
        [me] La partita finisce, e la perdi. Ti arrendi?
        [us] La partita finisce, e la perdete. Vi arrendete?
        [them] La partita finisce per tutti. { $name } si arrendono?
       *[other] La partita finisce per tutti. { $name } si arrende?
    }
table-given-up =
    { $who ->
        [me] Hai abbandonato la partita.
        [us] Avete abbandonato la partita.
        [them] { $name } hanno abbandonato la partita.
       *[other] { $name } ha abbandonato la partita.
    }
table-retire-question =
    { $who ->
        [me] Se ti arrendi, perdi solo tu. Ti arrendi?
       *[other] Perde solo chi si arrende. { $name } si arrende?
    }
table-retire-and-end = Sì, e la partita finisce senza vincitore
table-retire-and-go-on = Sì, e gli altri continuano con il computer a quel posto
table-retired =
    { $who ->
        [me] Hai abbandonato la partita, e il computer continua al tuo posto.
       *[other] { $name } ha abbandonato la partita, e il computer continua al suo posto.
    }
table-no-winner = La partita finisce senza vincitore.
table-stand-in-wins = Vince la partita il computer, al posto di { $name }.
table-leave = Vuoi lasciare il tavolo?
table-leave-saved = La partita resta salvata.
table-leave-unsaved = Attenzione: non ho potuto salvare le ultime mosse. Andranno perse se chiudi il gioco prima che io riesca a salvarle.
table-ending = Fine della partita
table-again = Un'altra partita
table-another-game = Un altro gioco
table-who-plays = Chi gioca
table-review = Rivedi la partita
table-menu-button = Menu
table-hint-button = Consiglio
table-take-back-button = Annulla
table-review-button = Rivedi
table-remark-button = Commenta
table-why-button = Perché?
table-start-button = Comincia
table-go-on-button = Continua
table-ready-button = Sono { $name }

table-reaction-won =
    { $manner ->
        [common-1] Che bella partita!
        [common-2] Questa è andata bene!
        [common-3] Ne facciamo un'altra?
        [warm] È stata fortuna, davvero.
        [gruff] Come dev'essere.
        [playful] Chi perde lava i piatti!
        [old-hand] L'esperienza conta.
       *[formal] È stato un piacere.
    }
table-reaction-lost =
    { $manner ->
        [common-1] Ben giocato!
        [common-2] Voglio la rivincita!
        [common-3] Sarà per la prossima.
        [warm] Così è bello anche perdere.
        [gruff] Oggi non è giornata.
        [playful] Ho lasciato vincere!
        [old-hand] Si vince e si perde.
       *[formal] I miei più vivi complimenti.
    }
table-reaction = { $called }: { $said }
