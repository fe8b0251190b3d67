"""The game as a process: what one start leaves for the next, however it ends.

Usage, under with-display: test_process.py OCEANO OCEANO-CLI
"""

import os
import resource
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

OCEANO, CLI = sys.argv[1:]
PATIENCE = 120


class Process(unittest.TestCase):
    def setUp(self):
        home = tempfile.TemporaryDirectory(prefix="perù ")
        self.addCleanup(home.cleanup)
        self.home = Path(home.name)
        self.settings = self.home / "oceano" / "settings.ini"
        self.settings.parent.mkdir()

    def start(self, *arguments, preexec_fn=None, **env):
        folders = {"XDG_CONFIG_HOME": str(self.home), "XDG_DATA_HOME": str(self.home)}
        process = subprocess.Popen(
            [OCEANO, *arguments], stderr=subprocess.PIPE, text=True, preexec_fn=preexec_fn,
            env=os.environ | folders | {"GSETTINGS_BACKEND": "keyfile"} | env)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.1)

    def await_window(self, process, title):
        search = ["xdotool", "search", "--all", "--onlyvisible", "--pid", str(process.pid),
                  "--name", title]
        self.until(lambda: self.assertIsNone(process.poll())
                   or subprocess.run(search, capture_output=True, check=False).stdout)

    def assert_ends_quietly(self, process):
        process.terminate()
        self.assertEqual((process.wait(PATIENCE), process.stderr.read()), (0, ""))

    def matches(self):
        return list(self.home.glob("oceano/matches/*.oceano-game"))

    def test_two_copies_keep_their_own_language_and_match(self):
        arguments = ("--map", "world", "--players", "easy,easy,easy")
        english, italian = self.start(*arguments), self.start(*arguments, LANGUAGE="it", LC_ALL="C")
        self.await_window(english, "^World")
        self.await_window(italian, "^Mondo")
        self.until(lambda: len(self.matches()) == 2)
        self.assert_ends_quietly(english)
        self.assertIn("window-size", self.settings.read_text())

        italian.send_signal(signal.SIGKILL)
        italian.wait(PATIENCE)
        for match in self.matches():
            subprocess.run([CLI, "replay", match], check=True, capture_output=True)

    def test_preferences_hold_when_nothing_can_be_written(self):
        saved = "[Oceano]\nlanguage='it'\n"
        self.settings.write_text(saved)
        process = self.start("--edit", "world",
                             preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)))
        self.await_window(process, "Mondo")
        self.assert_ends_quietly(process)
        self.assertEqual(self.settings.read_text(), saved)

    def test_no_session_bus(self):
        process = self.start(DBUS_SESSION_BUS_ADDRESS="disabled:")
        self.await_window(process, "^Oceano$")
        self.assert_ends_quietly(process)


if __name__ == "__main__":
    os.environ.pop("GTK_A11Y", None)
    unittest.main(argv=sys.argv[:1])
