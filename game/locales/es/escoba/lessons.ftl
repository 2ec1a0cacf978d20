escoba-lesson-title-francesa = Escoba por suma
escoba-lesson-title-quince = Escoba de quince
escoba-lesson-title-scopa = Scopa

escoba-lesson-chapter-capture = coger cartas
escoba-lesson-chapter-count = los puntos
escoba-lesson-aim = En la { escoba-sweep } se juega por turnos, una carta cada vez, para coger cartas de la mesa. Lo que coges te da puntos.
escoba-lesson-table = La mesa son las cartas que están boca arriba en el centro. Puedes consultarla siempre que quieras.
escoba-lesson-hand = Tú tienes tres cartas en la mano, que nadie más conoce.
escoba-lesson-arrows = También puedes pasar por tus cartas de una en una.
escoba-lesson-pick = Busca la carta con { $key_next } o { $key_previous }, y pulsa { $key_choose }.
escoba-lesson-same =
    { $preset ->
        [scopa] Una carta coge otra de su mismo valor. En la mesa hay un cinco: juega tu cinco de espadas.
       *[other] Una carta coge otra de su mismo valor. En la mesa hay un cinco: juega tu cinco de picas.
    }
escoba-lesson-same-keys = { escoba-lesson-pick }
escoba-lesson-same-wrong =
    { $preset ->
        [scopa] Esa carta guárdala para luego. Un cinco coge otro cinco: juega el cinco de espadas.
       *[other] Esa carta guárdala para luego. Un cinco coge otro cinco: juega el cinco de picas.
    }
escoba-lesson-sum = Una carta también coge varias que sumen su valor. En la mesa hay un dos y un cuatro: juega tu seis.
escoba-lesson-sum-keys = { escoba-lesson-pick }
escoba-lesson-sum-wrong = El cuatro cogería una sola carta. El seis coge dos, porque dos y cuatro son seis.
escoba-lesson-figures = Las figuras tienen su valor: la sota vale ocho, el caballo nueve y el rey diez.
escoba-lesson-fifteen = Tu carta y lo que coge tienen que sumar quince. En la mesa hay un rey, que vale diez: juega tu cinco.
escoba-lesson-fifteen-keys = { escoba-lesson-pick }
escoba-lesson-fifteen-wrong = Esa carta guárdala para luego. Al rey le faltan cinco para quince: juega el cinco de espadas.
escoba-lesson-several = Puedes coger varias a la vez. En la mesa hay un dos y un siete, que son nueve: juega tu seis.
escoba-lesson-several-keys = { escoba-lesson-pick }
escoba-lesson-several-wrong = Con el seis es más fácil de ver: seis, dos y siete son quince.
escoba-lesson-lay = Si tu carta no puede coger nada, se queda en la mesa. Echa la que te queda.
escoba-lesson-lay-keys = Pulsa { $key_choose }.
escoba-lesson-lay-wrong = Hay que jugar una carta en cada turno, aunque no coja.
escoba-lesson-single = Si en la mesa está la carta igual, se coge esa y no una suma. Tres y as son cuatro, pero también hay un cuatro: juega el tuyo.
escoba-lesson-single-keys = { escoba-lesson-pick }
escoba-lesson-single-wrong = Esa carta guárdala para luego. Juega el cuatro: solo puede coger el otro cuatro.
escoba-lesson-choice =
    { $preset ->
        [quince] A veces hay que elegir. Tu caballo puede coger el seis, o los dos treses. Cuantas más cartas, mejor: coge los treses.
       *[other] A veces hay que elegir. Tu cuatro puede coger el otro cuatro, o el tres y el as. Cuantas más cartas, mejor: coge el tres y el as.
    }
escoba-lesson-choice-keys = Pulsa { $key_choose } sobre tu carta, y otra vez en la lista que se abre.
escoba-lesson-choice-wrong =
    { $preset ->
        [quince] Así te llevas menos. El caballo y los dos treses suman quince, y son tres cartas, una de ellas de oros.
       *[other] Así te llevas menos. Con el cuatro, el tres y el as son tres cartas, una de ellas de diamantes.
    }
escoba-lesson-sweep =
    { $preset ->
        [quince] Dejar la mesa vacía se llama hacer escoba, y vale un punto. Quedan un seis y un as: juega tu sota.
        [scopa] Dejar la mesa vacía se llama hacer escoba, y vale un punto. Quedan un tres, un as y un cinco: juega tu caballo.
       *[other] Dejar la mesa vacía se llama hacer escoba, y vale un punto. Quedan un cuatro y un cinco: juega tu nueve.
    }
escoba-lesson-sweep-keys = { escoba-lesson-pick }
escoba-lesson-sweep-wrong =
    { $preset ->
        [quince] El cuatro no llega a quince. La mesa suma siete y la sota vale ocho: con ella te lo llevas todo.
        [scopa] El siete no coge nada. Tres, as y cinco son nueve: con el caballo te lo llevas todo.
       *[other] El siete no coge nada. Cuatro y cinco son nueve: con el nueve te lo llevas todo.
    }
escoba-lesson-score = Ya tienes tu primer punto. Compruébalo en el marcador.
escoba-lesson-points =
    { $preset ->
        [quince] Cuando se acaba la baraja se cuenta lo cogido. Hay un punto para quien tenga más cartas, otro para quien tenga más oros y otro para quien tenga más sietes.
        [scopa] Cuando se acaba la baraja se cuenta lo cogido. Hay un punto para quien tenga más cartas, otro para quien tenga más oros y otro para la primiera: cuenta la mejor carta de cada palo, y las mejores son los sietes, los seises y los ases.
       *[other] Cuando se acaba la baraja se cuenta lo cogido. Hay un punto para quien tenga más cartas, otro para quien tenga más diamantes y otro para quien tenga más sietes.
    }
escoba-lesson-pile = Esta ronda está a punto de terminar. Mira cómo vas.
escoba-lesson-seven =
    { $preset ->
        [quince] Hay un cuarto punto, para quien se lleve el siete de oros. Lo tienes tú, y hace quince con la sota: juégalo ya.
        [scopa] Hay un cuarto punto, para quien se lleve el siete de oros. Lo tienes tú, y hay otro siete en la mesa: juégalo ya.
       *[other] Hay un cuarto punto, para quien se lleve el siete de diamantes. Lo tienes tú, y hay otro siete en la mesa: juégalo ya.
    }
escoba-lesson-seven-keys = { escoba-lesson-pick }
escoba-lesson-seven-wrong = Si lo dejas para el final, quizá no coja nada y se lo lleve { $seat_1 }. Juega ahora el siete.
escoba-lesson-last = Al final, lo que sobra en la mesa es para quien cogió por última vez. Coge con tu última carta, y luego vendrá el recuento.
escoba-lesson-last-keys = Pulsa { $key_choose }.
escoba-lesson-last-wrong = Coge con la carta que te queda.
escoba-lesson-farewell = Se juegan rondas hasta que alguien llega a los puntos acordados. Si en tu turno dudas, pide una pista con { $key_hint }.
