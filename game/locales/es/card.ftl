card-rank =
    { $value ->
       *[1] as
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] { $deck ->
            [french] ocho
           *[spanish] sota
        }
        [9] { $deck ->
            [french] nueve
           *[spanish] caballo
        }
        [10] { $deck ->
            [french] diez
           *[spanish] rey
        }
    }
card-suit-spanish =
    { $suit ->
       *[o] oros
        [c] copas
        [e] espadas
        [b] bastos
    }
card-suit-french =
    { $suit ->
       *[o] diamantes
        [c] corazones
        [e] picas
        [b] tréboles
    }
card-bare = { $rank }
card-full = { $rank } de { $suit }
# In a game where no card has a name of its own, as Italian's settebello has.
card-plain = { card-full }
card-the =
    { $rank ->
        [sota] la { card-full }
       *[other] el { card-full }
    }
card-the-plain = { card-the }
card-the-rank =
    { $rank ->
        [sota] la sota
       *[other] el { $rank }
    }
card-valued =
    { $rank ->
        [sota] { card-full }, ocho
        [caballo] { card-full }, nueve
        [rey] { card-full }, diez
       *[other] { card-full }
    }
    .short = { card-full }
