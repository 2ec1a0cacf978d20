setup-start = Comincia
setup-preset = Variante
setup-players = Giocatori
setup-player-count = { $count } giocatori
setup-seat =
    { $team ->
        [0] Posto { $number }
       *[other] Posto { $number }, squadra { $team }
    }
setup-seat-value = { $name }, { $kind }
setup-level = Livello del computer
setup-level-easy = facile
setup-level-normal = normale
setup-level-expert = esperto
setup-level-mixed = secondo il posto
setup-who = Chi gioca
setup-temper = Carattere
setup-temper-prudent = prudente
setup-temper-prudent-hint = Chiede mus più spesso, punta meno e non bluffa quasi mai.
setup-temper-balanced = senza eccessi
setup-temper-balanced-hint = Se gioca con te, non rischia mai il gioco con un bluff.
setup-temper-bold = audace
setup-temper-bold-hint = Taglia prima, punta più spesso e più forte, e bluffa.
setup-name = Nome
setup-ask-name = Come si chiama?
setup-name-taken = Al tavolo c'è già { $other }, e { $name } suona uguale. Aggiungi un cognome o un soprannome.
setup-done = Fatto
setup-kind-person = persona
setup-kind-bot = computer
setup-kind-human = persona
setup-kind-human-hint = Sente le sue { $pieces } e le vede sullo schermo.
setup-kind-ears = persona che gioca a orecchio
setup-kind-ears-hint = Usa cuffie e tastiera. Le sue { $pieces } non compaiono mai sullo schermo.
setup-kind-eyes = persona che gioca a vista
setup-kind-eyes-hint = Usa schermo e mouse. Le sue { $pieces } non vengono mai dette ad alta voce.
setup-kind-guest = persona su un altro computer
setup-kind-guest-hint = Si unisce dalla rete di casa.
setup-kind-phone = persona col suo telefono
setup-kind-phone-hint = Ha le { $pieces } nel browser del telefono, tramite il wifi di casa.
setup-kind-easy = computer facile
setup-kind-easy-hint = Gioca d'istinto, senza pensare al dopo.
setup-kind-normal = computer normale
setup-kind-normal-hint = Ragiona sulle sue mosse.
setup-kind-expert = computer esperto
setup-kind-expert-hint = Conta le { $pieces } e impara come giochi.
setup-open-hands = { $pieces } scoperte
setup-open-hands-hint = Per giocare coi bambini: tutte le mani si vedono e vengono dette ad alta voce.

## Who plays

setup-nobody = nessuno
setup-who-hint = Segna chi gioca. Il computer prende i posti che avanzano.
setup-last-time = Quelli dell'ultima volta
setup-invite = Falli entrare col telefono
setup-plays = gioca { $way }
setup-plays-not = non gioca
setup-watches = guarda soltanto
setup-expected = gioca { $way }, e deve ancora entrare
setup-someone-phone = qualcuno col suo telefono
setup-someone-guest = qualcuno su un altro computer
setup-ways = Come gioca ciascuno
setup-table-full = In questo gioco i posti sono al massimo { $high }. Prima togli qualcuno.
setup-bots =
    { $count ->
        [0] Tutti i posti sono di persone.
        [1] Il computer prende un posto.
       *[other] Il computer prende { $count } posti.
    }
setup-changes-seats = Scambia il posto con chi è seduto qui.
setup-ask-own-name = Come ti chiami? Gli altri ti conosceranno così. Se non scrivi niente, sarai { $name }.

## Teams

setup-teams = Squadre
setup-teams-value = { $first } contro { $second }
setup-draw-teams = Sorteggia le squadre
setup-teams-drawn = Il sorteggio: { $teams }.
setup-draw-later = Manca ancora qualcuno. Si sorteggia in sala d'attesa, tra chi arriva.

## Keeping cards secret

setup-secrecy-question = { $name }, come teniamo segrete le tue { $pieces }?
setup-secrecy-of-several = Come teniamo segrete le { $pieces } di ciascuno?
setup-secrecy-once = Lo chiedo una volta sola. Si cambia in La famiglia.
setup-secrecy-ears = solo in cuffia
setup-secrecy-ears-hint = Quando al tuo tavolo c'è altra gente, non compaiono mai sullo schermo.
setup-secrecy-eyes = solo sullo schermo
setup-secrecy-eyes-hint = Quando al tuo tavolo c'è altra gente, non vengono mai dette ad alta voce.
setup-secrecy-human = in tutti e due i modi
setup-secrecy-human-hint = Si sentono e si vedono. Va bene se nessun altro sente la voce o vede lo schermo.

## Another game

setup-another-game = A cosa giochiamo adesso?
setup-game-variant = { $game }, { $variant }
setup-game-in-pairs = { $game }, a coppie
setup-fits-no-teams = { $fit }, ognuno per sé
setup-fits =
    { $count ->
        [2] per tutti e due
        [3] per tutti e tre
        [4] per tutti e quattro
        [5] per tutti e cinque
        [6] per tutti e sei
       *[other] per tutti
    }
setup-fits-with-bots =
    { $count ->
        [1] col computer in un posto
       *[other] col computer in { $count } posti
    }
setup-fits-but =
    { $count ->
        [1] uno guarda
       *[other] { $count } guardano
    }
setup-left-out =
    { $count ->
        [1] Non c'è posto per { $names }.
       *[other] Non ci sono posti per { $names }.
    }
setup-rules-first = Scegli prima le regole
setup-rules-of-which = Di quale gioco?

## Closing the table

setup-close = Chiudi il tavolo
setup-close-question = Chiudere il tavolo per tutti?
setup-connected =
    { $count ->
        [0] Non c'è nessuno collegato.
        [1] Al tavolo c'è ancora { $names }.
       *[other] Al tavolo ci sono ancora { $names }.
    }
setup-unlinked =
    { $count ->
        [1] { $names } ora è senza connessione.
       *[other] { $names } ora sono senza connessione.
    }
setup-closed = Tavolo chiuso.
