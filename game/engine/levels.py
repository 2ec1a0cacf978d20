"""The names of the bots' levels and tempers, for menus and files that load no bot."""

LEVELS = ("easy", "normal", "expert")
PRUDENT, BALANCED, BOLD = TEMPERS = ("prudent", "balanced", "bold")
