brisca-title = { $preset_name }, { $target ->
        [1] a una ronda
       *[other] a { $target } rondas
    }.

## Setting up

brisca-option-target = Rondas para ganar
brisca-preset-brisca-hint = La española: se puede cambiar la muestra.
brisca-preset-briscola-hint = La italiana: sin cambio, y al final los compañeros se enseñan las cartas.
brisca-option-teams = Por equipos
brisca-option-teams-hint = Los asientos alternos juegan juntos.
brisca-option-exchange = Cambio de la muestra
brisca-option-exchange-hint = Tras ganar una baza, el siete de triunfo se cambia por una carta más alta, y el dos por una baja.
brisca-option-signs = Señas
brisca-option-signs-hint = Entre compañeros. Los rivales pillan una de cada cinco.
brisca-option-peek = Ver las cartas del compañero
brisca-option-peek-hint = Cuando ya no queda nada que robar.
brisca-players-five = No pueden jugar { $given }: la brisca de cinco, con compañero secreto, es otro juego. Pueden ser: { $allowed }.

## Keys

brisca-key-signs = Hacer una seña
brisca-key-swap = Cambiar la muestra
brisca-key-trick = La baza
brisca-key-last-trick = La última baza
brisca-key-hand = Mis cartas
brisca-key-hand-sounds = Mis cartas, en sonidos
brisca-key-trumps = El triunfo y la muestra
brisca-key-stock = Cuántas cartas quedan
brisca-key-points = Mis puntos, y las señas vistas
brisca-key-all-points = Los puntos de cada cual
brisca-key-card =
    { $number ->
        [0] Una de mis cartas
       *[other] Mi carta { $number }
    }

## Statistics and the review

brisca-feat-deals = Rondas jugadas: { $count }.
brisca-feat-deals-won = Rondas ganadas: { $count }.
brisca-feat-tricks = Bazas ganadas: { $count }.
brisca-feat-swaps = Muestras cambiadas: { $count }.
brisca-feat-capotes = Capotes, ganando todas las bazas: { $count }.
brisca-league-column = Rondas ganadas
brisca-review-too-soon = Podrás repasar cuando termine la primera ronda.

## Learn the sounds

brisca-sounds-tricks = Las bazas de la brisca y el tute
brisca-sound-trumps = Se pinta el triunfo
brisca-sound-trumped = Un triunfo sobre otro palo
brisca-sound-trick = La baza va a quien la gana
brisca-sound-swap = El cambio de la muestra
brisca-sound-deal-won = Una ronda ganada
brisca-sounds-signs = Las señas de la brisca
brisca-sound-sign-as = As de triunfo
brisca-sound-sign-tres = Tres de triunfo
brisca-sound-sign-rey = Rey de triunfo
brisca-sound-sign-caballo = Caballo de triunfo
brisca-sound-sign-sota = Sota de triunfo
brisca-sound-sign-brisca = Brisca: as o tres de otro palo
brisca-sound-sign-ciego = Ciego: ningún triunfo
