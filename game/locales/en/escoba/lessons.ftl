escoba-lesson-title-francesa = Escoba by sum
escoba-lesson-title-quince = Escoba by fifteen
escoba-lesson-title-scopa = Scopa

escoba-lesson-chapter-capture = taking cards
escoba-lesson-chapter-count = the points
escoba-lesson-aim = In { escoba-sweep.capital } you take turns to play one card, trying to take cards from the table. What you take earns points.
escoba-lesson-table = The table is the cards that lie face up in the middle. You can check it whenever you like.
escoba-lesson-hand = You hold three cards, which nobody else knows.
escoba-lesson-arrows = You can also go through your cards one by one.
escoba-lesson-pick = Find the card with { $key_next } or { $key_previous }, and press { $key_choose }.
escoba-lesson-same =
    { $preset ->
        [scopa] A card takes another of the same value. There is a five on the table: play your five of swords.
       *[other] A card takes another of the same value. There is a five on the table: play your five of spades.
    }
escoba-lesson-same-keys = { escoba-lesson-pick }
escoba-lesson-same-wrong =
    { $preset ->
        [scopa] Keep that card for later. A five takes a five: play the five of swords.
       *[other] Keep that card for later. A five takes a five: play the five of spades.
    }
escoba-lesson-sum = A card also takes several that add up to its value. There are a two and a four on the table: play your six.
escoba-lesson-sum-keys = { escoba-lesson-pick }
escoba-lesson-sum-wrong = The four would take only one card. The six takes two, because two and four make six.
escoba-lesson-figures = The picture cards have values too: the jack is eight, the knight nine and the king ten.
escoba-lesson-fifteen = Your card and what it takes must add up to fifteen. There is a king on the table, worth ten: play your five.
escoba-lesson-fifteen-keys = { escoba-lesson-pick }
escoba-lesson-fifteen-wrong = Keep that card for later. The king is five short of fifteen: play the five of swords.
escoba-lesson-several = You can take several at once. There are a two and a seven on the table, which make nine: play your six.
escoba-lesson-several-keys = { escoba-lesson-pick }
escoba-lesson-several-wrong = It is easier to see with the six: six, two and seven make fifteen.
escoba-lesson-lay = A card that can take nothing stays on the table. Play the one you have left.
escoba-lesson-lay-keys = Press { $key_choose }.
escoba-lesson-lay-wrong = You must play a card every turn, even if it takes nothing.
escoba-lesson-single = If the equal card is on the table, you take that and not a sum. The three and the ace make four, but there is a four too: play yours.
escoba-lesson-single-keys = { escoba-lesson-pick }
escoba-lesson-single-wrong = Keep that card for later. Play the four: it can take only the other four.
escoba-lesson-choice =
    { $preset ->
        [quince] Sometimes you must choose. Your knight can take the six, or both threes. The more cards the better: take the threes.
       *[other] Sometimes you must choose. Your four can take the other four, or the three and the ace. The more cards the better: take the three and the ace.
    }
escoba-lesson-choice-keys = Press { $key_choose } on your card, and again in the list that opens.
escoba-lesson-choice-wrong =
    { $preset ->
        [quince] That brings you less. The knight and both threes make fifteen: three cards, and one of them a coin.
       *[other] That brings you less. The four, the three and the ace are three cards, and one of them a diamond.
    }
escoba-lesson-sweep =
    { $preset ->
        [quince] Clearing the table is called an escoba, a sweep, and scores a point. A six and an ace are left: play your jack.
        [scopa] Clearing the table is called a scopa, a sweep, and scores a point. A three, an ace and a five are left: play your knight.
       *[other] Clearing the table is called an escoba, a sweep, and scores a point. A four and a five are left: play your nine.
    }
escoba-lesson-sweep-keys = { escoba-lesson-pick }
escoba-lesson-sweep-wrong =
    { $preset ->
        [quince] The four falls short of fifteen. The table adds up to seven and the jack is eight, so it takes the lot.
        [scopa] The seven takes nothing. Three, ace and five make nine, so the knight takes the lot.
       *[other] The seven takes nothing. Four and five make nine, so the nine takes the lot.
    }
escoba-lesson-score = That is your first point. Check the score.
escoba-lesson-points =
    { $preset ->
        [quince] When the deck runs out, you count what you have taken. One point goes to most cards, one to most coins, and one to most sevens.
        [scopa] When the deck runs out, you count what you have taken. One point goes to most cards, one to most coins, and one to the primiera: your best card of each suit counts, and the best are sevens, then sixes and aces.
       *[other] When the deck runs out, you count what you have taken. One point goes to most cards, one to most diamonds, and one to most sevens.
    }
escoba-lesson-pile = This deal is nearly over. See how you are doing.
escoba-lesson-seven =
    { $preset ->
        [quince] A fourth point goes to whoever takes the seven of coins. You hold it, and it makes fifteen with the jack: play it now.
        [scopa] A fourth point goes to whoever takes the seven of coins. You hold it, and there is a seven on the table: play it now.
       *[other] A fourth point goes to whoever takes the seven of diamonds. You hold it, and there is a seven on the table: play it now.
    }
escoba-lesson-seven-keys = { escoba-lesson-pick }
escoba-lesson-seven-wrong = If you leave it till last it may take nothing, and { $seat_1 } may get it. Play the seven now.
escoba-lesson-last = At the end, what is left on the table goes to whoever took cards last. Take with your last card, and the count will follow.
escoba-lesson-last-keys = Press { $key_choose }.
escoba-lesson-last-wrong = Take with the card that you have left.
escoba-lesson-farewell = You play deals until somebody reaches the agreed score. If you are unsure at your turn, ask for a hint with { $key_hint }.
