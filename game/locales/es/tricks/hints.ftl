tricks-advice-do =
    { $kind ->
        [swap] Cambia y llévate { $card }.
       *[card] Echa { $card }.
    }
tricks-advice-did =
    { $kind ->
        [swap] Cambiaste y te llevaste { $card }.
       *[card] Echaste { $card }.
    }
tricks-advice-better =
    { $kind ->
        [swap] Era mejor cambiar y llevarte { $card }.
       *[card] Era mejor { $card }.
    }
tricks-advice-held = Pintaban { $suit }, y llevabas { $cards }.
tricks-advice-leading = Salías tú.
tricks-advice-trick = En la baza: { $plays }.

## Each reason follows the name of the advised card, in a hint and in a review alike.

tricks-reason-swap = Das un triunfo bajo por otro más alto.
tricks-reason-deal = Con esta baza se pasa de sesenta, y la ronda está ganada.
tricks-reason-takes =
    { $points ->
        [0] La baza es segura, y con ella la salida.
       *[other] Asegura la baza, con { $points } puntos.
    }
tricks-reason-ahead = Se pone delante, con { $points } puntos en juego. { $count ->
        [1] Solo la supera una carta de las que no has visto.
       *[other] La superan { $count } cartas de las que no has visto.
    }
tricks-reason-load =
    { $safe ->
        [1] La baza ya es de { $name }, y le carga { $points } puntos.
       *[0] Manda { $name }, y le carga { $points } puntos.
    }
tricks-reason-highest = Ningún rival tiene otra más alta de ese palo.
tricks-reason-turned = Quien pierde esta baza roba { $card }.
tricks-reason-no-trump-needed = Se pone delante sin gastar un triunfo.
tricks-reason-lowest-trump = Es el triunfo más bajo que se pone delante.
tricks-reason-poor-trick =
    { $points ->
        [0] La baza no tiene puntos: no merece un triunfo.
       *[other] Por { $points } puntos no merece la pena gastar un triunfo.
    }
tricks-reason-blank =
    { $trump ->
        [1] No arriesga ningún punto.
       *[0] No arriesga puntos ni gasta un triunfo.
    }
tricks-reason-cheapest = Es la que menos puntos arriesga.
tricks-reason-keeps-trumps = Guarda los triunfos para más adelante.
