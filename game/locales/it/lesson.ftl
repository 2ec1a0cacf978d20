lesson-state-begun = a metà
lesson-state-done = finita
lesson-take-up = Riprendi da dove ero
lesson-offer = Sai già giocare, o ti insegno?
lesson-offer-no = So giocare
lesson-offer-yes = Insegnami
lesson-heading = { $lesson }, capitolo { $number } di { $count }: { $chapter }.
lesson-press = Premi { $key }.
lesson-other-key = Ora premi { $key }.
lesson-done-for-you = Stavolta lo faccio io per te.
lesson-next-card = Vai alla carta successiva
lesson-not-yet = Non è ancora il momento di giocare.
lesson-leave = Lascia la lezione
lesson-kept = Potrai riprendere da qui.
lesson-chapter-done = Fine del capitolo
lesson-done = Lezione finita!
lesson-next = Avanti
lesson-again = Ripeti il capitolo
lesson-play = Gioca una partita

## Each game has its own lessons.ftl.
## A step's own message holds its idea. "-keys" is left out for whoever uses the mouse.
## Each action's key is $key_NAME, and each seat's name $seat_N.
