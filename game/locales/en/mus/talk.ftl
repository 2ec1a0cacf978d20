## Each bot's own way of saying a call. It must never tell anything of the cards.

mus-chat-mus =
    { $manner ->
        [warm] mus, if you all like
        [gruff] fine, mus
        [playful] mus, for luck
        [old-hand] mus, and let's see what falls
       *[formal] for my part, mus
    }
mus-chat-corto =
    { $manner ->
        [warm] sorry, no mus
        [gruff] that's it, no mus
        [playful] no mus today
        [old-hand] mano speaks, no mus
       *[formal] ladies and gentlemen, no mus
    }
mus-chat-paso =
    { $manner ->
        [warm] I'll pass, dears
        [gruff] pass, then
        [playful] pass, it's free
        [old-hand] pass, for now
       *[formal] with your leave, I pass
    }
mus-chat-envido =
    { $manner ->
        [warm] well, envido { $amount }
        [gruff] envido { $amount }, and that's that
        [playful] envido { $amount }, just for fun
        [old-hand] envido { $amount }, and we'll see
       *[formal] I venture to bet { $amount }
    }
mus-chat-mas =
    { $manner ->
        [warm] well, I raise { $amount }
        [gruff] I raise { $amount }, so there
        [playful] I raise { $amount }, you only live once
        [old-hand] I see those and raise { $amount }
       *[formal] I raise by { $amount } more
    }
mus-chat-ordago =
    { $manner ->
        [warm] órdago, it can't be helped
        [gruff] órdago, and be done
        [playful] órdago, it's getting late
        [old-hand] here comes the órdago
       *[formal] ladies and gentlemen, órdago
    }
mus-chat-quiero =
    { $manner ->
        [warm] go on, I accept
        [gruff] of course I accept
        [playful] I accept, out of curiosity
        [old-hand] I accept, we'll see
       *[formal] I accept, with pleasure
    }
mus-chat-no-quiero =
    { $manner ->
        [warm] oh dear, I refuse
        [gruff] I refuse, full stop
        [playful] I refuse, no fear
        [old-hand] I refuse, another time
       *[formal] thank you, I refuse
    }
mus-leaves-it =
    { $standing ->
        [strong] { $way ->
            [1] I'm strong, your call
            [2] very good here
            [3] I've plenty
            [4] mine are very good
            [5] yes from me
           *[6] more than enough here
        }
        [something] { $way ->
            [1] I've something, your call
            [2] fair here
            [3] I've a little
            [4] mine are so-so
            [5] middling here
           *[6] half a hand here
        }
       *[nothing] { $way ->
            [1] not much, your call
            [2] poor here
            [3] I've little
            [4] mine are no good
            [5] no from me
           *[6] don't count on me
        }
    }

## Between partners. $when is "mus", "open", or "facing" a rival's bet.

mus-talks =
    { $who ->
        [me] { $said }{ $mark }
       *[other] { $called }: { $said }{ $mark }
    }
mus-talk-ask =
    { $when ->
        [mus] Shall I cut?
       *[other] What have you got?
    }
mus-talk-strong =
    { $when ->
        [mus] cut if you like, mine are good
        [facing] accept if you like, I'm strong
       *[open] I'm strong
    }
mus-talk-something =
    { $when ->
        [mus] mine are so-so
       *[other] I've got something
    }
mus-talk-nothing =
    { $when ->
        [mus] I need mus
        [facing] don't accept for me, I've not much
       *[open] not much here
    }
mus-talk-yours = your call
mus-talk-mine = leave it to me
mus-prompt-answer = Your answer:
mus-talk-button = Talk
mus-which-saying = What do you say?
mus-saying-ask =
    { $phase ->
        [mus] Ask whether to cut
       *[lances] Ask what they have
    }
mus-saying-standing = Say how I stand
mus-saying-leaving = Your call
mus-saying-yours = Your call
mus-saying-mine = Leave it to me
mus-no-talk =
    { $why ->
        [alone] You have no partner here.
        [table] Partners cannot talk at this table.
        [said] You have talked it over already.
       *[later] There is nothing to talk over with your partner now.
    }

mus-reaction-ordago =
    { $manner ->
        [common-1] An órdago, no less!
        [common-2] What an órdago!
        [common-3] An órdago, everybody!
        [warm] Oh, that órdago made me jump.
        [gruff] There's the órdago, then.
        [playful] An órdago, and me with my feet up!
        [old-hand] It isn't Mus without an órdago.
       *[formal] An órdago is a serious matter.
    }
mus-reaction-bluff =
    { $manner ->
        [common-1] What a bluff { mus-on-lance }!
        [common-2] Betting { mus-on-lance } with that!
        [common-3] That bluff { mus-on-lance } went through!
        [warm] Oh, and I believed the bet { mus-on-lance }.
        [gruff] I'll remember that bluff { mus-on-lance }.
        [playful] Take a bow for the bluff { mus-on-lance }!
        [old-hand] A good bluff { mus-on-lance }, I'll say.
       *[formal] A very fine bluff { mus-on-lance }.
    }
