review-title = Review
# A game may have its own, as GAME-review-too-soon.
review-too-soon = You can review the match once it is over.
review-scope = What to review
review-whole = the whole match
# A game may have its own, as GAME-review-last.
review-last = the last deal
review-steps =
    { $open ->
        [1] Move by move, with the { $pieces } open
       *[0] Move by move
    }
review-how = Go forward with { $next }, and back with { $previous }.
review-jump = { $key } jumps to the next deal.
review-jump-to-setback = { $key } jumps to the next time that a piece has to start again.
review-next = Next
review-previous = Previous
review-decisions =
    { $who ->
        [me] My costliest decisions
       *[other] { $name }'s costliest decisions
    }
review-how-judged = As the expert sees it, with only what you could know then.
review-no-regrets = The expert finds no decision that cost you anything. Well played!
review-bots-decisions = { $name }'s decisions
review-in-its-words = In their own words, and only from what they knew then.
review-nothing-decided = I never had anything important to decide.
review-why-too-soon = You can ask after the count.
review-no-bot-partner = You have no computer partner here.
review-no-answer = The answer has not come. Ask again.
# A game may have its own, as GAME-review-deal.
review-deal = Deal { $number }.
