lesson-menu = Aprende a jugar
lesson-escoba-francesa = Escoba por suma
lesson-escoba-quince = Escoba de quince
lesson-oca-tradicional = La oca
lesson-mus-ocho = Mus
lesson-state-begun = a medias
lesson-state-done = terminada
lesson-take-up = Seguir donde lo dejé
lesson-offer = ¿Sabes jugar, o te enseño?
lesson-offer-no = Sé jugar
lesson-offer-yes = Enséñame
lesson-heading = { $lesson }, capítulo { $number } de { $count }: { $chapter }.
lesson-press = Pulsa { $key }.
lesson-other-key = Ahora pulsa { $key }.
lesson-done-for-you = Esta vez lo hago yo por ti.
lesson-next-card = Ir a la siguiente carta
lesson-not-yet = Todavía no toca jugar.
lesson-leave = Dejar la lección
lesson-kept = Podrás seguir donde lo dejas.
lesson-chapter-done = Fin del capítulo
lesson-done = ¡Lección terminada!
lesson-next = Siguiente
lesson-again = Repetir el capítulo
lesson-play = Jugar una partida

## A step's own message holds its idea. "-keys" is left out for whoever uses the mouse.
## Each action's key is $key_NAME, and each seat's name $seat_N.

## Escoba

lesson-escoba-chapter-capture = coger cartas
lesson-escoba-chapter-count = los puntos
lesson-escoba-aim = En la escoba se juega por turnos, una carta cada vez, para coger cartas de la mesa. Lo que coges te da puntos.
lesson-escoba-table = La mesa son las cartas que están boca arriba en el centro. Puedes consultarla siempre que quieras.
lesson-escoba-hand = Tú tienes tres cartas en la mano, que nadie más conoce.
lesson-escoba-arrows = También puedes pasar por tus cartas de una en una.
lesson-escoba-pick = Busca la carta con { $key_next } o { $key_previous }, y pulsa { $key_choose }.
lesson-escoba-same = Una carta coge otra de su mismo valor. En la mesa hay un cinco: juega tu cinco de picas.
lesson-escoba-same-keys = { lesson-escoba-pick }
lesson-escoba-same-wrong = Esa carta guárdala para luego. Un cinco coge otro cinco: juega el cinco de picas.
lesson-escoba-sum = Una carta también coge varias que sumen su valor. En la mesa hay un dos y un cuatro: juega tu seis.
lesson-escoba-sum-keys = { lesson-escoba-pick }
lesson-escoba-sum-wrong = El cuatro cogería una sola carta. El seis coge dos, porque dos y cuatro son seis.
lesson-escoba-figures = Las figuras tienen su valor: la sota vale ocho, el caballo nueve y el rey diez.
lesson-escoba-fifteen = Tu carta y lo que coge tienen que sumar quince. En la mesa hay un rey, que vale diez: juega tu cinco.
lesson-escoba-fifteen-keys = { lesson-escoba-pick }
lesson-escoba-fifteen-wrong = Esa carta guárdala para luego. Al rey le faltan cinco para quince: juega el cinco de espadas.
lesson-escoba-several = Puedes coger varias a la vez. En la mesa hay un dos y un siete, que son nueve: juega tu seis.
lesson-escoba-several-keys = { lesson-escoba-pick }
lesson-escoba-several-wrong = Con el seis es más fácil de ver: seis, dos y siete son quince.
lesson-escoba-lay = Si tu carta no puede coger nada, se queda en la mesa. Echa la que te queda.
lesson-escoba-lay-keys = Pulsa { $key_choose }.
lesson-escoba-lay-wrong = Hay que jugar una carta en cada turno, aunque no coja.
lesson-escoba-choice =
    { $preset ->
        [quince] A veces hay que elegir. Tu caballo puede coger el seis, o los dos treses. Cuantas más cartas, mejor: coge los treses.
       *[other] A veces hay que elegir. Tu cuatro puede coger el otro cuatro, o el tres y el as. Cuantas más cartas, mejor: coge el tres y el as.
    }
lesson-escoba-choice-keys = Pulsa { $key_choose } sobre tu carta, y otra vez en la lista que se abre.
lesson-escoba-choice-wrong =
    { $preset ->
        [quince] Así te llevas menos. El caballo y los dos treses suman quince, y son tres cartas, una de ellas de oros.
       *[other] Así te llevas menos. Con el cuatro, el tres y el as son tres cartas, una de ellas de diamantes.
    }
lesson-escoba-sweep =
    { $preset ->
        [quince] Dejar la mesa vacía se llama hacer escoba, y vale un punto. Quedan un seis y un as: juega tu sota.
       *[other] Dejar la mesa vacía se llama hacer escoba, y vale un punto. Quedan un cuatro y un cinco: juega tu nueve.
    }
lesson-escoba-sweep-keys = { lesson-escoba-pick }
lesson-escoba-sweep-wrong =
    { $preset ->
        [quince] El cuatro no llega a quince. La mesa suma siete y la sota vale ocho: con ella te lo llevas todo.
       *[other] El siete no coge nada. Cuatro y cinco son nueve: con el nueve te lo llevas todo.
    }
lesson-escoba-score = Ya tienes tu primer punto. Compruébalo en el marcador.
lesson-escoba-points =
    { $preset ->
        [quince] Cuando se acaba la baraja se cuenta lo cogido. Hay un punto para quien tenga más cartas, otro para quien tenga más oros y otro para quien tenga más sietes.
       *[other] Cuando se acaba la baraja se cuenta lo cogido. Hay un punto para quien tenga más cartas, otro para quien tenga más diamantes y otro para quien tenga más sietes.
    }
lesson-escoba-pile = Esta ronda está a punto de terminar. Mira cómo vas.
lesson-escoba-seven =
    { $preset ->
        [quince] Hay un cuarto punto, para quien se lleve el siete de oros. Lo tienes tú, y hace quince con la sota: juégalo ya.
       *[other] Hay un cuarto punto, para quien se lleve el siete de diamantes. Lo tienes tú, y hay otro siete en la mesa: juégalo ya.
    }
lesson-escoba-seven-keys = { lesson-escoba-pick }
lesson-escoba-seven-wrong = Si lo dejas para el final, quizá no coja nada y se lo lleve { $seat_1 }. Juega ahora el siete.
lesson-escoba-last = Al final, lo que sobra en la mesa es para quien cogió por última vez. Coge con tu última carta, y luego vendrá el recuento.
lesson-escoba-last-keys = Pulsa { $key_choose }.
lesson-escoba-last-wrong = Coge con la carta que te queda.
lesson-escoba-farewell = Se juegan rondas hasta que alguien llega a los puntos acordados. Si en tu turno dudas, pide una pista con { $key_hint }.

## The Oca

lesson-oca-chapter-start = la salida
lesson-oca-chapter-goal = la meta
lesson-oca-aim = La oca es una carrera por un camino de 63 casillas. No hay nada que decidir: manda el dado.
lesson-oca-throw = Pulsa { $key_choose }.
lesson-oca-only-roll = Solo tienes que tirar el dado.
lesson-oca-roll = Todos salen de la casilla 1. Tira el dado, y tu ficha avanzará lo que marque. Cada paso suena un poco más agudo.
lesson-oca-roll-keys = { lesson-oca-throw }
lesson-oca-roll-wrong = { lesson-oca-only-roll }
lesson-oca-ahead = Algunas casillas son especiales. Mira cuáles tienes por delante.
lesson-oca-goose = Si caes en una oca, vuelas hasta la siguiente. Tienes una a un paso: tira.
lesson-oca-goose-keys = { lesson-oca-throw }
lesson-oca-goose-wrong = { lesson-oca-only-roll }
lesson-oca-again = Tras una oca vuelves a tirar, igual que tras un puente o unos dados.
lesson-oca-again-keys = { lesson-oca-throw }
lesson-oca-again-wrong = { lesson-oca-only-roll }
lesson-oca-everyone = Siempre puedes saber dónde está cada cual.
lesson-oca-traps = También hay casillas malas. La posada y la cárcel quitan turnos, el pozo te retiene hasta que pase alguien, y el laberinto y la muerte te hacen retroceder.
lesson-oca-bounce = A la meta hay que llegar con la tirada justa. Si te pasas, rebotas hacia atrás. Te faltan tres: tira.
lesson-oca-bounce-keys = { lesson-oca-throw }
lesson-oca-bounce-wrong = { lesson-oca-only-roll }
lesson-oca-exact = Te han sobrado dos, y ahora necesitas un dos. ¡Suerte!
lesson-oca-exact-keys = { lesson-oca-throw }
lesson-oca-exact-wrong = { lesson-oca-only-roll }

## Mus

lesson-mus-chapter-hands = las cartas
lesson-mus-chapter-discards = el mus y los descartes
lesson-mus-chapter-grande = la grande
lesson-mus-chapter-chica = la chica
lesson-mus-chapter-pares = los pares
lesson-mus-chapter-juego = el juego y el punto
lesson-mus-chapter-betting = querer, subir y el órdago
lesson-mus-chapter-count = el recuento
lesson-mus-chapter-signs = las señas
lesson-mus-to-bet = Pulsa { $key_bet }, y luego { $key_choose }.
lesson-mus-to-pass = Pulsa { $key_pass }.
lesson-mus-to-say-yes = Pulsa { $key_yes }.
lesson-mus-to-say-no = Pulsa { $key_no }.

lesson-mus-aim = El mus es un juego de apuestas por parejas. Tú vas con { $seat_2 }, que se sienta enfrente. Los puntos se llaman piedras, y hay que llegar a cuarenta.
lesson-mus-hand = Cada cual tiene cuatro cartas. No se echan a la mesa: se apuesta a que son mejores que las de los rivales.
lesson-mus-order = Los palos dan igual. La carta más alta es el rey. Le siguen el caballo, la sota, el siete, el seis, el cinco, el cuatro y el as.
lesson-mus-threes = Los treses cuentan como reyes, y los doses como ases. Uno de tus dos reyes es en realidad un tres: compruébalo.
lesson-mus-lances = Con esas mismas cartas se apuesta cuatro veces: a grande, a chica, a pares y a juego. Cada una de esas apuestas es un lance.
lesson-mus-mano = Quien habla primero se llama mano, y gana los empates. Cambia en cada reparto. Mira quién es ahora.

lesson-mus-mus = Antes de apostar se pueden cambiar cartas, si los cuatro están de acuerdo. Eso es pedir mus. Tus cartas son flojas: pide mus.
lesson-mus-mus-keys = { lesson-mus-to-say-yes }
lesson-mus-mus-wrong = Si cortas, te quedas con estas cartas, que no son ni altas ni bajas. Pide mus.
lesson-mus-discard = Todos quieren cambiar. Los reyes son lo más valioso: quédate el tuyo y tira las otras tres.
lesson-mus-discard-keys = Ve a cada una con { $key_next }, márcala con { $key_mark } y termina con { $key_choose }.
lesson-mus-discard-wrong = El rey se guarda, y las cartas del medio casi nunca ganan. Empieza de nuevo: tira el siete, el cinco y el cuatro.
lesson-mus-cut = ¡Tres reyes! Con buenas cartas no conviene que los demás mejoren las suyas. Corta: di que no hay mus, y empezarán los lances.
lesson-mus-cut-keys = { lesson-mus-to-say-no }
lesson-mus-cut-wrong = Si hay mus otra vez, tendrás que tirar al menos una carta. Con tres reyes, corta.

lesson-mus-grande = El primer lance es la grande: ganan las cartas más altas. Se compara la mayor de cada mano y, si empatan, la siguiente.
lesson-mus-stakes = En cada lance puedes pasar o apostar. Apostar se dice envidar, y lo normal son dos piedras.
lesson-mus-bet-grande = Tres reyes y un caballo son casi imbatibles a grande. Envida dos.
lesson-mus-bet-grande-keys = { lesson-mus-to-bet }
lesson-mus-bet-grande-wrong = Si pasas, la grande solo valdrá una piedra, y si apuestas mucho los asustarás. Envida dos.
lesson-mus-refused = No han querido tu envite, y eso os da una piedra en el acto, llevéis lo que llevéis. Por eso se puede ganar de farol.

lesson-mus-pass = Esta vez tus cartas son muy bajas, y a grande no tienen nada que hacer. Pasa.
lesson-mus-pass-keys = { lesson-mus-to-pass }
lesson-mus-pass-wrong = Eso sería un farol: si te lo quieren, casi seguro que pierdes. Pasa.
lesson-mus-chica = El segundo lance es la chica: ganan las cartas más bajas. Se compara la menor de cada mano y, si empatan, la siguiente.
lesson-mus-bet-chica = Tres ases y un cuatro son una chica estupenda. Envida dos.
lesson-mus-bet-chica-keys = { lesson-mus-to-bet }
lesson-mus-bet-chica-wrong = Casi nadie gana a tres ases, y un envite pequeño es fácil que te lo quieran. Envida dos.
lesson-mus-accepted = { $seat_1 } ha querido tu envite. Esas dos piedras se deciden al final, cuando todos enseñen las cartas.

lesson-mus-pares = El tercer lance son los pares: cartas iguales. Dos iguales son un par. Tres iguales son medias, y ganan al par. Dos parejas son duples, y ganan a todo.
lesson-mus-holding = No hace falta que los busques tú: pregunta qué llevas.
lesson-mus-declare = Antes de este lance todos dicen si tienen pares, y solo apuesta quien los tiene. Esta vez, { $seat_1 } y tú.
lesson-mus-bet-pares = Entre pares de la misma clase ganan los más altos, así que tus duples de reyes son de lo mejor. Envida dos.
lesson-mus-bet-pares-keys = { lesson-mus-to-bet }
lesson-mus-bet-pares-wrong = Con duples de reyes interesa que haya apuesta, y que te la quieran. Envida dos.
lesson-mus-own-pares = Además del envite, la pareja que gana cobra sus pares: una piedra por un par, dos por unas medias y tres por unos duples.

lesson-mus-juego = El último lance es el juego. Se suman las cuatro cartas, y las figuras valen diez. Tiene juego quien llega a treinta y una.
lesson-mus-sum = Mira cuánto suman las tuyas.
lesson-mus-best-juego = El mejor juego es la treinta y una, que vale tres piedras. Los demás valen dos, y van por este orden: 32, 40, 37, 36, 35, 34 y 33.
lesson-mus-bet-juego = Llevas treinta y una y eres mano, así que no puedes perder. Envida dos.
lesson-mus-bet-juego-keys = { lesson-mus-to-bet }
lesson-mus-bet-juego-wrong = Vas a ganar seguro, así que busca un envite que te puedan querer. Envida dos.
lesson-mus-punto = Cuando nadie tiene juego se juega al punto: gana quien más se acerca a treinta, y vale una piedra.

lesson-mus-raise = { $seat_3 } envida dos a grande. A un envite se contesta queriendo, no queriendo o subiendo. Con tres reyes, sube cinco.
lesson-mus-raise-keys = Pulsa { $key_bet }, escribe 5 y pulsa { $key_choose }.
lesson-mus-raise-wrong = Tres reyes casi siempre ganan la grande, y merecen más de dos piedras. Prueba a subir justo cinco.
lesson-mus-pass-chica = Ahora viene la chica, y los reyes no sirven para eso. Pasa.
lesson-mus-pass-chica-keys = { lesson-mus-to-pass }
lesson-mus-pass-chica-wrong = Con tres reyes, casi cualquier mano te gana la chica. Pasa.
lesson-mus-refuse = { $seat_3 } vuelve a envidar. Si quieres y pierdes, son dos piedras; si no quieres, solo una. Di que no quieres.
lesson-mus-refuse-keys = { lesson-mus-to-say-no }
lesson-mus-refuse-wrong = Tu chica es muy mala, y perderías más. Di que no quieres: { $seat_2 } aún podrá querer por los dos.
lesson-mus-lure = A veces se pasa con buenas cartas, para que envide el rival. Llevas medias de reyes: pasa, a ver si pica.
lesson-mus-lure-keys = { lesson-mus-to-pass }
lesson-mus-lure-wrong = Envidar no estaría mal, pero ahora prueba la trampa: pasa.
lesson-mus-accept = Ha picado. Di que quieres.
lesson-mus-accept-keys = { lesson-mus-to-say-yes }
lesson-mus-accept-wrong = Las medias ganan a cualquier par, y solo pierden con duples. Esta vez basta con querer.
lesson-mus-ordago = La mayor apuesta es el órdago. Si lo quieren, se enseñan las cartas, y quien gane ese lance se lleva las cuarenta piedras de golpe.
lesson-mus-throw = Con treinta y una y siendo mano no puedes perder. ¡Echa órdago!
lesson-mus-throw-keys = Pulsa { $key_ordago }, y confirma con { $key_choose }.
lesson-mus-throw-wrong = Aquí no arriesgas nada: nadie gana a la treinta y una de la mano. Echa órdago.
lesson-mus-rare = Un rival prudente no lo habría querido. El órdago se guarda para cartas muy buenas, o para cuando vas perdiendo de mucho.

lesson-mus-pending = Esta mano está en su último lance. Repasa lo que se ha apostado.
lesson-mus-count = Al acabar, todos enseñan las cartas y se cuenta lance por lance. En cada uno vale la mejor mano de la pareja. La grande o la chica sin envite dan una piedra.
lesson-mus-close = Llevas treinta y una. { $seat_3 } ha envidado: di que quieres, y atiende al recuento.
lesson-mus-close-keys = { lesson-mus-to-say-yes }
lesson-mus-close-wrong = Con treinta y una de mano ganas seguro. Podrías subir, pero ahora di solo que quieres, para llegar al recuento.
lesson-mus-stones = Cada cinco piedras se cambian por un amarraco, para contarlas mejor. Mira el marcador.
lesson-mus-match = La primera pareja que llega a cuarenta, aunque sea a mitad del recuento, se apunta un juego. La partida suele ser a tres juegos.

lesson-mus-signs = Las parejas se cuentan lo que llevan con gestos: las señas. Siempre son verdad, y los rivales pueden pillarlas. Aquí cada una tiene su sonido.
lesson-mus-cut-to-sign = Las señas se suelen hacer al cortar, cuando las cartas ya no cambian. Corta, y atiende a { $seat_2 }.
lesson-mus-cut-to-sign-keys = { lesson-mus-to-say-no }
lesson-mus-cut-to-sign-wrong = Con estas cartas pedirías mus, pero ahora corta, para ver las señas.
lesson-mus-seen = No hace falta que las recuerdes: puedes repasar las que has visto.
lesson-mus-sign = Ahora cuéntale tú lo que llevas: haz la seña de dos ases.
lesson-mus-sign-keys = Pulsa { $key_signs }, y luego { $key_choose }.
lesson-mus-sign-wrong = Antes de hablar, haz la seña de dos ases.
lesson-mus-trust = Tu grande es mala, pero { $seat_2 } lleva tres reyes, y vale la mejor mano de la pareja. Envida dos.
lesson-mus-trust-keys = { lesson-mus-to-bet }
lesson-mus-trust-wrong = Fíate de la seña: los tres reyes de { $seat_2 } juegan también por ti. Envida dos.
lesson-mus-farewell = Ya sabes jugar al mus. En una partida, { $key_hint } te da una pista, y { $key_rules } abre las reglas, con un glosario.
