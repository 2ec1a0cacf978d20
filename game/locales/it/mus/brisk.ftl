## Brisk narration. Without these messages, a language is narrated in the long form.

mus-brisk-prompt =
    { $state ->
        [open] { $lance }, parli tu.
        [ordago-bet] Accetti?
       *[bet] { $raised ->
            [1] Siamo a { $stake }. Accetti?
           *[0] Accetti?
        }
    }
mus-brisk-discard = Scarto.
mus-brisk-caught = Becchi { $name }: { $sign }.
mus-brisk-whose =
    { $kind ->
        [par] coppia
        [medias] medias
        [duples] duples
        [thirty-one] trentuno
       *[lance] { $lance }
    } { $who ->
        [me] a te
       *[other] a { $name }
    }
# $whose is the message above. $cards is what won a bet, or "none".
mus-brisk-won =
    { $whose }{ $by_mano ->
        [1] , di mano
       *[0] { $cards ->
            [none] { $bet ->
                [1] , con la puntata
               *[0] { "" }
            }
           *[other] , con { $cards }
        }
    }
# $hands is the message above, and then what any partner scores for.
mus-brisk-count = { $hands }: { mus-stones-alone }.
