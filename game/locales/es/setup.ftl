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
setup-kind-human-hint = Oye sus cartas y las ve en la pantalla.
setup-kind-ears = persona que juega de oído
setup-kind-ears-hint = Usa auriculares y teclado. Sus cartas nunca salen en la pantalla.
setup-kind-eyes = persona que juega con la vista
setup-kind-eyes-hint = Usa pantalla y ratón. Sus cartas nunca se dicen en voz alta.
setup-kind-guest = persona en otro ordenador
setup-kind-guest-hint = Se une por la red de casa.
setup-kind-phone = persona con su móvil
setup-kind-phone-hint = Sus cartas están en el navegador de su móvil, por la wifi de casa.
setup-kind-easy = ordenador fácil
setup-kind-easy-hint = Juega a ojo, sin pensar en lo que viene.
setup-kind-normal = ordenador normal
setup-kind-normal-hint = Piensa sus jugadas.
setup-kind-expert = ordenador experto
setup-kind-expert-hint = Lleva la cuenta de las cartas y aprende cómo juegas.
setup-open-hands = Cartas descubiertas
setup-open-hands-hint = Para jugar con niños: todas las manos se ven y se dicen en voz alta.
