people-nobody = Aún no hay nadie.
people-add = Añadir a alguien
people-added = { $name } ya está en la familia.
people-ask-name = ¿Cómo se llama?
people-needs-name = Hace falta un nombre. ¿Cómo se llama?
people-already = Ya hay alguien que se llama { $name }. ¿Es la misma persona?
people-another-name = Añade un apellido o un mote. ¿Cómo se llama?
people-ask-kind = ¿Cómo juega { $name }?
people-kind-human = de oído y con la vista
people-kind-ears = solo de oído
people-kind-eyes = solo con la vista
people-kind-phone = con su móvil
people-kind-guest = en otro ordenador

## One person's page

people-name = Nombre
people-no-name = ninguno
people-kind = Cómo juega
people-face = Cara
people-voice = Voz
people-language = Idioma de su móvil
people-browsers-language = el de su navegador
people-as-the-computer =
    { $is_on ->
        [1] como en Ajustes (sí)
       *[0] como en Ajustes (no)
    }
people-forget = Olvidar sus móviles
people-no-phones = No recuerdo ningún móvil suyo.
people-forget-question = ¿Olvidar los móviles de { $name }?
people-forget-text = Sus móviles y ordenadores tendrán que decir otra vez de quién son.
people-forgotten = Móviles olvidados.
people-merge = Unir con otra persona
people-nobody-else = No hay nadie más en la familia.
people-merge-with = ¿Quién es la misma persona que { $name }?
people-name-taken =
    { $is_removed ->
        [1] Ya hubo alguien que se llamaba { $name }.
       *[0] Ya hay alguien que se llama { $name }.
    }
people-merge-question = ¿Unir a { $names }?
people-merge-text = Serán una sola persona, { $name }, con todas sus partidas y sus móviles. No se puede deshacer.
people-merged = Ahora son una sola persona: { $name }.
people-remove = Quitar de la familia
people-remove-question = ¿Quitar a { $name } de la familia?
people-remove-text = No saldrá en ninguna lista, y olvidaré sus móviles. Si vuelves a añadir su nombre, recupera sus partidas.
people-removed = { $name } ya no está en la lista.

## Names that sound alike

people-same = ¿{ $names } son la misma persona?
people-matches =
    { $count ->
        [0] { $name }: ninguna partida.
        [1] { $name }: una partida.
       *[other] { $name }: { $count } partidas.
    }
people-are-one = Sí, son la misma
people-are-two = No, son dos personas
people-which-spelling = ¿Cómo se escribe?
people-accented =
    { $has_accent ->
        [1] { $name } con tilde
       *[0] { $name } sin tilde
    }
people-spelt = { $name } ({ $letters })
# A voice may read this letter alone as a word.
people-letter-y = i griega
people-marked-letter =
    { $mark ->
        [grave] { $letter } con acento grave
        [diaeresis] { $letter } con diéresis
       *[acute] { $letter } con tilde
    }

## Faces. What tells one from another comes first.

people-face-taken =
    { $count ->
        [1] Ya la tiene { $names }.
       *[other] Ya la tienen { $names }.
    }
people-face-white-bun = moño blanco, gafas y pendientes, mayor
people-face-grey-curls = rizos grises y pendientes, mayor
people-face-long-black = melena negra larga y pendientes
people-face-auburn-bob = media melena caoba y gafas
people-face-blond-ponytail = coleta rubia
people-face-black-curls = rizos negros, piel oscura y pendientes
people-face-ginger-bunches = dos coletas pelirrojas y pecas
people-face-brown-bun = moño castaño, piel morena y gafas
people-face-beret = boina y bigote blanco, mayor
people-face-bald-glasses = calva, canas y gafas, mayor
people-face-black-beard = barba negra, pelo corto y piel morena
people-face-brown-quiff = tupé castaño y bigote
people-face-black-tufts = rizos negros cortos, piel oscura y gafas
people-face-blond-spikes = pelo rubio de punta y pecas
people-face-auburn-mop = flequillo caoba y gafas
people-face-ginger-beard = barba pelirroja y calva
people-face-white-tufts = rizos blancos cortos y gafas, mayor
people-face-brown-mop = flequillo castaño
people-face-auburn-tufts = rizos caoba cortos
people-face-blond-crop = pelo rubio corto y gafas
people-face-black-bob = media melena negra y piel morena
people-face-black-quiff = tupé negro, piel oscura y gafas
people-face-ginger-spikes = pelo rojo de punta y pecas
