keys-next = Go to the next
keys-previous = Go to the previous
keys-first = Go to the first
keys-last = Go to the last
keys-choose = Choose or play
keys-back = Go back, or open the match menu
keys-help = Hear the keys for this moment
keys-repeat = Repeat the last line
keys-drop-line = Silence the line
keys-quieter = Volume down
keys-louder = Volume up
keys-full-screen = Full screen
keys-more-text = Scroll down a text that does not fit
keys-earlier-text = Scroll up a text that does not fit
keys-scores = Score
keys-whose-turn = Whose turn it is
keys-since-my-turn = What has happened since my move
keys-skip = Skip to my turn
keys-earlier = Previous line of the history
keys-later = Next line of the history
keys-earliest = Start of the history
keys-latest = End of the history
keys-copy-history = Copy the history
keys-rules = This table's rules
keys-save-as = Save under a name
keys-hint = Hint
keys-take-back = Take back my last move
keys-review = Review what has been played
keys-why = Ask your partner why
keys-remark = Say something to the table
keys-next-heading = Next heading
keys-previous-heading = Previous heading

## Help and rebinding

keys-line = { $key }: { $action }.
keys-line-moving = Move on with { $next }, and back with { $previous }.
keys-range = { $first } to { $last }
keys-scope-all = Everywhere
keys-scope-table = At any table
keys-scope-reader = While reading a text
keys-press =
    { $cancel ->
        [1] Press the new key for “{ $action }”, or Escape to leave it.
       *[0] Press the new key for “{ $action }”.
    }
keys-clash = { $key } is already the key for “{ $action }”.
keys-unusable = That key cannot be used.
keys-reset = Reset all keys
keys-reset-question = Go back to the original keys?
keys-reset-done = Keys reset.

## What keys are called

keys-with-ctrl = Control+{ $key }
keys-with-shift = Shift+{ $key }
keys-name-ctrl = Control
keys-name-enter = Enter
keys-name-escape = Escape
keys-name-tab = Tab
keys-name-space = Space
keys-name-backspace = Backspace
keys-name-delete = Delete
keys-name-up = Up arrow
keys-name-down = Down arrow
keys-name-left = Left arrow
keys-name-right = Right arrow
keys-name-home = Home
keys-name-end = End
keys-name-pageup = Page Up
keys-name-pagedown = Page Down
keys-name-comma = Comma
keys-name-period = Period
keys-name-plus = Plus
keys-name-minus = Minus
