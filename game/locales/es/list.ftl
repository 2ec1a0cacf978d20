# $sound is how the last item begins: "i", "o" or "other".
list-and = { $others } { $sound ->
        [i] e
       *[other] y
    } { $last }
list-and-separator = { ", " }
list-or = { $others } { $sound ->
        [o] u
       *[other] o
    } { $last }
list-or-separator = { ", " }
list-plain = { $others }, { $last }
list-plain-separator = { ", " }
# For items that have commas of their own.
list-long = { $others }; { $last }
list-long-separator = { "; " }
# Words that a listener would run together with the "2 de 5" after them.
list-numbers = cero uno una dos tres cuatro cinco seis siete ocho nueve diez treinta
