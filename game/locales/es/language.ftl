### Una lengua que un jugador añade o corrige.

language-place =
    { $line ->
        [0] { $file }
       *[other] { $file }, línea { NUMBER($line, useGrouping: 0) }
    }
language-fault =
    { $kind ->
        [encoding] { language-place }: no está en UTF-8. Ábrelo con el Bloc de notas, y en «Guardar como» elige esa codificación.
        [unreadable] { language-place }: no se puede leer.
        [facts] { language-place }: no sirve tal como está ({ $detail }).
        [syntax] { language-place }: no se entiende lo que empieza por «{ $detail }». Mira las llaves y la sangría.
        [twice] { language-place }: { $message } ya estaba escrito antes, y vale el primero.
        [unknown] { language-place }: el juego no tiene ningún mensaje llamado { $message }.
        [quote] { language-place }: { $message } cita { $detail }, que no existe o es él mismo. Las variables llevan un dólar delante.
        [variable] { language-place }: { $message } no recibe la variable ${ $detail }.
        [left-out] { language-place }: a { $message } le falta la variable ${ $detail }.
       *[missing] Falta { $message }. En español está en { language-place }.
    }
language-fault-tab = { language-place }: hay un tabulador, y el mensaje que lo lleva no se usa. Cámbialo por espacios.
language-fault-space = { language-place }: hay un espacio especial, de los que vienen al copiar de una web, y el mensaje que lo lleva no se usa. Bórralo y escribe uno normal.
language-fault-fails = { language-place }: { $message } falla al decirlo, y no se usa ({ $detail }).
language-fault-circle = { language-place }: { $message } cita { $detail }, y las citas dan vueltas sin acabar nunca.
language-fault-blank = { language-place }: { $message } se queda en blanco, y no se usa.
language-fault-form = { language-place }: { $message } tiene una forma .{ $detail }, que no se dice nunca. El juego usa .short y .touch.
language-fault-case = { language-place }: en { $message }, el caso [{ $detail }] no se elige nunca. Los que puede recibir son: { $allowed }.
language-fault-case-of-number = { language-place }: en { $message }, el caso [{ $detail }] no se elige nunca. Ahí va un número entero, o un plural de esta lengua: { $allowed }.
language-fault-case-of-text = { language-place }: en { $message }, el caso [{ $detail }] no se elige nunca, porque esa variable es un texto y no un número.
language-fault-case-taken = { language-place }: en { $message }, el caso [{ $detail }] no se elige nunca, porque otro se le adelanta. Vale el primero que encaja.
language-fault-long-name = { language-place }: en { $message }, «{ $detail }» pasa de { $allowed } letras, y no se usa como nombre.
language-fault-few-names = { language-place }: una mesa puede necesitar { $allowed } nombres distintos, separados por comas, y { $message } da { $detail }. Los demás serán los del juego.
language-fault-key = { language-place }: no conozco la clave { $message }, y no se usa. Ahí pueden ir: { $allowed }.
language-fault-misplaced = { language-place }: { $message } está fuera de su sitio, y no se usa. Ponla justo debajo de [names].
language-fault-table = { language-place }: { $message } no se usa, porque tiene que ser un apartado: escribe [{ $message }], y sus claves debajo.
language-fault-value = { language-place }: { $message } no admite «{ $detail }», y no se usa. Mira cómo va en el language.toml de una lengua nueva.
language-fault-choice = { language-place }: { $message } no admite «{ $detail }», y no se usa. Puede ser: { $allowed }.
language-summary = Mensajes escritos: { $written }, de ellos sin cambiar: { $untouched }. Faltan: { $missing }. Fallos: { $faults }.
language-started = He creado { $path }. Empieza por { $notes }, y comprueba tu trabajo con: sobremesa language check { $code }
language-notes =
    Para quien traduce Sobremesa

    Cada archivo .ftl de esta carpeta tiene mensajes. Ábrelos con el Bloc de notas y guárdalos en UTF-8.
    El juego los lee al arrancar. Elige tu lengua en Ajustes.
    Lo que falte o esté mal se dice como venía en el juego, así que puedes probar desde el primer mensaje.

    Cambia solo lo que hay a la derecha del signo igual.
    Lo que va entre llaves con un dólar, como { "{ $name }" }, lo rellena el juego. Puedes moverlo, pero no traducirlo.
    Entre corchetes van los casos de un mensaje: [me] es quien escucha, [us] su equipo, y el que lleva asterisco, cualquier otro. No los traduzcas.
    Las líneas que siguen a la primera de un mensaje empiezan con espacios.
    La frase marcada con .short es la de la narración breve, y la de .touch, la del móvil. Puedes borrarlas.
    Una línea que empieza por # no cuenta. Si corriges una lengua del juego vienen todas así: quita el # y su espacio solo en los mensajes que cambies.

    Todo se va a oír. Escribe como se habla en la mesa, con lo importante al principio.
    Empieza por menu.ftl, table.ftl, card.ftl y el table.ftl de tu juego favorito.
    En language.toml están el nombre de la lengua y su voz.

    Para ver qué falta y qué falla: sobremesa language check { $code }
language-unreadable =
    { $count ->
        [1] No puedo usar un archivo de esta lengua.
       *[other] No puedo usar { $count } archivos de esta lengua.
    } { $faults }
