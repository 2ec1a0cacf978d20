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
setup-kind-human-hint = Sente le sue carte e le vede sullo schermo.
setup-kind-ears = persona che gioca a orecchio
setup-kind-ears-hint = Usa cuffie e tastiera. Le sue carte non compaiono mai sullo schermo.
setup-kind-eyes = persona che gioca a vista
setup-kind-eyes-hint = Usa schermo e mouse. Le sue carte non vengono mai dette ad alta voce.
setup-kind-guest = persona su un altro computer
setup-kind-guest-hint = Si unisce dalla rete di casa.
setup-kind-phone = persona col suo telefono
setup-kind-phone-hint = Ha le carte nel browser del telefono, tramite il wifi di casa.
setup-kind-easy = computer facile
setup-kind-easy-hint = Gioca d'istinto, senza pensare al dopo.
setup-kind-normal = computer normale
setup-kind-normal-hint = Ragiona sulle sue mosse.
setup-kind-expert = computer esperto
setup-kind-expert-hint = Conta le carte e impara come giochi.
setup-open-hands = Carte scoperte
setup-open-hands-hint = Per giocare coi bambini: le carte di tutti si vedono e vengono dette ad alta voce.
