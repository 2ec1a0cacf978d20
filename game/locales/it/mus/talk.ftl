## Each bot's own way of saying a call. It must never tell anything of the cards.

mus-chat-mus =
    { $manner ->
        [warm] mus, se vi va
        [gruff] su, mus
        [playful] mus, non si sa mai
        [old-hand] mus, e vediamo che arriva
       *[formal] per parte mia, mus
    }
mus-chat-corto =
    { $manner ->
        [warm] mi spiace, niente mus
        [gruff] basta, niente mus
        [playful] oggi niente mus
        [old-hand] niente mus, si parla
       *[formal] signori, niente mus
    }
mus-chat-paso =
    { $manner ->
        [warm] io passo, cari
        [gruff] passo, avanti
        [playful] passo, che è gratis
        [old-hand] passo, per ora
       *[formal] con permesso, passo
    }
mus-chat-envido =
    { $manner ->
        [warm] e allora envido { $amount }
        [gruff] envido { $amount }, e poche storie
        [playful] envido { $amount }, tanto per gradire
        [old-hand] envido { $amount }, e vediamo
       *[formal] mi permetto di puntare { $amount }
    }
mus-chat-mas =
    { $manner ->
        [warm] e allora rilancio di { $amount }
        [gruff] rilancio di { $amount }, e via
        [playful] rilancio di { $amount }, si vive una volta
        [old-hand] vedo quelle e rilancio di { $amount }
       *[formal] con permesso, rilancio di { $amount }
    }
mus-chat-ordago =
    { $manner ->
        [warm] e allora órdago, che ci vuoi fare
        [gruff] órdago, e finiamola
        [playful] órdago, che si fa tardi
        [old-hand] ed ecco l'órdago
       *[formal] signori, órdago
    }
mus-chat-quiero =
    { $manner ->
        [warm] ma sì, quiero
        [gruff] quiero, ovvio
        [playful] quiero, per curiosità
        [old-hand] quiero, e vediamo
       *[formal] con piacere, quiero
    }
mus-chat-no-quiero =
    { $manner ->
        [warm] ahimè, no quiero
        [gruff] no quiero, e basta
        [playful] no quiero, neanche per sogno
        [old-hand] no quiero, sarà per la prossima
       *[formal] grazie, no quiero
    }
mus-leaves-it =
    { $standing ->
        [strong] { $way ->
            [1] ho roba buona, decidi tu
            [2] sto molto bene, vedi tu
            [3] io ho tanto
            [4] le mie sono ottime
            [5] per me sì
           *[6] ne ho da vendere
        }
        [something] { $way ->
            [1] ho qualcosa, decidi tu
            [2] sto benino, vedi tu
            [3] io, qualcosa
            [4] le mie, così così
            [5] né bene né male
           *[6] qualcosina ce l'ho
        }
       *[nothing] { $way ->
            [1] ho poco, decidi tu
            [2] sto male, vedi tu
            [3] io, poco
            [4] le mie non valgono
            [5] per me no
           *[6] non contare su di me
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
        [mus] Taglio?
       *[other] Che cos'hai?
    }
mus-talk-strong =
    { $when ->
        [mus] per me taglia, ho buone carte
        [facing] per me accetta, ho roba buona
       *[open] ho roba buona
    }
mus-talk-something =
    { $when ->
        [mus] io sto così così
       *[other] qualcosa ho
    }
mus-talk-nothing =
    { $when ->
        [mus] a me serve il mus
        [facing] non accettare per me, ho poco
       *[open] ho poca roba
    }
mus-talk-yours = fai tu
mus-talk-mine = lascia fare a me
mus-prompt-answer = Rispondi:
mus-talk-button = Parla
mus-which-saying = Che cosa dici?
mus-saying-ask =
    { $phase ->
        [mus] Chiedi se tagliare
       *[lances] Chiedi che cos'ha
    }
mus-saying-standing = Racconta come stai a carte
mus-saying-leaving = Fai tu
mus-saying-yours = Fai tu
mus-saying-mine = Lascia fare a me
mus-no-talk =
    { $why ->
        [alone] Qui nessuno gioca in squadra con te.
        [table] A questo tavolo non si può parlare tra compagni.
        [said] Ne avete già parlato.
       *[later] Ora non avete niente da dirvi.
    }

mus-reaction-ordago =
    { $manner ->
        [common-1] Órdago, nientemeno!
        [common-2] Che órdago!
        [common-3] Un órdago, signori!
        [warm] Che spavento, quell'órdago.
        [gruff] Ed ecco l'órdago.
        [playful] Un órdago, proprio adesso!
        [old-hand] Senza órdago non è mus.
       *[formal] Un órdago è cosa seria.
    }
mus-reaction-bluff =
    { $manner ->
        [common-1] Che bluff { mus-on-lance }!
        [common-2] Puntare { mus-on-lance } con quelle!
        [common-3] Il bluff { mus-on-lance } è passato!
        [warm] E io che ci ho creduto, { mus-on-lance }.
        [gruff] Il bluff { mus-on-lance } me lo segno.
        [playful] Un bluff da teatro, { mus-on-lance }!
        [old-hand] Bel bluff { mus-on-lance }, davvero.
       *[formal] Un bluff molto fine, { mus-on-lance }.
    }
