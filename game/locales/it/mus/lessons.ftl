mus-lesson-title-ocho = Mus

mus-lesson-chapter-hands = le carte
mus-lesson-chapter-discards = il mus e gli scarti
mus-lesson-chapter-grande = la grande
mus-lesson-chapter-chica = la piccola
mus-lesson-chapter-pares = i pares
mus-lesson-chapter-juego = il juego e il punto
mus-lesson-chapter-betting = accettare, rilanciare e l'órdago
mus-lesson-chapter-count = il conteggio
mus-lesson-chapter-signs = i segni
mus-lesson-to-bet = Premi { $key_bet }, e poi { $key_choose }.
mus-lesson-to-pass = Premi { $key_pass }.
mus-lesson-to-say-yes = Premi { $key_yes }.
mus-lesson-to-say-no = Premi { $key_no }.

mus-lesson-aim = Il mus è un gioco spagnolo di puntate, due contro due. Tu stai con { $seat_2 }, che siede di fronte a te. I punti si chiamano pietre, e bisogna arrivare a quaranta.
mus-lesson-hand = Ognuno ha quattro carte. Non si calano in tavola: si scommette che siano migliori di quelle degli avversari.
mus-lesson-order = I semi non contano. La carta più alta è il re. Poi vengono il cavallo, il fante, il sette, il sei, il cinque, il quattro e l'asso.
mus-lesson-threes = I tre contano come re, e i due come assi. Uno dei tuoi due re in realtà è un tre: controlla.
mus-lesson-lances = Con le stesse carte si punta quattro volte: a grande, a piccola, a pares e a juego. Sono i quattro giri.
mus-lesson-mano = Chi è di mano parla per primo, e vince in caso di parità. Cambia ogni volta che si danno le carte. Senti chi è adesso.

mus-lesson-mus = Prima di puntare si possono cambiare le carte, se sono d'accordo tutti e quattro. Si dice chiedere mus. Le tue carte sono scarse: chiedi mus.
mus-lesson-mus-keys = { mus-lesson-to-say-yes }
mus-lesson-mus-wrong = Se tagli ti tieni queste carte, che non sono né alte né basse. Chiedi mus.
mus-lesson-discard = Vogliono cambiare tutti. I re sono le carte più preziose: tieni il tuo e scarta le altre tre.
mus-lesson-discard-keys = Vai su ognuna con { $key_next }, sceglila con { $key_mark } e alla fine conferma con { $key_choose }.
mus-lesson-discard-wrong = Il re si tiene, e le carte di mezzo non vincono quasi mai. Ricomincia: scarta il sette, il cinque e il quattro.
mus-lesson-cut = Tre re! Con buone carte non conviene lasciare che gli altri migliorino le loro. Taglia: dichiara «niente mus», e cominciano le puntate.
mus-lesson-cut-keys = { mus-lesson-to-say-no }
mus-lesson-cut-wrong = Se si fa mus di nuovo, dovrai scartare almeno una carta. Con tre re, taglia.

mus-lesson-grande = Il primo giro è la grande: vincono le carte più alte. Si confronta la più alta di ognuno e, se sono pari, la successiva.
mus-lesson-stakes = In ogni giro puoi passare o puntare. Per puntare si dice envido, e di solito sono due pietre.
mus-lesson-bet-grande = Tre re e un cavallo sono quasi imbattibili a grande. Punta due pietre.
mus-lesson-bet-grande-keys = { mus-lesson-to-bet }
mus-lesson-bet-grande-wrong = Se passi, la grande varrà una pietra sola, e se punti tanto li spaventi. Punta due pietre.
mus-lesson-refused = Hanno rifiutato la tua puntata, e questo vi dà subito una pietra, con qualsiasi carta. Ecco perché si può vincere bluffando.

mus-lesson-pass = Stavolta le tue carte sono bassissime, e a grande non hanno speranze. Passa.
mus-lesson-pass-keys = { mus-lesson-to-pass }
mus-lesson-pass-wrong = Sarebbe un bluff: se accettano, perdi quasi di sicuro. Passa.
mus-lesson-chica = Il secondo giro è la piccola: vincono le carte più basse. Si confronta la più bassa di ognuno e, se sono pari, la successiva.
mus-lesson-bet-chica = Tre assi e un quattro sono un'ottima piccola. Punta due pietre.
mus-lesson-bet-chica-keys = { mus-lesson-to-bet }
mus-lesson-bet-chica-wrong = Quasi nessuno batte tre assi, e una puntata bassa è facile che la accettino. Punta due pietre.
mus-lesson-accepted = { $seat_1 } ha detto quiero, cioè accetta. Quelle due pietre si decidono alla fine, quando tutti scoprono le carte.

mus-lesson-pares = Il terzo giro sono i pares: le carte uguali. Due uguali sono una coppia. Tre uguali si chiamano medias, e battono la coppia. Due coppie si chiamano duples, e battono tutto.
mus-lesson-holding = Non serve che li cerchi tu: chiedi che cos'hai.
mus-lesson-declare = Prima di questo giro tutti dicono se hanno pares, e punta solo chi ne ha. Stavolta tu e { $seat_1 }.
mus-lesson-bet-pares = Tra pares dello stesso tipo vincono i più alti, quindi i tuoi duples di re sono tra i migliori. Punta due pietre.
mus-lesson-bet-pares-keys = { mus-lesson-to-bet }
mus-lesson-bet-pares-wrong = Con duples di re ti conviene che ci sia una puntata, e che la accettino. Punta due pietre.
mus-lesson-own-pares = Oltre alla puntata, la squadra che vince incassa i suoi pares: una pietra per una coppia, due per le medias e tre per i duples.

mus-lesson-juego = L'ultimo giro è il juego. Si sommano le quattro carte, e le figure valgono dieci. Ha juego chi arriva a trentuno.
mus-lesson-sum = Senti quanto fanno le tue.
mus-lesson-best-juego = Il juego migliore è il trentuno, che vale tre pietre. Gli altri ne valgono due, e vanno in quest'ordine: 32, 40, 37, 36, 35, 34 e 33.
mus-lesson-bet-juego = Hai trentuno e sei di mano, quindi non puoi perdere. Punta due pietre.
mus-lesson-bet-juego-keys = { mus-lesson-to-bet }
mus-lesson-bet-juego-wrong = Vinci di sicuro, quindi cerca una puntata che possano accettare. Punta due pietre.
mus-lesson-punto = Quando nessuno ha juego si gioca al punto: vince chi va più vicino a trenta, e vale una pietra.

mus-lesson-raise = { $seat_3 } punta due pietre a grande. Una puntata si accetta, si rifiuta o si rilancia. Con tre re, rilancia di cinque.
mus-lesson-raise-keys = Premi { $key_bet }, scrivi 5 e premi { $key_choose }.
mus-lesson-raise-wrong = Tre re vincono quasi sempre la grande, e meritano più di due pietre. Prova a rilanciare proprio di cinque.
mus-lesson-pass-chica = Ora viene la piccola, e lì i re non servono. Passa.
mus-lesson-pass-chica-keys = { mus-lesson-to-pass }
mus-lesson-pass-chica-wrong = Con tre re, a piccola ti batte quasi chiunque. Passa.
mus-lesson-refuse = { $seat_3 } punta di nuovo. Se accetti e perdi sono due pietre; se rifiuti, una sola. Per rifiutare si dice no quiero: dillo.
mus-lesson-refuse-keys = { mus-lesson-to-say-no }
mus-lesson-refuse-wrong = La tua piccola è pessima, e perderesti di più. Rifiuta: { $seat_2 } potrà ancora accettare per tutti e due.
mus-lesson-lure = A volte si passa con buone carte, per far puntare l'avversario. Hai medias di re: passa, e vediamo se abbocca.
mus-lesson-lure-keys = { mus-lesson-to-pass }
mus-lesson-lure-wrong = Puntare non sarebbe sbagliato, ma ora prova la trappola: passa.
mus-lesson-accept = Ha abboccato. Accetta, dicendo quiero.
mus-lesson-accept-keys = { mus-lesson-to-say-yes }
mus-lesson-accept-wrong = Le medias battono qualsiasi coppia, e cedono solo ai duples. Stavolta basta accettare.
mus-lesson-ordago = La puntata più grossa è l'órdago. Se viene accettato si scoprono le carte, e chi vince quel giro prende le quaranta pietre in un colpo solo.
mus-lesson-throw = Con trentuno, e di mano, non puoi perdere. Lancia l'órdago!
mus-lesson-throw-keys = Premi { $key_ordago }. La domanda parte dal no: sali al sì con { $key_previous } e conferma con { $key_choose }.
mus-lesson-throw-wrong = Qui non rischi niente: nessuno batte il trentuno di chi è di mano. Lancia l'órdago.
mus-lesson-rare = Un avversario prudente non l'avrebbe accettato. L'órdago si tiene per le carte ottime, o per quando sei molto indietro.

mus-lesson-pending = Questa mano è all'ultimo giro. Ripassa le puntate fatte finora.
mus-lesson-count = Alla fine tutti scoprono le carte e si conta un giro alla volta. In ognuno valgono le carte migliori della squadra. La grande o la piccola senza puntate è una passata, e dà una pietra.
mus-lesson-close = Hai trentuno. { $seat_3 } ha puntato: accetta, e ascolta il conteggio.
mus-lesson-close-keys = { mus-lesson-to-say-yes }
mus-lesson-close-wrong = Con trentuno di mano vinci di sicuro. Potresti rilanciare, ma ora accetta e basta, per arrivare al conteggio.
mus-lesson-stones = Ogni cinque pietre si cambiano con un amarraco, per contarle meglio. Senti il punteggio.
mus-lesson-match = La prima squadra che arriva a quaranta, anche a metà del conteggio, vince un gioco. Di solito la partita va a chi ne vince tre.

mus-lesson-signs = I compagni si dicono le carte a gesti: sono i segni. Dicono sempre la verità, e gli avversari possono coglierli. Qui ognuno ha il suo suono.
mus-lesson-cut-to-sign = Di solito i segni si fanno dopo il taglio, quando le carte non cambiano più. Taglia, e fai attenzione a { $seat_2 }.
mus-lesson-cut-to-sign-keys = { mus-lesson-to-say-no }
mus-lesson-cut-to-sign-wrong = Con queste carte chiederesti mus, ma ora taglia, per vedere i segni.
mus-lesson-seen = Non serve che te li ricordi: puoi ripassare quelli che hai visto.
mus-lesson-sign = Ora fai sapere tu che cos'hai: fai il segno dei due assi.
mus-lesson-sign-keys = Premi { $key_signs }, e poi { $key_choose }.
mus-lesson-sign-wrong = Prima di parlare, fai il segno dei due assi.
mus-lesson-trust = La tua grande è scarsa, ma { $seat_2 } ha tre re, e valgono le carte migliori della squadra. Punta due pietre.
mus-lesson-trust-keys = { mus-lesson-to-bet }
mus-lesson-trust-wrong = Fidati del segno: i tre re di { $seat_2 } giocano anche per te. Punta due pietre.
mus-lesson-farewell = Ora sai giocare a mus. In partita, { $key_hint } ti dà un consiglio, e { $key_rules } apre le regole, con un glossario.
