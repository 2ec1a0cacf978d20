tute-title = { $preset_name }, { $target ->
        [1] a una ronda
       *[other] a { $target } rondas
    }.

## Setting up

tute-option-target = Rondas para ganar
tute-option-tutes = Tute de reyes o de caballos
tute-option-tutes-hint = Los cuatro reyes o los cuatro caballos ganan la ronda.

## Keys

tute-key-cantes = Los cantes
tute-key-swap = Cambiar la muestra
tute-key-trick = La baza
tute-key-last-trick = La última baza
tute-key-hand = Mis cartas
tute-key-hand-sounds = Mis cartas, en sonidos
tute-key-trumps = El triunfo y la muestra
tute-key-stock = Cuántas cartas quedan
tute-key-points = Mis puntos
tute-key-all-points = Los puntos de cada cual
tute-key-card =
    { $number ->
        [0] Una de mis cartas
       *[other] Mi carta { $number }
    }

## Statistics and the review

tute-feat-deals = Rondas jugadas: { $count }.
tute-feat-deals-won = Rondas ganadas: { $count }.
tute-feat-tricks = Bazas ganadas: { $count }.
tute-feat-swaps = Muestras cambiadas: { $count }.
tute-feat-capotes = Capotes, ganando todas las bazas: { $count }.
tute-league-column = Rondas ganadas
tute-review-too-soon = Podrás repasar cuando termine la primera ronda.
tute-feat-forties = Las cuarenta cantadas: { $count }.
tute-feat-twenties = Veintes cantados: { $count }.
tute-feat-tutes = Tutes: { $count }.

## Learn the sounds

tute-sounds-tute = Tute
tute-sound-arrastro = Un arrastre
tute-sound-cante-20 = Veinte
tute-sound-cante-40 = Las cuarenta
tute-sound-tute = Un tute
