keys-next = Ir al siguiente
keys-previous = Ir al anterior
keys-first = Ir al primero
keys-last = Ir al último
keys-choose = Elegir o jugar
keys-back = Volver, o abrir el menú de la partida
keys-help = Oír las teclas de este momento
keys-repeat = Repetir lo último
keys-drop-line = Callar la frase
keys-quieter = Bajar el volumen
keys-louder = Subir el volumen
keys-full-screen = Pantalla completa
keys-more-text = Bajar por un texto que no cabe
keys-earlier-text = Subir por un texto que no cabe
keys-scores = Marcador
keys-whose-turn = A quién le toca
keys-since-my-turn = Lo que ha pasado desde mi jugada
keys-skip = Saltar a mi turno
keys-earlier = Línea anterior del historial
keys-later = Línea siguiente del historial
keys-earliest = Principio del historial
keys-latest = Final del historial
keys-copy-history = Copiar el historial
keys-rules = Reglas de esta mesa
keys-save-as = Guardar con nombre
keys-hint = Pista
keys-take-back = Deshacer mi última jugada
keys-review = Repasar lo jugado
keys-why = Preguntar a tu compañero por qué
keys-remark = Decir algo a la mesa
keys-next-heading = Apartado siguiente
keys-previous-heading = Apartado anterior

## Help and rebinding

keys-line = { $key }: { $action }.
keys-line-moving = Avanza con { $next }, y retrocede con { $previous }.
keys-range = del { $first } al { $last }
keys-scope-all = En todas partes
keys-scope-table = En cualquier mesa
keys-scope-reader = Al leer un texto
keys-press =
    { $cancel ->
        [1] Pulsa la tecla nueva para «{ $action }», o Escape para dejarlo.
       *[0] Pulsa la tecla nueva para «{ $action }».
    }
keys-clash = { $key } ya sirve para «{ $action }».
keys-unusable = Esa tecla no se puede usar.
keys-reset = Restablecer todas las teclas
keys-reset-question = ¿Volver a las teclas originales?
keys-reset-done = Teclas restablecidas.

## What keys are called

keys-with-ctrl = Control+{ $key }
keys-with-shift = Mayúsculas+{ $key }
keys-name-ctrl = Control
keys-name-enter = Intro
keys-name-escape = Escape
keys-name-tab = Tabulador
keys-name-space = Espacio
keys-name-backspace = Retroceso
keys-name-delete = Suprimir
keys-name-up = Flecha arriba
keys-name-down = Flecha abajo
keys-name-left = Flecha izquierda
keys-name-right = Flecha derecha
keys-name-home = Inicio
keys-name-end = Fin
keys-name-pageup = Retroceso de página
keys-name-pagedown = Avance de página
keys-name-comma = Coma
keys-name-period = Punto
keys-name-plus = Más
keys-name-minus = Menos
