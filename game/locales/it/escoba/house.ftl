## The house rules of Scopa and Scopone: setting up

escoba-option-napola = Napola
escoba-option-napola-hint = Asso, due e tre di denari valgono tre punti, più uno per ogni carta di denari che segue in scala.
escoba-option-re_bello = Re bello
escoba-option-re_bello-hint = Il re di denari vale un punto.
escoba-option-asso_piglia_tutto = Asso piglia tutto
escoba-option-asso_piglia_tutto-hint = L'asso prende tutte le carte in tavola, senza fare scopa, a meno che non ci sia un altro asso.
escoba-option-inverse = A perdere
escoba-option-inverse-hint = I punti sono penalità: vince chi ne fa meno.
# Ends a table's title.
escoba-with-house-rules =
    { $asso_piglia_tutto ->
        [1] { $napola ->
            [1] { $re_bello ->
                [1] , con napola, re bello e asso piglia tutto
               *[0] , con napola e asso piglia tutto
            }
           *[0] { $re_bello ->
                [1] , con re bello e asso piglia tutto
               *[0] , con asso piglia tutto
            }
        }
       *[0] { $napola ->
            [1] { $re_bello ->
                [1] , con napola e re bello
               *[0] , con napola
            }
           *[0] { $re_bello ->
                [1] , con re bello
               *[0] { "" }
            }
        }
    }

## Narration

escoba-took-all =
    { $who ->
        [me] Con { $card } pigli tutto, senza scopa: { $taken }.
       *[other] { $name } gioca { $card } e piglia tutto, senza scopa: { $taken }.
    }
    .short =
        { $who ->
            [me] Con { $card } pigli tutto.
           *[other] { $called }, { $card } piglia tutto.
        }
escoba-hint-all = { $card }, piglia tutto
# The ace takes the only card on the table.
escoba-took-last =
    { $who ->
        [me] Con { $card } pigli { $taken }, senza scopa.
       *[other] { $name } gioca { $card } e piglia { $taken }, senza scopa.
    }
    .short =
        { $who ->
            [me] Con { $card } pigli { $taken }.
           *[other] { $called }, { $card } piglia { $taken }.
        }
escoba-hint-against = { $card }, fa scopa, con penalità
    .short = { $card }, scopa, penalità
escoba-swept-against =
    { $who ->
        [me] Con { $card } prendi { $taken }. Scopa: una penalità per te.
       *[other] { $name } gioca { $card } e prende { $taken }. Scopa: si becca una penalità.
    }
    .short =
        { $who ->
            [me] Scopa con { $card }: penalità.
           *[other] { $called }, scopa con { $card }: penalità.
        }

## The count

escoba-point-re_bello = Re bello
escoba-point-napola = Napola
escoba-no-napola = Nessuno fa napola.
    .short = Niente napola.
# $last is the highest card of the run: "il cinque", "il fante".
escoba-napola-run = Napola, dall'asso fino a { $last }.
    .short = Napola.
# For a napola, which is worth 3 to 10.
escoba-points-go-to =
    { $worth } punti per { $who ->
        [me] te
        [us] voi
       *[other] { $name }
    }.
escoba-points-against =
    { $worth ->
        [1] Una penalità
       *[other] { $worth } penalità
    } per { $who ->
        [me] te
        [us] voi
       *[other] { $name }
    }.
    .short = { $worth ->
            [1] Penalità
           *[other] { $worth } penalità
        } a { $who ->
            [me] te
            [us] voi
           *[other] { $name }
        }.
escoba-point-alone = { $point }.
escoba-level-inverse = C'è parità tra chi ha meno punti, quindi si fa un'altra smazzata.
escoba-target-inverse = Quando qualcuno arriva a { $target }, vince chi ha meno punti.
escoba-fewest-win = Si è arrivati a { $target }, e vince chi ha meno punti.

## What has been captured

escoba-rey-held =
    Il re bello { $who ->
        [me] è tuo
        [us] è vostro
       *[other] è di { $name }
    }.
escoba-holds =
    { $who ->
        [me] hai
        [us] avete
        [them] { $name } hanno
       *[other] { $name } ha
    }
escoba-napola-begun = Per la napola, { escoba-holds } { $cards }.
escoba-napola-held = Per ora { escoba-holds } una napola da { $count }.
escoba-napola-broken = La napola non si può più fare.
# On the screen, after the rest of a pile.
escoba-pile-note-rey = il re bello
escoba-pile-note-napola = napola da { $count }
escoba-capture-note-against =
    { $who ->
        [me] Scopa: penalità per te
       *[other] Scopa: penalità per { $name }
    }
escoba-count-against = Penalità
# In a list of saved matches.
escoba-figures-inverse = a perdere, { $figures }

## Hints and hindsight. A reason ends in -now for a hint, and in -then for a review.

escoba-advice-all-now = L'asso piglia tutto, anche se non fa scopa.
escoba-advice-saves-now = Così tieni l'asso per una tavola più ricca.
escoba-advice-saves-then = Così tenevi l'asso per una tavola più ricca.
escoba-advice-napola-now = Così hai una napola da { $count } punti.
escoba-advice-napola-then = Così avevi una napola da { $count } punti.
escoba-advice-builds-now = Ti porti a casa { $card }, che serve per la napola.
escoba-advice-builds-then = Così ti portavi a casa { $card }, che serve per la napola.
escoba-advice-breaks-now = Ti porti a casa { $card } e spezzi la napola avversaria.
escoba-advice-breaks-then = Così ti portavi a casa { $card } e spezzavi la napola avversaria.

## Hints and hindsight where points are bad

escoba-advice-unswept-now = Così eviti di fare scopa, che sarebbe una penalità.
escoba-advice-unswept-then = Così evitavi la scopa, che è una penalità.
escoba-advice-baits-now = Lasci { $total } in tavola: se chi viene dopo gioca { escoba-advice-sweeper }, si becca una scopa.
escoba-advice-baits-then = Così lasciavi { $total } in tavola: se chi veniva dopo giocava { escoba-advice-sweeper }, si beccava una scopa.
escoba-advice-burden =
    { $point ->
       *[cards] nessuna carta
        [oros] nessuna carta di denari
        [sevens] nessun sette
        [primiera] nessun sette
        [seven] il settebello
        [re_bello] il re bello
        [napola] nessuna carta della napola
    }
escoba-advice-avoids-now = Così non prendi { escoba-advice-burden }.
escoba-advice-avoids-then = Così non prendevi { escoba-advice-burden }.
escoba-advice-burdens =
    { $point ->
       *[cards] carte
        [oros] denari
        [sevens] sette
        [primiera] sette
        [napola] carte della napola
    }
escoba-advice-lightens-now = Così prendi meno { escoba-advice-burdens }.
escoba-advice-lightens-then = Così prendevi meno { escoba-advice-burdens }.
escoba-advice-sheds-now = Ti liberi di { $card }, che può finire tra le prese di qualcun altro.
escoba-advice-sheds-then = Così ti liberavi di { $card }, che poteva finire tra le prese di qualcun altro.
escoba-advice-spares-now =
    { $point ->
        [sweeps] Così è più difficile che poi ti tocchi fare scopa.
        [escobas] Così è più facile che a un avversario tocchi fare scopa.
       *[other] Alla lunga, così rischi meno di beccarti { escoba-advice-point }.
    }
escoba-advice-spares-then =
    { $point ->
        [sweeps] Così era più difficile che poi ti toccasse fare scopa.
        [escobas] Così era più facile che a un avversario toccasse fare scopa.
       *[other] Alla lunga, così rischiavi meno di beccarti { escoba-advice-point }.
    }
escoba-advice-dodges-now = Ormai si sa che carte restano: se nessuno sbaglia, così eviti { escoba-advice-point }.
escoba-advice-dodges-then = Contando le carte rimaste, così evitavi { escoba-advice-point }.

## Statistics

escoba-feat-napolas = Napole: { $count }.
escoba-feat-re-bellos = Punti per il re bello: { $count }.
escoba-feat-tables-taken = Prese con l'asso piglia tutto: { $count }.
escoba-feat-inverse-wins = Vittorie nella scopa a perdere: { $count }.

## Sounds

escoba-sounds-house = Le varianti della scopa
escoba-sound-take-all = Asso piglia tutto
escoba-sound-napola = Napola
escoba-sound-re-bello = Il punto del re bello
escoba-sound-penalty = Una penalità
