## One line of the rules a line

parchis-rules =
    # La carrera
    Cada color tiene { $pieces } fichas. Gana quien las lleva antes a la meta.
    { $out_at_start ->
        [1] Una empieza en su salida, y las demás en casa.
       *[0] Todas empiezan en casa.
    }
    El camino tiene 68 casillas. El amarillo sale en la 5, el azul en la 22, el rojo en la 39 y el verde en la 56.
    Cinco casillas antes de su salida, cada color entra en su pasillo, de siete casillas. A la meta se llega con la cuenta justa.
    # El turno
    Tiras el dado y mueves una ficha todo lo que marque. Si puedes mover, tienes que hacerlo.
    Con un cinco tienes que sacar ficha de casa, si puedes.
    Con un seis vuelves a tirar. Si no tienes fichas en casa, cuenta siete.
    El tercer seis seguido no se mueve, y manda a casa la última ficha que moviste en ese turno, salvo que esté en el pasillo o en la meta.
    # Comer
    Si caes donde hay una sola ficha rival, la mandas a casa y cuentas veinte con una de las tuyas. Comer no es obligatorio.
    En los seguros no se come. Son las casillas 5, 12, 17, 22, 29, 34, 39, 46, 51, 56, 63 y 68.
    Pero si al sacar ficha hay dos en tu salida, te comes la última rival que llegó.
    Al meter una ficha en la meta cuentas diez con otra. El veinte y el diez se pierden si ninguna ficha puede contarlos enteros.
    # Barreras
    En una casilla caben dos fichas. Si son del mismo color hacen barrera, y no la pasa nadie, ni su dueño.
    Con un seis tienes que abrir tu barrera, si puedes.
    { $exit_breaks_barrier ->
        [1] Una barrera rival en tu salida no te impide sacar ficha: te comes una de las dos.
       *[0] Una barrera rival en tu salida te impide sacar ficha.
    }
