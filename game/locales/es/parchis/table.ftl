## Colours and squares

parchis-colour =
    { $colour ->
        [yellow] amarillo
        [blue] azul
        [red] rojo
       *[green] verde
    }
# These three name a square with its preposition: where a piece is, starts from, and goes to.
parchis-at =
    { $kind ->
        [yard] en casa
        [goal] en la meta
        [lane] en la { $number } del pasillo
       *[ring] en la { $number }
    }
parchis-from =
    { $kind ->
        [yard] de casa
        [lane] de la { $number } del pasillo
       *[ring] de la { $number }
    }
parchis-to =
    { $kind ->
        [goal] a la meta
        [lane] a la { $number } del pasillo
       *[ring] a la { $number }
    }
parchis-route = { $origin } { $destination }.
parchis-prospect = { $origin } { $destination }: { $effects }
parchis-colours = Colores: { $colours }.

## Prompts and choices

parchis-prompt-roll =
    { $again ->
        [1] { $who ->
            [me] Tira otra vez.
           *[other] { $called }, tira otra vez.
        }
       *[0] { $who ->
            [me] Tira.
           *[other] { $called }, te toca tirar.
        }
    }
parchis-prompt-move =
    { $who ->
        [me] Mueve { $count }.
       *[other] { $called }, mueve { $count }.
    }
parchis-choosing = { $name } elige ficha.
parchis-effect =
    { $kind ->
        [captures] Come a { $names }.
        [goal] Llega a la meta.
        [out] Sale.
        [lane] Entra en el pasillo.
        [barrier] Hace barrera.
        [escapes] Escapa de { $names }.
        [safe] Llega a seguro.
        [opens] Abre la barrera.
       *[exposed] Queda a tiro de { $names }.
    }
parchis-stuck =
    { $why ->
        [needs-five] De casa solo se sale con un cinco.
        [overshoots] La { $origin } se pasa: para la meta necesita un { $left }.
        [barrier] { $who ->
            [me] La { $origin } choca con tu barrera, { $at }.
           *[other] La { $origin } choca con la barrera de { $name }, { $at }.
        }
        [full] La { $origin } no cabe { $at }: ya hay dos.
        [must-exit] La { $origin } espera: con un cinco hay que sacar ficha.
       *[must-open] La { $origin } espera: con un seis hay que abrir la barrera.
    }
parchis-choice = { $choice } Jugada { $index } de { $count }.
    .touch = { "" }
parchis-confirm = ¿Mueves { $origin } { $destination }?

## Narration

parchis-rolled =
    { $seven ->
        [1] { $who ->
            [me] Sacas un 6, que cuenta 7.
           *[other] { $name } saca un 6, que cuenta 7.
        }
       *[0] { $who ->
            [me] Sacas un { $face }.
           *[other] { $name } saca un { $face }.
        }
    }
parchis-brisk-rolled =
    { $seven ->
        [1] { $who ->
            [me] 6, que son 7.
           *[other] { $called }, 6, que son 7.
        }
       *[0] { $who ->
            [me] Un { $face }.
           *[other] { $called }, { $face }.
        }
    }
parchis-brisk-no-move = { $name } no mueve.
parchis-no-move =
    { $who ->
        [me] No mueves.
       *[other] No mueve.
    }
parchis-third-six =
    { $lost ->
        [1] { $who ->
            [me] ¡Tercer seis! Tu ficha vuelve a casa; estaba { $at }.
           *[other] ¡Tercer seis de { $name }! Su ficha vuelve a casa; estaba { $at }.
        }
       *[0] { $who ->
            [me] Tercer seis. Se acaba tu turno, pero no pierdes ficha.
           *[other] Tercer seis de { $name }, que no pierde ficha.
        }
    }
parchis-moved =
    { $who ->
        [me] Mueves { $origin } { $destination }.
       *[other] { $name } mueve { $origin } { $destination }.
    }
parchis-arrived = { $destination }.
parchis-captured =
    { $victim ->
        [me] Te come { $at }.
       *[other] { $who ->
            [me] Comes a { $names } { $at }.
           *[other] Come a { $names } { $at }.
        }
    }
parchis-home =
    { $count ->
        [1] Primera ficha en la meta.
       *[other] Ya van { $count } en la meta.
    }
parchis-all-home = Última ficha en la meta.
parchis-done =
    { $kind ->
        [out] { $who ->
            [me] Sacas ficha.
           *[other] Saca ficha.
        }
        [barrier] Barrera { $at }.
       *[opens] { $who ->
            [me] Abres la barrera.
           *[other] Abre su barrera.
        }
    }
parchis-threatened =
    { $who ->
        [me] Te amenaza { $at }.
       *[other] Amenaza a { $name } { $at }.
    }
# A player says this in their own voice. $counts is 0 if no piece can move the bonus.
parchis-cry =
    { $goal ->
        [1] { $counts ->
            [1] ¡Y cuento diez!
           *[0] ¡Adentro!
        }
       *[0] { $counts ->
            [1] ¡Me la como y cuento veinte!
           *[0] ¡Me la como!
        }
    }
parchis-cries =
    { $who ->
        [me] { $cry }
       *[other] { $called }: { $cry }
    }
parchis-bonus-lost =
    { $who ->
        [me] No tienes con qué contar { $count }.
       *[other] No tiene con qué contar { $count }.
    }

## Answers to keys

parchis-pieces =
    { $who ->
        [me] Tus fichas: { $listed }.
       *[other] { $called }, { $colour }: { $listed }.
    }
parchis-group =
    { $kind ->
        [goal] { $count ->
            [1] una { $at }
           *[other] { $count } { $at }
        }
        [yard] { $count ->
            [1] una { $at }
           *[other] { $count } { $at }
        }
        [barrier] barrera { $at }
        [lane] { $at }, a { $left } de la meta
        [safe] { $at }, seguro
       *[ring] { $at }
    }
parchis-piece =
    { $kind ->
        [barrier] Barrera { $at }, a { $left } de la meta.
        [safe] { $at }, seguro, a { $left } de la meta.
       *[plain] { $at }, a { $left } de la meta.
    }
parchis-neighbour =
    { $barrier ->
        [1] una barrera de { $name } a { $distance }
       *[0] { $name } a { $distance }
    }
parchis-beside = Comparte casilla con { $name }.
parchis-behind = Detrás, { $listed }.
parchis-ahead = Delante, { $listed }.
parchis-none-behind = Nadie cerca por detrás.
parchis-none-ahead = Nadie cerca por delante.
parchis-none-near = Nadie cerca.
parchis-none-out = No tienes fichas en juego. Se sale con un cinco.
parchis-barrier-of =
    { $who ->
        [me] Barrera tuya { $at }.
       *[other] Barrera de { $name } { $at }.
    }
parchis-no-barriers = No hay barreras.
parchis-with-a =
    { $seven ->
        [1] Con un 6 cuentas 7.
       *[0] Con un { $face }.
    }
parchis-leads =
    { $who ->
        [me] Vas en cabeza.
       *[other] Va en cabeza { $name }.
    }
parchis-in-the-goal = En la meta: { $figures }.
parchis-to-go = Casillas que faltan: { $figures }.
parchis-walking =
    { $occupied ->
        [1] Recorres las casillas con fichas.
       *[0] Recorres el tablero.
    }
parchis-square =
    { $kind ->
        [yard] Casa del { parchis-colour }.
        [goal] Meta del { parchis-colour }.
        [lane] Pasillo { parchis-colour }, { $number }.
        [exit] { $number }, seguro, salida del { parchis-colour }.
        [safe] { $number }, seguro.
       *[ring] { $number }.
    }
parchis-here =
    { $barrier ->
        [1] { $who ->
            [me] Barrera tuya.
           *[other] Barrera de { $name }.
        }
       *[0] { $count ->
            [1] { $who ->
                [me] Ficha tuya.
               *[other] Ficha de { $name }.
            }
           *[other] { $who ->
                [me] { $count } fichas tuyas.
               *[other] { $count } fichas de { $name }.
            }
        }
    }

## On the screen

parchis-roll-button = Tirar el dado
parchis-button = { $number }. { $choice }
parchis-plate = { $count } de { $total }

## What a bot says when its piece is sent home, and when another is captured

parchis-reaction-sent-home =
    { $manner ->
        [common-1] ¡Con lo que me había costado!
        [common-2] Otra vez a casita.
        [common-3] A esperar otro cinco.
        [warm] Bueno, así descansa un poco.
        [gruff] Esta me la apunto.
        [playful] ¡Si yo solo pasaba por aquí!
        [old-hand] Fuera del seguro, nada es seguro.
       *[formal] Un contratiempo considerable.
    }
parchis-reaction-capture =
    { $manner ->
        [common-1] ¡Para casa!
        [common-2] ¡Qué puntería!
        [common-3] Eso ha dolido.
        [warm] Ay, pobrecita, con lo bien que iba.
        [gruff] Haber corrido más.
        [playful] ¡Ñam, ñam!
        [old-hand] En el parchís no hay parientes.
       *[formal] Una captura impecable.
    }
