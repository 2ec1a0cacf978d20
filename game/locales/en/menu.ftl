menu-title = { $title }.
menu-item = { $label }, { $index } of { $count }.
    .touch = { "" }
menu-item-with-value = { $label }: { $value }, { $index } of { $count }.
menu-item-after-number = { $label }, line { $index } of { $count }.
    .touch = { "" }
menu-heading = Heading: { $label }.
menu-value = { $label }: { $value }.
menu-by-heading = { $key } jumps from heading to heading.
menu-no-more-headings = There are no more headings.
menu-no-such-initial = Nothing begins with { $letter }.
menu-no-value = There is no value to change here.
menu-help-choose = Choose
menu-help-values = The left and right arrows change a value.
menu-help-initials = A letter jumps to what begins with it.
menu-on = on
menu-off = off
menu-yes = Yes
menu-no = No
menu-back = Back
menu-cancel = Cancel
menu-accept = OK
menu-main = Main menu
menu-continue = Continue
menu-quick = Quick match
menu-games = Games
menu-create = Create a network game
menu-join = Join a network game
menu-lessons = Learn to play
menu-family = The family
menu-saves = Saved matches
menu-statistics = Statistics
menu-sounds = Learn the sounds
menu-settings = Settings
menu-help = Help
menu-quit = Quit
menu-quit-question = Quit Sobremesa?
menu-field-help = Type, then press Enter.
menu-field-keys = Left and Right go by letters, or with Control by words; Up and Down read it all. With Shift they select. Control A selects all, Control C copies, Control X cuts, Control V pastes and Control Z undoes. Escape cancels.
menu-field-offers = Selected text: { $text }.
menu-field-empty = Blank.
# A character that is typed or erased alone, by its Unicode number.
menu-field-sign =
    { $code ->
        [u20] space
        [u2e] dot
        [u2c] comma
        [u3a] colon
        [u3b] semicolon
        [u2d] hyphen
        [u5f] underscore
        [u27] apostrophe
        [u22] quotation mark
        [u3f] question mark
        [ubf] opening question mark
        [u21] exclamation mark
        [ua1] opening exclamation mark
        [u28] opening bracket
        [u29] closing bracket
        [u5b] opening square bracket
        [u5d] closing square bracket
        [u7b] opening brace
        [u7d] closing brace
        [u3c] less than
        [u3e] greater than
        [u2f] slash
        [u5c] backslash
        [u7c] bar
        [u60] grave accent
        [ub4] acute accent
        [u5e] caret
        [ua8] diaeresis
        [ub7] middle dot
        [uab] opening quote
        [ubb] closing quote
       *[other] { $sign }
    }
menu-field-erased = Deleted: { $text }
menu-field-capital = Capital { $letter }
menu-field-selected = { $text }, selected.
menu-field-unselected = { $text }, unselected.
menu-field-no-selection = Nothing is selected.
menu-field-copied = Copied: { $text }
menu-field-cut = Cut: { $text }
menu-field-pasted = Pasted: { $text }
menu-field-nothing-to-paste = There is no text on the clipboard.
menu-field-no-clipboard = The clipboard cannot be used.
menu-field-full = There is room for only { $high } letters.
