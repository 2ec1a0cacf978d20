parchis-title = { $preset_name }, con { $pieces } pedine.
parchis-table-take-back-nothing = Non hai ancora dovuto scegliere una pedina.

## Setting up

parchis-preset-tradicional-hint = Quattro pedine, e partono tutte da casa.
parchis-preset-rapido-hint = Due pedine, e una è già fuori. Dura meno della metà.
parchis-option-pieces = Pedine per colore
parchis-option-out_at_start = Una pedina fuori in partenza
parchis-option-out_at_start-hint = Non serve aspettare un cinque per cominciare a correre.
parchis-option-exit_breaks_barrier = Uscire rompe le barriere
parchis-option-exit_breaks_barrier-hint = Se un avversario fa barriera sulla tua uscita, con un cinque gli mangi una pedina.

## Keys

parchis-key-mine = Le mie pedine
parchis-key-neighbours = Chi c'è dietro e davanti
parchis-key-rivals = Le pedine degli avversari
parchis-key-next-rival = Un avversario alla volta
parchis-key-barriers = Le barriere
parchis-key-roll =
    { $number ->
        [0] Che cosa farei con quel tiro
       *[other] Che cosa farei con un { $number }
    }
parchis-key-walk = Scorrere il tabellone
parchis-key-walk-pieces = Scorrere le caselle con pedine

## Statistics and the review

parchis-feat-captures = Pedine mangiate: { $count }.
parchis-feat-captured = Pedine che ti hanno mangiato: { $count }.
parchis-feat-goals = Pedine portate al traguardo: { $count }.
parchis-feat-third-sixes = Volte con tre sei di fila: { $count }.
parchis-league-column = Mangiate

## Learn the sounds

parchis-sounds-parchis = Parchís
parchis-sound-die = Il dado
parchis-sound-token-3 = Una pedina gialla, il triangolo
parchis-sound-token-2 = Una pedina blu, il quadrato
parchis-sound-token-1 = Una pedina rossa, il cerchio
parchis-sound-token-4 = Una pedina verde, il rombo
parchis-sound-out = Una pedina esce di casa
parchis-sound-safe = Una casella sicura
parchis-sound-barrier = Una barriera
parchis-sound-eaten = Una pedina mangiata torna a casa
parchis-sound-home = Una pedina arriva al traguardo
parchis-sound-stuck = Una pedina non può muovere
parchis-sound-third-six = Il terzo sei
