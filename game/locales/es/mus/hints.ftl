## Hints and hindsight in Mus

mus-advice-times =
    { $tenths ->
        [0] menos de una de cada diez veces
        [1] una de cada diez veces
        [10] casi siempre
       *[other] { mus-advice-tenths } de cada diez veces
    }
mus-advice-share =
    { $tenths ->
        [0] menos de una de cada diez
        [1] una de cada diez
        [10] casi todas
       *[other] { mus-advice-tenths } de cada diez
    }
mus-advice-tenths =
    { $tenths ->
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $tenths }
    }
mus-advice-one =
    { $rank ->
        [8] una { $card }
       *[other] un { $card }
    }
mus-advice-stones =
    { $stones ->
        [1] más o menos una piedra
       *[other] unas { $stones } piedras
    }
mus-advice-on-lance =
    { $lance ->
        [punto] al punto
       *[other] a { $lance }
    }

## The move

mus-advice-do =
    { $word ->
        [mus] Pide mus.
        [corto] Corta el mus.
        [descarte] Tira { $thrown }.
        [todas] Tira las cuatro.
        [quiero] Quiérelo.
        [no-quiero] No lo quieras.
        [ordago] Echa órdago.
        [envido] { $bluff ->
            [1] { $amount ->
                [2] Envida de farol.
               *[other] Envida { $amount } de farol.
            }
           *[0] { $amount ->
                [2] Envida.
               *[other] Envida { $amount }.
            }
        }
        [subo] { $bluff ->
            [1] Sube { $amount } de farol.
           *[0] Sube { $amount }.
        }
       *[paso] Pasa.
    }

## The odds

mus-advice-wins =
    { $whose ->
        [ours] Entre { $we } ganáis { mus-advice-on-lance } { $wins }.
       *[mine] { $tenths ->
            [0] { $lance ->
                [pares] Tus pares casi nunca ganan.
               *[other] Tu { $lance } casi nunca gana.
            }
           *[other] { $lance ->
                [pares] Tus pares ganan { $wins }.
               *[other] Tu { $lance } gana { $wins }.
            }
        }
    }
mus-advice-at-best =
    { $lance ->
        [pares] Lo mejor que llevas son los pares, y ganan { $wins }.
        [juego] Lo mejor que llevas es el juego, y gana { $wins }.
       *[other] Lo mejor que llevas es la { $lance }, y gana { $wins }.
    }
mus-advice-aim =
    { $aim ->
        [medias] medias o duples
        [juego] juego
        [thirty-one] treinta y una
        [chica] al menos dos ases
       *[pares] pares
    }
mus-advice-draw =
    { $aim ->
        [fresh] Cuatro cartas nuevas prometen más que cualquiera de estas.
        [nothing] Quedarte con { $kept } es lo que más piedras promete.
       *[other] Con { $kept }, { $times } consigues { mus-advice-aim }.
    }

## Why

mus-advice-why-partner-holds = La seña de { $name } es buena, y con mus tendría que descartarse.
mus-advice-why-serving-gains = Si hay mus, sales ganando { mus-advice-stones }.
mus-advice-why-serving-loses = Si hay mus, sales perdiendo { mus-advice-stones }.
mus-advice-why-serving-even = Cortar daría casi lo mismo.
mus-advice-why-serving-idle = Con un descarte no saldrías ganando casi nada.
mus-advice-why-bluff = Pero el farol cuela { $times }.
mus-advice-why-refused = Además, te dirán que no { $times }.
mus-advice-why-met = Y te lo querrán { $times }.
mus-advice-why-desperate = Si no arriesgas, acabas ganando { $times }.
mus-advice-why-holds-up = Aun si te lo quieren, ganas { $share }.
mus-advice-why-bluffer = { $name } viene envidando con cualquier cosa.
mus-advice-why-met-by-better = Pero si envidas y te quieren, ganas solo { $share }.
mus-advice-why-ahead = No hace falta arriesgar: así acabas ganando { $times }.
mus-advice-why-wait = Deja que envide otro, y entonces decides.
mus-advice-why-no-gain = Con un envite no sacarías más.
mus-advice-why-cornered = Si no quieres, pierdes el juego.
mus-advice-why-enough = Para querer basta con ganar { $share }.
mus-advice-why-short = Con este tanteo, para querer habría que ganar { $share }.
mus-advice-why-close = La cosa está muy justa.
mus-advice-why-whole-hand = Contando con el tanteo y los otros lances, es lo que más conviene.
mus-advice-why-stand-firm = Si nunca quieres con una mano así, te comen a faroles.
mus-advice-why-left = Deja que conteste { $name }, que debe de llevar más que tú.
mus-advice-why-to-come = { $name } aún puede querer, si lleva algo.

## Hindsight

mus-advice-held = Llevabas { $cards }.
mus-advice-you-did =
    { $word ->
        [mus] pediste mus
        [corto] cortaste el mus
        [descarte] tiraste { $thrown }
        [todas] tiraste las cuatro
        [quiero] quisiste
        [no-quiero] no quisiste
        [ordago] echaste órdago
        [envido] envidaste { $amount }
        [subo] subiste { $amount }
       *[paso] pasaste
    }
mus-advice-did =
    { $faced ->
        [mus] { mus-advice-you-did }.
        [bet] { $on }, { $bettor } envidó { $stake } y { mus-advice-you-did }.
        [raise] { $on }, { $bettor } subió a { $stake } y { mus-advice-you-did }.
        [ordago] { $on }, { $bettor } echó órdago y { mus-advice-you-did }.
       *[nothing] { $on }, { mus-advice-you-did }.
    }
mus-advice-sound = Fue una buena jugada.
mus-advice-to-do =
    { $word ->
        [descarte] tirar { $thrown }
        [todas] tirar las cuatro
        [quiero] querer
        [no-quiero] no querer
        [ordago] echar órdago
        [envido] { $bluff ->
            [1] envidar { $amount } de farol
           *[0] envidar { $amount }
        }
        [subo] { $bluff ->
            [1] subir { $amount } de farol
           *[0] subir { $amount }
        }
       *[paso] pasar
    }
mus-advice-won =
    { $whose ->
        [ours] entre { $we } ganabais { $wins }
       *[mine] { $tenths ->
            [0] { $lance ->
                [pares] tus pares casi nunca ganaban
               *[other] tu { $lance } casi nunca ganaba
            }
           *[other] { $lance ->
                [pares] tus pares ganaban { $wins }
               *[other] tu { $lance } ganaba { $wins }
            }
        }
    }
mus-advice-better =
    Era mejor { mus-advice-to-do }: { $why ->
        [bluff] colaba { $times }.
        [cornered] al no querer perdías el juego.
        [desperate] { mus-advice-won }, y sin arriesgar acababas ganando { $times }.
        [left] aún podía contestar { $name }, que debía de llevar más que tú.
        [enough] { mus-advice-won }, y bastaba con ganar { $share }.
        [short] { mus-advice-won }, y había que ganar { $share }.
        [overbet] { mus-advice-won }, pero solo { $share } si te querían esa apuesta.
        [size] { mus-advice-won }, pero esa apuesta no compensaba.
        [too-much] { mus-advice-won }, y apostar tanto no compensaba.
        [whole-hand] { mus-advice-won }, pero por el tanteo y los demás lances era lo mejor.
       *[odds] { mus-advice-won }.
    }
mus-advice-better-cut =
    { $why ->
        [partner-holds] Era mejor cortar: la seña de { $name } era buena.
        [serving-loses] Era mejor cortar: con mus salías perdiendo { mus-advice-stones }.
        [serving-idle] Era mejor cortar: con un descarte no ganabas casi nada.
        [serving-even] Era mejor pedir mus: con un descarte salías ganando un poco.
       *[serving-gains] Era mejor pedir mus: con un descarte salías ganando { mus-advice-stones }.
    }
mus-advice-better-draw =
    Era mejor { mus-advice-to-do }: { $aim ->
        [fresh] cuatro cartas nuevas prometían más.
        [nothing] quedarte con { $kept } prometía más piedras.
       *[other] con { $kept }, { $times } conseguías { mus-advice-aim }.
    }
mus-advice-cost =
    { $drop ->
        [0] Te costó muy poco.
        [1] Tus opciones de ganar el juego bajaron un punto, del { $before } al { $after } por ciento.
       *[other] Tus opciones de ganar el juego bajaron { $drop } puntos, del { $before } al { $after } por ciento.
    }

## A bot explains its own decision. A $stake of 0 is an órdago.

mus-why-did =
    { mus-on-lance } { $word ->
        [envido] envidé { $amount }
        [mas] subí { $amount }
        [ordago] eché órdago
        [quiero] { $stake ->
            [0] quise el órdago
           *[other] quise las { $stake }
        }
        [no-quiero] { $stake ->
            [0] no quise el órdago
           *[other] no quise las { $stake }
        }
       *[paso] pasé
    }.
mus-why-believed = Llevaba { $holding }, y calculé que ganábamos { $times }.
mus-why-sign =
    { $caught ->
        [1] Le había pillado la seña a { $name }: { $sign }.
       *[0] { $who ->
            [me] Contaba con tu seña: { $sign }.
           *[other] Contaba con la seña de { $name }: { $sign }.
        }
    }
mus-why-because =
    { $why ->
        [left] Aún quedaba por hablar uno de los nuestros, y le dejé decidir.
        [weak] Con eso no me animé a envidar.
        [trap] Esperaba a que envidaran ellos.
        [careful] Preferí no arriesgar.
        [dear] Con eso no compensaba.
        [cornered] Si no quería, se salían.
        [favourites] Éramos favoritos.
        [cheap] No querer también costaba piedras, y preferí verlo.
        [behind] Íbamos por detrás, y había que jugársela.
        [bluff] Fue un farol.
       *[value] Quería sacarle piedras.
    }
