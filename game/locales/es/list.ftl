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
