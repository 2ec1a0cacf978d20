oca-title = Il gioco dell'oca.
oca-option-jail_square = Casella della prigione
oca-option-inn_turns = Turni alla locanda
oca-option-jail_turns = Turni in prigione

## Keys

oca-key-everyone = Dove sono tutti
oca-key-my-square = La mia casella
oca-key-ahead = Le prossime caselle speciali
oca-key-roll =
    { $number ->
        [0] Dove arrivo con quel tiro
       *[other] Dove arrivo se faccio { $number }
    }
oca-key-walk = Scorri il tabellone
oca-key-walk-special = Scorri le caselle speciali

## Statistics

oca-feat-ocas = Oche incontrate: { $count }.

## Learn the sounds

oca-sounds-oca = Gioco dell'oca
oca-sound-die = Il dado
oca-sound-token-1 = Prima pedina, il cerchio
oca-sound-token-2 = Seconda pedina, il quadrato
oca-sound-token-3 = Terza pedina, il triangolo
oca-sound-token-4 = Quarta pedina, il rombo
oca-sound-token-5 = Quinta pedina, la stella
oca-sound-token-6 = Sesta pedina, la croce
oca-sound-oca = Un'oca
oca-sound-puente = Un ponte
oca-sound-dados = I dadi
oca-sound-posada = La locanda
oca-sound-pozo = Il pozzo
oca-sound-freed = Uscire dal pozzo
oca-sound-laberinto = Il labirinto
oca-sound-carcel = La prigione
oca-sound-muerte = Lo scheletro
oca-sound-missed = Un turno saltato
oca-sound-bounce = Il rimbalzo
oca-sound-meta = Il traguardo
