## One line of the rules a line

domino-rules =
    # Las fichas
    Hay 28 fichas, con dos números cada una, de la blanca al seis. El uno se llama pito. Cada número está en siete fichas.
    { $players ->
        [4] Cada cual coge siete.
       *[other] Cada cual coge siete, y las demás quedan para robar.
    } { $partners ->
        [1] Juegan dos parejas, y los compañeros ni hablan ni se hacen señas.
       *[0] Cada cual juega para sí.
    }
    # La ronda
    En la primera ronda sale quien tiene el doble más alto, y con él. Si no hay dobles, sale la ficha de más tantos.
    En las demás sale el siguiente al que salió antes, con la ficha que quiera.
    La cadena tiene dos puntas. En tu turno pones en una de ellas una ficha que tenga su número. Si puedes poner, tienes que hacerlo.
    Un doble se pone atravesado, y deja la punta como estaba.
    { $players ->
        [4] Si no puedes poner, pasas.
       *[other] Si no puedes poner, robas hasta que puedas. Si no queda nada que robar, pasas.
    }
    # El final
    Quien pone su última ficha domina, y gana la ronda{ $partners ->
        [1] , con su compañero
       *[0] { "" }
    }. Si esa ficha valía para dos puntas distintas es capicúa, que solo da gloria.
    Si ya están puestas todas las fichas que valdrían, hay cierre: gana { $partners ->
        [1] la pareja que suma
       *[0] quien tiene
    } menos tantos en la mano. Con empate no gana nadie.
    { $rivals_only ->
        [1] Quien gana se apunta los tantos que les quedan a los rivales.
       *[0] Quien gana se apunta los tantos que quedan en todas las manos, también los de su bando.
    } { $players ->
        [4] { "" }
       *[other] Las fichas sin robar no cuentan.
    }
    Gana la partida quien llega a { $target }.
