domino-title = { $preset_name }, to { $target ->
        [1] one point
       *[other] { $target } points
    }.
domino-table-pieces = tiles

## Setting up

domino-preset-espanol-hint = To 200. The winner scores the pips left in every hand.
domino-preset-latino-hint = To 100. The winner scores only the rivals' pips.
domino-option-target = Points to win
domino-option-teams = In pairs
domino-option-teams-hint = Alternate seats play together.
domino-option-rivals_only = Count only the rivals
domino-option-rivals_only-hint = The winner does not score the pips left on its own side.

## Keys

domino-key-ends = The ends
domino-key-walk = Walk along the chain
domino-key-hand = My tiles
domino-key-passes = Who has passed on what
domino-key-held = How many tiles each has
domino-key-opener = The opening tile
domino-key-pips = My pips
domino-key-number =
    { $number ->
        [1] The blanks
        [2] The ones
        [3] The twos
        [4] The threes
        [5] The fours
        [6] The fives
        [7] The sixes
       *[other] The tiles of a number
    }

## Statistics and the review

domino-feat-deals = Deals played: { $count }.
domino-feat-deals-won = Deals won: { $count }.
domino-feat-dominoes = Times out with the last tile: { $count }.
domino-feat-capicuas = Capicúas: { $count }.
domino-feat-cierres = Blocks made and won: { $count }.
domino-league-column = Times out
domino-review-too-soon = You can review once the first deal is over.

## Learn the sounds

domino-sounds-domino = Dominoes
domino-sound-stir = The tiles are stirred
domino-sound-tile = A tile in your hand
domino-sound-tile-fits = A tile that fits
domino-sound-open-end = An end, higher in pitch for a higher number
domino-sound-tile-laid = A tile is put down
domino-sound-double-laid = A double is put down
domino-sound-tile-drawn = A tile slides over the table
domino-sound-knock = Somebody passes
domino-sound-cierre = The game is blocked
domino-sound-last-tile = Somebody plays their last tile
