escoba-title =
    { $inverse ->
        [1] { $preset_name } a perdere
       *[0] { $preset_name }
    }, { $target ->
        [1] a un punto
       *[other] a { $target } punti
    }{ escoba-with-house-rules }.

# What clearing the table is called. It is the same at every table, so no message need quote it.
escoba-sweep = scopa

## Setting up

escoba-first-question = A somma o a quindici?
escoba-answer-francesa = A somma
escoba-answer-quince = A quindici
escoba-preset-francesa-hint = Come nelle sale da gioco spagnole in rete: prendi a scelta la carta uguale o una somma, e contano i sette invece della primiera.
escoba-preset-quince-hint = L'escoba spagnola: la tua carta prende quelle con cui fa quindici.
escoba-preset-scopa-hint = Quella classica: carte, denari, settebello e primiera.
escoba-preset-scopone-hint = Scopa a coppie, con tutte le carte date in una volta.
escoba-option-target =
    { $inverse ->
        [1] Punti per finire
       *[0] Punti per vincere
    }
escoba-option-teams = A squadre
escoba-option-teams-hint = I posti alterni giocano insieme.
escoba-option-single_first = Prima la carta uguale
escoba-option-single_first-hint = Se c'è una carta dello stesso valore, non si può prendere una somma.
escoba-option-primiera = Primiera
escoba-option-primiera-hint = Invece di contare i sette, si somma la carta migliore di ogni seme.
escoba-option-last_sweep = Scopa con l'ultima carta
escoba-option-last_sweep-hint = Se vale la scopa fatta con l'ultima carta della smazzata.
escoba-option-bonuses = Punti doppi
escoba-option-bonuses-hint = Per tutti i denari, per i quattro sette, o se lasci gli altri con meno di dieci carte.
escoba-option-scientifico = Scientifico
escoba-option-scientifico-hint = Dieci carte a testa e nessuna in tavola.
escoba-players-uneven = Non si può giocare in { $given }: 36 carte non si dividono in parti uguali a tre per volta. Si può giocare in: { $allowed }.

## Keys

escoba-key-table = Le carte in tavola
escoba-key-walk-table = Scorri le carte in tavola
escoba-key-table-sounds = La tavola, in suoni
escoba-key-card =
    { $number ->
        [0] Una carta in tavola
       *[other] Carta { $number } in tavola
    }
escoba-key-hand = Le mie carte
escoba-key-hand-sounds = Le mie carte, in suoni
escoba-key-captured = Le mie prese
escoba-key-all-captured = Le prese di tutti
escoba-key-walk-captured = Scorri le carte prese

## Statistics

escoba-feat-escobas = Scope: { $count }.
