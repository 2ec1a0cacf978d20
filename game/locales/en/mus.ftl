mus-name = Mus
mus-in-a-sentence = Mus
mus-title = Mus with { $preset ->
        [cuatro] four kings
       *[ocho] eight kings
    }, to { $target } stones and { $juegos ->
        [1] one game
       *[other] { $juegos } games
    }.

## Setting up

mus-first-question = With eight kings, or with four?
mus-answer-ocho = Eight kings
mus-answer-cuatro = Four kings
mus-preset-ocho = Eight kings
mus-preset-ocho-hint = Threes are kings, and twos are aces.
mus-preset-cuatro = Four kings
mus-preset-cuatro-hint = Each card is just itself.
mus-option-teams = With partners
mus-option-teams-hint = Alternate seats play together.
mus-option-target = Stones in a game
mus-option-juegos = Games to win
mus-option-corrido = Mus corrido
mus-option-corrido-hint = In the first hand the mano moves on, and there are no señas, until somebody cuts.
mus-option-real = The royal 31
mus-option-real-hint = Three sevens and a jack beat any other 31.
mus-option-signs = Señas
mus-option-signs-hint = Signs to your partner. Rivals catch one in five.
mus-sorteo = Draw for seats and start
mus-sorteo-hint = The highest card is mano, and the high cards play the low.
mus-sorteo-title = The draw
mus-sorteo-drew = { $name }, { $rank }
mus-sorteo-draw =
    { $again ->
        [1] Tie-break: { $cards }.
       *[0] { $cards }.
    }
mus-sorteo-teams = { $first } against { $second }.
mus-sorteo-order = The order is: { $names }.

## Keys

mus-key-yes = Mus, or accept
mus-key-no = No mus, or refuse
mus-key-pass = Pass
mus-key-bet = Bet or raise
mus-key-ordago = Órdago
mus-key-mark = Mark a discard
mus-key-signs = Make a seña
mus-key-stakes = The lance, the stakes and the mano
mus-key-hand = My cards
mus-key-very-cards = My cards, with their suits
mus-key-holding = My pares and juego, and the señas seen
mus-key-card =
    { $number ->
        [0] One of my cards
       *[other] My card { $number }
    }
mus-key-more = One stone more in the bet
mus-key-less = One stone less in the bet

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
       *[other] { $name }: { $word }.
    }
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
mus-all-say-mus = { $names }: mus.
mus-all-say-paso = { $names } pass.
mus-all-say-no-quiero = { $names } refuse.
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
mus-confirm-ordago = Call órdago { mus-on-lance }? If accepted, it decides the game.
mus-confirm-quiero = Accept the órdago { mus-on-lance }? It decides the game.
mus-card-marked = { $card }, to discard
mus-marked = Discarding { $cards }.
mus-none-marked = Discarding none.
mus-suggested = Suggested discard: { $cards }. { $enter } to agree, or change it with { $mark }.
    .short = Discard { $cards }?
mus-confirm-discard = Discard { $cards }?

## The count

mus-cards-up = Cards up.
mus-shows = { $name }: { $cards }.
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
       *[other] { mus-a-stone } { mus-to-side }: { $why }.
    }
    .short = { $stones } { mus-to-side }.
mus-part = { $stones } { $reason }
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
    { $stones ->
        [0] Game { mus-to-side }, by órdago!
       *[other] Game { mus-to-side }, with { $stones } stones!
    }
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
        [me] Your seña: { $sign }.
       *[other] { $name }'s seña: { $sign }.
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
mus-stones-note =
    { $stones ->
        [1] 1 stone
       *[other] { $stones } stones
    } · { $juegos ->
        [1] 1 game
       *[other] { $juegos } games
    }
mus-sign-label = Seña: { $signs }
mus-signs-button = Make a seña
mus-bet-button = Bet { $amount }
mus-marked-label = Discard
mus-discard-note = Click the cards to discard
mus-discard-button =
    { $count ->
        [0] Suggest a discard
        [1] Discard one card
       *[other] Discard { $count } cards
    }

## One line of the rules a line

mus-rules =
    # The cards and the seats
    Each player gets four cards of the Spanish deck. Suits do not matter.
    { $preset ->
        [cuatro] From high to low: king, knight, jack, seven, six, five, four, three, two and ace.
       *[ocho] Threes are kings and twos are aces. From high to low: king, knight, jack, seven, six, five, four and ace.
    }
    { $partners ->
        [1] Two teams sit in alternate seats. In each lance, or contest, a team's best hand counts.
       *[0] Everyone plays for themselves, in four lances, or contests.
    }
    The mano speaks first, and also wins ties. Play goes to the right.
    # Mus
    If everyone calls mus, each changes one to four cards. As soon as somebody cuts, the lances begin.
    { $corrido ->
        [1] The first hand is mus corrido: the mano moves on after each discard, and whoever cuts is mano.
       *[0] { "" }
    }
    # The lances
    Grande: the highest cards win. Chica: the lowest cards win.
    Pares: duples, two pairs, beat medias, three alike, which beat a pair. They are worth three, two and one stones.
    Juego: figures count ten, and the hand must add up to 31 or more. From best to worst: 31, 32, 40, 37, 36, 35, 34 and 33.
    31 is worth three stones, and any other juego two.
    { $real ->
        [1] The royal 31, three sevens and a jack, beats any other 31.
       *[0] { "" }
    }
    { $partners ->
        [1] The team that wins pares or juego is paid for those of all its players.
       *[0] { "" }
    }
    If nobody has juego, punto is played: the highest sum wins, and is worth one stone.
    # Betting
    In each lance you may pass, bet two stones or more, which is envido, or call órdago. In pares and juego only those who hold them speak.
    A bet is accepted, refused or raised. One player's acceptance binds their team.
    A refused bet pays at once: one stone, or the stake before the last raise.
    An accepted bet is settled at the end, with the cards up. Grande and chica with no bet are worth one stone.
    An accepted órdago decides the whole game on that lance.
    { $partners ->
        [1] { $signs ->
            [1] Señas, the signs between partners, are always true. Your team sees them all, and each opponent catches one in five.
                Two kings: bite your lip. Three kings: bite it to one side.
                Two aces: stick your tongue out. Three aces: stick it out to one side.
                Other medias: twist your mouth. Duples: raise your eyebrows.
                Thirty-one, or thirty at punto: wink. Neither pares nor juego: close your eyes.
           *[0] There are no señas.
        }
       *[0] { $players ->
            [2] { "" }
           *[other] House rule: after a bet everyone is asked, and whoever refuses is out of that lance.
        }
    }
    # Who wins
    The first to { $target } stones wins the game. Five stones are an amarraco.
    The match goes to whoever wins { $juegos ->
        [1] one game
       *[other] { $juegos } games
    }.
    # Glossary
    { mus-glossary }
mus-glossary =
    Amarraco: a counter worth five stones.
    Bluff: a bet on poor cards, made so that it will be refused.
    Chica: the lance that the lowest cards win.
    Cut: to say no mus, so that the lances begin.
    Discard: the one to four cards that you change when there is mus.
    Duples: two pairs, or four cards alike.
    Envido: a bet, of two stones unless you say more.
    Game: one part of a match, won by the first to reach the agreed stones.
    Grande: the lance that the highest cards win.
    Juego: cards that add up to 31 or more, and the lance played between such hands.
    Lance: each of a hand's four contests: grande, chica, pares, and juego or punto.
    Mano: whoever speaks first, and wins ties.
    Medias: three cards alike.
    Mus: a call to change cards. It happens only if everyone calls it.
    Mus corrido: in the first hand, the mano moves on until somebody cuts.
    Órdago: a bet of the whole game on one lance.
    Pares: matching cards, and the lance played between such hands.
    Postre: whoever speaks last.
    Punto: the lance that replaces juego when nobody has it.
    Royal 31: three sevens and a jack. Where it is played, it beats any other 31.
    Seña: a gesture, always true, that tells your partner what you hold.
    Stone: a point.
