people-nobody = There is nobody yet.
people-add = Add somebody
people-added = { $name } is in the family now.
people-ask-name = What is their name?
people-needs-name = A name is needed. What is their name?
people-already = Somebody is already called { $name }. Is it the same person?
people-another-name = Add a surname or a nickname. What is their name?
people-ask-kind = How does { $name } play?
people-kind-human = by ear and by eye
people-kind-ears = by ear only
people-kind-eyes = by eye only
people-kind-phone = on their phone
people-kind-guest = at another computer

## One person's page

people-name = Name
people-no-name = none
people-kind = How they play
people-face = Face
people-voice = Voice
people-language = Their phone's language
people-browsers-language = the same as their browser
people-as-the-computer =
    { $is_on ->
        [1] as in the settings, where it is on
       *[0] as in the settings, where it is off
    }
people-forget = Forget their phones
people-no-phones = I do not remember any phone of theirs.
people-forget-question = Forget { $name }'s phones?
people-forget-text = Their phones and computers will have to say again whose they are.
people-forgotten = Phones forgotten.
people-merge = Merge with another person
people-nobody-else = There is nobody else in the family.
people-merge-with = Who is the same person as { $name }?
people-name-taken =
    { $is_removed ->
        [1] Somebody was called { $name } before.
       *[0] Somebody is already called { $name }.
    }
people-merge-question = Merge { $names }?
people-merge-text = They will be one person, { $name }, with all their matches and phones. This cannot be undone.
people-merged = They are one person now: { $name }.
people-remove = Remove from the family
people-remove-question = Remove { $name } from the family?
people-remove-text = They will not appear in any list, and I will forget their phones. If you add their name again, their matches come back.
people-removed = { $name } is no longer in the list.

## Names that sound alike

people-same = Are { $names } the same person?
people-matches =
    { $count ->
        [0] { $name }: no matches.
        [1] { $name }: one match.
       *[other] { $name }: { $count } matches.
    }
people-are-one = Yes, they are the same
people-are-two = No, they are two people
people-which-spelling = How is it spelt?
people-accented =
    { $has_accent ->
        [1] { $name } with an accent
       *[0] { $name } with no accent
    }
people-spelt = { $name } ({ $letters })
# A voice may read this letter alone as a word.
people-letter-y = Y
people-marked-letter =
    { $mark ->
        [grave] { $letter } grave
        [diaeresis] { $letter } with two dots
       *[acute] { $letter } acute
    }

## Faces. What tells one from another comes first.

people-face-taken =
    { $count ->
        [1] { $names } already has it.
       *[other] { $names } already have it.
    }
people-face-white-bun = white bun, glasses and earrings, elderly
people-face-grey-curls = grey curls and earrings, elderly
people-face-long-black = long black hair and earrings
people-face-auburn-bob = auburn bob and glasses
people-face-blond-ponytail = blond ponytail
people-face-black-curls = black curls, dark skin and earrings
people-face-ginger-bunches = ginger bunches and freckles
people-face-brown-bun = brown bun, tanned skin and glasses
people-face-beret = beret and white moustache, elderly
people-face-bald-glasses = bald head, grey hair and glasses, elderly
people-face-black-beard = black beard, short hair and tanned skin
people-face-brown-quiff = brown quiff and moustache
people-face-black-tufts = short black curls, dark skin and glasses
people-face-blond-spikes = spiky blond hair and freckles
people-face-auburn-mop = auburn fringe and glasses
people-face-ginger-beard = ginger beard and bald head
people-face-white-tufts = short white curls and glasses, elderly
people-face-brown-mop = brown fringe
people-face-auburn-tufts = short auburn curls
people-face-blond-crop = short blond hair and glasses
people-face-black-bob = black bob and tanned skin
people-face-black-quiff = black quiff, dark skin and glasses
people-face-ginger-spikes = spiky ginger hair and freckles
