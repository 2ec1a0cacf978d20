## Brisk narration. Without these messages, a language is narrated in the long form.

# The bet has just been said, or the choices have been heard three times.
mus-brisk-prompt =
    { $state ->
        [open] { $lance }, hablas tú.
        [ordago-bet] ¿Quieres?
       *[bet] { $raised ->
            [1] Van { $stake }. ¿Quieres?
           *[0] ¿Quieres?
        }
    }
mus-brisk-discard = Descarte.
mus-brisk-caught = Pillas a { $name }: { $sign }.
mus-brisk-whose =
    { $who ->
        [me] { $kind ->
            [par] tu par
            [medias] tus medias
            [duples] tus duples
            [thirty-one] tu treinta y una
           *[lance] tu { $lance }
        }
       *[other] { $kind ->
            [par] par
            [medias] medias
            [duples] duples
            [thirty-one] treinta y una
           *[lance] { $lance }
        } de { $name }
    }
# $whose is the message above. $cards is what won a bet, or "none".
mus-brisk-won =
    { $whose }{ $by_mano ->
        [1] , por mano
       *[0] { $cards ->
            [none] { $bet ->
                [1] , con el envite
               *[0] { "" }
            }
           *[other] , con { $cards }
        }
    }
# $hands is the message above, and then what any partner scores for.
mus-brisk-count = { $hands }: { mus-stones-alone }.
