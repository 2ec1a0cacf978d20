escoba-title =
    { $inverse ->
        [1] { $preset_name } al revés
       *[0] { $preset_name }
    }, a { $target } { $target ->
        [1] punto
       *[other] puntos
    }{ escoba-with-house-rules }.

# What clearing the table is called, for other messages to quote. A language that keeps Scopa's own
# word adds the cases [scopa] and [scopone].
escoba-sweep =
    { $preset ->
       *[other] escoba
    }
    .capital =
        { $preset ->
           *[other] Escoba
        }

## Setting up

escoba-first-question = ¿Por suma o de quince?
escoba-answer-francesa = Por suma
escoba-answer-quince = De quince
escoba-preset-francesa-hint = Tu carta coge las que sumen su valor, como en las salas de juego en línea.
escoba-preset-quince-hint = Tu carta coge las que sumen quince con ella. Baraja española.
escoba-preset-scopa-hint = La italiana: por suma, con baraja española y primiera.
escoba-preset-scopone-hint = Scopa por parejas, con todas las cartas repartidas de una vez.
escoba-option-target =
    { $inverse ->
        [1] Puntos para terminar
       *[0] Puntos para ganar
    }
escoba-option-teams = Por equipos
escoba-option-teams-hint = Los asientos alternos juegan juntos.
escoba-option-single_first = La carta igual va primero
escoba-option-single_first-hint = Si hay una carta del mismo valor, no se puede coger una suma.
escoba-option-primiera = Primiera
escoba-option-primiera-hint = En vez de contar los sietes, se suma la mejor carta de cada palo.
escoba-option-last_sweep = { escoba-sweep.capital } con la última carta
escoba-option-last_sweep-hint = Si puntúa dejar la mesa vacía con la última carta de la ronda.
escoba-option-bonuses = Puntos dobles
escoba-option-bonuses-hint = Por todos los oros, los cuatro sietes, o dejar a los demás con menos de diez cartas.
escoba-option-scientifico = Científico
escoba-option-scientifico-hint = Diez cartas cada uno y la mesa vacía.
escoba-players-uneven = No pueden jugar { $given }: 36 cartas no se reparten por igual de tres en tres. Pueden ser: { $allowed }.

## Keys

escoba-key-table = Cartas de la mesa
escoba-key-walk-table = Recorrer la mesa
escoba-key-table-sounds = La mesa, en sonidos
escoba-key-card =
    { $number ->
        [0] Una carta de la mesa
       *[other] Carta { $number } de la mesa
    }
escoba-key-hand = Mis cartas
escoba-key-hand-sounds = Mis cartas, en sonidos
escoba-key-captured = Lo que llevo cogido
escoba-key-all-captured = Lo que lleva cogido cada cual
escoba-key-walk-captured = Recorrer las cartas cogidas

## Statistics

escoba-feat-escobas = Escobas: { $count }.
