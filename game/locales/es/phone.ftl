## At the computer

phone-aim-camera = Con el móvil en esta misma wifi, enfoca con la cámara el cuadro del código QR.
# The figures come one by one, and each comma is a pause.
phone-way-in =
    Sin cámara, escribe en el navegador del móvil: { $ip }, dos puntos, { $port }. Te pedirá el código: { $code }.{ $reachable ->
        [0] { " " }Ojo: esa dirección solo sirve en este ordenador.
       *[1] { "" }
    }
phone-dot = { ", punto, " }
phone-repeat = Repetir la dirección y el código para móviles
phone-other-address = Probar con otra dirección
phone-links = Conectar un móvil
phone-may-come-later = Los móviles que faltan pueden entrar después.
phone-nobody-yet = Aún no ha entrado ningún móvil. Si no lo consiguen, elige «Si un móvil no entra».
phone-troubles = Si un móvil no entra
phone-troubles-text =
    Comprueba que el móvil está en la misma wifi que este ordenador, y no con datos móviles ni con una VPN.
    Las redes de invitados no dejan que los aparatos se vean entre sí: conectaos a la red principal.
    Si este ordenador tiene cortafuegos, debe dejar que Sobremesa reciba conexiones de la red de casa.
    { $addresses ->
        [1] Si este ordenador acaba de cambiar de red, espera unos segundos y enfoca el cuadro nuevo.
       *[other] Este ordenador tiene { $addresses } direcciones. Elige «Probar con otra dirección», y el cuadro cambiará.
    }
    Si el navegador busca la dirección en vez de abrirla, escribe delante http, dos puntos y dos barras.
    Si avisa de que la página no es segura, sigue adelante: no va cifrada, y por eso es solo para la red de casa.
phone-news-waiting = Vuelve el móvil de { $name }. Puedes devolverle el sitio desde el menú, con { $key }.
phone-waiting-for = Le toca a { $name }, pero su móvil no está conectado. Hay opciones en el menú, con { $key }.
phone-give-to-computer = Sentar a { $name } aquí, sin el móvil
phone-lend-question = Las { $pieces } de { $name } siguen siendo secretas. ¿Cómo va a jugar?
phone-lend-ears = De oído, con los auriculares
phone-lend-eyes = Con la vista, con sus { $pieces } en pantalla solo en su turno
phone-give-back = Devolver a { $name } a su móvil
phone-lent = { $name } juega ahora en este ordenador.
phone-given-back = { $name } vuelve a jugar con su móvil.

## On the phone

phone-door-code-needed = Escribe el código que dice el ordenador.
phone-door-code-wrong = Ese no es el código.
phone-door-wait = Ha habido demasiados códigos equivocados. Vuelve a probar dentro de { $seconds } segundos.
phone-door-who =
    { $count ->
        [0] ¿Cómo te llamas?
       *[other] ¿Quién eres?
    }
phone-door-asking = Un momento: en el ordenador tienen que decir que eres tú.
phone-door-denied = En el ordenador han dicho que no. ¿Quién eres?
phone-door-full = Ahora no cabe nadie más en esta mesa.
phone-door-removed = En el ordenador han quitado este móvil de la mesa. Para volver, escribe el código.
phone-door-replaced = Estás jugando en otra pestaña o en otro aparato.
phone-door-closed = La mesa se ha cerrado. Si la partida continúa, volverás a tu sitio sin hacer nada.
phone-wait = Tienes el asiento { $number }. La partida se empieza en el ordenador.
phone-is-lent = Tu sitio se está jugando en el ordenador. Pide allí que te lo devuelvan.
phone-table-held = La mesa espera a que sigan en el ordenador.
phone-again = Para jugar otra, elegidlo en el ordenador.
phone-missed = Mientras no estabas:
phone-stale = La mesa había cambiado, así que ese toque no ha contado.
phone-history = Historial, lo último primero
phone-last-count = Última cuenta
# What a screen reader gets for a group of pieces: its name, and then the pieces or their number.
phone-zone = { $label }: { $contents }
phone-label-scores = Jugadores y marcador
phone-label-match = La partida
phone-label-news = Lo que ha pasado
phone-label-table = En la mesa
phone-label-hand = Tu mano
phone-label-moves = Tus jugadas
phone-label-more = Más
phone-label-close = Cerrar
phone-label-language = Idioma
phone-label-sound = Sonido
phone-label-code = Código
phone-label-enter = Entrar
phone-label-name = Tu nombre
phone-label-rename = Usar este nombre
phone-label-remark = Una frase para la mesa
phone-label-say = Decirla
phone-label-offline = Sin conexión con la mesa. Sigo intentándolo.
phone-label-here = Jugar aquí
phone-label-advised = recomendada
