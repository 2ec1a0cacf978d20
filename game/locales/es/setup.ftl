setup-start = Empezar
setup-preset = Variante
setup-players = Jugadores
setup-player-count = { $count } jugadores
setup-seat =
    { $team ->
        [0] Asiento { $number }
       *[other] Asiento { $number }, equipo { $team }
    }
setup-seat-value = { $name }, { $kind }
setup-level = Nivel del ordenador
setup-level-easy = fácil
setup-level-normal = normal
setup-level-expert = experto
setup-level-mixed = según el asiento
setup-who = Quién juega
setup-temper = Carácter
setup-temper-prudent = prudente
setup-temper-prudent-hint = Pide más mus, envida menos y casi no farolea.
setup-temper-balanced = sin excesos
setup-temper-balanced-hint = Si juega contigo, nunca arriesga el juego con un farol.
setup-temper-bold = valiente
setup-temper-bold-hint = Corta antes, envida más y más fuerte, y farolea.
setup-name = Nombre
setup-ask-name = ¿Cómo se llama?
setup-name-taken = Ya está { $other } en la mesa, y { $name } suena igual. Añade un apellido o un mote.
setup-done = Listo
setup-kind-person = persona
setup-kind-bot = ordenador
setup-kind-human = persona
setup-kind-human-hint = Oye sus { $pieces } y las ve en la pantalla.
setup-kind-ears = persona que juega de oído
setup-kind-ears-hint = Usa auriculares y teclado. Sus { $pieces } nunca salen en la pantalla.
setup-kind-eyes = persona que juega con la vista
setup-kind-eyes-hint = Usa pantalla y ratón. Sus { $pieces } nunca se dicen en voz alta.
setup-kind-guest = persona en otro ordenador
setup-kind-guest-hint = Se une por la red de casa.
setup-kind-phone = persona con su móvil
setup-kind-phone-hint = Sus { $pieces } están en el navegador de su móvil, por la wifi de casa.
setup-kind-easy = ordenador fácil
setup-kind-easy-hint = Juega a ojo, sin pensar en lo que viene.
setup-kind-normal = ordenador normal
setup-kind-normal-hint = Piensa sus jugadas.
setup-kind-expert = ordenador experto
setup-kind-expert-hint = Lleva la cuenta de las { $pieces } y aprende cómo juegas.
setup-open-hands = { $pieces } descubiertas
setup-open-hands-hint = Para jugar con niños: todas las manos se ven y se dicen en voz alta.

## Who plays

setup-nobody = nadie
setup-who-hint = Marca a quienes juegan. El ordenador ocupa los sitios que sobren.
setup-last-time = Los de la última vez
setup-invite = Que entren con el móvil
setup-plays = juega { $way }
setup-plays-not = no juega
setup-watches = solo mira
setup-expected = juega { $way }, y aún no ha entrado
setup-someone-phone = alguien con su móvil
setup-someone-guest = alguien en otro ordenador
setup-ways = Cómo juega cada cual
setup-table-full = No caben más de { $high } en este juego. Quita antes a alguien.
setup-bots =
    { $count ->
        [0] Todos los sitios son de personas.
        [1] El ordenador ocupa un sitio.
       *[other] El ordenador ocupa { $count } sitios.
    }
setup-changes-seats = Cambia el sitio con quien está en este.
setup-ask-own-name = ¿Cómo te llamas? Así te conocerán los demás. Si no escribes nada, serás { $name }.

## Teams

setup-teams = Equipos
setup-teams-value = { $first } contra { $second }
setup-draw-teams = Sortear los equipos
setup-teams-drawn = Ha salido: { $teams }.
setup-draw-later = Aún falta gente. Se sortea en la sala de espera, entre quienes vengan.

## Keeping cards secret

setup-secrecy-question = { $name }, ¿cómo guardamos tus { $pieces } en secreto?
setup-secrecy-of-several = ¿Cómo guardamos en secreto las { $pieces } de cada cual?
setup-secrecy-once = Solo lo pregunto una vez. Se cambia en La familia.
setup-secrecy-ears = solo por los auriculares
setup-secrecy-ears-hint = Cuando hay más gente en tu mesa, nunca salen en la pantalla.
setup-secrecy-eyes = solo en la pantalla
setup-secrecy-eyes-hint = Cuando hay más gente en tu mesa, nunca se dicen en voz alta.
setup-secrecy-human = de las dos formas
setup-secrecy-human-hint = Se oyen y se ven. Vale si nadie más puede oírlas ni verlas.

## Another game

setup-another-game = ¿A qué jugamos ahora?
setup-game-variant = { $game }, { $variant }
setup-game-in-pairs = { $game }, por parejas
setup-fits-no-teams = { $fit }, cada uno para sí
setup-fits =
    { $count ->
        [2] para los dos
        [3] para los tres
        [4] para los cuatro
        [5] para los cinco
        [6] para los seis
       *[other] para todos
    }
setup-fits-with-bots =
    { $count ->
        [1] con el ordenador en un sitio
       *[other] con el ordenador en { $count } sitios
    }
setup-fits-but =
    { $count ->
        [1] uno mira
       *[other] { $count } miran
    }
setup-left-out =
    { $count ->
        [1] No hay sitio para { $names }.
       *[other] No caben { $names }.
    }
setup-rules-first = Elegir antes las reglas
setup-rules-of-which = ¿De qué juego?

## Closing the table

setup-close = Cerrar la mesa
setup-close-question = ¿Cerrar la mesa para todos?
setup-connected =
    { $count ->
        [0] No hay nadie conectado.
        [1] Sigue en la mesa { $names }.
       *[other] Siguen en la mesa { $names }.
    }
setup-unlinked =
    { $count ->
        [1] { $names } no tiene conexión ahora.
       *[other] { $names } no tienen conexión ahora.
    }
setup-closed = Mesa cerrada.
