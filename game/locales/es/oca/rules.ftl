## One line of the rules a line

oca-rules =
    # La carrera
    Todas las fichas salen de la casilla 1, y gana la primera que llega a la 63.
    En tu turno tiras el dado y avanzas lo que marque. Si te pasas de la 63, rebotas lo que sobre.
    Varias fichas pueden compartir casilla.
    # Casillas que hacen tirar otra vez
    Las ocas están en las casillas 5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54 y 59.
    De una oca vuelas a la siguiente y tiras otra vez. La de la 59 te lleva a la meta.
    Los puentes, 6 y 12, te llevan del uno al otro, y tiras otra vez.
    Los dados, 26 y 53, hacen lo mismo.
    # Casillas malas
    En la posada, la 19, pierdes { $inn_turns ->
        [1] un turno
       *[other] { $inn_turns } turnos
    }.
    Del pozo, la 31, no sales hasta que otra ficha llegue a él o lo pase. Si cae dentro, ocupa tu sitio.
    El laberinto, la 42, te devuelve a la 30.
    En la cárcel, la { $jail_square }, pierdes { $jail_turns ->
        [1] un turno
       *[other] { $jail_turns } turnos
    }.
    La muerte, la 58, te devuelve a la 1.
