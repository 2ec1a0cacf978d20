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
