app-name = Sobremesa
app-tagline =
    Los juegos de la familia,
    de oído y a la vista
app-no-such-key = Esa tecla no hace nada aquí. { $help } da la ayuda.
app-nothing-said = Todavía no he dicho nada.
app-all-text-fits = Todo el texto está ya a la vista.
app-volume = Volumen { $volume }.
app-full-screen = Pantalla completa.
app-windowed = En ventana.
app-no-audio = No encuentro ningún dispositivo de audio: se juega sin sonidos.
app-audio-back = Ha vuelto el sonido.
app-no-speech = No hay lector de pantalla ni voz que responda: todo se muestra por escrito.
app-no-window = No se puede abrir la ventana: { $reason }
app-fatal = Sobremesa no puede seguir por un fallo inesperado: { $reason }. Los detalles están en { $log }.
app-report-saved = El resultado está en { $path }.
app-fault =
    { $logged ->
        [1] Ha habido un fallo inesperado. La partida, si la había, sigue en Continuar. Los detalles están en { $log }.
       *[0] Ha habido un fallo inesperado y no he podido anotar los detalles.
    }
