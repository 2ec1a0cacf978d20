saves-title = Partidas guardadas
saves-none = No hay ninguna partida guardada
saves-nothing-to-resume = No hay ninguna partida a medias.
# It ends in a word, since a number would run into its place in the list.
saves-entry =
    { $named ->
        [game] { $game }: { $scores }. Guardada por ti a las { $time } del { $day } de { $month }
        [yes] { $name }. { $game }: { $scores }. A las { $time } del { $day } de { $month }
       *[no] { $game }: { $scores }. A las { $time } del { $day } de { $month }
    }
saves-month =
    { $month ->
       *[1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
        [12] diciembre
    }
saves-with-guests = { $game }, en red
saves-open = Abrir
saves-delete = Borrar
saves-delete-question = ¿Borrar esta partida para siempre?
saves-deleted = Partida borrada.
saves-ask-name = ¿Con qué nombre la guardo?
saves-needs-name = Sin nombre no la guardo aparte. Sigue guardándose sola.
saves-overwrite = Ya hay una partida llamada { $name }. ¿La sustituyo?
saves-saved-as = Guardada como { $name }.
saves-not-saved = No he podido guardarla.

## Faults

saves-cannot-write = No puedo guardar en { $folder }. { $cause } Puedes seguir jugando, y lo seguiré intentando.
saves-can-write = Ya puedo volver a guardar: tus jugadas y tus ajustes están a salvo.
saves-unwritten = Cuidado: no he podido guardar tus últimas jugadas o ajustes, y se perderán.
saves-damage-title = Problema con un archivo
saves-bad-file =
    { $what ->
        [settings] No he podido leer los ajustes.
        [statistics] No he podido leer una parte de las estadísticas.
       *[save] No he podido leer una partida guardada.
    }
saves-set-aside = No lo he borrado: está en { $folder }.
saves-copy-holds = Esta es la última copia buena. { $match }.
saves-settings-in-use =
    { $recovered ->
        [1] Sigo con la última copia buena de los ajustes.
       *[0] Sigo con los ajustes originales.
    }
saves-use-copy = Recuperar la última copia buena
saves-defaults = Empezar con los ajustes originales
saves-leave-it = Seguir sin esa partida
saves-no-copy = Seguir: no hay ninguna copia que recuperar
saves-bad-key = la tecla de «{ $action }»
saves-bad-setup = tu última mesa de «{ $game }»
saves-bad-settings =
    { $count ->
        [1] Un ajuste tenía un valor que no sirve y vuelve al original: { $names }.
       *[other] Algunos ajustes tenían valores que no sirven y vuelven a los originales: { $names }.
    }
