## Brisk narration. Without these messages, a language is narrated in the long form.

mus-brisk-prompt =
    { $state ->
        [open] { $lance }, your say.
        [ordago-bet] Accept?
       *[bet] { $raised ->
            [1] That makes { $stake }. Accept?
           *[0] Accept?
        }
    }
mus-brisk-discard = Your discard.
mus-brisk-caught = You catch { $name }: { $sign }.
mus-brisk-whose =
    { $who ->
        [me] your
       *[other] { $name }'s
    } { $kind ->
        [par] pair
        [medias] medias
        [duples] duples
        [thirty-one] thirty-one
       *[lance] { $lance }
    }
# $whose is the message above. $cards is what won a bet, or "none".
mus-brisk-won =
    { $whose }{ $by_mano ->
        [1] , on the tie
       *[0] { $cards ->
            [none] { $bet ->
                [1] , with the bet
               *[0] { "" }
            }
           *[other] , with { $cards }
        }
    }
# $hands is the message above, and then what any partner scores for.
mus-brisk-count = { $hands }: { mus-stones-alone }.
