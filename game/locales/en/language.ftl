### A language that a player adds or corrects.

language-place =
    { $line ->
        [0] { $file }
       *[other] { $file }, line { NUMBER($line, useGrouping: 0) }
    }
language-fault =
    { $kind ->
        [encoding] { language-place }: this is not UTF-8. Open it in Notepad, and choose that encoding under Save As.
        [unreadable] { language-place }: this cannot be read.
        [facts] { language-place }: this cannot be used as it is ({ $detail }).
        [syntax] { language-place }: what begins "{ $detail }" cannot be understood. Check its braces and indents.
        [twice] { language-place }: { $message } has been written before, and the first one counts.
        [unknown] { language-place }: the game has no message called { $message }.
        [quote] { language-place }: { $message } quotes { $detail }, which does not exist or is itself. A variable starts with a dollar.
        [variable] { language-place }: { $message } is given no variable ${ $detail }.
        [left-out] { language-place }: { $message } leaves out the variable ${ $detail }.
       *[missing] { $message } is missing. The Spanish is in { language-place }.
    }
language-fault-tab = { language-place }: there is a tab, and the message that has it is not used. Put spaces instead.
language-fault-space = { language-place }: there is a special space, of the kind that comes with text copied from the web, and the message that has it is not used. Type a plain one instead.
language-fault-fails = { language-place }: { $message } fails when it is said, and is not used ({ $detail }).
language-fault-circle = { language-place }: { $message } quotes { $detail }, and the quotes go round in a circle.
language-fault-blank = { language-place }: { $message } comes out blank, and is not used.
language-fault-form = { language-place }: { $message } has a form .{ $detail }, which is never said. The game uses .short and .touch.
language-fault-case = { language-place }: in { $message }, the case [{ $detail }] is never chosen. It can be given: { $allowed }.
language-fault-case-of-number = { language-place }: in { $message }, the case [{ $detail }] is never chosen. It must be a whole number, or one of this language's plurals: { $allowed }.
language-fault-case-of-text = { language-place }: in { $message }, the case [{ $detail }] is never chosen, since that variable is text and not a number.
language-fault-case-taken = { language-place }: in { $message }, the case [{ $detail }] is never chosen, since another gets there first. The first that fits is taken.
language-fault-long-name = { language-place }: in { $message }, "{ $detail }" has more than { $allowed } letters, and is not used as a name.
language-fault-few-names = { language-place }: a table may need { $allowed } different names, with commas between them, and { $message } gives { $detail }. The rest will be the game's own.
language-fault-key = { language-place }: there is no key called { $message }, so it is not used. These can go there: { $allowed }.
language-fault-misplaced = { language-place }: { $message } is out of place, and is not used. Put it just under [names].
language-fault-table = { language-place }: { $message } is not used, since it must be a section: write [{ $message }], with its keys below.
language-fault-value = { language-place }: { $message } does not take "{ $detail }", and is not used. See how a new language's language.toml has it.
language-fault-choice = { language-place }: { $message } does not take "{ $detail }", and is not used. It can be: { $allowed }.
language-summary = Messages written: { $written }, of which unchanged: { $untouched }. Missing: { $missing }. Faults: { $faults }.
language-started = { $path } is ready. Start with { $notes }, and check your work with: sobremesa language check { $code }
language-notes =
    For whoever translates Sobremesa

    Each .ftl file in this folder holds messages. Open them in Notepad, and save them as UTF-8.
    The game reads them when it starts. Choose your language in Settings.
    Whatever is missing or broken is said as it came with the game, so you can try it from the first message.

    Change only what is to the right of the equals sign.
    The game fills in what is in braces with a dollar, such as { "{ $name }" }. Move it, but do not translate it.
    Square brackets mark a message's cases: [me] is the listener, [us] their team, and the one with a star anything else. Do not translate them.
    The lines of a message after its first begin with spaces.
    The line marked .short is for short narration, and .touch for a phone. You may delete them.
    A line that starts with # does not count. When you correct one of the game's languages they all come like that: take the # and its space off only the messages that you change.

    All of it will be heard. Write as people speak at a table, with what matters first.
    Start with menu.ftl, table.ftl, card.ftl and the table.ftl of your favourite game.
    language.toml has the language's name and its voice.

    To see what is missing or wrong: sobremesa language check { $code }
language-unreadable =
    { $count ->
        [1] I cannot use one of this language's files.
       *[other] I cannot use { $count } of this language's files.
    } { $faults }
