## Hints and hindsight in Mus

odds-times =
    { $tenths ->
        [0] menos de una de cada 10 veces
        [1] una de cada 10 veces
        [10] casi siempre
       *[other] { $tenths } de cada 10 veces
    }
odds-share =
    { $tenths ->
        [0] menos de una de cada 10
        [1] una de cada 10
        [10] casi todas
       *[other] { $tenths } de cada 10
    }
odds-one =
    { $rank ->
        [8] una { $card }
       *[other] un { $card }
    }
odds-stones =
    { $stones ->
        [1] más o menos una piedra
       *[other] unas { $stones } piedras
    }
odds-on-lance =
    { $lance ->
        [punto] al punto
       *[other] a { $lance }
    }

## The move

odds-do =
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

odds-wins =
    { $whose ->
        [ours] Entre { $we } ganáis { odds-on-lance } { $wins }.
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
odds-at-best =
    { $lance ->
        [pares] Lo mejor que llevas son los pares, y ganan { $wins }.
        [juego] Lo mejor que llevas es el juego, y gana { $wins }.
       *[other] Lo mejor que llevas es la { $lance }, y gana { $wins }.
    }
odds-aim =
    { $aim ->
        [medias] medias o duples
        [juego] juego
        [thirty-one] treinta y una
        [chica] al menos dos ases
       *[pares] pares
    }
odds-draw =
    { $aim ->
        [fresh] Cuatro cartas nuevas prometen más que cualquiera de estas.
        [nothing] Quedarte con { $kept } es lo que más piedras promete.
       *[other] Con { $kept }, { $times } consigues { odds-aim }.
    }

## Why

odds-why-partner-holds = La seña de { $name } es buena, y con mus tendría que descartarse.
odds-why-serving-gains = Si hay mus, sales ganando { odds-stones }.
odds-why-serving-loses = Si hay mus, sales perdiendo { odds-stones }.
odds-why-serving-even = Cortar daría casi lo mismo.
odds-why-serving-idle = Con un descarte no saldrías ganando casi nada.
odds-why-bluff = Pero el farol cuela { $times }.
odds-why-refused = Además, te dirán que no { $times }.
odds-why-met = Y te lo querrán { $times }.
odds-why-desperate = Si no arriesgas, acabas ganando { $times }.
odds-why-holds-up = Aun si te lo quieren, ganas { $share }.
odds-why-bluffer = { $name } viene envidando con cualquier cosa.
odds-why-met-by-better = Pero si envidas y te quieren, ganas solo { $share }.
odds-why-ahead = No hace falta arriesgar: así acabas ganando { $times }.
odds-why-wait = Deja que envide otro, y entonces decides.
odds-why-no-gain = Con un envite no sacarías más.
odds-why-cornered = Si no quieres, pierdes el juego.
odds-why-enough = Para querer basta con ganar { $share }.
odds-why-short = Con este tanteo, para querer habría que ganar { $share }.
odds-why-close = La cosa está muy justa.
odds-why-whole-hand = Contando con el tanteo y los otros lances, es lo que más conviene.
odds-why-stand-firm = Si nunca quieres con una mano así, te comen a faroles.
odds-why-left = Deja que conteste { $name }, que debe de llevar más que tú.
odds-why-to-come = { $name } aún puede querer, si lleva algo.

## Hindsight

odds-held = Llevabas { $cards }.
odds-you-did =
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
odds-did =
    { $faced ->
        [mus] { odds-you-did }.
        [bet] { $on }, { $bettor } envidó { $stake } y { odds-you-did }.
        [raise] { $on }, { $bettor } subió a { $stake } y { odds-you-did }.
        [ordago] { $on }, { $bettor } echó órdago y { odds-you-did }.
       *[nothing] { $on }, { odds-you-did }.
    }
odds-sound = Fue una buena jugada.
odds-to-do =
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
odds-won =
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
odds-better =
    Era mejor { odds-to-do }: { $why ->
        [bluff] colaba { $times }.
        [cornered] al no querer perdías el juego.
        [desperate] { odds-won }, y sin arriesgar acababas ganando { $times }.
        [left] aún podía contestar { $name }, que debía de llevar más que tú.
        [enough] { odds-won }, y bastaba con ganar { $share }.
        [short] { odds-won }, y había que ganar { $share }.
        [overbet] { odds-won }, pero solo { $share } si te querían esa apuesta.
        [size] { odds-won }, pero esa apuesta no compensaba.
        [too-much] { odds-won }, y apostar tanto no compensaba.
       *[odds] { odds-won }.
    }
odds-better-cut =
    { $why ->
        [partner-holds] Era mejor cortar: la seña de { $name } era buena.
        [serving-loses] Era mejor cortar: con mus salías perdiendo { odds-stones }.
        [serving-idle] Era mejor cortar: con un descarte no ganabas casi nada.
        [serving-even] Era mejor pedir mus: con un descarte salías ganando un poco.
       *[serving-gains] Era mejor pedir mus: con un descarte salías ganando { odds-stones }.
    }
odds-better-draw =
    Era mejor { odds-to-do }: { $aim ->
        [fresh] cuatro cartas nuevas prometían más.
        [nothing] quedarte con { $kept } prometía más piedras.
       *[other] con { $kept }, { $times } conseguías { odds-aim }.
    }
odds-cost =
    { $drop ->
        [0] Te costó muy poco.
       *[other] Tus opciones de ganar el juego bajaron del { $before } al { $after } por ciento.
    }
