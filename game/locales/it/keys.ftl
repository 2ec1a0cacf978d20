keys-next = Vai al successivo
keys-previous = Vai al precedente
keys-first = Vai al primo
keys-last = Vai all'ultimo
keys-choose = Scegli o gioca
keys-back = Torna indietro, o apri il menu della partita
keys-help = Ascolta i tasti che servono ora
keys-repeat = Ripeti l'ultima frase
keys-drop-line = Interrompi la frase
keys-quieter = Abbassa il volume
keys-louder = Alza il volume
keys-full-screen = Schermo intero
keys-more-text = Scorri in giù un testo lungo
keys-earlier-text = Scorri in su un testo lungo
keys-scores = Punteggio
keys-whose-turn = A chi tocca
keys-since-my-turn = Cos'è successo dopo la mia mossa
keys-skip = Salta al mio turno
keys-earlier = Riga precedente della cronologia
keys-later = Riga successiva della cronologia
keys-earliest = Inizio della cronologia
keys-latest = Fine della cronologia
keys-copy-history = Copia la cronologia
keys-rules = Regole di questo tavolo
keys-save-as = Salva con nome
keys-hint = Consiglio
keys-take-back = Annulla la mia ultima mossa
keys-review = Rivedi le giocate
keys-why = Chiedere al compagno perché
keys-remark = Dire qualcosa al tavolo
keys-next-heading = Sezione successiva
keys-previous-heading = Sezione precedente

## Help and rebinding

keys-line = { $key }: { $action }.
keys-line-moving = Vai avanti con { $next } e indietro con { $previous }.
keys-range = da { $first } a { $last }
keys-scope-all = Ovunque
keys-scope-table = A ogni tavolo
keys-scope-reader = Leggendo un testo
keys-press =
    { $cancel ->
        [1] Premi il nuovo tasto per «{ $action }», oppure Esc per lasciar stare.
       *[0] Premi il nuovo tasto per «{ $action }».
    }
keys-clash = { $key } serve già per «{ $action }».
keys-unusable = Questo tasto non si può usare.
keys-reset = Ripristina tutti i tasti
keys-reset-question = Vuoi tornare ai tasti originali?
keys-reset-done = Tasti ripristinati.

## What keys are called

keys-with-ctrl = Control+{ $key }
keys-with-shift = Maiusc+{ $key }
keys-name-ctrl = Control
keys-name-enter = Invio
keys-name-escape = Esc
keys-name-tab = Tab
keys-name-space = Spazio
keys-name-backspace = Backspace
keys-name-delete = Canc
keys-name-up = Freccia su
keys-name-down = Freccia giù
keys-name-left = Freccia sinistra
keys-name-right = Freccia destra
keys-name-home = Home
keys-name-end = Fine
keys-name-pageup = Pagina su
keys-name-pagedown = Pagina giù
keys-name-comma = Virgola
keys-name-period = Punto
keys-name-plus = Più
keys-name-minus = Meno
