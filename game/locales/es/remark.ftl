## What people say around the game

remark-which = ¿Qué le dices a la mesa?
remark-choice-applause = Aplaudir
remark-choice-groan = Lamentarme
remark-choice-tease = Picar a los demás
remark-choice-line = Escribir una frase
remark-type = ¿Qué quieres decir?
remark-nothing-typed = No has escrito nada.
remark-too-many = Deja hablar un poco a los demás: prueba dentro de medio minuto.
remark-mute = Silenciar a { $name }
remark-unmute = Volver a oír a { $name }
remark-muted = Ya no oirás los comentarios de { $name }.
remark-unmuted = Vuelves a oír a { $name }.
remark-somebody = Alguien
# These are drawn beside the face.
remark-said-applause = ¡Bravo!
remark-said-groan = ¡Ay, no!
remark-said-tease =
    { $way ->
        [1] ¿Eso es todo?
        [2] ¡Que es para hoy!
        [3] ¡Ya huelo la victoria!
        [4] ¿Os explico las reglas?
        [5] ¡Qué nervios se notan!
        [6] ¡Id preparando el café!
        [7] ¡Así cualquiera!
       *[8] ¡Que tiemble la mesa!
    }
remark-told =
    { $kind ->
        [applause] { $who ->
            [me] Aplaudes.
           *[other] { $name } aplaude.
        }
        [groan] { $who ->
            [me] Te lamentas.
           *[other] { $name } se lamenta.
        }
       *[other] { $who ->
            [me] Dices: { $said }
           *[other] { $called }: { $said }
        }
    }
