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
        [gruff] envido { $amount }, y a callar
        [playful] envido { $amount }, por animar
        [old-hand] envido { $amount }, a ver qué pasa
       *[formal] me permito envidar { $amount }
    }
mus-chat-mas =
    { $manner ->
        [warm] pues subo { $amount }
        [gruff] subo { $amount }, y andando
        [playful] subo { $amount }, que hay que vivir
        [old-hand] quiero esas y subo { $amount }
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
# A bot leaves a bet to its partner and says how it stands, in each $way by turns.
mus-leaves-it =
    { $standing ->
        [strong] { $way ->
            [1] llevo mucho, tú mandas
            [2] voy muy bien, tú dirás
            [3] yo, mucho
            [4] las mías son muy buenas
            [5] por mí, sí
           *[6] llevo de sobra
        }
        [something] { $way ->
            [1] algo llevo, tú mandas
            [2] voy regular, tú dirás
            [3] yo, algo
            [4] las mías, así así
            [5] ni bien ni mal
           *[6] alguna cosa llevo
        }
       *[nothing] { $way ->
            [1] poca cosa, tú mandas
            [2] voy mal, tú dirás
            [3] yo, poco
            [4] las mías no valen
            [5] por mí, no
           *[6] conmigo no cuentes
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

## What a bot exclaims, a moment after it has happened. A bot uses its own line or a common one.

mus-reaction-ordago =
    { $manner ->
        [common-1] ¡Órdago, nada menos!
        [common-2] ¡Vaya órdago!
        [common-3] ¡Un órdago, señores!
        [warm] Ay, qué susto de órdago.
        [gruff] Ya salió el órdago.
        [playful] ¡Un órdago, y yo con estos pelos!
        [old-hand] Sin órdago no hay mus.
       *[formal] Un órdago son palabras mayores.
    }
mus-reaction-bluff =
    { $manner ->
        [common-1] ¡Menudo farol { mus-on-lance }!
        [common-2] ¡Envidar { mus-on-lance } con eso!
        [common-3] ¡Qué farol ha colado { mus-on-lance }!
        [warm] Ay, y yo me creí el envite { mus-on-lance }.
        [gruff] El farol { mus-on-lance } me lo apunto.
        [playful] ¡Ese farol { mus-on-lance } alumbra la calle!
        [old-hand] Buen farol { mus-on-lance }, sí señor.
       *[formal] Un farol muy fino, { mus-on-lance }.
    }
