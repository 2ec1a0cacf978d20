## Narration

oca-prompt =
    { $again ->
        [1] { $who ->
            [me] Tira otra vez.
           *[other] { $called }, tira otra vez.
        }
       *[0] { $who ->
            [me] Te toca tirar.
           *[other] { $called }, te toca tirar.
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
           *[other] { $called }, { $face }.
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
# A square with a rhyme is told in three parts, since its player may say the rhyme aloud.
oca-before-rhyme = Casilla { $square }.
oca-rhyme =
    { $kind ->
       *[oca] { $to ->
            [63] ¡De oca a oca, y volando hasta la meta!
           *[other] ¡De oca a oca y tiro porque me toca!
        }
        [puente] ¡De puente a puente y tiro porque me lleva la corriente!
        [dados] ¡De dado a dado y tiro porque me ha tocado!
        [laberinto] ¡Del laberinto al treinta!
    }
oca-after-rhyme =
    { $back ->
        [1] Atrás, a la { $to }.
       *[0] A la { $to }.
    }
# Short narration has no rhymes.
oca-without-rhyme =
    { $kind ->
       *[oca] Oca, de la { $square } a la { $to }.
        [puente] Puente, de la { $square } a la { $to }.
        [dados] Dados, de la { $square } a la { $to }.
        [laberinto] Laberinto, a la 30.
    }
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
        [0] { $who ->
            [me] , pero en el siguiente ya tiras.
           *[other] , pero en el siguiente ya tira.
        }
        [1] { $who ->
            [me] , y aún te queda otro.
           *[other] , y aún le queda otro.
        }
       *[other] { $who ->
            [me] , y aún te quedan { $left }.
           *[other] , y aún le quedan { $left }.
        }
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
# Brisk narration tells a roll in one line. Without these messages, a language uses `oca-quick`.
oca-brisk-face =
    { $face ->
        [1] uno
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
       *[6] seis
    }
oca-brisk-roll =
    { $who ->
        [me] { oca-brisk-face }
       *[other] { $called }, { oca-brisk-face }
    }{ $bounced ->
        [1] { " " }con rebote
       *[0] { "" }
    }: { $kind ->
        [oca] { $square ->
            [63] ¡de oca a la meta!
           *[other] de oca a oca, a la { $square }.
        }
        [puente] { $back ->
            [1] puente atrás, a la { $square }.
           *[0] puente, a la { $square }.
        }
        [dados] { $back ->
            [1] dados atrás, a la { $square }.
           *[0] dados, a la { $square }.
        }
        [posada] a la posada, en la { $square }, y { oca-turns } sin tirar.
        [carcel] a la cárcel, en la { $square }, y { oca-turns } sin tirar.
        [pozo] al pozo, en la { $square }, hasta que pase alguien.
        [laberinto] ¡del laberinto al treinta!
        [muerte] ¡la muerte! A empezar.
        [meta] ¡a la meta!
       *[plain] a la { $square }.
    }
oca-brisk-missed =
    { $who ->
        [me] No tiras.
       *[other] { $name } no tira.
    }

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
        [posada] , la posada: { oca-turns } sin tirar.
        [carcel] , la cárcel: { oca-turns } sin tirar.
       *[free] .
    }
oca-to-go =
    { $count ->
        [0] Eso es la meta.
        [1] A una de la meta.
       *[other] A { $count } de la meta.
    }
oca-kind =
    { $kind ->
        [oca] una oca
        [puente] un puente
        [dados] los dados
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
oca-ahead-item =
    { $name }, a { $distance ->
        [1] una casilla
       *[other] { $distance }
    }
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

## What a bot exclaims, a moment after it has happened. A bot uses its own line or a common one.

oca-reaction-our-death =
    { $manner ->
        [common-1] ¡Con lo cerca que estaba!
        [common-2] ¡Otra vez desde el principio!
        [common-3] ¡Maldita calavera!
        [warm] Bueno, así os veo a todos pasar.
        [gruff] Esa calavera me tiene manía.
        [playful] ¡Me he muerto, pero poco!
        [old-hand] De la muerte también se vuelve.
       *[formal] Acepto la calavera con dignidad.
    }
oca-reaction-their-death =
    { $manner ->
        [common-1] ¡La calavera no perdona!
        [common-2] ¡Uy, esa calavera!
        [common-3] ¡Tan cerca, y a empezar!
        [warm] Ay, qué pena lo de la calavera.
        [gruff] La calavera es lo que tiene.
        [playful] ¡Recuerdos a la calavera!
        [old-hand] A todos nos llega la calavera.
       *[formal] Mi pésame por la calavera.
    }
