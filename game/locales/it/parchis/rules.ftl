## One line of the rules a line

parchis-rules =
    # La corsa
    Ogni colore ha { $pieces } pedine. Vince chi le porta per primo al traguardo.
    { $out_at_start ->
        [1] Una parte dalla sua uscita, e le altre da casa.
       *[0] Partono tutte da casa.
    }
    Il percorso ha 68 caselle. Il giallo esce sulla 5, il blu sulla 22, il rosso sulla 39 e il verde sulla 56.
    Cinque caselle prima della sua uscita, ogni colore entra nel suo corridoio, di sette caselle. Al traguardo si arriva con il conto esatto.
    # Il turno
    Tiri il dado e muovi una pedina di tutto il tiro. Se puoi muovere, devi farlo.
    Con un cinque devi far uscire una pedina, se puoi.
    Con un sei tiri di nuovo. Se non hai pedine in casa, vale sette.
    Il terzo sei di fila non si muove, e manda a casa l'ultima pedina mossa in quel turno, a meno che sia nel corridoio o al traguardo.
    # Mangiare
    Se arrivi dove c'è una sola pedina avversaria, la mandi a casa e conti venti con una delle tue. Mangiare non è obbligatorio.
    Sulle caselle sicure non si mangia. Sono la 5, 12, 17, 22, 29, 34, 39, 46, 51, 56, 63 e 68.
    Ma se quando esci ci sono due pedine sulla tua uscita, mangi l'ultima avversaria arrivata.
    Quando una pedina arriva al traguardo conti dieci con un'altra. Il venti e il dieci si perdono se nessuna pedina può contarli per intero.
    # Barriere
    Su una casella stanno due pedine. Se sono dello stesso colore fanno barriera, e non passa nessuno, nemmeno chi l'ha fatta.
    Con un sei devi aprire la tua barriera, se puoi.
    { $exit_breaks_barrier ->
        [1] Una barriera avversaria sulla tua uscita non ti blocca: mangi una delle due pedine.
       *[0] Una barriera avversaria sulla tua uscita ti impedisce di uscire.
    }
