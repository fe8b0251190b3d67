"""Reads the start page, the record and a puzzle as a screen reader would: through AT-SPI alone.

Usage: test_screen_reader.py OCEANO RECORD
"""

import os
import shutil
import subprocess
import sys
import time
import unittest
from pathlib import Path

import pyatspi
from gi.repository import GLib

PATIENCE = 120  # seconds


class ScreenReaderTest(unittest.TestCase):
    def find(self, name, description=""):
        def matches(node):
            return node.name == name and description in node.description

        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline and self.program.poll() is None:
            try:
                nodes = pyatspi.findAllDescendants(pyatspi.Registry.getDesktop(0), matches)
            except GLib.Error:  # An object went away while it was being read.
                nodes = []
            if nodes:
                return nodes[0]
            time.sleep(0.2)
        self.fail(f"waited in vain for “{name}”, “{description}”")

    def start(self, *arguments: str) -> None:
        self.program = subprocess.Popen([PROGRAM, *arguments],
                                        env={**os.environ, "G_DEBUG": "fatal-warnings"})
        self.addCleanup(self.program.wait)
        self.addCleanup(self.program.terminate)

    def test_puzzle(self) -> None:
        self.start("landing-1")
        self.find("Win in this turn")
        self.find("Do Not Sail").queryAction().doAction(0)
        self.find("That gives up 86 points of your chance")
        self.find("Try Again").queryAction().doAction(0)
        self.find("Win in this turn")

    def test_start_page_and_record(self) -> None:
        folder = Path(os.environ["XDG_DATA_HOME"], "oceano")
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copy(RECORD, folder)
        self.start()

        self.assertEqual(self.find("Classic").getRole(), pyatspi.ROLE_PUSH_BUTTON)
        self.find("Classic").queryAction().doAction(0)
        self.find("Goal: Secret objectives")
        self.find("Your Record").queryAction().doAction(0)
        self.find("Rating", "1000")
        self.find("All Matches", "Won 0, lost 1")


if __name__ == "__main__":
    PROGRAM, RECORD = (os.path.abspath(path) for path in sys.argv[1:3])
    unittest.main(argv=sys.argv[:1])
