"""Runs the oceano-cli that $OCEANO_CLI names."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

CLI = os.environ["OCEANO_CLI"]
TESTS = Path(__file__).resolve().parent.parent
MAPS = TESTS / "data" / "maps"
ISLAND = MAPS / "island.oceano-map"
VERSION_1 = TESTS / "formats" / "version-1"
ITALIAN = {"LANGUAGE": "it"}


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="le città ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def run_cli(self, *arguments, status=0, stdin=b"", env=None, **options):
        """Returns the output, or the errors if the status that it must have is not 0."""
        result = subprocess.run([CLI, *map(str, arguments)], input=stdin, capture_output=True,
                                env={**os.environ, **(env or {})}, check=False, **options)
        self.assertEqual(result.returncode, status, result.stderr)
        return (result.stderr if status and "--json" not in arguments else result.stdout).decode()

    def json(self, *arguments, **options):
        return json.loads(self.run_cli(*arguments, "--json", **options))

    def play(self, *arguments):
        return Match(self, arguments)


class Match:
    """A conversation with `oceano-cli play`."""

    def __init__(self, case, arguments):
        self.case = case
        self.process = subprocess.Popen([CLI, "play", *map(str, arguments)],
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        case.addCleanup(self.close)
        self.state = json.loads(self.process.stdout.readline())["state"]

    def close(self):
        self.case.assertEqual(self.process.communicate()[0], b"")
        self.case.assertEqual(self.process.returncode, 0)

    def send(self, line, ok=True):
        self.process.stdin.write((line if isinstance(line, bytes) else line.encode()) + b"\n")
        self.process.stdin.flush()
        reply = json.loads(self.process.stdout.readline())
        self.case.assertIs(reply["ok"], ok, (line, reply.get("error")))
        self.state = reply.get("state", self.state)
        return reply

    def legal(self):
        return self.send("legal")["legal"]

    def step(self):
        return self.send(self.send("hint easy")["action"])

    def reach(self, phase):
        while self.state["phase"] != phase:
            self.step()
