## At the door

gathering-door-question =
    { $kind ->
        [guest] Un ordenador que no conozco dice ser el de { $name }. ¿Lo es?
       *[phone] Un móvil que no conozco dice ser el de { $name }. ¿Lo es?
    }
gathering-door-displaces = Ojo: { $name } ya tiene otro conectado.
gathering-door-replaces = El de antes dejará de valer.
gathering-door-both = Sí, y sigue valiendo el de antes
gathering-let-in = Dejo entrar a { $name }.
gathering-kept-out =
    { $kind ->
        [guest] No entra el ordenador que decía ser de { $name }.
       *[phone] No entra el móvil que decía ser de { $name }.
    }
gathering-open-seat-question = ¿Se sienta { $name } en el asiento { $number }, que sigue libre?
gathering-takes-seat = { $name } se sienta en el asiento { $number }.
gathering-asking = Esperando a que quien abrió la mesa diga que eres tú.
gathering-moved = La mesa tiene otra dirección. Los móviles tienen que enfocar el cuadro otra vez.
gathering-here =
    { $count ->
        [1] Ha entrado { $names }.
       *[other] Han entrado { $names }.
    }
gathering-expected = { $name }, que aún no ha entrado
gathering-missing =
    { $count ->
        [1] Falta { $names }.
       *[other] Faltan { $names }.
    }
gathering-not-me = No soy { $name }
gathering-stays-open = La mesa sigue abierta.

## News

gathering-news-arrived = Llega { $name }.
gathering-news-watching = Llega { $name }, que de momento mira.
gathering-news-left = Se va { $name }.
gathering-news-mistaken = El móvil que entró como { $name } se había equivocado.
gathering-news-swapped = En la próxima juega { $name } en lugar de { $other }.
gathering-news-added = En la próxima juega también { $name }.
gathering-news-covered = El ordenador ha jugado por ti. Vuelves a jugar tú.
gathering-news-kept = Vuelves a jugar tú. El ordenador no ha llegado a hacerlo por ti.
gathering-news-played-out = El ordenador ha acabado la partida por ti.
gathering-news-take-back-asked =
    { $who ->
        [me] Pides deshacer tu última jugada. Faltan los demás por contestar.
       *[other] { $name } pide deshacer su última jugada.
    }
gathering-news-take-back-refused =
    { $who ->
        [me] No se deshace tu jugada.
       *[other] No se deshace la jugada de { $name }.
    }
gathering-news-taken-back =
    { $who ->
        [me] Se deshace tu última jugada.
       *[other] Se deshace la última jugada de { $name }.
    }

## Being away

gathering-waiting-for = Le toca a { $name }, que está sin conexión. Hay opciones en el menú, con { $key }.
gathering-somebody-leaves = Alguien se ausenta
gathering-who-leaves = ¿Quién se ausenta? El ordenador jugará en su sitio.
gathering-is-back = Ya ha vuelto { $name }
gathering-back-at-computer =
    { $played ->
        [1] Vuelve { $name }. El ordenador ha jugado en su sitio.
       *[0] Vuelve { $name }. El ordenador no ha llegado a jugar.
    }
gathering-wish-away = Me ausento: que juegue el ordenador
gathering-wish-back = Ya he vuelto
gathering-you-are-away = El ordenador juega por ti hasta que vuelvas.
gathering-away-label = { $name } (ausente)

## Watching, and swapping in

gathering-you-watch = Esta partida la ves sin jugar.
gathering-you-play-next = Juegas la próxima.
gathering-at-computer = Tú juegas en el ordenador. Aquí solo se ve la mesa.
gathering-wish-watch = En la próxima solo miro
gathering-wish-play = Quiero jugar la próxima
gathering-will-watch = En la próxima solo miras.
gathering-will-play = Juegas la próxima, si hay sitio.
gathering-wish-swap = Jugar en lugar de { $name }
gathering-swap-in = Que juegue { $name }
gathering-swap-question = ¿En lugar de quién juega { $name }?
gathering-one-more = De nadie: hacemos sitio

## Slips

gathering-wish-take-back = Deshacer mi última jugada
gathering-take-back-question = { $name } pide deshacer su última jugada. ¿Vale?
gathering-wish-agree = Sí, que la deshaga
gathering-wish-disagree = No
gathering-agreed = Por ti, vale.
gathering-take-back-pending = Para deshacer la jugada falta la respuesta de { $names }.
gathering-take-back-own = Cada cual pide deshacer su jugada desde donde juega.
gathering-take-back-not-now = Ahora no tienes ninguna jugada que puedas deshacer.
gathering-take-back-too-far = Esa jugada ya no se puede deshacer: después se ha rendido alguien.
gathering-take-back-uncounted = Esta partida no contará en las estadísticas.
gathering-confirm-on = Confirmar cada carta o ficha
gathering-confirm-off = Dejar de confirmar cada carta o ficha
gathering-confirming = Te preguntaré antes de jugar cada carta o ficha.
gathering-not-confirming = Cada carta o ficha se juega al tocarla.
