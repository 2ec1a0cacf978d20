escoba-title =
    { $inverse ->
        [1] Inverse { $preset_name }
       *[0] { $preset_name }
    }, to { $target } { $target ->
        [1] point
       *[other] points
    }{ escoba-with-house-rules }.

# What clearing the table is called, for other messages to quote. Scopa keeps its own word.
escoba-sweep =
    { $preset ->
        [scopa] scopa
        [scopone] scopa
       *[other] escoba
    }
    .capital =
        { $preset ->
            [scopa] Scopa
            [scopone] Scopa
           *[other] Escoba
        }
    .a =
        { $preset ->
            [scopa] a scopa
            [scopone] a scopa
           *[other] an escoba
        }
    .capital-a =
        { $preset ->
            [scopa] A scopa
            [scopone] A scopa
           *[other] An escoba
        }

## Setting up

escoba-first-question = By sum, or by fifteen?
escoba-answer-francesa = By sum
escoba-answer-quince = By fifteen
escoba-preset-francesa-hint = Your card takes those that add up to its value, as in online card rooms.
escoba-preset-quince-hint = Your card takes those that make fifteen with it. Spanish deck.
escoba-preset-scopa-hint = The Italian game: by sum, with the Spanish deck and the primiera.
escoba-preset-scopone-hint = Scopa in pairs, with all the cards dealt at once.
escoba-option-target =
    { $inverse ->
        [1] Points that end the match
       *[0] Points to win
    }
escoba-option-teams = Teams
escoba-option-teams-hint = Alternate seats play together.
escoba-option-single_first = An equal card comes first
escoba-option-single_first-hint = Where there is a card of the same value, a sum cannot be taken.
escoba-option-primiera = Primiera
escoba-option-primiera-hint = Instead of counting sevens, add up the best card of each suit.
escoba-option-last_sweep = { escoba-sweep.capital } with the last card
escoba-option-last_sweep-hint = Whether clearing the table with the very last card of a deal scores.
escoba-option-bonuses = Double points
escoba-option-bonuses-hint = For all the coins, all four sevens, or leaving the others fewer than ten cards.
escoba-option-scientifico = Scientifico
escoba-option-scientifico-hint = Ten cards each, and an empty table.
escoba-players-uneven = { $given } cannot play: 36 cards do not deal out evenly to them in threes. Players can number: { $allowed }.

## Keys

escoba-key-table = The cards on the table
escoba-key-walk-table = Walk the table
escoba-key-table-sounds = The table, as sounds
escoba-key-card =
    { $number ->
        [0] One card on the table
       *[other] Card { $number } on the table
    }
escoba-key-hand = My cards
escoba-key-hand-sounds = My cards, as sounds
escoba-key-captured = What I have captured
escoba-key-all-captured = What each side has captured
escoba-key-walk-captured = Walk the captured cards

## Statistics

escoba-feat-escobas = Escobas: { $count }.
