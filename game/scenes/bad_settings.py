"""Names the stored settings that cannot be used, once."""

from game.registry import GAMES
from game.scenes.plan import WITH_GUESTS, last_plan
from game.ui.app import App


def report_bad_settings(app: App) -> None:
    words, keys, stored = app.words, app.keymap.rejected, app.settings.setups
    setups = {
        game + suffix: game
        for game in GAMES
        for suffix in ("", WITH_GUESTS)
        if game + suffix in stored and not last_plan(game, stored, suffix)
    }
    names = [
        *(words.phrase(f"settings-{name}") for name in app.settings_file.rejected),
        *(words.phrase("saves-bad-key", action=action.label(words)) for action in keys),
        *(
            words.phrase("saves-bad-setup", game=words(f"{game}-name"))
            for game in dict.fromkeys(setups.values())
        ),
    ]
    if names:
        app.notify(words("saves-bad-settings", names=words.listing(names), count=len(names)))
        app.settings_file.forget_rejected([action.id for action in keys], setups)
