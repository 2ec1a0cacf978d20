## Hands

mus-rank =
    { $rank ->
       *[1] asso
        [2] due
        [3] tre
        [4] quattro
        [5] cinque
        [6] sei
        [7] sette
        [8] fante
        [9] cavallo
        [10] re
    }
mus-ranks =
    { $rank ->
       *[1] assi
        [2] due
        [3] tre
        [4] quattro
        [5] cinque
        [6] sei
        [7] sette
        [8] fanti
        [9] cavalli
        [10] re
    }
# A number has no plural, so "due sei" would be heard as a two and a six.
mus-alike =
    { $count ->
       *[1] un { $rank }
        [2] { $rank ->
            [assi] due assi
            [fanti] due fanti
            [cavalli] due cavalli
            [re] due re
           *[other] una coppia di { $rank }
        }
        [3] { $rank ->
            [assi] tre assi
            [fanti] tre fanti
            [cavalli] tre cavalli
            [re] tre re
           *[other] un tris di { $rank }
        }
        [4] { $rank ->
            [assi] quattro assi
            [fanti] quattro fanti
            [cavalli] quattro cavalli
            [re] quattro re
           *[other] un poker di { $rank }
        }
    }
# A card alone, where "scarti sette" would be seven cards.
mus-the-rank =
    { $rank ->
        [1] l'asso
       *[other] il { mus-rank }
    }
mus-no-pares = niente pares
# $kind 4 is duples of four alike.
mus-pares =
    { $kind ->
       *[1] coppia di { $high }
        [2] medias di { $high }
        [3] duples di { $high } e { $low }
        [4] duples tutti di { $high }
    }
mus-points =
    { $kind ->
        [real] trentuno reale
        [juego] { $points ->
            [31] trentuno
           *[other] juego di { $points }
        }
       *[punto] { $points } al punto
    }
mus-holding = { $pares }, { $points }.
mus-hand =
    { $who ->
        [me] Hai { $cards }.
       *[other] { $name } ha { $cards }.
    }

## The deal

mus-juego-begins =
    { $number ->
        [1] Primo gioco.
        [2] Secondo gioco.
        [3] Terzo gioco.
        [4] Quarto gioco.
        [5] Quinto gioco.
       *[other] Gioco { $number }.
    }
mus-corrido = Mus corrido, senza segni.
mus-mano =
    { $who ->
        [me] Sei di mano.
       *[other] È di mano { $name }.
    }
mus-postre =
    { $who ->
        [me] Sei postre.
       *[other] È postre { $name }.
    }
mus-mano-moves =
    { $who ->
        [me] Ora sei di mano tu.
       *[other] Ora è di mano { $name }.
    }
mus-reshuffled = Il mazzo è finito: si rimescolano gli scarti.
    .short = Si rimescolano gli scarti.

## Table talk

mus-says =
    { $who ->
        [me] { $word }.
       *[other] { $called }: { $word }.
    }
mus-call = { $word }.
mus-says-mus = mus
mus-says-corto = niente mus
mus-says-descarte =
    { $amount ->
        [1] dammene una
       *[other] dammene { $amount }
    }
mus-says-paso = passo
mus-says-envido =
    { $amount ->
        [2] envido
       *[other] envido { $amount }
    }
mus-says-mas = altre { $amount }
mus-says-ordago = órdago
mus-says-quiero = quiero
mus-says-no-quiero = no quiero
mus-says-strong = io ho roba buona, decidi tu
mus-says-something = io ho qualcosa, decidi tu
mus-says-nothing = io ho poco, decidi tu
mus-says-your-call = te l'ho detto, decidi tu
mus-all-say-mus = { $names }: mus.
mus-all-say-paso = Passano { $names }.
mus-all-say-no-quiero = { $names } rifiutano.
# Of cards. A voice would read the digit as "uno".
mus-so-many =
    { $count ->
        [1] una
        [2] due
        [3] tre
        [4] quattro
       *[other] { $count }
    }
mus-discards = Cambiano carte: { $figures }.

## Lances

mus-lance-grande = grande
mus-lance-chica = piccola
mus-lance-pares = pares
mus-lance-juego = juego
mus-lance-punto = punto
mus-on-lance =
    { $lance ->
        [punto] al punto
       *[other] a { $lance }
    }
mus-opens = { mus-on-lance }.
mus-you-speak = { $lance }, parli tu:
mus-declared =
    { $holders ->
        [nobody] { $lance } no, nessuno.
        [all] { $players ->
            [2] { $lance } sì, tutti e due.
           *[other] { $lance } sì, tutti.
        }
       *[some] { $contested ->
            [1] { $lance } sì: { $names }.
           *[0] { $lance } sì: solo { $names }.
        }
    }
# Aloud, each in turn. Only the first names the lance.
mus-declares =
    { $first ->
        [1] { $lance } { mus-yes-or-no }.
       *[0] { mus-yes-or-no }.
    }
mus-yes-or-no =
    { $has ->
        [1] sì
       *[0] no
    }
mus-no-juego = Juego no, nessuno. Si va al punto.
mus-closed =
    { $stake ->
        [0] { $lance }: nessuna puntata.
       *[other] In palio { $stake } pietre { mus-on-lance }.
    }
    .short =
        { $stake ->
            [0] Niente puntate.
           *[other] In palio { $stake }.
        }
mus-rivals = loro
mus-a-stone =
    { $stones ->
        [1] una pietra
       *[other] { $stones } pietre
    }
mus-to-side =
    { $who ->
        [me] per te
        [us] per voi
       *[other] per { $name }
    }
mus-stones-for = { mus-a-stone } { mus-to-side }.

## My turn

mus-prompt-mus = Mus?
mus-prompt-cut = Tagli?
mus-prompt-discard = Scarto: scegli con { $mark } e conferma con { $enter }.
    .short = Scarto.
    .touch = Scarto: tocca le carte da cambiare.
mus-on-the-table =
    { $state ->
        [ordago-bet] órdago di { $name }
       *[bet] { $raised ->
            [1] { $name } rilancia di { $more }, siamo a { $stake }
           *[0] { $name } punta { $stake }
        }
    }
mus-prompt-lance =
    { $state ->
        [open] { $lance }: { $offered }?
       *[other] { $lance }: { mus-on-the-table }. Accetti?
    }
    .short =
        { $state ->
            [open] { $lance }, a te.
            [bet] { $lance }: accetti { $stake }?
           *[other] { $lance }: accetti l'órdago?
        }
mus-choice-mus = mus
mus-choice-corto = niente mus
mus-choice-paso = passo
mus-choice-quiero = quiero
mus-choice-no-quiero = no quiero
mus-choice-envido =
    { $raising ->
        [1] rilancio
       *[0] envido
    }
mus-choice-ordago = órdago
mus-not-now = Ora non puoi.
mus-how-many =
    { $raising ->
        [1] Di quanto rilanci? { $amount }.
       *[0] Quanto punti? { $amount }.
    }
mus-amount = { $amount }
mus-amount-limit = { $amount }, è il limite.
mus-amount-bounds = Puoi puntare da { $low } a { $high }. Metto { $amount }.
mus-confirm-ordago = Lanci l'órdago { mus-on-lance }? Se lo accettano, è in palio tutto il gioco.
mus-confirm-quiero = Accetti l'órdago { mus-on-lance }? È in palio tutto il gioco.
mus-card-marked = { $card }, da scartare
mus-marked = Scarti { $cards }.
mus-none-marked = Non scarti niente.
mus-suggested = Ti propongo di scartare { $cards }. { $enter } se ti va bene, o cambia con { $mark }.
    .short = Scarti { $cards }?
    .touch = Ti propongo di scartare { $cards }. Tocca una carta per cambiare.
mus-confirm-discard = Scarti { $cards }?

## The count

mus-cards-up = Giù le carte.
mus-shows =
    { $holding ->
        [none] { $name }: { $cards }.
       *[other] { $name }: { $cards }; { $holding }.
    }
mus-lance-won =
    { $lance }: { $who ->
        [me] vinci tu
       *[other] vince { $name }
    } { $by_mano ->
        [1] di mano, con { $holding }
       *[0] con { $holding }
    }.
mus-lance-refused = { $lance }: puntata rifiutata.
mus-stones-for-why =
    { $parts ->
        [1] { mus-a-stone } { $why }, { mus-to-side }.
       *[other] { mus-stones-alone } pietre { mus-to-side }: { $why }.
    }
    .short = { mus-stones-alone } { mus-to-side }.
mus-stones-alone =
    { $stones ->
        [1] una
        [2] due
        [3] tre
        [4] quattro
        [5] cinque
        [6] sei
        [7] sette
        [8] otto
        [9] nove
        [10] dieci
        [11] undici
        [12] dodici
        [13] tredici
        [14] quattordici
        [15] quindici
        [16] sedici
        [17] diciassette
        [18] diciotto
        [19] diciannove
        [20] venti
       *[other] { $stones }
    }
mus-part = { mus-stones-alone } { $reason }
mus-for-bet = della puntata
mus-for-paso = della passata
mus-for-punto = del punto
# $who is "named" for the one hand that the line before has named.
mus-for-pares =
    { $who ->
        [named] { $stones ->
            [3] dei duples
            [2] delle medias
           *[1] della coppia
        }
        [me] { $stones ->
            [3] dei tuoi duples
            [2] delle tue medias
           *[1] della tua coppia
        }
       *[other] { $stones ->
            [3] dei duples di { $name }
            [2] delle medias di { $name }
           *[1] della coppia di { $name }
        }
    }
mus-for-juego =
    { $who ->
        [named] { $stones ->
            [3] del trentuno
           *[other] del juego
        }
        [me] { $stones ->
            [3] del tuo trentuno
           *[other] del tuo juego
        }
       *[other] { $stones ->
            [3] del trentuno di { $name }
           *[other] del juego di { $name }
        }
    }
mus-juego-won =
    { $by_stones ->
        [0] Gioco { mus-to-side }, con l'órdago!
       *[1] { $who ->
            [me] Hai chiuso! Gioco per te.
            [us] Avete chiuso! Gioco per voi.
            [them] Hanno chiuso! Gioco per { $name }.
           *[other] Ha chiuso! Gioco per { $name }.
        }
    }
# Within an amarraco of the juego.
mus-adentro =
    { $who ->
        [me] Adentro: stai per chiudere.
        [us] Adentro: state per chiudere.
        [them] Adentro: { $name } stanno per chiudere.
       *[other] Adentro: { $name } sta per chiudere.
    }
mus-jugada =
    { $kind ->
       *[2] medias
        [3] duples
    }
mus-no-count = Non si è ancora contata nessuna mano.
mus-holders = Con { $lance }: { $names }.
mus-drawn = Carte cambiate: { $figures }.
mus-stones = Pietre: { $figures }.
mus-juegos = Giochi: { $figures }.
mus-in-brief = giochi, { $juegos }; pietre, { $stones }

## Answers

mus-amarracos =
    { $amarracos ->
        [0] { $stones }
       *[other] { $stones }, { $amarracos ->
            [1] un amarraco
            [2] due amarracos
            [3] tre amarracos
            [4] quattro amarracos
            [5] cinque amarracos
            [6] sei amarracos
            [7] sette amarracos
            [8] otto amarracos
           *[other] { $amarracos } amarracos
        }{ $loose ->
            [0] { "" }
            [1] { " " }e una
            [2] { " " }e due
            [3] { " " }e tre
           *[4] { " " }e quattro
        }
    }
    .short = { $stones }
mus-goal = Si gioca a { $target } pietre e { $juegos ->
        [1] un gioco
       *[other] { $juegos } giochi
    }.
mus-phase =
    { $phase ->
        [none] Le carte non sono ancora state date.
        [descarte] Siamo agli scarti.
       *[mus] Siamo al mus.
    }
mus-lance-is = { $lance }: { mus-state }.
mus-of-bettor =
    { $who ->
        [me] da parte tua
       *[other] di { $name }
    }
mus-state =
    { $state ->
        [nobody] nessuno ne ha
        [unopposed] senza avversari
        [paso] nessuna puntata
        [bet] siamo a { $stake }, puntata { mus-of-bettor }
        [accepted] { $stake }, accettate
        [refused] puntata { mus-of-bettor }, rifiutata
        [ordago-bet] órdago { mus-of-bettor }
        [ordago-accepted] órdago accettato
        [ordago-refused] órdago { mus-of-bettor }, rifiutato
       *[open] ancora nessuna puntata
    }

## Señas

mus-sign-dos-reyes = due re
mus-sign-tres-reyes = tre re
mus-sign-dos-ases = due assi
mus-sign-tres-ases = tre assi
mus-sign-medias = medias
mus-sign-duples = duples
mus-sign-31 = trentuno
mus-sign-30 = trenta al punto
mus-sign-ciego = ciego
mus-gesture-dos-reyes =
    { $who ->
        [me] ti mordi il labbro
       *[other] si morde il labbro
    }
mus-gesture-tres-reyes = { mus-gesture-dos-reyes } di lato
mus-gesture-dos-ases =
    { $who ->
        [me] tiri fuori la lingua
       *[other] tira fuori la lingua
    }
mus-gesture-tres-ases = { mus-gesture-dos-ases } di lato
mus-gesture-medias =
    { $who ->
        [me] storci la bocca
       *[other] storce la bocca
    }
mus-gesture-duples =
    { $who ->
        [me] alzi le sopracciglia
       *[other] alza le sopracciglia
    }
mus-gesture-31 =
    { $who ->
        [me] fai l'occhiolino
       *[other] fa l'occhiolino
    }
mus-gesture-30 = { mus-gesture-31 }
mus-gesture-ciego =
    { $who ->
        [me] chiudi gli occhi
       *[other] chiude gli occhi
    }
mus-sign-made =
    { $who ->
        [me] { $gesture }: { $sign }.
       *[other] { $name } { $gesture }: { $sign }.
    }
    .short = { mus-sign-seen }
mus-sign-caught = Becchi { $name } che { $gesture }: { $sign }.
    .short = Becchi { $name }: { $sign }.
mus-sign-seen =
    { $who ->
        [me] { $count ->
            [1] Il tuo segno
           *[other] I tuoi segni
        }: { $sign }.
       *[other] { $count ->
            [1] Segno
           *[other] Segni
        } di { $name }: { $sign }.
    }
mus-all-signs =
    { $count ->
        [2] Tutti e due
       *[other] Tutti
    }
mus-which-sign = Che segno fai?
mus-no-signs =
    { $why ->
        [off] A questo tavolo non si fanno segni.
        [none] Per le tue carte non c'è un segno.
       *[later] Non è il momento di fare segni.
    }

## On the screen

mus-corner =
    { $rank ->
        [1] A
        [8] F
        [9] C
        [10] R
       *[other] { $rank }
    }
mus-counts-as = vale { $rank }
mus-mano-badge = Mano
mus-state-note =
    { $state ->
        [nobody] Nessuno
        [unopposed] Senza rivali
        [paso] Tutti passano
        [bet] { $stake }?
        [accepted] { $stake } accettate
        [refused] Rifiutata
        [ordago-bet] Órdago?
        [ordago-accepted] Órdago accettato
        [ordago-refused] Órdago rifiutato
       *[open] Da puntare
    }
mus-counted-note = { $name }: +{ $stones }
mus-juegos-note =
    { $juegos ->
        [0] Nessun gioco
        [1] Un gioco
       *[other] { $juegos } giochi
    }
mus-side-note =
    { $juegos ->
        [0] { $name }
       *[other] { $name } · { $juegos }
    }
mus-stock-note = Mazzo
mus-thrown-note = Scarti
mus-plate =
    { $mano ->
        [1] { mus-mano-badge } ·{ " " }
       *[0] { "" }
    }{ mus-a-stone }{ $juegos ->
        [0] { "" }
       *[other] { " " }· { mus-juegos-note }
    }
mus-plate-figures =
    { $mano ->
        [1] { mus-mano-badge } ·{ " " }
       *[0] { "" }
    }{ $stones }{ $juegos ->
        [0] { "" }
       *[other] { " " }({ $juegos })
    }
mus-sign-label = Segno: { $signs }
mus-signs-button = Fai segno
mus-less-button = -
    .touch = Una in meno
mus-more-button = +
    .touch = Una in più
mus-bet-button = Punta { $amount }
mus-raise-button = Rilancia di { $amount }, a { $stake }
mus-marked-label = Scarta
mus-discard-note = Scegli le carte da scartare
mus-discard-button =
    { $count ->
        [0] Proponi uno scarto
        [1] Scarta una carta
       *[other] Scarta { $count } carte
    }

## The review

mus-review-too-soon = Potrai rivedere la mano quando sarà finita.
mus-review-last = l'ultima mano
mus-review-deal = Mano { $number }.
