sounds-how = Al elegir uno, suena solo.
sounds-unusable =
    { $count ->
        [1] No uso { $files }, de tu carpeta sounds: no es un sonido de diez segundos como mucho, o no se llama como ninguno del juego.
       *[other] No uso { $count } archivos de tu carpeta sounds, como { $files }: no son sonidos de diez segundos como mucho, o no se llaman como ninguno del juego.
    }
sounds-group-values = La nota de cada valor

sounds-group-menus = Menús y avisos
sounds-focus = Moverse por un menú
sounds-edge = Final de una lista
sounds-choose = Elegir
sounds-opening = Se abre algo
sounds-closing = Se cierra
sounds-refused = Ahora no se puede
sounds-skip = Saltar
sounds-working = Estoy en ello
sounds-typing = Escribir
sounds-turn = Te toca
sounds-hand-over = Cambio de jugador
sounds-warning = Hay un problema
sounds-win = Ganas
sounds-loss = Pierdes

sounds-group-company = La compañía
sounds-applause = Aplausos
sounds-groan = Un lamento
sounds-tease = Alguien pica a los demás
sounds-chat = Alguien comenta algo

sounds-group-cards = Cartas y escoba
sounds-shuffle = Barajar
sounds-deal = Una carta que vuela
sounds-card = Una carta
sounds-card-takes = Una carta que puede coger
sounds-lay = Echar una carta
sounds-capture = Coger cartas
sounds-escoba = Escoba
sounds-point = Un punto
sounds-tie = Empate
sounds-suit-o = Oros o diamantes
sounds-suit-c = Copas o corazones
sounds-suit-e = Espadas o picas
sounds-suit-b = Bastos o tréboles
sounds-glint = El brillo del siete de oros
