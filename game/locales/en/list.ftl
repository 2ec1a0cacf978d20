list-and = { $others } and { $last }
list-and-separator = { ", " }
list-or = { $others } or { $last }
list-or-separator = { ", " }
list-plain = { $others }, { $last }
list-plain-separator = { ", " }
# For items that have commas of their own.
list-long = { $others }; { $last }
list-long-separator = { "; " }
list-numbers = zero one two three four five six seven eight nine ten thirty
