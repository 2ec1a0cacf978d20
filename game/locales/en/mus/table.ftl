## Hands

mus-rank =
    { $rank ->
       *[1] ace
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] jack
        [9] knight
        [10] king
    }
mus-ranks =
    { $rank ->
       *[1] aces
        [2] twos
        [3] threes
        [4] fours
        [5] fives
        [6] sixes
        [7] sevens
        [8] jacks
        [9] knights
        [10] kings
    }
mus-alike =
    { $count ->
       *[1] { $rank }
        [2] two { $rank }
        [3] three { $rank }
        [4] four { $rank }
    }
mus-the-rank = the { mus-rank }
mus-no-pares = no pares
# $kind 4 is duples of four alike.
mus-pares =
    { $kind ->
       *[1] a pair of { $high }
        [2] medias of { $high }
        [3] duples of { $high } and { $low }
        [4] duples of four { $high }
    }
mus-points =
    { $kind ->
        [real] the royal 31
        [juego] { $points ->
            [31] thirty-one
           *[other] juego of { $points }
        }
       *[punto] { $points } for punto
    }
mus-holding = { $pares }, { $points }.
mus-hand =
    { $who ->
        [me] You hold { $cards }.
       *[other] { $name } holds { $cards }.
    }

## The deal

mus-juego-begins = Game { $number }.
mus-corrido = Mus corrido, with no señas.
mus-mano =
    { $who ->
        [me] You are mano.
       *[other] { $name } is mano.
    }
mus-postre =
    { $who ->
        [me] You are postre.
       *[other] { $name } is postre.
    }
mus-mano-moves =
    { $who ->
        [me] You are now mano.
       *[other] { $name } is now mano.
    }
mus-reshuffled = The stock runs out, and the discards are shuffled.
    .short = Discards shuffled.

## Table talk

mus-says =
    { $who ->
        [me] { $word }.
       *[other] { $called }: { $word }.
    }
mus-call = { $word }.
mus-says-mus = mus
mus-says-corto = no mus
mus-says-descarte =
    { $amount ->
        [1] give me one
       *[other] give me { $amount }
    }
mus-says-paso = pass
mus-says-envido =
    { $amount ->
        [2] envido
       *[other] envido { $amount }
    }
mus-says-mas = { $amount } more
mus-says-ordago = órdago
mus-says-quiero = I accept
mus-says-no-quiero = I refuse
mus-says-strong = I'm strong, your call
mus-says-something = I've got something, your call
mus-says-nothing = not much here, your call
mus-says-your-call = as I said, your call
mus-all-say-mus = { $names }: mus.
mus-all-say-paso = { $names } pass.
mus-all-say-no-quiero = { $names } refuse.
mus-so-many = { $count }
mus-discards = Cards asked for: { $figures }.

## Lances

mus-lance-grande = grande
mus-lance-chica = chica
mus-lance-pares = pares
mus-lance-juego = juego
mus-lance-punto = punto
mus-on-lance = on { $lance }
mus-opens = On to { $lance }.
mus-you-speak = { $lance }, your say:
mus-declared =
    { $holders ->
        [nobody] Nobody has { $lance }.
        [all] { $players ->
            [2] Both have { $lance }.
           *[other] Everyone has { $lance }.
        }
       *[some] { $contested ->
            [1] With { $lance }: { $names }.
           *[0] With { $lance }: only { $names }.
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
        [1] yes
       *[0] no
    }
mus-no-juego = Nobody has juego. On to punto.
mus-closed =
    { $stake ->
        [0] No bet on { $lance }.
       *[other] { $stake } { mus-on-lance }.
    }
    .short =
        { $stake ->
            [0] No bet.
           *[other] { $stake } on it.
        }
mus-rivals = the opponents
mus-a-stone =
    { $stones ->
        [1] one stone
       *[other] { $stones } stones
    }
mus-to-side =
    { $who ->
        [me] to you
        [us] to your team
       *[other] to { $name }
    }
mus-stones-for = { mus-a-stone } { mus-to-side }.

## My turn

mus-prompt-mus = Mus?
mus-prompt-cut = Will you cut?
mus-prompt-discard = Discard: mark with { $mark } and finish with { $enter }.
    .short = Discard.
    .touch = Discard: tap the cards to throw away.
mus-on-the-table =
    { $state ->
        [ordago-bet] órdago from { $name }
       *[bet] { $raised ->
            [1] { $name } raises by { $more }, making { $stake }
           *[0] { $name } bets { $stake }
        }
    }
mus-prompt-lance =
    { $state ->
        [open] { $lance }: { $offered }?
       *[other] { $lance }: { mus-on-the-table }. Do you accept?
    }
    .short =
        { $state ->
            [open] { $lance }?
            [bet] { $lance }: accept { $stake }?
           *[other] { $lance }: accept the órdago?
        }
mus-choice-mus = mus
mus-choice-corto = no mus
mus-choice-paso = pass
mus-choice-quiero = accept
mus-choice-no-quiero = refuse
mus-choice-envido =
    { $raising ->
        [1] raise
       *[0] envido
    }
mus-choice-ordago = órdago
mus-not-now = That cannot be said now.
mus-how-many =
    { $raising ->
        [1] How many more? { $amount }.
       *[0] How many do you bet? { $amount }.
    }
mus-amount = { $amount }
mus-amount-limit = { $amount }, the limit.
mus-amount-bounds = You can bet from { $low } to { $high }. It is now { $amount }.
mus-confirm-ordago = Call órdago { mus-on-lance }? If it is accepted, the whole game is at stake.
mus-confirm-quiero = Accept the órdago { mus-on-lance }? The whole game is at stake.
mus-card-marked = { $card }, to discard
mus-marked = Discarding { $cards }.
mus-none-marked = Discarding none.
mus-suggested = Suggested discard: { $cards }. { $enter } to agree, or change it with { $mark }.
    .short = Discard { $cards }?
    .touch = Suggested discard: { $cards }. Tap a card to change it.
mus-confirm-discard = Discard { $cards }?

## The count

mus-cards-up = Cards up.
mus-shows =
    { $holding ->
        [none] { $name }: { $cards }.
       *[other] { $name }: { $cards }; { $holding }.
    }
mus-lance-won =
    { $lance }: { $who ->
        [me] you win
       *[other] { $name } wins
    } { $by_mano ->
        [1] the tie as nearer the mano, with { $holding }
       *[0] with { $holding }
    }.
mus-lance-refused = { $lance }: the bet was refused.
mus-stones-for-why =
    { $parts ->
        [1] { mus-a-stone } { mus-to-side }, { $why }.
       *[other] { mus-stones-alone } stones { mus-to-side }: { $why }.
    }
    .short = { mus-stones-alone } { mus-to-side }.
mus-stones-alone =
    { $stones ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
        [13] thirteen
        [14] fourteen
        [15] fifteen
        [16] sixteen
        [17] seventeen
        [18] eighteen
        [19] nineteen
        [20] twenty
       *[other] { $stones }
    }
mus-part = { mus-stones-alone } { $reason }
mus-for-bet = for the bet
mus-for-paso = as nobody bet
mus-for-punto = for the punto
# $who is "named" for the one hand that the line before has named.
mus-for-pares =
    for { $who ->
        [named] the
        [me] your
       *[other] { $name }'s
    } { $stones ->
        [3] duples
        [2] medias
       *[1] pair
    }
mus-for-juego =
    for { $who ->
        [named] the
        [me] your
       *[other] { $name }'s
    } { $stones ->
        [3] 31
       *[other] juego
    }
mus-juego-won =
    { $by_stones ->
        [0] Game { mus-to-side }, by órdago!
       *[1] { $who ->
            [me] You're home! Game to you.
            [us] You're home! Game to your team.
            [them] They're home! Game to { $name }.
           *[other] { $name } is home, and takes the game!
        }
    }
# Within an amarraco of the juego.
mus-adentro =
    { $who ->
        [me] Adentro: you are nearly there.
        [us] Adentro: your team is nearly there.
        [them] Adentro: { $name } are nearly there.
       *[other] Adentro: { $name } is nearly there.
    }
mus-jugada =
    { $kind ->
       *[2] medias
        [3] duples
    }
mus-no-count = No hand has been counted yet.
mus-holders = With { $lance }: { $names }.
mus-drawn = Cards drawn: { $figures }.
mus-stones = Stones: { $figures }.
mus-juegos = Games: { $figures }.
mus-in-brief = in games, { $juegos }; in stones, { $stones }

## Answers

mus-amarracos =
    { $amarracos ->
        [0] { $stones }
       *[other] { $stones }, which is { $amarracos ->
            [1] 1 amarraco
           *[other] { $amarracos } amarracos
        }{ $loose ->
            [0] { "" }
           *[other] { " " }and { $loose }
        }
    }
    .short = { $stones }
mus-goal = Playing to { $target } stones and { $juegos ->
        [1] one game
       *[other] { $juegos } games
    }.
mus-phase =
    { $phase ->
        [none] Nothing has been dealt yet.
        [descarte] Discarding.
       *[mus] Calling for mus.
    }
mus-lance-is = { $lance }: { mus-state }.
mus-of-bettor =
    { $who ->
        [me] by you
       *[other] by { $name }
    }
mus-state =
    { $state ->
        [nobody] nobody has it
        [unopposed] unopposed
        [paso] all passed
        [bet] { $stake } at stake, bet { mus-of-bettor }
        [accepted] { $stake }, accepted
        [refused] bet { mus-of-bettor }, refused
        [ordago-bet] órdago { mus-of-bettor }
        [ordago-accepted] órdago accepted
        [ordago-refused] órdago { mus-of-bettor }, refused
       *[open] no bet yet
    }

## Señas

mus-sign-dos-reyes = two kings
mus-sign-tres-reyes = three kings
mus-sign-dos-ases = two aces
mus-sign-tres-ases = three aces
mus-sign-medias = medias
mus-sign-duples = duples
mus-sign-31 = thirty-one
mus-sign-30 = thirty for punto
mus-sign-ciego = neither pares nor juego
mus-gesture-dos-reyes =
    { $who ->
        [me] you bite your lip
       *[other] bites their lip
    }
mus-gesture-tres-reyes = { mus-gesture-dos-reyes } to one side
mus-gesture-dos-ases =
    { $who ->
        [me] you stick your tongue out
       *[other] sticks their tongue out
    }
mus-gesture-tres-ases = { mus-gesture-dos-ases } to one side
mus-gesture-medias =
    { $who ->
        [me] you twist your mouth
       *[other] twists their mouth
    }
mus-gesture-duples =
    { $who ->
        [me] you raise your eyebrows
       *[other] raises both eyebrows
    }
mus-gesture-31 =
    { $who ->
        [me] you wink
       *[other] winks
    }
mus-gesture-30 = { mus-gesture-31 }
mus-gesture-ciego =
    { $who ->
        [me] you close your eyes
       *[other] closes both eyes
    }
mus-sign-made =
    { $who ->
        [me] { $gesture }: { $sign }.
       *[other] { $name } { $gesture }: { $sign }.
    }
    .short = { mus-sign-seen }
mus-sign-caught = Caught! { $name } { $gesture }: { $sign }.
    .short = Caught { $name }: { $sign }.
mus-sign-seen =
    { $who ->
        [me] Your
       *[other] { $name }'s
    } { $count ->
        [1] seña
       *[other] señas
    }: { $sign }.
mus-all-signs =
    { $count ->
        [2] Both
       *[other] All of them
    }
mus-which-sign = Which seña?
mus-no-signs =
    { $why ->
        [off] There are no señas at this table.
        [none] Your cards have no seña.
       *[later] This is not the moment for señas.
    }

## On the screen

mus-corner =
    { $rank ->
        [1] A
        [8] J
        [9] Kn
        [10] K
       *[other] { $rank }
    }
mus-counts-as = = { $rank }
mus-mano-badge = Mano
mus-state-note =
    { $state ->
        [nobody] Nobody
        [unopposed] Unopposed
        [paso] All passed
        [bet] { $stake }?
        [accepted] { $stake } accepted
        [refused] Refused
        [ordago-bet] Órdago?
        [ordago-accepted] Órdago accepted
        [ordago-refused] Órdago refused
       *[open] No bet
    }
mus-counted-note = { $name }: +{ $stones }
mus-juegos-note =
    { $juegos ->
        [0] No games
        [1] One game
       *[other] { $juegos } games
    }
mus-side-note =
    { $juegos ->
        [0] { $name }
       *[other] { $name } · { $juegos }
    }
mus-stock-note = Deck
mus-thrown-note = Discards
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
mus-sign-label = Seña: { $signs }
mus-signs-button = Make a seña
mus-less-button = -
    .touch = One fewer
mus-more-button = +
    .touch = One more
mus-bet-button = Bet { $amount }
mus-raise-button = Raise by { $amount }, to { $stake }
mus-marked-label = Discard
mus-discard-note = Click the cards to discard
mus-discard-button =
    { $count ->
        [0] Suggest a discard
        [1] Discard one card
       *[other] Discard { $count } cards
    }

## The review

mus-review-too-soon = You can review the hand once it is over.
mus-review-last = the last hand
mus-review-deal = Hand { $number }.
