"""Rejects Markdown files that hold a marker of unfinished work. checkpost.py describes the library."""

import checkpost

with checkpost.start() as check:
    marker = check.config.get("marker", "TODO")
    for file in check.glob("**/*.md"):
        for number, line in enumerate(file.read_text().split("\n"), start=1):
            if marker in line:
                check.error("text.unfinished", f"{file.name} still says {marker}.", path=file.path, line=number,
                            fix="Finish the text, and remove the marker.")
