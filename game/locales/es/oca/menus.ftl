oca-title = El juego de la oca.
oca-option-jail_square = Casilla de la cárcel
oca-option-inn_turns = Turnos en la posada
oca-option-jail_turns = Turnos en la cárcel

## Keys

oca-key-everyone = Dónde está cada cual
oca-key-my-square = Mi casilla
oca-key-ahead = Casillas especiales por delante
oca-key-roll =
    { $number ->
        [0] Adónde me lleva esa tirada
       *[other] Adónde me lleva un { $number }
    }
oca-key-walk = Recorrer el tablero
oca-key-walk-special = Recorrer las casillas especiales

## Statistics

oca-feat-ocas = Ocas pisadas: { $count }.

## Learn the sounds

oca-sounds-oca = La oca
oca-sound-die = El dado
oca-sound-token-1 = Primera ficha, el círculo
oca-sound-token-2 = Segunda ficha, el cuadrado
oca-sound-token-3 = Tercera ficha, el triángulo
oca-sound-token-4 = Cuarta ficha, el rombo
oca-sound-token-5 = Quinta ficha, la estrella
oca-sound-token-6 = Sexta ficha, la cruz
oca-sound-oca = Una oca
oca-sound-puente = Un puente
oca-sound-dados = Los dados
oca-sound-posada = La posada
oca-sound-pozo = El pozo
oca-sound-freed = Salir del pozo
oca-sound-laberinto = El laberinto
oca-sound-carcel = La cárcel
oca-sound-muerte = La muerte
oca-sound-missed = Un turno perdido
oca-sound-bounce = El rebote
oca-sound-meta = La meta
