tute-title = { $preset_name }, { $target ->
        [1] to one deal
       *[other] to { $target } deals
    }.

## Setting up

tute-option-target = Deals to win
tute-option-tutes = Tute of kings or knights
tute-option-tutes-hint = All four kings or all four knights win the deal.

## Keys

tute-key-cantes = The cantes
tute-key-swap = Swap for the turned card
tute-key-trick = The trick
tute-key-last-trick = The last trick
tute-key-hand = My cards
tute-key-hand-sounds = My cards, as sounds
tute-key-trumps = The trumps and the turned card
tute-key-stock = How many cards are left
tute-key-points = My points
tute-key-all-points = Everybody's points
tute-key-card =
    { $number ->
        [0] One of my cards
       *[other] My card { $number }
    }

## Statistics and the review

tute-feat-deals = Deals played: { $count }.
tute-feat-deals-won = Deals won: { $count }.
tute-feat-tricks = Tricks won: { $count }.
tute-feat-swaps = Swaps for the turned card: { $count }.
tute-feat-capotes = Deals with every trick won: { $count }.
tute-league-column = Deals won
tute-review-too-soon = You can review once the first deal is over.
tute-feat-forties = Forties sung: { $count }.
tute-feat-twenties = Twenties sung: { $count }.
tute-feat-tutes = Tutes: { $count }.

## Learn the sounds

tute-sounds-tute = Tute
tute-sound-arrastro = A trump is led
tute-sound-cante-20 = Twenty
tute-sound-cante-40 = The forty
tute-sound-tute = A tute
