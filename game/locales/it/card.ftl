card-rank =
    { $value ->
       *[1] asso
        [2] due
        [3] tre
        [4] quattro
        [5] cinque
        [6] sei
        [7] sette
        [8] { $deck ->
            [french] otto
           *[spanish] fante
        }
        [9] { $deck ->
            [french] nove
           *[spanish] cavallo
        }
        [10] { $deck ->
            [french] dieci
           *[spanish] re
        }
    }
card-suit-spanish =
    { $suit ->
       *[o] denari
        [c] coppe
        [e] spade
        [b] bastoni
    }
card-suit-french =
    { $suit ->
       *[o] quadri
        [c] cuori
        [e] picche
        [b] fiori
    }
card-bare = { $rank }
# In a game where no card has a name of its own.
card-plain = { $rank } di { $suit }
card-full =
    { $rank ->
        [sette] { $suit ->
            [denari] settebello
            [quadri] settebello
           *[other] { card-plain }
        }
       *[other] { card-plain }
    }
card-the =
    { $rank ->
        [asso] l'{ card-full }
        [otto] l'{ card-full }
       *[other] il { card-full }
    }
card-the-plain =
    { $rank ->
        [asso] l'{ card-plain }
        [otto] l'{ card-plain }
       *[other] il { card-plain }
    }
card-the-rank =
    { $rank ->
        [asso] l'asso
        [otto] l'otto
       *[other] il { $rank }
    }
card-valued =
    { $rank ->
        [fante] { card-full }, otto
        [cavallo] { card-full }, nove
        [re] { card-full }, dieci
       *[other] { card-full }
    }
    .short = { card-full }
