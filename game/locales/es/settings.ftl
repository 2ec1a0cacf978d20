settings-percent = { $percent } %
settings-language = Idioma
settings-name = Mi nombre
settings-no-name = sin nombre
settings-ask-name = ¿Cómo te llamas? Puedes dejarlo en blanco.
settings-keys = Teclas
settings-wrap_menus = Menús circulares
settings-wrap_menus-hint = Después del último viene otra vez el primero.
settings-lessons = Lecciones
settings-last_played = Últimos juegos
settings-address = Dirección de la última mesa
settings-tokens = Sitios en otras mesas
settings-lessons_offered = Lecciones ofrecidas
settings-setups = Última mesa de cada juego
settings-welcomed = Bienvenida

settings-speech-page = Voz y braille
settings-speech = Quién habla
settings-speech-auto = Mi lector o la voz del sistema
settings-speech-builtin = La voz del juego
settings-speech-none = Nadie, solo texto en pantalla
settings-voice = Voz
settings-voice_rate = Velocidad de la voz
settings-usual-voice = La habitual para este idioma
settings-finding-voices = Estoy buscando las demás.
settings-voices-found =
    { $count ->
        [0] No hay más voces.
        [1] Hay una voz más en la lista.
       *[other] Hay { $count } voces más en la lista.
    }
settings-seat_voices = Una voz para cada jugador
settings-seat_voices-hint = Cada uno habla desde su sitio, sin su nombre delante. No se usa con el ritmo sin esperas.
settings-seat_voices_offered = Voces ofrecidas
settings-genders = Voz de cada persona
settings-gender-woman = voz de mujer
settings-gender-man = voz de hombre
settings-gender-neutral = voz neutra
settings-seat-voices-offer = ¿Quieres que cada jugador hable con su propia voz?
settings-seat-voices-offer-text = Oirás a cada uno desde su sitio, sin su nombre delante. Puedes cambiarlo en los ajustes de voz.
settings-seat-voices-yes = Sí, cada uno con su voz
settings-seat-voices-no = No, todo con la misma voz
settings-seat-voices-hear = Oírlas antes
settings-braille = Línea braille
settings-braille-hint = Va paso a paso y junta la última jugada y tu turno en una línea corta.
settings-typing_echo = Eco al escribir
settings-typing_echo-hint = Quítalo si tu lector ya dice las letras.
settings-reader_speed = A qué velocidad habla mi lector
settings-speed-text = El juego lo necesita para no adelantarse a tu lector. Ahora cuenta con { $speed } letras por segundo.
settings-speed-listen = Medirlo con una frase
settings-speed-how = Elige esta opción, escucha la frase y vuelve a elegirla en cuanto termine.
settings-speed-sample = Maite juega el siete de oros y coge el tres de copas y el cuatro de bastos. Después Chema echa el caballo de espadas, y aquí termina la frase.
settings-speed-unlikely = Esa medida no parece buena, así que no cambio nada.
settings-speed-set = Hecho: { $speed } letras por segundo.
settings-speed-slow = Despacio
settings-speed-normal = Normal
settings-speed-fast = Deprisa
settings-speed-faster = Muy deprisa
settings-speed-fastest = A toda velocidad

settings-play-page = Partida
settings-pace = Ritmo
settings-pace-instant = Sin esperas
settings-pace-fast = Rápido
settings-pace-normal = Normal
settings-pace-slow = Lento
settings-pace-step = Paso a paso, con una tecla
settings-narration = Narración
settings-narration-hint = La ágil dice el resultado y lo que lo decide. La breve, además, acorta cada jugada.
settings-narration-full = Completa
settings-narration-brisk = Ágil
settings-narration-short = Breve
settings-capture_hints = Decir qué coge cada carta
settings-confirm_cards = Confirmar cada carta o ficha
settings-chatter = Charla de mesa
settings-chatter-hint = Los jugadores del ordenador hablan a su manera y comentan la partida. En el mus te consultan antes de una apuesta grande.
settings-wait_after_count = Esperar después del recuento
settings-wait_after_count-hint = No se vuelve a repartir hasta que tú lo pidas.
settings-auto_signs = Hacer mis señas por mí
settings-confirm_forced = Confirmar las jugadas obligadas del parchís

settings-sound-page = Sonido
settings-sound = Escucho con
settings-sound-headphones = Auriculares
settings-sound-speakers = Altavoces
settings-sound-mono = Un solo oído o altavoz
settings-check = Probar izquierda y derecha
settings-check-left = Izquierda.
settings-check-right = Derecha.
settings-sound_language = Cartas con sonido propio
settings-sound_language-hint = Cada palo tiene su timbre y cada valor su nota.
settings-audio_device = Dispositivo de audio
settings-default-device = el del sistema
settings-volume = Volumen general
settings-volume_table = Volumen de cartas, dados y fichas
settings-volume_alerts = Volumen de los avisos
settings-volume_interface = Volumen de los menús
settings-volume_signs = Volumen de las señas
settings-volume_voice = Volumen de la voz del juego

settings-screen-page = Pantalla
settings-theme = Colores
settings-theme-felt = Tapete verde
settings-theme-contrast = Alto contraste
settings-text_size = Tamaño del texto
settings-animations = Animaciones

## The first run

settings-welcome = Te damos la bienvenida a Sobremesa
settings-welcome-language = Son solo { $count ->
       *[3] tres
        [4] cuatro
    } preguntas. Muévete con las flechas o el tabulador y elige con Intro. ¿En qué idioma quieres jugar?
settings-welcome-speed = Tu lector no avisa cuando termina una frase, y no quiero adelantarme. Elige una velocidad, o sube al principio de la lista para medirla.
settings-welcome-listen = Vas a oír unas cartas a cada lado.
settings-welcome-sound = ¿Han sonado primero a la izquierda y luego a la derecha?
settings-welcome-headphones = Sí, con auriculares
settings-welcome-speakers = Sí, con altavoces
settings-welcome-mono = No, lo oigo todo por el mismo sitio
settings-welcome-again = Oírlo otra vez
