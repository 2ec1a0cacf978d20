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
setup-who = Quién juega
setup-name = Nombre
setup-ask-name = ¿Cómo se llama?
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
setup-kind-easy = ordenador fácil
setup-kind-easy-hint = Juega a ojo, sin pensar en lo que viene.
setup-kind-normal = ordenador normal
setup-kind-normal-hint = Piensa sus jugadas.
setup-kind-expert = ordenador experto
setup-kind-expert-hint = Lleva la cuenta de las cartas y aprende cómo juegas.
setup-open-hands = Cartas descubiertas
setup-open-hands-hint = Para jugar con niños: todas las manos se ven y se dicen en voz alta.
