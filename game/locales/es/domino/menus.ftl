domino-title = { $preset_name }, a { $target ->
        [1] un punto
       *[other] { $target } puntos
    }.
domino-table-pieces = fichas

## Setting up

domino-preset-espanol-hint = A 200. Quien gana se apunta los tantos de todas las manos.
domino-preset-latino-hint = A 100. Quien gana se apunta solo los tantos de los rivales.
domino-option-target = Puntos para ganar
domino-option-teams = Por parejas
domino-option-teams-hint = Los asientos alternos juegan juntos.
domino-option-rivals_only = Contar solo a los rivales
domino-option-rivals_only-hint = Quien gana no se apunta los tantos que quedan en su bando.

## Keys

domino-key-ends = Las puntas
domino-key-walk = Recorrer la cadena
domino-key-hand = Mis fichas
domino-key-passes = Quién ha fallado a qué
domino-key-held = Cuántas fichas tiene cada cual
domino-key-opener = La salida
domino-key-pips = Mis tantos
domino-key-number =
    { $number ->
        [1] Las blancas
        [2] Los pitos
        [3] Los doses
        [4] Los treses
        [5] Los cuatros
        [6] Los cincos
        [7] Los seises
       *[other] Las fichas de un número
    }

## Statistics and the review

domino-feat-deals = Rondas jugadas: { $count }.
domino-feat-deals-won = Rondas ganadas: { $count }.
domino-feat-dominoes = Veces que has dominado: { $count }.
domino-feat-capicuas = Capicúas: { $count }.
domino-feat-cierres = Cierres hechos y ganados: { $count }.
domino-league-column = Dominadas
domino-review-too-soon = Podrás repasar cuando termine la primera ronda.

## Learn the sounds

domino-sounds-domino = Dominó
domino-sound-stir = Se remueven las fichas
domino-sound-tile = Una ficha de tu mano
domino-sound-tile-fits = Una ficha que puedes poner
domino-sound-open-end = Una punta, más aguda cuanto más alto es su número
domino-sound-tile-laid = Se pone una ficha
domino-sound-double-laid = Se pone un doble
domino-sound-tile-drawn = Una ficha se desliza por la mesa
domino-sound-knock = Alguien pasa
domino-sound-cierre = Un cierre
domino-sound-last-tile = Alguien pone su última ficha
