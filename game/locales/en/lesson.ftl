lesson-menu = Learn to play
lesson-escoba-francesa = Escoba by sum
lesson-escoba-quince = Escoba by fifteen
lesson-oca-tradicional = The Oca
lesson-mus-ocho = Mus
lesson-state-begun = started
lesson-state-done = finished
lesson-take-up = Go on where I left off
lesson-offer = Do you know how to play, or shall I teach you?
lesson-offer-no = I know how
lesson-offer-yes = Teach me
lesson-heading = { $lesson }, chapter { $number } of { $count }: { $chapter }.
lesson-press = Press { $key }.
lesson-other-key = Now press { $key }.
lesson-done-for-you = I will do it for you this time.
lesson-next-card = Go to the next card
lesson-not-yet = It is not time to play yet.
lesson-leave = Leave the lesson
lesson-kept = You can go on later from where you are.
lesson-chapter-done = End of the chapter
lesson-done = Lesson finished!
lesson-next = Next
lesson-again = Repeat the chapter
lesson-play = Play a match

## Escoba

lesson-escoba-chapter-capture = taking cards
lesson-escoba-chapter-count = the points
lesson-escoba-aim = In Escoba you take turns to play one card, trying to take cards from the table. What you take earns points.
lesson-escoba-table = The table is the cards that lie face up in the middle. You can check it whenever you like.
lesson-escoba-hand = You hold three cards, which nobody else knows.
lesson-escoba-arrows = You can also go through your cards one by one.
lesson-escoba-pick = Find the card with { $key_next } or { $key_previous }, and press { $key_choose }.
lesson-escoba-same = A card takes another of the same value. There is a five on the table: play your five of spades.
lesson-escoba-same-keys = { lesson-escoba-pick }
lesson-escoba-same-wrong = Keep that card for later. A five takes a five: play the five of spades.
lesson-escoba-sum = A card also takes several that add up to its value. There are a two and a four on the table: play your six.
lesson-escoba-sum-keys = { lesson-escoba-pick }
lesson-escoba-sum-wrong = The four would take only one card. The six takes two, because two and four make six.
lesson-escoba-figures = The picture cards have values too: the jack is eight, the knight nine and the king ten.
lesson-escoba-fifteen = Your card and what it takes must add up to fifteen. There is a king on the table, worth ten: play your five.
lesson-escoba-fifteen-keys = { lesson-escoba-pick }
lesson-escoba-fifteen-wrong = Keep that card for later. The king is five short of fifteen: play the five of swords.
lesson-escoba-several = You can take several at once. There are a two and a seven on the table, which make nine: play your six.
lesson-escoba-several-keys = { lesson-escoba-pick }
lesson-escoba-several-wrong = It is easier to see with the six: six, two and seven make fifteen.
lesson-escoba-lay = A card that can take nothing stays on the table. Lay the one you have left.
lesson-escoba-lay-keys = Press { $key_choose }.
lesson-escoba-lay-wrong = You must play a card every turn, even if it takes nothing.
lesson-escoba-choice =
    { $preset ->
        [quince] Sometimes you must choose. Your knight can take the six, or both threes. The more cards the better: take the threes.
       *[other] Sometimes you must choose. Your four can take the other four, or the three and the ace. The more cards the better: take the three and the ace.
    }
lesson-escoba-choice-keys = Press { $key_choose } on your card, and again in the list that opens.
lesson-escoba-choice-wrong =
    { $preset ->
        [quince] That brings you less. The knight and both threes make fifteen: three cards, and one of them a coin.
       *[other] That brings you less. The four, the three and the ace are three cards, and one of them a diamond.
    }
lesson-escoba-sweep =
    { $preset ->
        [quince] Clearing the table is called an escoba, a sweep, and scores a point. A six and an ace are left: play your jack.
       *[other] Clearing the table is called an escoba, a sweep, and scores a point. A four and a five are left: play your nine.
    }
lesson-escoba-sweep-keys = { lesson-escoba-pick }
lesson-escoba-sweep-wrong =
    { $preset ->
        [quince] The four falls short of fifteen. The table adds up to seven and the jack is eight, so it takes the lot.
       *[other] The seven takes nothing. Four and five make nine, so the nine takes the lot.
    }
lesson-escoba-score = That is your first point. Check the score.
lesson-escoba-points =
    { $preset ->
        [quince] When the deck runs out, you count what you have taken. One point goes to most cards, one to most coins, and one to most sevens.
       *[other] When the deck runs out, you count what you have taken. One point goes to most cards, one to most diamonds, and one to most sevens.
    }
lesson-escoba-pile = This deal is nearly over. See how you are doing.
lesson-escoba-seven =
    { $preset ->
        [quince] A fourth point goes to whoever takes the seven of coins. You hold it, and it makes fifteen with the jack: play it now.
       *[other] A fourth point goes to whoever takes the seven of diamonds. You hold it, and there is a seven on the table: play it now.
    }
lesson-escoba-seven-keys = { lesson-escoba-pick }
lesson-escoba-seven-wrong = If you leave it till last it may take nothing, and { $seat_1 } may get it. Play the seven now.
lesson-escoba-last = At the end, what is left on the table goes to whoever took cards last. Take with your last card, and the count will follow.
lesson-escoba-last-keys = Press { $key_choose }.
lesson-escoba-last-wrong = Take with the card that you have left.
lesson-escoba-farewell = You play deals until somebody reaches the agreed score. If you are unsure at your turn, ask for a hint with { $key_hint }.

## The Oca

lesson-oca-chapter-start = setting off
lesson-oca-chapter-goal = the goal
lesson-oca-aim = The Oca, the game of the goose, is a race along 63 squares. There is nothing to decide: the die rules.
lesson-oca-throw = Press { $key_choose }.
lesson-oca-only-roll = All you have to do is roll the die.
lesson-oca-roll = Everyone starts on square 1. Roll the die, and your token moves that far. Each step sounds a little higher.
lesson-oca-roll-keys = { lesson-oca-throw }
lesson-oca-roll-wrong = { lesson-oca-only-roll }
lesson-oca-ahead = Some squares are special. See which lie ahead of you.
lesson-oca-goose = If you land on a goose, you fly to the next one. There is one a step away: roll.
lesson-oca-goose-keys = { lesson-oca-throw }
lesson-oca-goose-wrong = { lesson-oca-only-roll }
lesson-oca-again = After a goose you roll again, as you do after a bridge or the dice.
lesson-oca-again-keys = { lesson-oca-throw }
lesson-oca-again-wrong = { lesson-oca-only-roll }
lesson-oca-everyone = You can always find out where everyone is.
lesson-oca-traps = There are bad squares too. The inn and the jail cost you turns, the well holds you until somebody comes by, and the maze and the skull send you back.
lesson-oca-bounce = You need the exact roll to reach the goal. If you overshoot, you bounce back. You are three away: roll.
lesson-oca-bounce-keys = { lesson-oca-throw }
lesson-oca-bounce-wrong = { lesson-oca-only-roll }
lesson-oca-exact = That was two too many, so now you need a two. Good luck!
lesson-oca-exact-keys = { lesson-oca-throw }
lesson-oca-exact-wrong = { lesson-oca-only-roll }

## Mus

lesson-mus-chapter-hands = the cards
lesson-mus-chapter-discards = mus and discards
lesson-mus-chapter-grande = grande
lesson-mus-chapter-chica = chica
lesson-mus-chapter-pares = pares
lesson-mus-chapter-juego = juego and punto
lesson-mus-chapter-betting = accepting, raising and the órdago
lesson-mus-chapter-count = the count
lesson-mus-chapter-signs = señas
lesson-mus-to-bet = Press { $key_bet }, and then { $key_choose }.
lesson-mus-to-pass = Press { $key_pass }.
lesson-mus-to-say-yes = Press { $key_yes }.
lesson-mus-to-say-no = Press { $key_no }.

lesson-mus-aim = Mus is a betting game for two pairs. Your partner is { $seat_2 }, who sits opposite. The points are called stones, and you need forty.
lesson-mus-hand = Everyone holds four cards. You never play them: you bet that they are better than your opponents'.
lesson-mus-order = Suits do not matter. The king is the highest card. Then come the knight, the jack, the seven, six, five and four, and the ace.
lesson-mus-threes = Threes count as kings, and twos as aces. One of your two kings is really a three: check it.
lesson-mus-lances = You bet four times on those same cards: on grande, chica, pares and juego. Each of these contests is called a lance.
lesson-mus-mano = Whoever speaks first is the mano, and wins ties. It moves on with every deal. See who it is now.

lesson-mus-mus = Before betting you may change cards, if all four agree. That is calling mus. Your cards are poor: call mus.
lesson-mus-mus-keys = { lesson-mus-to-say-yes }
lesson-mus-mus-wrong = If you say no, you keep these cards, which are neither high nor low. Call mus.
lesson-mus-discard = Everyone wants to change. Kings are worth the most: keep yours, and throw away the other three.
lesson-mus-discard-keys = Go to each with { $key_next }, mark it with { $key_mark }, and finish with { $key_choose }.
lesson-mus-discard-wrong = A king is for keeping, and middling cards hardly ever win. Start again: throw away the seven, the five and the four.
lesson-mus-cut = Three kings! With good cards, you do not want the others to improve theirs. Cut: say no mus, and the lances begin.
lesson-mus-cut-keys = { lesson-mus-to-say-no }
lesson-mus-cut-wrong = If there is mus again, you must throw away at least one card. With three kings, cut.

lesson-mus-grande = The first lance is grande: the highest cards win. You compare each hand's top card and, if they tie, the next.
lesson-mus-stakes = In each lance you may pass or bet. A bet is called an envido, and is usually two stones.
lesson-mus-bet-grande = Three kings and a knight are almost unbeatable at grande. Bet two.
lesson-mus-bet-grande-keys = { lesson-mus-to-bet }
lesson-mus-bet-grande-wrong = If you pass, grande is worth only one stone, and a big bet will scare them off. Bet two.
lesson-mus-refused = They refused your bet, which pays your team a stone at once, whatever you hold. That is why a bluff can win.

lesson-mus-pass = This time your cards are very low, and stand no chance at grande. Pass.
lesson-mus-pass-keys = { lesson-mus-to-pass }
lesson-mus-pass-wrong = That would be a bluff: if they accept, you will almost surely lose. Pass.
lesson-mus-chica = The second lance is chica: the lowest cards win. You compare each hand's bottom card and, if they tie, the next.
lesson-mus-bet-chica = Three aces and a four are a splendid chica. Bet two.
lesson-mus-bet-chica-keys = { lesson-mus-to-bet }
lesson-mus-bet-chica-wrong = Hardly anything beats three aces, and a small bet is likely to be accepted. Bet two.
lesson-mus-accepted = { $seat_1 } has accepted your bet. Those two stones are settled at the end, when everyone shows their cards.

lesson-mus-pares = The third lance is pares: matching cards. Two alike are a pair. Three alike are medias, which beat a pair. Two pairs are duples, which beat both.
lesson-mus-holding = You need not work them out yourself: ask what you hold.
lesson-mus-declare = Before this lance everyone says whether they have pares, and only those who do may bet. This time that is { $seat_1 } and you.
lesson-mus-bet-pares = Among pares of one kind the highest win, so your duples of kings are among the best. Bet two.
lesson-mus-bet-pares-keys = { lesson-mus-to-bet }
lesson-mus-bet-pares-wrong = With duples of kings you want a bet, and one that they will accept. Bet two.
lesson-mus-own-pares = Besides the bet, the winning team is paid for its pares: one stone for a pair, two for medias and three for duples.

lesson-mus-juego = The last lance is juego. You add up your four cards, with picture cards as ten. Thirty-one or more is juego.
lesson-mus-sum = See what yours add up to.
lesson-mus-best-juego = The best juego is thirty-one, worth three stones. The others are worth two, and rank in this order: 32, 40, 37, 36, 35, 34 and 33.
lesson-mus-bet-juego = You have thirty-one and you are mano, so you cannot lose. Bet two.
lesson-mus-bet-juego-keys = { lesson-mus-to-bet }
lesson-mus-bet-juego-wrong = You are sure to win, so make a bet that they might accept. Bet two.
lesson-mus-punto = When nobody has juego, punto is played instead: the hand nearest to thirty wins, and it is worth one stone.

lesson-mus-raise = { $seat_3 } bets two on grande. You answer a bet by accepting, refusing or raising. With three kings, raise by five.
lesson-mus-raise-keys = Press { $key_bet }, type 5 and press { $key_choose }.
lesson-mus-raise-wrong = Three kings nearly always win grande, and deserve more than two stones. Try raising by exactly five.
lesson-mus-pass-chica = Now comes chica, where kings are no use. Pass.
lesson-mus-pass-chica-keys = { lesson-mus-to-pass }
lesson-mus-pass-chica-wrong = With three kings, almost any hand beats you at chica. Pass.
lesson-mus-refuse = { $seat_3 } bets again. If you accept and lose, it costs two stones; if you refuse, only one. Refuse.
lesson-mus-refuse-keys = { lesson-mus-to-say-no }
lesson-mus-refuse-wrong = Your chica is very poor, and you would lose more. Refuse: { $seat_2 } can still accept for you both.
lesson-mus-lure = Sometimes you pass with good cards, to tempt an opponent to bet. You hold medias of kings: pass, and see if they bite.
lesson-mus-lure-keys = { lesson-mus-to-pass }
lesson-mus-lure-wrong = A bet would be fine, but try the trap this time: pass.
lesson-mus-accept = They have bitten. Accept.
lesson-mus-accept-keys = { lesson-mus-to-say-yes }
lesson-mus-accept-wrong = Medias beat any pair, and lose only to duples. Accepting is enough this time.
lesson-mus-ordago = The biggest bet is the órdago. If it is accepted, the cards are shown, and whoever wins that lance takes all forty stones at a stroke.
lesson-mus-throw = With thirty-one as mano, you cannot lose. Call órdago!
lesson-mus-throw-keys = Press { $key_ordago }, and confirm with { $key_choose }.
lesson-mus-throw-wrong = You risk nothing here: nobody beats the mano's thirty-one. Call órdago.
lesson-mus-rare = A careful opponent would have refused. Keep the órdago for very good cards, or for when you are far behind.

lesson-mus-pending = This hand is in its last lance. Go over what has been bet.
lesson-mus-count = At the end everyone shows their cards, and each lance is counted in turn. A team's better hand is the one that counts. Grande or chica with no bet pays one stone.
lesson-mus-close = You have thirty-one. Accept { $seat_3 }'s bet, and follow the count.
lesson-mus-close-keys = { lesson-mus-to-say-yes }
lesson-mus-close-wrong = With thirty-one as mano you are sure to win. You could raise, but just accept for now, to get to the count.
lesson-mus-stones = Every five stones are swapped for an amarraco, to make them easier to count. Check the score.
lesson-mus-match = The first team to reach forty, even in the middle of a count, wins a game. A match is usually three games.

lesson-mus-signs = Partners tell each other what they hold with gestures called señas. These are always true, and opponents may catch them. Here each has its own sound.
lesson-mus-cut-to-sign = Señas are usually made after the cut, when the cards can no longer change. Cut, and pay attention to { $seat_2 }.
lesson-mus-cut-to-sign-keys = { lesson-mus-to-say-no }
lesson-mus-cut-to-sign-wrong = You would call mus with these cards, but cut for now, to see the señas.
lesson-mus-seen = You need not remember them: you can go over those that you have seen.
lesson-mus-sign = Now tell your partner what you hold: make the seña for two aces.
lesson-mus-sign-keys = Press { $key_signs }, and then { $key_choose }.
lesson-mus-sign-wrong = Before you speak, make the seña for two aces.
lesson-mus-trust = Your grande is poor, but { $seat_2 } holds three kings, and a team's better hand counts. Bet two.
lesson-mus-trust-keys = { lesson-mus-to-bet }
lesson-mus-trust-wrong = Trust the seña: { $seat_2 }'s three kings play for you too. Bet two.
lesson-mus-farewell = Now you can play Mus. In a match, { $key_hint } gives you a hint, and { $key_rules } opens the rules, with a glossary.
