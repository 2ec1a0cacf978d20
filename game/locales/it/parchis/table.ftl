## Colours and squares

parchis-colour =
    { $colour ->
        [yellow] giallo
        [blue] blu
        [red] rosso
       *[green] verde
    }
# These three name a square with its preposition: where a piece is, starts from, and goes to.
parchis-at =
    { $kind ->
        [yard] a casa
        [goal] al traguardo
        [lane] sulla { $number } del corridoio
       *[ring] sulla { $number }
    }
parchis-from =
    { $kind ->
        [yard] da casa
        [lane] dalla { $number } del corridoio
       *[ring] dalla { $number }
    }
parchis-to =
    { $kind ->
        [goal] al traguardo
        [lane] alla { $number } del corridoio
       *[ring] alla { $number }
    }
parchis-route = { $origin } { $destination }.
parchis-prospect = { $origin } { $destination }: { $effects }
parchis-colours = Colori: { $colours }.

## Prompts and choices

parchis-prompt-roll =
    { $again ->
        [1] { $who ->
            [me] Tira ancora.
           *[other] { $called }, tira ancora.
        }
       *[0] { $who ->
            [me] Tira.
           *[other] { $called }, tocca a te tirare.
        }
    }
parchis-prompt-move =
    { $who ->
        [me] Muovi di { $count }.
       *[other] { $called }, muovi di { $count }.
    }
parchis-choosing = { $name } sceglie la pedina.
parchis-effect =
    { $kind ->
        [captures] Mangia una pedina di { $names }.
        [goal] Arriva al traguardo.
        [out] Esce.
        [lane] Entra nel corridoio.
        [barrier] Fa barriera.
        [escapes] Sfugge a { $names }.
        [safe] Va al sicuro.
        [opens] Apre la barriera.
       *[exposed] Resta a tiro di { $names }.
    }
parchis-stuck =
    { $why ->
        [needs-five] Da casa si esce solo con un cinque.
        [overshoots] La pedina che parte { $origin } andrebbe oltre: per il traguardo serve un { $left }.
        [barrier] { $who ->
            [me] La pedina che parte { $origin } trova la tua barriera, { $at }.
           *[other] La pedina che parte { $origin } trova la barriera di { $name }, { $at }.
        }
        [full] La pedina che parte { $origin } non ha posto { $at }: ce ne sono già due.
        [must-exit] La pedina che parte { $origin } aspetta: con un cinque bisogna uscire.
       *[must-open] La pedina che parte { $origin } aspetta: con un sei bisogna aprire la barriera.
    }
parchis-choice = { $choice } Mossa { $index } di { $count }.
    .touch = { "" }
parchis-confirm = Muovi { $origin } { $destination }?

## Narration

parchis-rolled =
    { $seven ->
        [1] { $who ->
            [me] Fai 6, che vale 7.
           *[other] { $name } fa 6, che vale 7.
        }
       *[0] { $who ->
            [me] Fai { $face }.
           *[other] { $name } fa { $face }.
        }
    }
parchis-brisk-rolled =
    { $seven ->
        [1] { $who ->
            [me] 6, che vale 7.
           *[other] { $called }, 6, che vale 7.
        }
       *[0] { $who ->
            [me] { $face }.
           *[other] { $called }, { $face }.
        }
    }
parchis-brisk-no-move = { $name } non muove.
parchis-no-move =
    { $who ->
        [me] Non muovi.
       *[other] Non muove.
    }
parchis-third-six =
    { $lost ->
        [1] { $who ->
            [me] Terzo sei! La tua pedina { $at } torna a casa.
           *[other] Terzo sei di { $name }! La sua pedina { $at } torna a casa.
        }
       *[0] { $who ->
            [me] Terzo sei. Il tuo turno finisce, ma non perdi pedine.
           *[other] Terzo sei di { $name }, che non perde pedine.
        }
    }
parchis-moved =
    { $who ->
        [me] Muovi { $origin } { $destination }.
       *[other] { $name } muove { $origin } { $destination }.
    }
parchis-arrived = { $destination }.
parchis-captured =
    { $victim ->
        [me] Ti mangia { $at }.
       *[other] { $who ->
            [me] Mangi una pedina di { $names } { $at }.
           *[other] Mangia una pedina di { $names } { $at }.
        }
    }
parchis-home =
    { $count ->
        [1] Prima pedina al traguardo.
       *[other] Sono già { $count } al traguardo.
    }
parchis-all-home = Ultima pedina al traguardo.
parchis-done =
    { $kind ->
        [out] { $who ->
            [me] Esci.
           *[other] Esce.
        }
        [barrier] Barriera { $at }.
       *[opens] { $who ->
            [me] Apri la barriera.
           *[other] Apre la sua barriera.
        }
    }
parchis-threatened =
    { $who ->
        [me] Ti minaccia { $at }.
       *[other] Minaccia { $name } { $at }.
    }
# A player says this in their own voice. $counts is 0 if no piece can move the bonus.
parchis-cry =
    { $goal ->
        [1] { $counts ->
            [1] E conto dieci!
           *[0] Dentro!
        }
       *[0] { $counts ->
            [1] La mangio e conto venti!
           *[0] La mangio!
        }
    }
parchis-cries =
    { $who ->
        [me] { $cry }
       *[other] { $called }: { $cry }
    }
parchis-bonus-lost =
    { $who ->
        [me] Non hai pedine per contare { $count }.
       *[other] Non ha pedine per contare { $count }.
    }

## Answers to keys

parchis-pieces =
    { $who ->
        [me] Le tue pedine: { $listed }.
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
        [barrier] barriera { $at }
        [lane] { $at }, a { $left } dal traguardo
        [safe] { $at }, al sicuro
       *[ring] { $at }
    }
parchis-piece =
    { $kind ->
        [barrier] Barriera { $at }, a { $left } dal traguardo.
        [safe] { $at }, al sicuro, a { $left } dal traguardo.
       *[plain] { $at }, a { $left } dal traguardo.
    }
parchis-neighbour =
    { $barrier ->
        [1] una barriera di { $name } a { $distance }
       *[0] { $name } a { $distance }
    }
parchis-beside = Divide la casella con { $name }.
parchis-behind = Dietro, { $listed }.
parchis-ahead = Davanti, { $listed }.
parchis-none-behind = Nessuno vicino, dietro.
parchis-none-ahead = Nessuno vicino, davanti.
parchis-none-near = Nessuno vicino.
parchis-none-out = Non hai pedine in gioco. Si esce con un cinque.
parchis-barrier-of =
    { $who ->
        [me] Barriera tua { $at }.
       *[other] Barriera di { $name } { $at }.
    }
parchis-no-barriers = Non ci sono barriere.
parchis-with-a =
    { $seven ->
        [1] Con un 6 conti 7.
       *[0] Con un { $face }.
    }
parchis-leads =
    { $who ->
        [me] Sei in testa.
       *[other] È in testa { $name }.
    }
parchis-in-the-goal = Al traguardo: { $figures }.
parchis-to-go = Caselle che mancano: { $figures }.
parchis-walking =
    { $occupied ->
        [1] Scorri le caselle con pedine.
       *[0] Scorri il tabellone.
    }
parchis-square =
    { $kind ->
        [yard] Casa del { parchis-colour }.
        [goal] Traguardo del { parchis-colour }.
        [lane] Corridoio { parchis-colour }, { $number }.
        [exit] { $number }, sicura, uscita del { parchis-colour }.
        [safe] { $number }, sicura.
       *[ring] { $number }.
    }
parchis-here =
    { $barrier ->
        [1] { $who ->
            [me] Barriera tua.
           *[other] Barriera di { $name }.
        }
       *[0] { $count ->
            [1] { $who ->
                [me] Pedina tua.
               *[other] Pedina di { $name }.
            }
           *[other] { $who ->
                [me] { $count } pedine tue.
               *[other] { $count } pedine di { $name }.
            }
        }
    }

## On the screen

parchis-roll-button = Tira il dado
parchis-button = { $number }. { $choice }
parchis-plate = { $count } su { $total }

## What a bot says when its piece is sent home, and when another is captured

parchis-reaction-sent-home =
    { $manner ->
        [common-1] Con tutta la strada che avevo fatto!
        [common-2] Si torna a casa.
        [common-3] Aspettiamo un altro cinque.
        [warm] Be', così si riposa un po'.
        [gruff] Questa me la segno.
        [playful] Ma io passavo solo di qui!
        [old-hand] Fuori dal sicuro, niente è sicuro.
       *[formal] Un contrattempo notevole.
    }
parchis-reaction-capture =
    { $manner ->
        [common-1] A casa!
        [common-2] Che mira!
        [common-3] Questa ha fatto male.
        [warm] Poverina, andava così bene.
        [gruff] Bisognava correre di più.
        [playful] Gnam, gnam!
        [old-hand] A parchís non ci sono parenti.
       *[formal] Una cattura impeccabile.
    }
