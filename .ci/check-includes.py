#!/usr/bin/env python3
"""Checks that folders include one another in one direction, and that private headers stay home."""

import re
import subprocess
import sys
from pathlib import PurePosixPath
from typing import Iterator

# A folder may include only those before it. docs/architecture.md says what each one is for.
FOLDERS = """
    engine/base engine/json engine/map engine/rules engine/game engine/story
    engine/ai/odds engine/ai/common engine/ai/heuristic engine/ai/eval engine/ai/graph
    engine/ai/search engine/ai
    engine/analysis engine/mapgen engine/formats engine/import engine/storage
    ui/render app/cli
    ui/settings ui/sound ui/board ui/dialogs ui/panels ui/import ui/decks
    editor/model editor/view
    app/help app/match app/puzzles app/record app/start app/shell
""".split()

INCLUDE = re.compile(r'^#include "(.+/.+)"', re.MULTILINE)


def folder_of(path: str) -> str:
    return str(PurePosixPath(path).parent)


def problems_of(path: str) -> Iterator[str]:
    """Yields what is wrong with one file's includes. A test may look inside what it tests."""
    folder = folder_of(path)
    is_test = path.startswith("tests/")
    if not is_test and folder not in FOLDERS:
        yield f"its folder is not listed in {sys.argv[0]}"
        return
    with open(path, encoding="utf-8") as file:
        headers = INCLUDE.findall(file.read())
    for header in headers:
        home = folder_of(header)
        if home == folder or is_test:
            continue
        if header.endswith("-private.h"):
            yield f"{header} is private to its folder"
        elif home not in FOLDERS[: FOLDERS.index(folder)]:
            yield f"{header} is not in a folder below this one"


def main() -> int:
    listing = subprocess.run(["git", "ls-files", "*.c", "*.h"], capture_output=True, text=True,
                             check=True)
    problems = [f"{path}: {problem}" for path in listing.stdout.splitlines()
                for problem in problems_of(path)]
    print("\n".join(problems) or "Every include points downwards.")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
