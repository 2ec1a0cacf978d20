### $who is "me" or "other" for a seat, and "us" or "them" for a team; $name names either.

table-bot-names = Maite, Chema, Lola, Paco, Nuria, Ramón, Charo
table-numbered-player = Jugador { $number }
table-you = tú
table-you-play = Juegas contra { $rivals }.
table-you-play-with = Juegas con { $partners } contra { $rivals }.
table-these-play = Juegan { $names }.
table-teams-play = Juegan { $first } contra { $second }.
table-headphones =
    { $named ->
        [1] { $called }, ¿llevas los auriculares puestos? Tus { $pieces } se dirán en voz alta.
       *[0] Quien juega de oído, ¿lleva los auriculares puestos? Sus { $pieces } se dirán en voz alta.
    }
table-by-mouse =
    { $count ->
        [1] { $names } juega con el ratón.
       *[other] { $names } juegan con el ratón.
    }
table-i-am =
    { $who ->
        [me] Esta es mi voz.
       *[other] Soy { $name }.
    }
table-press-to-start = Pulsa { $key } para empezar.
table-go-on = { $key } para seguir.
table-hand-over =
    { $what ->
        [ears] Le toca a { $name }. Pasadle los auriculares y que pulse { $key }.
        [eyes] Le toca a { $name }. Dejadle la pantalla y que pulse el botón.
        [headphones] { $called }, antes de oír tus { $pieces } comprueba que llevas los auriculares y pulsa { $key }.
       *[both] Le toca a { $name }. Dejadle el ordenador y que pulse { $key }.
    }
table-turn =
    { $who ->
        [me] Te toca.
       *[other] Le toca a { $name }.
    }
table-no-turn = Un momento, que aún no toca jugar.
table-over = La partida ha terminado.
table-back = Sigue la partida.
table-figure =
    { $who ->
        [me] tú { $figure }
        [us] vosotros { $figure }
       *[other] { $name } { $figure }
    }
table-scores = Marcador: { $scores }.
    .short = { $scores }.
table-winner =
    { $who ->
        [me] ¡Has ganado la partida!
        [us] ¡Habéis ganado la partida!
        [them] Ganan la partida { $name }.
       *[other] Gana la partida { $name }.
    }
table-dealt = Se reparten cartas.
table-pieces = cartas
table-hand =
    { $who ->
        [me] Tus cartas: { $cards }.
       *[other] Cartas de { $name }: { $cards }.
    }
    .short =
        { $who ->
            [me] Llevas { $cards }.
           *[other] { $name } lleva { $cards }.
        }
table-empty-hand = No tienes cartas en la mano.
table-empty-hands = Nadie tiene cartas en la mano.
table-not-dealt = Aún no se han repartido las cartas.
table-no-hand = Ahora no hay ninguna mano que mostrar.
table-card = { $label }.
table-card-in-row =
    { $count ->
        [1] { $label }.
       *[other] { $label }, { $index } de { $count }.
    }
    .touch = { "" }
# For a card whose words end in a number.
table-card-after-number = { $label }, carta { $index } de { $count }.
    .touch = { "" }

## Looking back

table-nothing-since = No ha pasado nada desde tu última jugada.
table-no-history = El historial está vacío.
table-history-start = Principio.
table-history-end = Final.
table-history-copied =
    { $count ->
        [1] Historial copiado: una línea.
       *[other] Historial copiado: { $count } líneas.
    }
table-no-clipboard = El portapapeles no responde.
table-history-opened = Abro el historial en tu editor.
table-no-editor = No encuentro un editor. El historial está en { $path }.
table-rules-title = Reglas de esta mesa
table-no-decisions = Aquí no hay nada que decidir: manda el dado.
table-take-back-over = Ya no se puede deshacer: la partida está decidida.
table-take-back-nothing = Aún no has hecho ninguna jugada.
table-taken-back =
    { $first ->
        [1] Jugada deshecha. Esta partida no contará en las estadísticas.
       *[0] Jugada deshecha.
    }

## Menus and buttons

table-menu = Menú de la partida
table-menu-back = Volver a la mesa
table-menu-leave = Guardar y salir
table-menu-voices = Las voces de la mesa
table-menu-speech = Voz en esta mesa
table-menu-editor = Abrir el historial en el editor
table-menu-group = submenú
table-menu-playing = Jugar
table-menu-asking = Preguntar
table-menu-history = Historial y repaso
table-menu-devices = Sonido y pantalla
table-new-match = Nueva partida
table-new-match-question = ¿Empezar otra partida con los mismos jugadores?
table-last-is-saved = La partida anterior queda guardada.
table-give-up =
    { $who ->
        [me] Rendirme
        [us] Rendirnos
        [them] Se rinden { $name }
       *[other] Se rinde { $name }
    }
table-give-up-question =
    { $who ->
        [me] La partida se acaba, y la pierdes. ¿Te rindes?
        [us] La partida se acaba, y la perdéis. ¿Os rendís?
        [them] La partida se acaba para todos. ¿Se rinden { $name }?
       *[other] La partida se acaba para todos. ¿Se rinde { $name }?
    }
table-given-up =
    { $who ->
        [me] Te has rendido.
        [us] Os habéis rendido.
        [them] Se han rendido { $name }.
       *[other] Se ha rendido { $name }.
    }
table-retire-question =
    { $who ->
        [me] Si te rindes, solo pierdes tú. ¿Te rindes?
       *[other] Solo pierde quien se rinde. ¿Se rinde { $name }?
    }
table-retire-and-end = Sí, y la partida se acaba sin ganador
table-retire-and-go-on = Sí, y los demás siguen con el ordenador en ese sitio
table-retired =
    { $who ->
        [me] Te has rendido, y el ordenador sigue en tu sitio.
       *[other] Se ha rendido { $name }, y el ordenador sigue en su sitio.
    }
table-no-winner = La partida acaba sin ganador.
table-stand-in-wins = Gana la partida el ordenador, en el sitio de { $name }.
table-leave = ¿Dejar la mesa?
table-leave-saved = La partida queda guardada.
table-leave-unsaved = Cuidado: no he podido guardar las últimas jugadas. Se perderán si cierras el juego antes de que consiga guardarlas.
table-ending = Fin de la partida
table-again = Otra partida
table-another-game = Otro juego
table-who-plays = Quién juega
table-review = Repasar la partida
table-menu-button = Menú
table-hint-button = Pista
table-take-back-button = Deshacer
table-review-button = Repasar
table-remark-button = Comentar
table-why-button = ¿Por qué?
table-start-button = Empezar
table-go-on-button = Seguir
table-ready-button = Soy { $name }

## What a bot exclaims, a moment after it has happened. A bot uses its own line or a common one.

table-reaction-won =
    { $manner ->
        [common-1] ¡Qué buena partida!
        [common-2] ¡Esta cayó de este lado!
        [common-3] ¿Echamos otra?
        [warm] Ha sido suerte, de verdad.
        [gruff] Como tiene que ser.
        [playful] ¡Quien pierde, friega!
        [old-hand] Más sabe el diablo por viejo.
       *[formal] Ha sido un placer.
    }
table-reaction-lost =
    { $manner ->
        [common-1] ¡Bien jugado!
        [common-2] ¡Quiero la revancha!
        [common-3] Otra vez será.
        [warm] Da gusto perder así.
        [gruff] Hoy no era mi día.
        [playful] ¡Me he dejado ganar!
        [old-hand] Unas se ganan y otras se pierden.
       *[formal] Mi más sincera enhorabuena.
    }
table-reaction = { $called }: { $said }
