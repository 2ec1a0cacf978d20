## Señas. In Briscola they are named by their meaning alone.

brisca-sign-as = ace of trumps
brisca-sign-tres = three of trumps
brisca-sign-rey = king of trumps
brisca-sign-caballo = knight of trumps
brisca-sign-sota = jack of trumps
brisca-sign-brisca = a plain ace or three
brisca-sign-ciego = no trump
brisca-gesture-as =
    { $who ->
        [me] you look up
       *[other] looks up
    }
brisca-gesture-tres =
    { $who ->
        [me] you wink
       *[other] winks
    }
brisca-gesture-rey =
    { $who ->
        [me] you pout
       *[other] pouts
    }
brisca-gesture-caballo =
    { $who ->
        [me] you twist your lips to the right
       *[other] twists their lips to the right
    }
brisca-gesture-sota =
    { $who ->
        [me] you show your tongue
       *[other] shows their tongue
    }
brisca-gesture-brisca =
    { $who ->
        [me] you tilt your head
       *[other] tilts their head
    }
brisca-gesture-ciego =
    { $who ->
        [me] you close your eyes
       *[other] closes both eyes
    }
brisca-sign-made =
    { $preset ->
        [briscola] { brisca-sign-seen }
       *[brisca] { $who ->
            [me] { $gesture }: { $sign }.
           *[other] { $name } { $gesture }: { $sign }.
        }
    }
brisca-sign-caught =
    { $preset ->
        [briscola] { brisca-brisk-caught }
       *[brisca] Caught! { $name } { $gesture }: { $sign }.
    }
brisca-brisk-caught = You catch { $name }: { $sign }.
brisca-sign-seen =
    { $who ->
        [me] Your
       *[other] { $name }'s
    } { $count ->
        [1] seña
       *[other] señas
    }: { $sign }.
brisca-all-signs =
    { $count ->
        [2] Both
       *[other] All of them
    }
brisca-which-sign = Which seña?
brisca-no-signs =
    { $why ->
        [off] There are no señas at this table.
        [none] Your cards have no seña.
       *[later] This is not the moment for señas.
    }
brisca-sign-label = Seña: { $signs }
brisca-signs-button = Make a seña

## Hints

brisca-reason-signed = { $name } plays after you, and has signed { $card }.
