mus-lesson-title-ocho = Mus

mus-lesson-chapter-hands = las cartas
mus-lesson-chapter-discards = el mus y los descartes
mus-lesson-chapter-grande = la grande
mus-lesson-chapter-chica = la chica
mus-lesson-chapter-pares = los pares
mus-lesson-chapter-juego = el juego y el punto
mus-lesson-chapter-betting = querer, subir y el órdago
mus-lesson-chapter-count = el recuento
mus-lesson-chapter-signs = las señas
mus-lesson-to-bet = Pulsa { $key_bet }, y luego { $key_choose }.
mus-lesson-to-pass = Pulsa { $key_pass }.
mus-lesson-to-say-yes = Pulsa { $key_yes }.
mus-lesson-to-say-no = Pulsa { $key_no }.

mus-lesson-aim = El mus es un juego de apuestas por parejas. Tú vas con { $seat_2 }, que se sienta enfrente. Los puntos se llaman piedras, y hay que llegar a cuarenta.
mus-lesson-hand = Cada cual tiene cuatro cartas. No se echan a la mesa: se apuesta a que son mejores que las de los rivales.
mus-lesson-order = Los palos dan igual. La carta más alta es el rey. Le siguen el caballo, la sota, el siete, el seis, el cinco, el cuatro y el as.
mus-lesson-threes = Los treses cuentan como reyes, y los doses como ases. Uno de tus dos reyes es en realidad un tres: compruébalo.
mus-lesson-lances = Con esas mismas cartas se apuesta cuatro veces: a grande, a chica, a pares y a juego. Cada una de esas apuestas es un lance.
mus-lesson-mano = Quien habla primero se llama mano, y gana los empates. Cambia en cada reparto. Mira quién es ahora.

mus-lesson-mus = Antes de apostar se pueden cambiar cartas, si los cuatro están de acuerdo. Eso es pedir mus. Tus cartas son flojas: pide mus.
mus-lesson-mus-keys = { mus-lesson-to-say-yes }
mus-lesson-mus-wrong = Si cortas, te quedas con estas cartas, que no son ni altas ni bajas. Pide mus.
mus-lesson-discard = Todos quieren cambiar. Los reyes son lo más valioso: quédate el tuyo y tira las otras tres.
mus-lesson-discard-keys = Ve a cada una con { $key_next }, márcala con { $key_mark } y termina con { $key_choose }.
mus-lesson-discard-wrong = El rey se guarda, y las cartas del medio casi nunca ganan. Empieza de nuevo: tira el siete, el cinco y el cuatro.
mus-lesson-cut = ¡Tres reyes! Con buenas cartas no conviene que los demás mejoren las suyas. Corta: di que no hay mus, y empezarán los lances.
mus-lesson-cut-keys = { mus-lesson-to-say-no }
mus-lesson-cut-wrong = Si hay mus otra vez, tendrás que tirar al menos una carta. Con tres reyes, corta.

mus-lesson-grande = El primer lance es la grande: ganan las cartas más altas. Se compara la mayor de cada mano y, si empatan, la siguiente.
mus-lesson-stakes = En cada lance puedes pasar o apostar. Apostar se dice envidar, y lo normal son dos piedras.
mus-lesson-bet-grande = Tres reyes y un caballo son casi imbatibles a grande. Envida dos.
mus-lesson-bet-grande-keys = { mus-lesson-to-bet }
mus-lesson-bet-grande-wrong = Si pasas, la grande solo valdrá una piedra, y si apuestas mucho los asustarás. Envida dos.
mus-lesson-refused = No han querido tu envite, y eso os da una piedra en el acto, llevéis lo que llevéis. Por eso se puede ganar de farol.

mus-lesson-pass = Esta vez tus cartas son muy bajas, y a grande no tienen nada que hacer. Pasa.
mus-lesson-pass-keys = { mus-lesson-to-pass }
mus-lesson-pass-wrong = Eso sería un farol: si te lo quieren, casi seguro que pierdes. Pasa.
mus-lesson-chica = El segundo lance es la chica: ganan las cartas más bajas. Se compara la menor de cada mano y, si empatan, la siguiente.
mus-lesson-bet-chica = Tres ases y un cuatro son una chica estupenda. Envida dos.
mus-lesson-bet-chica-keys = { mus-lesson-to-bet }
mus-lesson-bet-chica-wrong = Casi nadie gana a tres ases, y un envite pequeño es fácil que te lo quieran. Envida dos.
mus-lesson-accepted = { $seat_1 } ha querido tu envite. Esas dos piedras se deciden al final, cuando todos enseñen las cartas.

mus-lesson-pares = El tercer lance son los pares: cartas iguales. Dos iguales son un par. Tres iguales son medias, y ganan al par. Dos parejas son duples, y ganan a todo.
mus-lesson-holding = No hace falta que los busques tú: pregunta qué llevas.
mus-lesson-declare = Antes de este lance todos dicen si tienen pares, y solo apuesta quien los tiene. Esta vez, { $seat_1 } y tú.
mus-lesson-bet-pares = Entre pares de la misma clase ganan los más altos, así que tus duples de reyes son de lo mejor. Envida dos.
mus-lesson-bet-pares-keys = { mus-lesson-to-bet }
mus-lesson-bet-pares-wrong = Con duples de reyes interesa que haya apuesta, y que te la quieran. Envida dos.
mus-lesson-own-pares = Además del envite, la pareja que gana cobra sus pares: una piedra por un par, dos por unas medias y tres por unos duples.

mus-lesson-juego = El último lance es el juego. Se suman las cuatro cartas, y las figuras valen diez. Tiene juego quien llega a treinta y una.
mus-lesson-sum = Mira cuánto suman las tuyas.
mus-lesson-best-juego = El mejor juego es la treinta y una, que vale tres piedras. Los demás valen dos, y van por este orden: 32, 40, 37, 36, 35, 34 y 33.
mus-lesson-bet-juego = Llevas treinta y una y eres mano, así que no puedes perder. Envida dos.
mus-lesson-bet-juego-keys = { mus-lesson-to-bet }
mus-lesson-bet-juego-wrong = Vas a ganar seguro, así que busca un envite que te puedan querer. Envida dos.
mus-lesson-punto = Cuando nadie tiene juego se juega al punto: gana quien más se acerca a treinta, y vale una piedra.

mus-lesson-raise = { $seat_3 } envida dos a grande. A un envite se contesta queriendo, no queriendo o subiendo. Con tres reyes, sube cinco.
mus-lesson-raise-keys = Pulsa { $key_bet }, escribe 5 y pulsa { $key_choose }.
mus-lesson-raise-wrong = Tres reyes casi siempre ganan la grande, y merecen más de dos piedras. Prueba a subir justo cinco.
mus-lesson-pass-chica = Ahora viene la chica, y los reyes no sirven para eso. Pasa.
mus-lesson-pass-chica-keys = { mus-lesson-to-pass }
mus-lesson-pass-chica-wrong = Con tres reyes, casi cualquier mano te gana la chica. Pasa.
mus-lesson-refuse = { $seat_3 } vuelve a envidar. Si quieres y pierdes, son dos piedras; si no quieres, solo una. Di que no quieres.
mus-lesson-refuse-keys = { mus-lesson-to-say-no }
mus-lesson-refuse-wrong = Tu chica es muy mala, y perderías más. Di que no quieres: { $seat_2 } aún podrá querer por los dos.
mus-lesson-lure = A veces se pasa con buenas cartas, para que envide el rival. Llevas medias de reyes: pasa, a ver si pica.
mus-lesson-lure-keys = { mus-lesson-to-pass }
mus-lesson-lure-wrong = Envidar no estaría mal, pero ahora prueba la trampa: pasa.
mus-lesson-accept = Ha picado. Di que quieres.
mus-lesson-accept-keys = { mus-lesson-to-say-yes }
mus-lesson-accept-wrong = Las medias ganan a cualquier par, y solo pierden con duples. Esta vez basta con querer.
mus-lesson-ordago = La mayor apuesta es el órdago. Si lo quieren, se enseñan las cartas, y quien gane ese lance se lleva las cuarenta piedras de golpe.
mus-lesson-throw = Con treinta y una y siendo mano no puedes perder. ¡Echa órdago!
mus-lesson-throw-keys = Pulsa { $key_ordago }. La pregunta empieza en no: sube al sí con { $key_previous } y confirma con { $key_choose }.
mus-lesson-throw-wrong = Aquí no arriesgas nada: nadie gana a la treinta y una de la mano. Echa órdago.
mus-lesson-rare = Un rival prudente no lo habría querido. El órdago se guarda para cartas muy buenas, o para cuando vas perdiendo de mucho.

mus-lesson-pending = Esta mano está en su último lance. Repasa lo que se ha apostado.
mus-lesson-count = Al acabar, todos enseñan las cartas y se cuenta lance por lance. En cada uno vale la mejor mano de la pareja. La grande o la chica sin envite dan una piedra.
mus-lesson-close = Llevas treinta y una. { $seat_3 } ha envidado: di que quieres, y atiende al recuento.
mus-lesson-close-keys = { mus-lesson-to-say-yes }
mus-lesson-close-wrong = Con treinta y una de mano ganas seguro. Podrías subir, pero ahora di solo que quieres, para llegar al recuento.
mus-lesson-stones = Cada cinco piedras se cambian por un amarraco, para contarlas mejor. Mira el marcador.
mus-lesson-match = La primera pareja que llega a cuarenta, aunque sea a mitad del recuento, se apunta un juego. La partida suele ser a tres juegos.

mus-lesson-signs = Las parejas se cuentan lo que llevan con gestos: las señas. Siempre son verdad, y los rivales pueden pillarlas. Aquí cada una tiene su sonido.
mus-lesson-cut-to-sign = Las señas se suelen hacer al cortar, cuando las cartas ya no cambian. Corta, y atiende a { $seat_2 }.
mus-lesson-cut-to-sign-keys = { mus-lesson-to-say-no }
mus-lesson-cut-to-sign-wrong = Con estas cartas pedirías mus, pero ahora corta, para ver las señas.
mus-lesson-seen = No hace falta que las recuerdes: puedes repasar las que has visto.
mus-lesson-sign = Ahora cuéntale tú lo que llevas: haz la seña de dos ases.
mus-lesson-sign-keys = Pulsa { $key_signs }, y luego { $key_choose }.
mus-lesson-sign-wrong = Antes de hablar, haz la seña de dos ases.
mus-lesson-trust = Tu grande es mala, pero { $seat_2 } lleva tres reyes, y vale la mejor mano de la pareja. Envida dos.
mus-lesson-trust-keys = { mus-lesson-to-bet }
mus-lesson-trust-wrong = Fíate de la seña: los tres reyes de { $seat_2 } juegan también por ti. Envida dos.
mus-lesson-farewell = Ya sabes jugar al mus. En una partida, { $key_hint } te da una pista, y { $key_rules } abre las reglas, con un glosario.
