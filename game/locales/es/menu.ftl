menu-title = { $title }.
menu-item = { $label }, { $index } de { $count }.
    .touch = { "" }
menu-item-with-value = { $label }: { $value }, { $index } de { $count }.
# For a line that ends in a number.
menu-item-after-number = { $label }, línea { $index } de { $count }.
    .touch = { "" }
menu-heading = Apartado: { $label }.
menu-value = { $label }: { $value }.
menu-by-heading = { $key } salta de apartado en apartado.
menu-no-more-headings = No hay más apartados.
menu-no-such-initial = Nada empieza por { $letter }.
menu-no-value = Aquí no hay valor que cambiar.
menu-help-choose = Elegir
menu-help-values = Las flechas izquierda y derecha cambian un valor.
menu-help-initials = Una letra salta a lo que empieza por ella.
menu-on = sí
menu-off = no
menu-yes = Sí
menu-no = No
menu-back = Volver
menu-cancel = Cancelar
menu-accept = Aceptar
menu-main = Menú principal
menu-continue = Continuar
menu-quick = Partida rápida
menu-games = Juegos
menu-create = Crear partida en red
menu-join = Unirse a una partida en red
menu-lessons = Aprende a jugar
menu-family = La familia
menu-saves = Partidas guardadas
menu-statistics = Estadísticas
menu-sounds = Aprende los sonidos
menu-settings = Ajustes
menu-help = Ayuda
menu-quit = Salir
menu-quit-question = ¿Salir de Sobremesa?
menu-field-help = Escribe y pulsa Intro.
menu-field-keys = Las flechas izquierda y derecha recorren las letras, y con Control las palabras; arriba y abajo leen todo. Con Mayúsculas seleccionan. Control A selecciona todo, Control C copia, Control X corta, Control V pega y Control Z deshace. Escape cancela.
menu-field-offers = Texto seleccionado: { $text }.
menu-field-empty = En blanco.
# A character that is typed or erased alone, by its Unicode number.
menu-field-sign =
    { $code ->
        [u20] espacio
        [u2e] punto
        [u2c] coma
        [u3a] dos puntos
        [u3b] punto y coma
        [u2d] guion
        [u5f] guion bajo
        [u27] apóstrofo
        [u22] comillas
        [u3f] cerrar interrogación
        [ubf] abrir interrogación
        [u21] cerrar exclamación
        [ua1] abrir exclamación
        [u28] abrir paréntesis
        [u29] cerrar paréntesis
        [u5b] abrir corchete
        [u5d] cerrar corchete
        [u7b] abrir llave
        [u7d] cerrar llave
        [u3c] menor que
        [u3e] mayor que
        [u2f] barra
        [u5c] barra inversa
        [u7c] barra vertical
        [u60] acento grave
        [ub4] acento
        [u5e] circunflejo
        [ua8] diéresis
        [ub7] punto medio
        [uab] abrir comillas
        [ubb] cerrar comillas
       *[other] { $sign }
    }
menu-field-erased = Borrado: { $text }
menu-field-capital = { $letter } mayúscula
menu-field-selected = { $text }, seleccionado.
menu-field-unselected = { $text }, sin seleccionar.
menu-field-no-selection = No hay nada seleccionado.
menu-field-copied = Copiado: { $text }
menu-field-cut = Cortado: { $text }
menu-field-pasted = Pegado: { $text }
menu-field-nothing-to-paste = No hay texto en el portapapeles.
menu-field-no-clipboard = No se puede usar el portapapeles.
menu-field-full = No caben más de { $high } letras.
