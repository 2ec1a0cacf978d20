people-nobody = Non c'è ancora nessuno.
people-add = Aggiungi qualcuno
people-added = Ora { $name } è in famiglia.
people-ask-name = Come si chiama?
people-needs-name = Serve un nome. Come si chiama?
people-already = C'è già qualcuno che si chiama { $name }. È la stessa persona?
people-another-name = Aggiungi un cognome o un soprannome. Come si chiama?
people-ask-kind = Come gioca { $name }?
people-kind-human = a orecchio e a vista
people-kind-ears = solo a orecchio
people-kind-eyes = solo a vista
people-kind-phone = col suo telefono
people-kind-guest = su un altro computer

## One person's page

people-name = Nome
people-no-name = nessuno
people-kind = Come gioca
people-face = Faccia
people-voice = Voce
people-language = Lingua del suo telefono
people-browsers-language = quella del suo browser
people-as-the-computer =
    { $is_on ->
        [1] come nelle impostazioni, cioè sì
       *[0] come nelle impostazioni, cioè no
    }
people-forget = Dimentica i suoi telefoni
people-no-phones = Non ricordo nessun suo telefono.
people-forget-question = Dimenticare i telefoni di { $name }?
people-forget-text = I suoi telefoni e computer dovranno dire di nuovo di chi sono.
people-forgotten = Telefoni dimenticati.
people-merge = Unisci a un'altra persona
people-nobody-else = Non c'è nessun altro in famiglia.
people-merge-with = Chi è la stessa persona di { $name }?
people-name-taken =
    { $is_removed ->
        [1] C'era già qualcuno che si chiamava { $name }.
       *[0] C'è già qualcuno che si chiama { $name }.
    }
people-merge-question = Unire { $names }?
people-merge-text = Saranno una sola persona, { $name }, con le partite e i telefoni di entrambe. Non si può annullare.
people-merged = Ora sono una sola persona: { $name }.
people-remove = Togli dalla famiglia
people-remove-question = Togliere { $name } dalla famiglia?
people-remove-text = Non sarà in nessun elenco, e dimenticherò i suoi telefoni. Se aggiungi di nuovo il suo nome, ritrova le sue partite.
people-removed = { $name } non è più nell'elenco.

## Names that sound alike

people-same = { $names } sono la stessa persona?
people-matches =
    { $count ->
        [0] { $name }: nessuna partita.
        [1] { $name }: una partita.
       *[other] { $name }: { $count } partite.
    }
people-are-one = Sì, sono la stessa
people-are-two = No, sono due persone
people-which-spelling = Come si scrive?
people-accented =
    { $has_accent ->
        [1] { $name } con l'accento
       *[0] { $name } senza accento
    }
people-spelt = { $name } ({ $letters })
# A voice may read this letter alone as a word.
people-letter-y = ipsilon
people-marked-letter =
    { $mark ->
        [grave] { $letter } con accento grave
        [diaeresis] { $letter } con dieresi
       *[acute] { $letter } con accento acuto
    }

## Faces. What tells one from another comes first.

people-face-taken =
    { $count ->
        [1] Ce l'ha già { $names }.
       *[other] Ce l'hanno già { $names }.
    }
people-face-white-bun = chignon bianco, occhiali e orecchini, in là con gli anni
people-face-grey-curls = ricci grigi e orecchini, in là con gli anni
people-face-long-black = capelli neri lunghi e orecchini
people-face-auburn-bob = caschetto ramato e occhiali
people-face-blond-ponytail = coda bionda
people-face-black-curls = ricci neri, pelle scura e orecchini
people-face-ginger-bunches = codini rossi e lentiggini
people-face-brown-bun = chignon castano, pelle ambrata e occhiali
people-face-beret = basco e baffi bianchi, in là con gli anni
people-face-bald-glasses = testa calva, capelli grigi e occhiali, in là con gli anni
people-face-black-beard = barba nera, capelli corti e pelle ambrata
people-face-brown-quiff = ciuffo castano e baffi
people-face-black-tufts = ricci neri corti, pelle scura e occhiali
people-face-blond-spikes = capelli biondi a spazzola e lentiggini
people-face-auburn-mop = frangia ramata e occhiali
people-face-ginger-beard = barba rossa e testa calva
people-face-white-tufts = ricci bianchi corti e occhiali, in là con gli anni
people-face-brown-mop = frangia castana
people-face-auburn-tufts = ricci ramati corti
people-face-blond-crop = capelli biondi corti e occhiali
people-face-black-bob = caschetto nero e pelle ambrata
people-face-black-quiff = ciuffo nero, pelle scura e occhiali
people-face-ginger-spikes = capelli rossi a spazzola e lentiggini
