# $sound is how the last item begins: see language.toml.
list-and = { $others } { $sound ->
        [e] ed
       *[other] e
    } { $last }
list-and-separator = { ", " }
list-or = { $others } o { $last }
list-or-separator = { ", " }
list-plain = { $others }, { $last }
list-plain-separator = { ", " }
# For items that have commas of their own.
list-long = { $others }; { $last }
list-long-separator = { "; " }
list-numbers = zero uno una due tre quattro cinque sei sette otto nove dieci trenta trentuno
