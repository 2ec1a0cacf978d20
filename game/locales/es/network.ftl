## Creating

network-ask-name = ¿Cómo te llamas? Así te conocerán los demás.
network-which-game = ¿A qué vais a jugar?
network-open = Abrir la mesa
network-room = Sala de espera
network-way-in = Código y dirección
network-firewall = El cortafuegos de Windows
network-firewall-advice =
    { $phones ->
        [1] Aún no ha entrado nadie. Si no lo consiguen, elige «Si un móvil no entra» o «El cortafuegos de Windows».
       *[0] Aún no ha entrado nadie. Si no lo consiguen, elige «El cortafuegos de Windows».
    }
network-firewall-steps =
    Puede que la pregunta del cortafuegos siga abierta. Búscala con Alt más Tabulador, y elige «Permitir».
    Si se canceló, Windows bloquea el juego y no vuelve a preguntar. Para arreglarlo hace falta una cuenta de administrador.
    Pulsa Windows más R, escribe wf.msc (W, F, punto, M, S, C) y pulsa Intro.
    Baja con la flecha hasta «Reglas de entrada», y pasa a la lista con el Tabulador.
    Escribe Sobremesa para llegar a su regla, pulsa Suprimir y confirma. Repítelo hasta que no quede ninguna: suelen ser dos.
    Cierra el juego y abre la mesa de nuevo. Cuando Windows pregunte, marca las redes privadas y elige «Permitir».
    Tu wifi tiene que ser una red privada. Pulsa Windows más I, y míralo en «Red e Internet», «Propiedades».
network-code = Código: { $code }
network-code-and-address = Código para entrar: { $code }. Dirección: { $address }.
network-taken = sois { $taken } de { $total }
network-bots-fill = El ordenador ocupará los sitios libres.
network-place =
    { $state ->
        [free] libre
        [bot] el ordenador
        [away] { $name }, sin conexión
       *[here] { $name }
    }
network-hidden = En esta red no puedo anunciar la mesa: los demás tendrán que escribir su dirección.
network-open-hands = Se juega con las { $pieces } descubiertas.
network-remove-question = ¿Dejar libre el sitio de { $name }?
network-close-question = ¿Cerrar la mesa?

## Joining

network-nearby = Mesas cercanas
network-searching = Buscando mesas. Aún no hay ninguna.
network-cannot-search = En esta red no puedo buscar mesas.
network-summary =
    { $started ->
        [1] { $nick }, { $game }, ya empezada
       *[0] { $nick }, { $game }, { $taken } de { $total }
    }
network-other-version = { $nick }, con otra versión de Sobremesa
network-table-found = Hay una mesa: { $table }.
network-table-gone = Se cierra una mesa: { $table }.
network-type-address = Escribir una dirección
network-ask-address = ¿Qué dirección tiene la mesa?
network-address = Dirección: { $address }.
network-join = Unirse
network-ask-code = ¿Cuál es el código de la mesa? Lo sabe quien la ha abierto.
network-connecting = Conectando
network-calling = Llamando a { $address }
network-seated = Tienes el asiento { $number }.
network-waiting = Esperando a que empiece la partida
network-leave = Dejar la mesa
network-seat-is-kept = Se te guarda el sitio: para volver, únete otra vez.
network-host-saves = La partida se guarda sola en el ordenador que abrió la mesa.
network-stay = Esperar otra partida
network-stay-help = Empezará sola, si quien abrió la mesa elige jugar otra.

## Comings and goings

network-arrived = Llega { $name }: { $count }.
network-left = Se va { $name }: { $count }.
network-returned = Vuelve { $name }.
network-turned-away =
    { $side ->
        [newer] Alguien ha intentado unirse con una versión más nueva de Sobremesa. Actualiza la tuya para que pueda entrar.
       *[older] Alguien ha intentado unirse con una versión más antigua de Sobremesa. Tiene que actualizar la suya.
    }
network-stand-in = El ordenador juega por { $name } hasta que vuelva.
network-seat-a-bot = Que el ordenador juegue por { $name }
network-waiting-for = Le toca a { $name }, que está sin conexión.
network-expected =
    { $count ->
        [1] La mesa está abierta, y falta que vuelva { $names }.
       *[other] La mesa está abierta, y falta que vuelvan { $names }.
    }
network-lost = Sin conexión con la mesa. Sigo intentándolo.
network-back = Ha vuelto la conexión.
network-adjourned = Quien abrió la mesa ha guardado la partida y ha salido. Si la reanuda, volverás a tu sitio sin hacer nada.
network-set-back = Ha vuelto la conexión. La última jugada no llegó a guardarse, y hay que repetirla.
network-another = Ha empezado otra partida en tu mesa.
network-your-turn = En la mesa te toca a ti.
