## Señas. In Briscola they are named by their meaning alone.

brisca-sign-as = asso di briscola
brisca-sign-tres = tre di briscola
brisca-sign-rey = re di briscola
brisca-sign-caballo = cavallo di briscola
brisca-sign-sota = fante di briscola
brisca-sign-brisca = un carico
brisca-sign-ciego = nessuna briscola
brisca-gesture-as =
    { $who ->
        [me] alzi gli occhi
       *[other] alza gli occhi
    }
brisca-gesture-tres =
    { $who ->
        [me] fai l'occhiolino
       *[other] fa l'occhiolino
    }
brisca-gesture-rey =
    { $who ->
        [me] sporgi le labbra
       *[other] sporge le labbra
    }
brisca-gesture-caballo =
    { $who ->
        [me] storci la bocca
       *[other] storce la bocca
    }
brisca-gesture-sota =
    { $who ->
        [me] mostri la lingua
       *[other] mostra la lingua
    }
brisca-gesture-brisca =
    { $who ->
        [me] inclini la testa
       *[other] inclina la testa
    }
brisca-gesture-ciego =
    { $who ->
        [me] chiudi gli occhi
       *[other] chiude gli occhi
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
       *[brisca] Becchi { $name } che { $gesture }: { $sign }.
    }
brisca-brisk-caught = Becchi { $name }: { $sign }.
brisca-sign-seen =
    { $who ->
        [me] { $count ->
            [1] Il tuo segno
           *[other] I tuoi segni
        }
       *[other] { $count ->
            [1] Segno
           *[other] Segni
        } di { $name }
    }: { $sign }.
brisca-all-signs =
    { $count ->
        [2] Tutti e due
       *[other] Tutti
    }
brisca-which-sign = Che segno fai?
brisca-no-signs =
    { $why ->
        [off] A questo tavolo non si fanno segni.
        [none] Per le tue carte non c'è un segno.
       *[later] Non è il momento di fare segni.
    }
brisca-sign-label = Segno: { $signs }
brisca-signs-button = Fai segno

## Hints

brisca-reason-signed = { $name } gioca dopo, e ha fatto segno di avere { $card }.
