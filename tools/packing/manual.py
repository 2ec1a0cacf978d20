"""Converts the guides to HTML that a screen reader can walk by heading, list and table."""

import re
from pathlib import Path

from markdown_it import MarkdownIt

# Source, language, and name in the zip.
GUIDES = (
    ("guia.md", "es", "Manual en español.html"),
    ("guide.md", "en", "Manual in English.html"),
    ("guida.md", "it", "Manuale in italiano.html"),
)
_PAGE = """<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
:root {{ color-scheme: light dark; }}
body {{ font: 1.2rem/1.5 sans-serif; max-width: 48rem; margin: auto; padding: 1rem; }}
table {{ border-collapse: collapse; }}
th, td {{ border: 1px solid; padding: .3rem .6rem; text-align: left; }}
</style>
</head>
<body>
<main>
{body}</main>
</body>
</html>
"""


def write_manuals(docs: Path, folder: Path) -> None:
    for source, language, name in GUIDES:
        text = (docs / source).read_text("utf-8")
        body = MarkdownIt().enable("table").render(text)
        body = re.sub(r"<th\b", '<th scope="col"', body)
        title = text.partition("\n")[0].removeprefix("# ")
        (folder / name).write_text(_PAGE.format(language=language, title=title, body=body), "utf-8")
