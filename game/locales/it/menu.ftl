menu-title = { $title }.
menu-item = { $label }, { $index } di { $count }.
    .touch = { "" }
menu-item-with-value = { $label }: { $value }, { $index } di { $count }.
menu-item-after-number = { $label }, riga { $index } di { $count }.
    .touch = { "" }
menu-heading = Sezione: { $label }.
menu-value = { $label }: { $value }.
menu-by-heading = { $key } salta da una sezione all'altra.
menu-no-more-headings = Non ci sono altre sezioni.
menu-no-such-initial = Niente comincia per { $letter }.
menu-no-value = Qui non c'è un valore da cambiare.
menu-help-choose = Scegli
menu-help-values = Le frecce sinistra e destra cambiano un valore.
menu-help-initials = Una lettera salta alla voce che comincia così.
menu-on = sì
menu-off = no
menu-yes = Sì
menu-no = No
menu-back = Indietro
menu-cancel = Annulla
menu-accept = Conferma
menu-main = Menu principale
menu-continue = Continua
menu-quick = Partita veloce
menu-games = Giochi
menu-create = Crea una partita in rete
menu-join = Unisciti a una partita in rete
menu-lessons = Impara a giocare
menu-family = La famiglia
menu-saves = Partite salvate
menu-statistics = Statistiche
menu-sounds = Impara i suoni
menu-settings = Impostazioni
menu-help = Aiuto
menu-quit = Esci
menu-quit-question = Vuoi uscire da Sobremesa?
menu-field-help = Scrivi e premi Invio.
menu-field-keys = Le frecce sinistra e destra scorrono le lettere, e con Control le parole; su e giù leggono tutto. Con Maiusc selezionano. Control A seleziona tutto, Control C copia, Control X taglia, Control V incolla e Control Z ripristina. Esc annulla.
menu-field-offers = Testo selezionato: { $text }.
menu-field-empty = Vuoto.
# A character that is typed or erased alone, by its Unicode number.
menu-field-sign =
    { $code ->
        [u20] spazio
        [u2e] punto
        [u2c] virgola
        [u3a] due punti
        [u3b] punto e virgola
        [u2d] trattino
        [u5f] trattino basso
        [u27] apostrofo
        [u22] virgolette
        [u3f] punto interrogativo
        [ubf] punto interrogativo rovesciato
        [u21] punto esclamativo
        [ua1] punto esclamativo rovesciato
        [u28] aperta parentesi
        [u29] chiusa parentesi
        [u5b] aperta quadra
        [u5d] chiusa quadra
        [u7b] aperta graffa
        [u7d] chiusa graffa
        [u3c] minore
        [u3e] maggiore
        [u2f] barra
        [u5c] barra rovesciata
        [u7c] barra verticale
        [u60] accento grave
        [ub4] accento acuto
        [u5e] circonflesso
        [ua8] dieresi
        [ub7] punto centrale
        [uab] aperte virgolette
        [ubb] chiuse virgolette
       *[other] { $sign }
    }
menu-field-erased = Cancellato: { $text }
menu-field-capital = { $letter } maiuscola
menu-field-selected = { $text }, selezionato.
menu-field-unselected = { $text }, non selezionato.
menu-field-no-selection = Non è selezionato niente.
menu-field-copied = Copiato: { $text }
menu-field-cut = Tagliato: { $text }
menu-field-pasted = Incollato: { $text }
menu-field-nothing-to-paste = Negli appunti non c'è testo.
menu-field-no-clipboard = Non si possono usare gli appunti.
menu-field-full = Non ci stanno più di { $high } lettere.
