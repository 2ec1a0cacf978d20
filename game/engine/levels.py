"""The levels and tempers of bots, which menus and files name without loading a bot."""

LEVELS = ("easy", "normal", "expert")
PRUDENT, BALANCED, BOLD = TEMPERS = ("prudent", "balanced", "bold")
