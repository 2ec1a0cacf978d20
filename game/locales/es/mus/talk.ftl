## Each bot's own way of saying a call. It must never tell anything of the cards.

mus-chat-mus =
    { $manner ->
        [warm] mus, si os parece
        [gruff] venga, mus
        [playful] mus, a ver si suena
        [old-hand] mus, y a ver qué cae
       *[formal] por mi parte, mus
    }
mus-chat-corto =
    { $manner ->
        [warm] lo siento, no hay mus
        [gruff] se acabó, no hay mus
        [playful] hoy no hay mus
        [old-hand] habla la mano, no hay mus
       *[formal] señores, no hay mus
    }
mus-chat-paso =
    { $manner ->
        [warm] yo paso, majos
        [gruff] paso, hala
        [playful] paso, que es gratis
        [old-hand] paso, de momento
       *[formal] con permiso, paso
    }
mus-chat-envido =
    { $manner ->
        [warm] pues envido { $amount }
        [gruff] { $amount }, y a callar
        [playful] envido { $amount }, por animar
        [old-hand] ahí van { $amount }
       *[formal] me permito envidar { $amount }
    }
mus-chat-mas =
    { $manner ->
        [warm] pues { $amount } más
        [gruff] y { $amount } más
        [playful] { $amount } más, por animar
        [old-hand] esas y { $amount } más
       *[formal] subo { $amount } más
    }
mus-chat-ordago =
    { $manner ->
        [warm] pues órdago, qué le vamos a hacer
        [gruff] órdago, y se acabó
        [playful] órdago, que se hace tarde
        [old-hand] ahí va el órdago
       *[formal] señores, órdago
    }
mus-chat-quiero =
    { $manner ->
        [warm] venga, quiero
        [gruff] quiero, claro
        [playful] quiero, por cotillear
        [old-hand] quiero, y se ve
       *[formal] con mucho gusto, quiero
    }
mus-chat-no-quiero =
    { $manner ->
        [warm] ay, no quiero
        [gruff] no quiero, y punto
        [playful] no quiero, ni de broma
        [old-hand] no quiero, otra vez será
       *[formal] gracias, no quiero
    }

## Between partners. $when is "mus", "open", or "facing" a rival's bet.

mus-talks =
    { $who ->
        [me] { $said }{ $mark }
       *[other] { $called }: { $said }{ $mark }
    }
mus-talk-ask =
    { $when ->
        [mus] ¿Corto?
       *[other] ¿Qué llevas?
    }
mus-talk-strong =
    { $when ->
        [mus] por mí corta, que llevo buenas
        [facing] por mí quiere, que llevo mucho
       *[open] llevo mucho
    }
mus-talk-something =
    { $when ->
        [mus] yo voy regular
       *[other] algo llevo
    }
mus-talk-nothing =
    { $when ->
        [mus] yo necesito mus
        [facing] por mí no quieras, que llevo poco
       *[open] llevo poca cosa
    }
mus-talk-yours = tú mismo
mus-talk-mine = déjame a mí
mus-prompt-answer = Contesta:
mus-talk-button = Hablar
mus-which-saying = ¿Qué dices?
mus-saying-ask =
    { $phase ->
        [mus] Preguntar si corto
       *[lances] Preguntar qué lleva
    }
mus-saying-standing = Decir cómo voy
mus-saying-leaving = Tú mismo
mus-saying-yours = Tú mismo
mus-saying-mine = Déjame a mí
mus-no-talk =
    { $why ->
        [alone] Aquí no tienes compañero.
        [table] En esta mesa no se puede hablar con el compañero.
        [said] Ya lo habéis hablado.
       *[later] Ahora no hay nada que hablar con tu compañero.
    }
