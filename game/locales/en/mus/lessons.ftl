mus-lesson-title-ocho = Mus

mus-lesson-chapter-hands = the cards
mus-lesson-chapter-discards = mus and discards
mus-lesson-chapter-grande = grande
mus-lesson-chapter-chica = chica
mus-lesson-chapter-pares = pares
mus-lesson-chapter-juego = juego and punto
mus-lesson-chapter-betting = accepting, raising and the órdago
mus-lesson-chapter-count = the count
mus-lesson-chapter-signs = señas
mus-lesson-to-bet = Press { $key_bet }, and then { $key_choose }.
mus-lesson-to-pass = Press { $key_pass }.
mus-lesson-to-say-yes = Press { $key_yes }.
mus-lesson-to-say-no = Press { $key_no }.

mus-lesson-aim = Mus is a betting game for two pairs. Your partner is { $seat_2 }, who sits opposite. The points are called stones, and you need forty.
mus-lesson-hand = Everyone holds four cards. You never play them: you bet that they are better than your opponents'.
mus-lesson-order = Suits do not matter. The king is the highest card. Then come the knight, the jack, the seven, six, five and four, and the ace.
mus-lesson-threes = Threes count as kings, and twos as aces. One of your two kings is really a three: check it.
mus-lesson-lances = You bet four times on those same cards: on grande, chica, pares and juego. Each of these contests is called a lance.
mus-lesson-mano = Whoever speaks first is the mano, and wins ties. It moves on with every deal. See who it is now.

mus-lesson-mus = Before betting you may change cards, if all four agree. That is calling mus. Your cards are poor: call mus.
mus-lesson-mus-keys = { mus-lesson-to-say-yes }
mus-lesson-mus-wrong = If you say no, you keep these cards, which are neither high nor low. Call mus.
mus-lesson-discard = Everyone wants to change. Kings are worth the most: keep yours, and throw away the other three.
mus-lesson-discard-keys = Go to each with { $key_next }, mark it with { $key_mark }, and finish with { $key_choose }.
mus-lesson-discard-wrong = A king is for keeping, and middling cards hardly ever win. Start again: throw away the seven, the five and the four.
mus-lesson-cut = Three kings! With good cards, you do not want the others to improve theirs. Cut: say no mus, and the lances begin.
mus-lesson-cut-keys = { mus-lesson-to-say-no }
mus-lesson-cut-wrong = If there is mus again, you must throw away at least one card. With three kings, cut.

mus-lesson-grande = The first lance is grande: the highest cards win. You compare each hand's top card and, if they tie, the next.
mus-lesson-stakes = In each lance you may pass or bet. A bet is called an envido, and is usually two stones.
mus-lesson-bet-grande = Three kings and a knight are almost unbeatable at grande. Bet two.
mus-lesson-bet-grande-keys = { mus-lesson-to-bet }
mus-lesson-bet-grande-wrong = If you pass, grande is worth only one stone, and a big bet will scare them off. Bet two.
mus-lesson-refused = They refused your bet, which pays your team a stone at once, whatever you hold. That is why a bluff can win.

mus-lesson-pass = This time your cards are very low, and stand no chance at grande. Pass.
mus-lesson-pass-keys = { mus-lesson-to-pass }
mus-lesson-pass-wrong = That would be a bluff: if they accept, you will almost surely lose. Pass.
mus-lesson-chica = The second lance is chica: the lowest cards win. You compare each hand's bottom card and, if they tie, the next.
mus-lesson-bet-chica = Three aces and a four are a splendid chica. Bet two.
mus-lesson-bet-chica-keys = { mus-lesson-to-bet }
mus-lesson-bet-chica-wrong = Hardly anything beats three aces, and a small bet is likely to be accepted. Bet two.
mus-lesson-accepted = { $seat_1 } has accepted your bet. Those two stones are settled at the end, when everyone shows their cards.

mus-lesson-pares = The third lance is pares: matching cards. Two alike are a pair. Three alike are medias, which beat a pair. Two pairs are duples, which beat both.
mus-lesson-holding = You need not work them out yourself: ask what you hold.
mus-lesson-declare = Before this lance everyone says whether they have pares, and only those who do may bet. This time that is { $seat_1 } and you.
mus-lesson-bet-pares = Among pares of one kind the highest win, so your duples of kings are among the best. Bet two.
mus-lesson-bet-pares-keys = { mus-lesson-to-bet }
mus-lesson-bet-pares-wrong = With duples of kings you want a bet, and one that they will accept. Bet two.
mus-lesson-own-pares = Besides the bet, the winning team is paid for its pares: one stone for a pair, two for medias and three for duples.

mus-lesson-juego = The last lance is juego. You add up your four cards, with picture cards as ten. Thirty-one or more is juego.
mus-lesson-sum = See what yours add up to.
mus-lesson-best-juego = The best juego is thirty-one, worth three stones. The others are worth two, and rank in this order: 32, 40, 37, 36, 35, 34 and 33.
mus-lesson-bet-juego = You have thirty-one and you are mano, so you cannot lose. Bet two.
mus-lesson-bet-juego-keys = { mus-lesson-to-bet }
mus-lesson-bet-juego-wrong = You are sure to win, so make a bet that they might accept. Bet two.
mus-lesson-punto = When nobody has juego, punto is played instead: the hand nearest to thirty wins, and it is worth one stone.

mus-lesson-raise = { $seat_3 } bets two on grande. You answer a bet by accepting, refusing or raising. With three kings, raise by five.
mus-lesson-raise-keys = Press { $key_bet }, type 5 and press { $key_choose }.
mus-lesson-raise-wrong = Three kings nearly always win grande, and deserve more than two stones. Try raising by exactly five.
mus-lesson-pass-chica = Now comes chica, where kings are no use. Pass.
mus-lesson-pass-chica-keys = { mus-lesson-to-pass }
mus-lesson-pass-chica-wrong = With three kings, almost any hand beats you at chica. Pass.
mus-lesson-refuse = { $seat_3 } bets again. If you accept and lose, it costs two stones; if you refuse, only one. Refuse.
mus-lesson-refuse-keys = { mus-lesson-to-say-no }
mus-lesson-refuse-wrong = Your chica is very poor, and you would lose more. Refuse: { $seat_2 } can still accept for you both.
mus-lesson-lure = Sometimes you pass with good cards, to tempt an opponent to bet. You hold medias of kings: pass, and see if they bite.
mus-lesson-lure-keys = { mus-lesson-to-pass }
mus-lesson-lure-wrong = A bet would be fine, but try the trap this time: pass.
mus-lesson-accept = They have bitten. Accept.
mus-lesson-accept-keys = { mus-lesson-to-say-yes }
mus-lesson-accept-wrong = Medias beat any pair, and lose only to duples. Accepting is enough this time.
mus-lesson-ordago = The biggest bet is the órdago. If it is accepted, the cards are shown, and whoever wins that lance takes all forty stones at a stroke.
mus-lesson-throw = With thirty-one as mano, you cannot lose. Call órdago!
mus-lesson-throw-keys = Press { $key_ordago }. The question starts on No: go to Yes with { $key_previous }, and confirm with { $key_choose }.
mus-lesson-throw-wrong = You risk nothing here: nobody beats the mano's thirty-one. Call órdago.
mus-lesson-rare = A careful opponent would have refused. Keep the órdago for very good cards, or for when you are far behind.

mus-lesson-pending = This hand is in its last lance. Go over what has been bet.
mus-lesson-count = At the end everyone shows their cards, and each lance is counted in turn. A team's better hand is the one that counts. Grande or chica with no bet pays one stone.
mus-lesson-close = You have thirty-one. Accept { $seat_3 }'s bet, and follow the count.
mus-lesson-close-keys = { mus-lesson-to-say-yes }
mus-lesson-close-wrong = With thirty-one as mano you are sure to win. You could raise, but just accept for now, to get to the count.
mus-lesson-stones = Every five stones are swapped for an amarraco, to make them easier to count. Check the score.
mus-lesson-match = The first team to reach forty, even in the middle of a count, wins a game. A match is usually three games.

mus-lesson-signs = Partners tell each other what they hold with gestures called señas. These are always true, and opponents may catch them. Here each has its own sound.
mus-lesson-cut-to-sign = Señas are usually made after the cut, when the cards can no longer change. Cut, and pay attention to { $seat_2 }.
mus-lesson-cut-to-sign-keys = { mus-lesson-to-say-no }
mus-lesson-cut-to-sign-wrong = You would call mus with these cards, but cut for now, to see the señas.
mus-lesson-seen = You need not remember them: you can go over those that you have seen.
mus-lesson-sign = Now tell your partner what you hold: make the seña for two aces.
mus-lesson-sign-keys = Press { $key_signs }, and then { $key_choose }.
mus-lesson-sign-wrong = Before you speak, make the seña for two aces.
mus-lesson-trust = Your grande is poor, but { $seat_2 } holds three kings, and a team's better hand counts. Bet two.
mus-lesson-trust-keys = { mus-lesson-to-bet }
mus-lesson-trust-wrong = Trust the seña: { $seat_2 }'s three kings play for you too. Bet two.
mus-lesson-farewell = Now you can play Mus. In a match, { $key_hint } gives you a hint, and { $key_rules } opens the rules, with a glossary.
