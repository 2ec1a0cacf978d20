brisca-title = { $preset_name }, { $target ->
        [1] to one deal
       *[other] to { $target } deals
    }.

## Setting up

brisca-option-target = Deals to win
brisca-preset-brisca-hint = The Spanish game: the turned card can be swapped.
brisca-preset-briscola-hint = The Italian game: no swap, and partners show each other their last cards.
brisca-option-teams = With partners
brisca-option-teams-hint = Alternate seats play together.
brisca-option-exchange = Swap for the turned card
brisca-option-exchange-hint = After winning a trick, the seven of trumps swaps for a higher card, and the two for a low one.
brisca-option-signs = Señas
brisca-option-signs-hint = Signs to your partner. Rivals catch one in five.
brisca-option-peek = See my partner's cards
brisca-option-peek-hint = Once nothing is left to draw.
brisca-players-five = { $given } cannot play: Brisca for five, with a secret partner, is another game. The number must be one of { $allowed }.

## Keys

brisca-key-signs = Make a seña
brisca-key-swap = Swap for the turned card
brisca-key-trick = The trick
brisca-key-last-trick = The last trick
brisca-key-hand = My cards
brisca-key-hand-sounds = My cards, as sounds
brisca-key-trumps = The trumps and the turned card
brisca-key-stock = How many cards are left
brisca-key-points = My points, and the señas seen
brisca-key-all-points = Everybody's points
brisca-key-card =
    { $number ->
        [0] One of my cards
       *[other] My card { $number }
    }

## Statistics and the review

brisca-feat-deals = Deals played: { $count }.
brisca-feat-deals-won = Deals won: { $count }.
brisca-feat-tricks = Tricks won: { $count }.
brisca-feat-swaps = Swaps for the turned card: { $count }.
brisca-feat-capotes = Deals with every trick won: { $count }.
brisca-league-column = Deals won
brisca-review-too-soon = You can review once the first deal is over.

## Learn the sounds

brisca-sounds-tricks = The tricks of Brisca and Tute
brisca-sound-trumps = The trumps are shown
brisca-sound-trumped = A trump on another suit
brisca-sound-trick = The trick slides to its winner
brisca-sound-swap = A swap for the turned card
brisca-sound-deal-won = A deal won
brisca-sounds-signs = Brisca's señas
brisca-sound-sign-as = Ace of trumps
brisca-sound-sign-tres = Three of trumps
brisca-sound-sign-rey = King of trumps
brisca-sound-sign-caballo = Knight of trumps
brisca-sound-sign-sota = Jack of trumps
brisca-sound-sign-brisca = An ace or a three of another suit
brisca-sound-sign-ciego = No trump
