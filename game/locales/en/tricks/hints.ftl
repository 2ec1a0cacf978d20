tricks-advice-do =
    { $kind ->
        [swap] Swap for { $card }.
       *[card] Play { $card }.
    }
tricks-advice-did =
    { $kind ->
        [swap] You swapped for { $card }.
       *[card] You played { $card }.
    }
tricks-advice-better =
    { $kind ->
        [swap] It was better to swap for { $card }.
       *[card] It was better to play { $card }.
    }
tricks-advice-held = Trumps were { $suit }, and you held { $cards }.
tricks-advice-leading = It was your lead.
tricks-advice-trick = The trick so far: { $plays }.

## Each reason follows the name of the advised card, in a hint and in a review alike.

tricks-reason-swap = You give a low trump for a higher one.
tricks-reason-deal = This trick makes it more than sixty, which wins the deal.
tricks-reason-takes =
    { $points ->
        [0] It is sure to win the trick, and with it the lead.
       *[other] It makes sure of the trick, with { $points } points.
    }
tricks-reason-ahead = It takes the lead, with { $points } points at stake. { $count ->
        [1] Only one card that you have not seen beats it.
       *[other] { $count } cards that you have not seen beat it.
    }
tricks-reason-load =
    { $safe ->
        [1] The trick is already { $name }'s, and it adds { $points } points.
       *[0] { $name } is winning, and it adds { $points } points.
    }
tricks-reason-highest = No rival holds a higher card of that suit.
tricks-reason-turned = Whoever loses this trick draws { $card }.
tricks-reason-no-trump-needed = It takes the lead without spending a trump.
tricks-reason-lowest-trump = It is the lowest trump that takes the lead.
tricks-reason-poor-trick =
    { $points ->
        [0] The trick has no points, so it is not worth a trump.
       *[other] { $points } points are not worth a trump.
    }
tricks-reason-blank =
    { $trump ->
        [1] It risks no points.
       *[0] It risks no points and spends no trump.
    }
tricks-reason-cheapest = It risks the fewest points.
tricks-reason-keeps-trumps = It keeps the trumps for later.
