"""Validates the files that tie the game into a desktop, and the command line without a display.

Usage: test_desktop.py OCEANO DESKTOP METAINFO MIME MANIFEST MANUAL...
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

OCEANO, DESKTOP, METAINFO, MIME, MANIFEST, *MANUALS = sys.argv[1:]
LANG = "{http://www.w3.org/XML/1998/namespace}lang"


def run(*command, **env):
    base = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY")}
    return subprocess.run(command, env=base | env, capture_output=True, text=True, check=False)


class DesktopFiles(unittest.TestCase):
    def assert_translated(self, path, *tags):
        for tag in tags:
            elements = [e for e in ElementTree.parse(path).iter() if e.tag.split("}")[-1] == tag]
            italian = [e for e in elements if e.get(LANG) == "it"]
            self.assertTrue(italian, tag)
            self.assertEqual(len(elements), 2 * len(italian), tag)

    def test_desktop_file(self):
        result = run("desktop-file-validate", DESKTOP)
        self.assertEqual((result.returncode, result.stdout), (0, ""))
        text = Path(DESKTOP).read_text(encoding="utf-8")
        for key in ("GenericName", "Comment", "Keywords"):
            self.assertIn(f"\n{key}[it]=", text)

    def test_metainfo(self):
        result = run("appstreamcli", "validate", "--no-net", "--no-color", METAINFO)
        self.assertIn("Validation", result.stdout)
        # The project has no public address to give.
        faults = set(re.findall(r"^\s*[EW]: \S+ (\S+)", result.stdout, re.M))
        self.assertEqual(faults - {"url-homepage-missing"}, set())
        self.assert_translated(METAINFO, "summary", "p", "li")

    def test_metainfo_names_this_release(self):
        release = ElementTree.parse(METAINFO).find("releases/release").get("version")
        self.assertEqual(run(OCEANO, "--version").stdout, f"oceano {release}\n")

    def test_files_get_types_that_the_game_opens(self):
        self.assert_translated(MIME, "comment")
        with tempfile.TemporaryDirectory() as data:
            packages = Path(data, "mime", "packages")
            packages.mkdir(parents=True)
            shutil.copy(MIME, packages)
            result = run("update-mime-database", packages.parent, XDG_DATA_HOME=data)
            self.assertEqual((result.returncode, result.stderr), (0, ""))
            for kind in ("map", "game"):
                file = Path(data, f"a.oceano-{kind}")
                file.write_text("{}")
                info = run("gio", "info", "-a", "standard::content-type", file,
                           XDG_DATA_HOME=data, GIO_USE_VFS="local")
                self.assertIn(f"application/x-oceano-{kind}", info.stdout)
                self.assertIn(f"application/x-oceano-{kind};", Path(DESKTOP).read_text("utf-8"))

    def test_flatpak_manifest_matches_the_desktop_file(self):
        manifest = json.loads(Path(MANIFEST).read_text())
        self.assertEqual(manifest["id"] + ".desktop", Path(DESKTOP).name)
        self.assertEqual(manifest["command"], Path(OCEANO).name)
        # Otherwise Flatpak installs only the desktop's language, and Preferences offers both.
        self.assertIs(manifest["separate-locales"], False)

    def test_manuals_cover_every_option(self):
        options = set(re.findall(r"--[a-z]+", run(OCEANO, "--help-all").stdout))
        self.assertIn("--seed", options)
        for manual in MANUALS:
            result = run("man", "--warnings", "-E", "UTF-8", "-l", manual, MANWIDTH="200")
            self.assertEqual((result.returncode, result.stderr), (0, ""))
            self.assertEqual(options - set(re.findall(r"--[a-z]+", result.stdout)), set())


class CommandLine(unittest.TestCase):
    def test_help_in_both_languages(self):
        for language, word in (("en", "saved match"), ("it", "partita salvata")):
            result = run(OCEANO, "--help", LANGUAGE=language, LC_ALL="C")
            self.assertEqual((result.returncode, result.stderr), (0, ""))
            self.assertIn(word, result.stdout)
            self.assertIn("--seed", result.stdout)

    def test_misuse(self):
        for arguments, cause in (
            (["--nonsense"], "--nonsense"),
            (["a", "b"], "Only one"),
            (["--map", "world", "--lay"], "Only one"),
            (["--players", "human,easy"], "--map"),
            (["--edit", "world", "--ports"], "--edit"),
            (["--map", "world", "--players", "human,wizard"], "wizard"),
            (["--map", "world", "--seed", "x"], "--seed"),
            (["--map", "world", "--rule", "luck=1"], "luck"),
        ):
            with self.subTest(arguments):
                result = run(OCEANO, *arguments)
                self.assertEqual((result.returncode, result.stdout), (2, ""))
                self.assertIn(cause, result.stderr)

    def test_no_display(self):
        result = run(OCEANO, GDK_BACKEND="x11")
        self.assertEqual(result.returncode, 1)
        self.assertIn("no display", result.stderr)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
