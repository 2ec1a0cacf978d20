card-rank =
    { $value ->
       *[1] ace
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] { $deck ->
            [french] eight
           *[spanish] jack
        }
        [9] { $deck ->
            [french] nine
           *[spanish] knight
        }
        [10] { $deck ->
            [french] ten
           *[spanish] king
        }
    }
card-suit-spanish =
    { $suit ->
       *[o] coins
        [c] cups
        [e] swords
        [b] clubs
    }
card-suit-french =
    { $suit ->
       *[o] diamonds
        [c] hearts
        [e] spades
        [b] clubs
    }
card-bare = { $rank }
card-full = { $rank } of { $suit }
card-plain = { card-full }
card-the = the { card-full }
card-the-plain = { card-the }
card-the-rank = the { $rank }
card-valued =
    { $rank ->
        [jack] { card-full }, eight
        [knight] { card-full }, nine
        [king] { card-full }, ten
       *[other] { card-full }
    }
    .short = { card-full }
