## What people say around the game

remark-which = Che cosa dici al tavolo?
remark-choice-applause = Applaudire
remark-choice-groan = Lamentarmi
remark-choice-tease = Punzecchiare gli altri
remark-choice-line = Scrivere una frase
remark-type = Che cosa vuoi dire?
remark-nothing-typed = Non hai scritto niente.
remark-too-many = Lascia parlare un po' gli altri: riprova tra mezzo minuto.
remark-mute = Silenziare { $name }
remark-unmute = Sentire di nuovo { $name }
remark-muted = Non sentirai più i commenti di { $name }.
remark-unmuted = Senti di nuovo { $name }.
remark-somebody = Qualcuno
remark-said-applause = Bravi!
remark-said-groan = Oh, no!
remark-said-tease =
    { $way ->
        [1] Tutto qui?
        [2] Entro stasera, eh!
        [3] Sento odore di vittoria!
        [4] Vi spiego le regole?
        [5] Qualcuno è nervoso!
        [6] Mettete su il caffè!
        [7] Così son buoni tutti!
       *[8] Tremate, tremate!
    }
remark-told =
    { $kind ->
        [applause] { $who ->
            [me] Applaudi.
           *[other] { $name } applaude.
        }
        [groan] { $who ->
            [me] Ti lamenti.
           *[other] { $name } si lamenta.
        }
       *[other] { $who ->
            [me] Dici: { $said }
           *[other] { $called }: { $said }
        }
    }
