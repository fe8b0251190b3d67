"""Plays a turn of the real program the way a screen reader would: through AT-SPI alone."""

import os
import re
import subprocess
import sys
import time
import unittest

import pyatspi
from gi.repository import GLib

PATIENCE = 120  # seconds


def walk(node):
    yield node
    for child in node:
        if child is not None:
            yield from walk(child)


class ScreenReaderTest(unittest.TestCase):
    def setUp(self):
        self.heard = []
        # Before GTK could announce, news was the description of whatever had the focus.
        for event in ("object:property-change:accessible-description", "object:announcement"):
            pyatspi.Registry.registerEventListener(self.hear, event)
        self.program = subprocess.Popen(
            [PROGRAM, "--map", MAP, "--players", "human,human", "--first", "0", "--seed", "1"],
            env={**os.environ, "G_DEBUG": "fatal-warnings"},
        )
        self.addCleanup(self.program.wait)
        self.addCleanup(self.program.terminate)

    def hear(self, event):
        if isinstance(event.any_data, str):
            self.heard.append(event.any_data)

    def wait_for(self, what, look):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            # A warning is fatal to the program.
            self.assertIsNone(self.program.poll(), "the program ended")
            while GLib.MainContext.default().iteration(False):
                pass
            try:
                found = look()
            except GLib.Error:  # an object went away while it was being read
                found = None
            if found is not None:
                return found
            time.sleep(0.05)
        self.fail(f"waited in vain for {what}; heard {self.heard[-8:]}")

    def find(self, name, description=""):
        def look():
            for application in pyatspi.Registry.getDesktop(0):
                for node in walk(application):
                    if (
                        re.match(name, node.name)
                        and description in node.name + node.description
                        and node.getRole() in (pyatspi.ROLE_PUSH_BUTTON, pyatspi.ROLE_TOGGLE_BUTTON)
                    ):
                        return node
            return None

        return self.wait_for(f"“{name}”, “{description}”", look)

    def press(self, name, description=""):
        self.assertTrue(self.find(name, description).queryAction().doAction(0))

    def listen_for(self, pattern):
        self.wait_for(pattern, lambda: next((s for s in self.heard if re.search(pattern, s)), None))
        self.heard.clear()

    def test_turn(self):
        self.find(r"A1\b.*0 armies.*token")
        self.press(r"C6\b.*3 armies")
        self.listen_for("Only ships sail")

        self.press("Ship 1", "Can be chosen")
        self.press("Berth", "Possible destination")
        self.listen_for("Red.*[Aa]ttack")

        self.press(r"C2\b", "Can be chosen")
        self.press(r"C3\b", "Can be attacked")
        self.listen_for(r"Chance of conquest: 75%")
        self.press("Roll$")
        self.listen_for(r"C3.*\d, \d against \d")
        self.press("Move 2 Armies")
        self.find(r"C3\b.*Red.*2 armies")
        self.press("End Attacks")
        self.listen_for("[Ss]trategic move")

        self.press(r"C1\b", "Can be chosen")
        self.press(r"C3\b")
        self.press("Move 1 Army")
        self.listen_for("Yellow.*[Rr]einforce")
        self.find(r"C3\b.*Red.*3 armies")
        self.press("Begin the Turn")

        self.press(r"C6\b", "Can be chosen")
        self.find(r"C6\b.*Yellow.*4 armies")


if __name__ == "__main__":
    PROGRAM, MAP = (os.path.abspath(path) for path in sys.argv[1:3])
    unittest.main(argv=sys.argv[:1])
