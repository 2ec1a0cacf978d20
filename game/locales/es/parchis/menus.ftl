parchis-title = { $preset_name }, con { $pieces } fichas.
parchis-table-take-back-nothing = Aún no has tenido que elegir ficha.

## Setting up

parchis-preset-tradicional-hint = Cuatro fichas, y todas empiezan en casa.
parchis-preset-rapido-hint = Dos fichas, y una ya está fuera. Dura menos de la mitad.
parchis-option-pieces = Fichas de cada color
parchis-option-out_at_start = Una ficha fuera al empezar
parchis-option-out_at_start-hint = No hace falta esperar un cinco para empezar a correr.
parchis-option-exit_breaks_barrier = Salir rompe barreras
parchis-option-exit_breaks_barrier-hint = Si un rival hace barrera en tu salida, con un cinco le comes una ficha.

## Keys

parchis-key-mine = Mis fichas
parchis-key-neighbours = Quién va detrás y delante
parchis-key-rivals = Las fichas de los rivales
parchis-key-next-rival = Un rival cada vez
parchis-key-barriers = Las barreras
parchis-key-roll =
    { $number ->
        [0] Qué haría con esa tirada
       *[other] Qué haría con un { $number }
    }
parchis-key-walk = Recorrer el tablero
parchis-key-walk-pieces = Recorrer las casillas con fichas

## Statistics and the review

parchis-feat-captures = Fichas comidas: { $count }.
parchis-feat-captured = Fichas que te han comido: { $count }.
parchis-feat-goals = Fichas metidas en la meta: { $count }.
parchis-feat-third-sixes = Veces con tres seises seguidos: { $count }.
parchis-league-column = Comidas

## Learn the sounds

parchis-sounds-parchis = Parchís
parchis-sound-die = El dado
parchis-sound-token-3 = Una ficha amarilla, el triángulo
parchis-sound-token-2 = Una ficha azul, el cuadrado
parchis-sound-token-1 = Una ficha roja, el círculo
parchis-sound-token-4 = Una ficha verde, el rombo
parchis-sound-out = Una ficha sale de casa
parchis-sound-safe = Un seguro
parchis-sound-barrier = Una barrera
parchis-sound-eaten = Una ficha comida vuelve a casa
parchis-sound-home = Una ficha llega a la meta
parchis-sound-stuck = Una ficha no puede mover
parchis-sound-third-six = El tercer seis
