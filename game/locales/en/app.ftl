app-name = Sobremesa
app-tagline =
    The family's games,
    by ear and by eye
app-no-such-key = That key does nothing here. { $help } gives help.
app-nothing-said = Nothing has been said yet.
app-all-text-fits = All the text is already on the screen.
app-volume = Volume { $volume }.
app-full-screen = Full screen.
app-windowed = In a window.
app-no-audio = No audio device was found, so the game goes on without sounds.
app-audio-back = Sound is back.
app-no-speech = No screen reader or voice is answering, so everything is shown in writing.
app-no-window = The window cannot be opened: { $reason }
app-fatal = Sobremesa cannot go on, because of an unexpected fault: { $reason }. The details are in { $log }.
app-report-saved = The result is in { $path }.
app-fault =
    { $logged ->
        [1] Something unexpected went wrong. Your match, if you had one, is under Continue. The details are in { $log }.
       *[0] Something unexpected went wrong, and the details could not be written down.
    }
