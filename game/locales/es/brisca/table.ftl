## Señas. In Briscola they are named by their meaning alone.

brisca-sign-as = as de triunfo
brisca-sign-tres = tres de triunfo
brisca-sign-rey = rey de triunfo
brisca-sign-caballo = caballo de triunfo
brisca-sign-sota = sota de triunfo
brisca-sign-brisca =
    { $preset ->
        [briscola] as o tres de otro palo
       *[brisca] brisca
    }
brisca-sign-ciego =
    { $preset ->
        [briscola] ningún triunfo
       *[brisca] ciego
    }
brisca-gesture-as =
    { $who ->
        [me] miras hacia arriba
       *[other] mira hacia arriba
    }
brisca-gesture-tres =
    { $who ->
        [me] guiñas un ojo
       *[other] guiña un ojo
    }
brisca-gesture-rey =
    { $who ->
        [me] sacas los labios
       *[other] saca los labios
    }
brisca-gesture-caballo =
    { $who ->
        [me] tuerces la boca
       *[other] tuerce la boca
    }
brisca-gesture-sota =
    { $who ->
        [me] enseñas la lengua
       *[other] enseña la lengua
    }
brisca-gesture-brisca =
    { $who ->
        [me] ladeas la cabeza
       *[other] ladea la cabeza
    }
brisca-gesture-ciego =
    { $who ->
        [me] cierras los ojos
       *[other] cierra los ojos
    }
brisca-sign-made =
    { $preset ->
        [briscola] { brisca-sign-seen }
       *[brisca] { $who ->
            [me] { $gesture }: { $sign }.
           *[other] { $name } { $gesture }: { $sign }.
        }
    }
brisca-sign-caught =
    { $preset ->
        [briscola] { brisca-brisk-caught }
       *[brisca] Pillas a { $name }, que { $gesture }: { $sign }.
    }
brisca-brisk-caught = Pillas a { $name }: { $sign }.
brisca-sign-seen =
    { $who ->
        [me] { $count ->
            [1] Tu seña
           *[other] Tus señas
        }
       *[other] { $count ->
            [1] Seña
           *[other] Señas
        } de { $name }
    }: { $sign }.
brisca-all-signs =
    { $count ->
        [2] Las dos
       *[other] Todas
    }
brisca-which-sign = ¿Qué seña haces?
brisca-no-signs =
    { $why ->
        [off] En esta mesa no hay señas.
        [none] Tus cartas no tienen seña.
       *[later] Ahora no es momento de señas.
    }
brisca-sign-label = Seña: { $signs }
brisca-signs-button = Hacer seña

## Hints

brisca-reason-signed = { $name } juega después, y ha hecho seña de que tiene { $card }.
