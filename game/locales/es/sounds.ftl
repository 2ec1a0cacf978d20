sounds-title = Aprende los sonidos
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
sounds-typing = Escribir
sounds-turn = Te toca
sounds-hand-over = Cambio de jugador
sounds-warning = Hay un problema
sounds-win = Ganas
sounds-loss = Pierdes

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

sounds-group-oca = La oca
sounds-die = El dado
sounds-token-1 = Primera ficha, el círculo
sounds-token-2 = Segunda ficha, el cuadrado
sounds-token-3 = Tercera ficha, el triángulo
sounds-token-4 = Cuarta ficha, el rombo
sounds-token-5 = Quinta ficha, la estrella
sounds-token-6 = Sexta ficha, la cruz
sounds-oca = Una oca
sounds-puente = Un puente
sounds-dados = Los dados
sounds-posada = La posada
sounds-pozo = El pozo
sounds-freed = Salir del pozo
sounds-laberinto = El laberinto
sounds-carcel = La cárcel
sounds-muerte = La muerte
sounds-missed = Un turno perdido
sounds-bounce = El rebote
sounds-meta = La meta

sounds-group-mus = Mus
sounds-mus = Mus
sounds-corto = No hay mus
sounds-descarte = Un descarte
sounds-paso = Paso
sounds-envido = Envido
sounds-ordago = Órdago
sounds-quiero = Quiero
sounds-no-quiero = No quiero
sounds-remark = Tu compañero opina
sounds-yes = Pares o juego, sí
sounds-no = Pares o juego, no
sounds-piedra = Una piedra
sounds-amarraco = Un amarraco
sounds-juego-won = Se gana un juego

sounds-group-signs = Señas
sounds-sign-dos-reyes = Dos reyes
sounds-sign-tres-reyes = Tres reyes
sounds-sign-dos-ases = Dos ases
sounds-sign-tres-ases = Tres ases
sounds-sign-medias = Medias
sounds-sign-duples = Duples
sounds-sign-31 = Treinta y una
sounds-sign-30 = Treinta al punto
sounds-sign-ciego = Ciego
