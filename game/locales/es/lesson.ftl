lesson-state-begun = a medias
lesson-state-done = terminada
lesson-take-up = Seguir donde lo dejé
lesson-offer = ¿Sabes jugar, o te enseño?
lesson-offer-no = Sé jugar
lesson-offer-yes = Enséñame
lesson-heading = { $lesson }, capítulo { $number } de { $count }: { $chapter }.
lesson-press = Pulsa { $key }.
lesson-other-key = Ahora pulsa { $key }.
lesson-done-for-you = Esta vez lo hago yo por ti.
lesson-next-card = Ir a la siguiente carta
lesson-not-yet = Todavía no toca jugar.
lesson-leave = Dejar la lección
lesson-kept = Podrás seguir donde lo dejas.
lesson-chapter-done = Fin del capítulo
lesson-done = ¡Lección terminada!
lesson-next = Siguiente
lesson-again = Repetir el capítulo
lesson-play = Jugar una partida

## Each game has its own lessons.ftl.
## A step's own message holds its idea. "-keys" is left out for whoever uses the mouse.
## Each action's key is $key_NAME, and each seat's name $seat_N.
