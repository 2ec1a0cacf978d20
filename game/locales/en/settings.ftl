settings-percent = { $percent }%
settings-language = Language
settings-name = My name
settings-no-name = none
settings-ask-name = What is your name? You can leave it blank.
settings-keys = Keys
settings-wrap_menus = Menus wrap round
settings-wrap_menus-hint = After the last item comes the first again.
settings-lessons = Lessons
settings-last_played = Games last played
settings-address = The last table's address
settings-tokens = Seats at other tables
settings-lessons_offered = Lessons offered
settings-setups = Last table of each game
settings-welcomed = Welcome

settings-speech-page = Speech and braille
settings-speech = Who speaks
settings-speech-auto = My reader or the system's voice
settings-speech-builtin = The game's own voice
settings-speech-none = Nobody, only text on the screen
settings-voice = Voice
settings-voice_rate = Voice rate
settings-usual-voice = The usual one for this language
settings-finding-voices = I am looking for the others.
settings-voices-found =
    { $count ->
        [0] There are no other voices.
        [1] There is one more voice in the list.
       *[other] There are { $count } more voices in the list.
    }
settings-seat_voices = A voice for each player
settings-seat_voices-hint = Each speaks from their own place, with no name first. The pace with no waiting does not use them.
settings-seat_voices_offered = Voices offered
settings-genders = Each person's voice
settings-gender-woman = a woman's voice
settings-gender-man = a man's voice
settings-gender-neutral = a neutral voice
settings-seat-voices-offer = Would you like each player to speak in their own voice?
settings-seat-voices-offer-text = You will hear each from their own place, with no name first. You can change this in the speech settings.
settings-seat-voices-yes = Yes, a voice for each
settings-seat-voices-no = No, one voice for everything
settings-seat-voices-hear = Hear them first
settings-braille = Braille line
settings-braille-hint = Goes step by step, and puts the last move and your turn on one short line.
settings-typing_echo = Typing echo
settings-typing_echo-hint = Turn it off if your reader already says each letter.
settings-reader_speed = How fast my reader talks
settings-speed-text = The game needs this so as not to run ahead of your reader. It now allows for { $speed } letters a second.
settings-speed-listen = Measure it with a sentence
settings-speed-how = Choose this, listen to the sentence, and choose it again the moment it ends.
settings-speed-sample = Carmen plays the seven of coins and takes the three of cups and the four of clubs. Then Pablo plays the knight of swords, and here the sentence ends.
settings-speed-unlikely = That does not look like a good measurement, so nothing has changed.
settings-speed-set = Done: { $speed } letters a second.
settings-speed-slow = Slowly
settings-speed-normal = Normally
settings-speed-fast = Fast
settings-speed-faster = Very fast
settings-speed-fastest = Flat out

settings-play-page = Play
settings-pace = Pace
settings-pace-instant = No waiting
settings-pace-fast = Fast
settings-pace-normal = Normal
settings-pace-slow = Slow
settings-pace-step = Step by step, with a key
settings-narration = Narration
settings-narration-hint = Brisk gives the result and what decided it. Short also shortens each move.
settings-narration-full = Full
settings-narration-brisk = Brisk
settings-narration-short = Short
settings-capture_hints = Say what each card takes
settings-confirm_cards = Confirm each card or piece
settings-chatter = Table chatter
settings-chatter-hint = The computer's players talk in their own way and react to the game. At Mus they consult you before a large bet.
settings-wait_after_count = Wait after the count
settings-wait_after_count-hint = The next deal does not start until you ask for it.
settings-auto_signs = Make my señas for me
settings-confirm_forced = Confirm forced moves at Parchís

settings-sound-page = Sound
settings-sound = I listen with
settings-sound-headphones = Headphones
settings-sound-speakers = Speakers
settings-sound-mono = One ear or one speaker
settings-check = Check left and right
settings-check-left = Left.
settings-check-right = Right.
settings-sound_language = A sound for each card
settings-sound_language-hint = Each suit has its timbre, and each value its note.
settings-audio_device = Audio device
settings-default-device = the system's own
settings-volume = Overall volume
settings-volume_table = Volume of cards, dice and tokens
settings-volume_alerts = Volume of alerts
settings-volume_interface = Volume of menus
settings-volume_signs = Volume of señas
settings-volume_voice = Volume of the game's own voice

settings-screen-page = Screen
settings-theme = Colours
settings-theme-felt = Green felt
settings-theme-contrast = High contrast
settings-text_size = Text size
settings-animations = Animations

## The first run

settings-welcome = Welcome to Sobremesa
settings-welcome-language = There are just { $count ->
       *[3] three
        [4] four
    } questions. Move with the arrows or Tab, and choose with Enter. Which language would you like?
settings-welcome-speed = Your reader does not say when it has finished a line, and I do not want to run ahead of it. Pick a speed, or go to the top of the list to time it.
settings-welcome-listen = You will hear some cards on each side.
settings-welcome-sound = Did they sound first on the left and then on the right?
settings-welcome-headphones = Yes, on headphones
settings-welcome-speakers = Yes, on speakers
settings-welcome-mono = No, it all comes from one place
settings-welcome-again = Hear it again
