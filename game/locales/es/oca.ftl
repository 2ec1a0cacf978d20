oca-name = La oca
oca-in-a-sentence = la oca
oca-title = El juego de la oca.
oca-preset-tradicional = Tradicional
oca-option-jail_square = Casilla de la cárcel
oca-option-inn_turns = Turnos en la posada
oca-option-jail_turns = Turnos en la cárcel

## Keys

oca-key-everyone = Dónde está cada cual
oca-key-my-square = Mi casilla
oca-key-ahead = Casillas especiales por delante
oca-key-roll =
    { $number ->
        [0] Adónde me lleva esa tirada
       *[other] Adónde me lleva un { $number }
    }
oca-key-walk = Recorrer el tablero
oca-key-walk-special = Recorrer las casillas especiales

## Narration

oca-prompt =
    { $again ->
        [1] { $who ->
            [me] Tira otra vez.
           *[other] { $name }, tira otra vez.
        }
       *[0] { $who ->
            [me] Te toca tirar.
           *[other] { $name }, te toca tirar.
        }
    }
oca-rolled =
    { $who ->
        [me] Sacas un { $face }.
       *[other] { $name } saca un { $face }.
    }
    .short =
        { $who ->
            [me] { $face }.
           *[other] { $name }, { $face }.
        }
oca-bounced =
    { $who ->
        [me] ¡Te pasas de la meta y rebotas!
       *[other] ¡Se pasa de la meta y rebota!
    }
    .short = Rebote.
oca-landed-plain = Casilla { $square }.
    .short = A la { $square }.
oca-landed-beside =
    { $only_you ->
        [1] Casilla { $square }, contigo.
       *[0] { $you ->
            [1] Casilla { $square }, donde estáis { $names }.
           *[0] Casilla { $square }, con { $names }.
        }
    }
oca-landed-oca =
    { $to ->
        [63] Casilla { $square }. ¡De oca a oca, y volando hasta la meta!
       *[other] Casilla { $square }. ¡De oca a oca y tiro porque me toca! A la { $to }.
    }
    .short = Oca, de la { $square } a la { $to }.
oca-landed-puente = Casilla { $square }. ¡De puente a puente y tiro porque me lleva la corriente! { $to ->
        [6] Atrás, a la 6.
       *[other] A la { $to }.
    }
    .short = Puente, de la { $square } a la { $to }.
oca-landed-dados = Casilla { $square }. ¡De dado a dado y tiro porque me ha tocado! { $to ->
        [26] Atrás, a la 26.
       *[other] A la { $to }.
    }
    .short = Dados, de la { $square } a la { $to }.
oca-landed-laberinto = Casilla { $square }. ¡Del laberinto al treinta!
    .short = Laberinto, a la 30.
oca-landed-muerte = Casilla { $square }. ¡Ay, la muerte! { $who ->
        [me] Vuelves a empezar, desde la 1.
       *[other] { $name } vuelve a empezar, desde la 1.
    }
    .short = Muerte, a la 1.
oca-turns =
    { $turns ->
        [1] un turno
       *[other] { $turns } turnos
    }
oca-landed-posada = Casilla { $square }, la posada. { $who ->
        [me] Te quedas a dormir y pierdes { oca-turns }.
       *[other] { $name } se queda a dormir y pierde { oca-turns }.
    }
    .short = Posada, en la { $square }: { oca-turns } sin tirar.
oca-landed-carcel = Casilla { $square }. ¡A la cárcel! { $who ->
        [me] Pierdes { oca-turns }.
       *[other] { $name } pierde { oca-turns }.
    }
    .short = Cárcel, en la { $square }: { oca-turns } sin tirar.
oca-landed-pozo = Casilla { $square }. ¡Al pozo! { $who ->
        [me] No sales hasta que alguien pase por ahí.
       *[other] { $name } no sale hasta que alguien pase por ahí.
    }
    .short = Pozo, en la { $square }, hasta que pase alguien.
oca-landed-meta = ¡Casilla 63, el jardín de la oca!
oca-freed =
    { $who ->
        [me] ¡{ $rescuer } te saca del pozo!
       *[other] { $by ->
            [me] ¡Sacas del pozo a { $name }!
           *[other] ¡{ $rescuer } saca del pozo a { $name }!
        }
    }
oca-stranded =
    { $who ->
        [me] Nadie viene por detrás para sacarte del pozo, a no ser que alguien retroceda.
       *[other] Nadie viene por detrás para sacar del pozo a { $name }, a no ser que alguien retroceda.
    }
oca-missed =
    { $who ->
        [me] Pierdes el turno en { $place }
       *[other] { $name } pierde el turno en { $place }
    }{ $left ->
        [0] ; al próximo ya se tira.
        [1] ; queda uno más.
       *[other] ; quedan { $left } más.
    }
oca-missed-pozo =
    { $who ->
        [me] Sigues en el pozo.
       *[other] { $name } sigue en el pozo.
    }
oca-quick-offer = ¿Quieres oír el resto deprisa?
oca-quick-yes = Sí, deprisa
oca-quick-no = No, al ritmo de siempre
oca-quick =
    { $who ->
        [me] Tú
       *[other] { $name }
    }, { $face }: { $special ->
        [1] { $kind }, casilla { $square }.
       *[0] a la { $square }.
    }
oca-quick-loses = Pierde { oca-turns }.

## Answers

oca-squares = Casillas: { $squares }.
oca-leads =
    { $who ->
        [me] Vas en cabeza.
       *[other] Va en cabeza { $name }.
    }
oca-where =
    { $who ->
        [me] Estás en la { $square }
       *[other] { $name }, en la { $square }
    }{ $state ->
        [pozo] , dentro del pozo.
        [posada] , la posada, { oca-turns } más.
        [carcel] , la cárcel, { oca-turns } más.
       *[free] .
    }
oca-to-go =
    { $count ->
        [0] Eso es la meta.
       *[other] A { $count } de la meta.
    }
oca-kind =
    { $kind ->
        [oca] oca
        [puente] puente
        [dados] dados
        [posada] la posada
        [pozo] el pozo
        [laberinto] el laberinto
        [carcel] la cárcel
        [muerte] la muerte
        [meta] la meta
       *[plain] casilla
    }
oca-square =
    { $kind ->
        [oca] { $to ->
            [63] { $square }, oca: lleva a la meta y gana.
           *[other] { $square }, oca: lleva a la { $to } y se tira otra vez.
        }
        [puente] { $square }, puente: lleva a la { $to } y se tira otra vez.
        [dados] { $square }, dados: llevan a la { $to } y se tira otra vez.
        [posada] { $square }, la posada: { oca-turns } sin tirar.
        [carcel] { $square }, la cárcel: { oca-turns } sin tirar.
        [pozo] { $square }, el pozo: no se sale hasta que pase alguien.
        [laberinto] { $square }, el laberinto: se vuelve a la 30.
        [muerte] { $square }, la muerte: se vuelve a la 1.
        [meta] { $square }, la meta: gana quien llega justo.
       *[plain] Casilla { $square }.
    }
oca-here =
    { $count ->
        [1] { $you ->
            [1] Ahí estás tú.
           *[0] Ahí está { $names }.
        }
       *[other] { $you ->
            [1] Ahí estáis { $names }.
           *[0] Ahí están { $names }.
        }
    }
oca-with-a =
    { $bounced ->
        [1] Con un { $face }, de rebote: { $square }
       *[0] Con un { $face }: { $square }
    }
oca-ahead = Por delante: { $squares }.
oca-ahead-item = a { $distance }, { $name }
oca-walking =
    { $special ->
        [1] Recorres las casillas especiales.
       *[0] Recorres el tablero.
    }

## On the screen

oca-roll-button = Tirar el dado
oca-plate =
    { $state ->
        [pozo] { $square }, en el pozo
        [waiting] { $square }, espera { $turns }
       *[free] { $square }
    }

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
