mus-title = Mus { $preset ->
        [cuatro] a cuatro reyes
       *[ocho] a ocho reyes
    }, a { $target } piedras y { $juegos ->
        [1] un juego
       *[other] { $juegos } juegos
    }.

## Setting up

mus-first-question = ¿A ocho reyes o a cuatro?
mus-answer-ocho = A ocho reyes
mus-answer-cuatro = A cuatro reyes
mus-preset-ocho-hint = Los treses son reyes y los doses son ases.
mus-preset-cuatro-hint = Cada carta vale lo que es.
mus-option-teams = Con compañeros
mus-option-teams-hint = Los asientos alternos juegan juntos.
mus-option-target = Piedras por juego
mus-option-juegos = Juegos para ganar
mus-option-corrido = Mus corrido
mus-option-corrido-hint = En la primera mano, la mano corre y no hay señas hasta que alguien corta.
mus-option-real = La 31 real
mus-option-real-hint = Tres sietes y una sota ganan a cualquier otra 31.
mus-option-signs = Señas
mus-option-signs-hint = Los rivales pillan una de cada cinco.
mus-sorteo = Sortear los sitios y empezar
mus-sorteo-hint = La carta más alta es mano, y las altas juegan contra las bajas.
mus-sorteo-title = Sorteo
mus-sorteo-drew = { $name }, { $rank }
mus-sorteo-draw =
    { $again ->
        [1] Desempate: { $cards }.
       *[0] { $cards }.
    }
mus-sorteo-teams = { $first } por un lado, y { $second } por otro.
mus-sorteo-order = El orden es: { $names }.

## Keys

mus-key-yes = Mus, o quiero
mus-key-no = No hay mus, o no quiero
mus-key-pass = Paso
mus-key-bet = Envidar o subir
mus-key-ordago = Órdago
mus-key-mark = Marcar un descarte
mus-key-signs = Hacer una seña
mus-key-talk = Hablar con mi compañero
mus-key-last-count = La última cuenta
mus-key-stakes = El lance, los envites y la mano
mus-key-hand = Mis cartas
mus-key-very-cards = Mis cartas, con sus palos
mus-key-holding = Mis pares y mi juego, y las señas vistas
mus-key-card =
    { $number ->
        [0] Una de mis cartas
       *[other] Mi carta { $number }
    }
mus-key-more = Una piedra más en el envite
mus-key-less = Una piedra menos en el envite

## Statistics

mus-feat-ordagos = Órdagos echados: { $count }.
mus-feat-ordagos-won = Órdagos queridos y ganados: { $count }.

## Learn the sounds

mus-sounds-mus = Mus
mus-sound-mus = Mus
mus-sound-corto = No hay mus
mus-sound-descarte = Un descarte
mus-sound-paso = Paso
mus-sound-envido = Envido
mus-sound-ordago = Órdago
mus-sound-quiero = Quiero
mus-sound-no-quiero = No quiero
mus-sound-remark = Tu compañero opina
mus-sound-yes = Pares o juego, sí
mus-sound-no = Pares o juego, no
mus-sound-piedra = Una piedra
mus-sound-amarraco = Un amarraco
mus-sound-juego-won = Se gana un juego

mus-sounds-signs = Señas
mus-sound-sign-dos-reyes = Dos reyes
mus-sound-sign-tres-reyes = Tres reyes
mus-sound-sign-dos-ases = Dos ases
mus-sound-sign-tres-ases = Tres ases
mus-sound-sign-medias = Medias
mus-sound-sign-duples = Duples
mus-sound-sign-31 = Treinta y una
mus-sound-sign-30 = Treinta al punto
mus-sound-sign-ciego = Ciego
