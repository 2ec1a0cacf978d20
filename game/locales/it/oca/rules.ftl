## One line of the rules a line

oca-rules =
    # La corsa
    Si gioca con le regole spagnole, con un dado solo.
    Tutte le pedine partono dalla casella 1, e vince la prima che arriva al 63.
    Al tuo turno tiri il dado e avanzi di altrettante caselle. Se superi il 63, torni indietro dei punti in più.
    Più pedine possono stare sulla stessa casella.
    # Le caselle che fanno tirare di nuovo
    Le oche sono alle caselle 5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54 e 59.
    Da un'oca voli alla successiva e tiri di nuovo. Quella del 59 ti porta al traguardo.
    I ponti, al 6 e al 12, ti portano dall'uno all'altro, e tiri di nuovo.
    I dadi, al 26 e al 53, fanno lo stesso.
    # Le caselle sfortunate
    Alla locanda, al 19, salti { $inn_turns ->
        [1] un turno
       *[other] { $inn_turns } turni
    }.
    Dal pozzo, al 31, non esci finché un'altra pedina non ci arriva o lo supera. Se ci cade dentro, prende il tuo posto.
    Il labirinto, al 42, ti rimanda al 30.
    In prigione, al { $jail_square }, salti { $jail_turns ->
        [1] un turno
       *[other] { $jail_turns } turni
    }.
    Lo scheletro, al 58, ti rimanda alla casella 1.
