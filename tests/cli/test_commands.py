"""Every command but `play`, as a script would use it."""

import json
import os
import pty
import resource
import subprocess
import unittest
from xml.etree import ElementTree

from harness import CLI, ISLAND, ITALIAN, MAPS, TESTS, VERSION_1, Case

COMMANDS = """maps check odds simulate balance rebalance generate import review render puzzles solve
              replay play""".split()


class Usage(Case):
    def test_help_and_version(self):
        for command in COMMANDS:
            self.assertIn(f"  {command} ", self.run_cli("--help"))
            self.assertIn(f"oceano-cli {command}", self.run_cli(command, "--help"))
            self.assertEqual(self.run_cli(command, "--version"), self.run_cli("--version"))
        self.assertIn("--deck", self.run_cli("help", "play"))
        self.assertRegex(self.run_cli("--version"), r"^oceano-cli \d+\.\d+")

    def test_refusals(self):
        for line, reason in [
            ("", "Usage"),
            ("jump", "“jump” is not a command"),
            ("maps --colour", "--colour"),
            ("maps world", "too many"),
            ("check", "missing"),
            ("check atlantis", "built-in maps are"),
            ("check /", "folder"),
            ("odds 3 x", "DEFENDERS"),
            ("odds 4294967297 1", "1000000"),
            ("odds 3 3 --rule defence-dice=4", "2 or 3"),
            ("simulate world --players easy,human,easy", "computer players"),
            ("simulate world --players easy,clever", "clever"),
            ("simulate world --players " + ",".join(["easy"] * 7), "2 to 6"),
            ("simulate world --games 0", "--games"),
            ("simulate world --threads 0", "--threads"),
            ("simulate crossing --players easy,easy,easy", "two players"),
            ("generate --hexes 501", "500"),
            ("generate --style round", "round"),
            ("generate --symmetry twist", "twist"),
            ("rebalance italy", "duel"),
            ("balance skerry --seats 3", "two"),
            ("render world", "-o"),
            ("render world -o world.gif", "png"),
            ("render world -o missing/world.svg", "No such file or folder"),
            ("replay world", "world"),
            ("play", "--lay"),
            ("play world --lay", "--lay"),
            ("play world --seats 7", "--seats"),
            ("play world --seats 2 --rule goal=objectives", "three players"),
            ("play world --first 4", "--first"),
            ("play world --seed -1", "--seed"),
            ("play world --deck none", "none"),
            ("play crossing --ports", "Ports"),
        ]:
            with self.subTest(line):
                self.assertIn(reason, self.run_cli(*line.split(), status=2, cwd=self.folder))
        self.assertEqual(os.listdir(self.folder), [])

    def test_rules_without_effect_are_noted(self):
        for line in ["play"], ["simulate", "--games", "1"]:
            for rule in "rounds=3", "strategic-move=any":
                result = subprocess.run([CLI, *line, "world", "--rule", rule], input=b"",
                                        capture_output=True, check=True)
                self.assertIn(b"has no effect", result.stderr)

    def test_unknown_keys_of_a_deck_are_noted(self):
        deck = json.loads((VERSION_1 / "own.oceano-deck").read_text())
        deck["events"][0]["emblen"] = "fortress"
        path = self.folder / "misspelt.oceano-deck"
        path.write_text(json.dumps(deck))
        result = subprocess.run([CLI, "play", "world", "--deck", path], input=b"",
                                capture_output=True, check=True)
        self.assertRegex(result.stderr.decode(), "“emblen”.*“emblem”")

    def test_italian(self):
        self.assertIn("32,76", self.run_cli("odds", 3, 3, env=ITALIAN))
        self.assertIn("Il file o la cartella non esiste",
                      self.run_cli("check", "x.oceano-map", status=2, env=ITALIAN))
        for line in ["maps --json", "odds 3 3 --json",
                     "generate --hexes 24 --seed 1 --strong-games 2"]:
            self.assertEqual(self.run_cli(*line.split(), env=ITALIAN), self.run_cli(*line.split()))


class Maps(Case):
    def test_built_in_maps_are_valid(self):
        maps = {each["id"]: each for each in self.json("maps")}
        self.assertEqual(maps["world"]["mode"], "classic")
        for name in maps:
            self.assertTrue(self.json("check", name)["valid"], name)

    def test_borders(self):
        borders = self.json("check", "world")["borders"]
        self.assertEqual((len(borders), sum(map(len, borders.values()))), (42, 2 * 82))
        borders = self.json("check", ISLAND)["borders"]
        self.assertEqual(len(borders), 32)
        self.assertCountEqual(borders["0,0"], ["1,0", "0,1", "1,-1"])

    def test_faults(self):
        for path in (MAPS / "faulty").iterdir():
            report = self.json("check", path, status=1)
            self.assertFalse(report["valid"])
            self.assertNotIn("borders", report)
            self.assertIn(path.stem, [fault["code"] for fault in report["faults"]])
            for command in "play", "simulate", "balance":
                self.assertIn(path.stem, self.run_cli(command, path, status=1))

    def test_hostile_files_within_a_gigabyte(self):
        def cap_memory():
            # AddressSanitizer reserves terabytes of addresses.
            if "address" not in os.environ.get("OCEANO_SANITIZE", ""):
                resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))

        path = self.folder / "bad.oceano-map"
        for data, reason in [
            (b"", "empty"),
            (ISLAND.read_bytes()[:300], "cut off"),
            (b"[" * 200_000, "32"),
            (b" " * 40_000_000, "16 MB"),
            (b"[" + b"0," * 8_000_000 + b"0]", "object"),
            (ISLAND.read_text("utf-8").encode("latin-1"), "UTF-8"),
        ]:
            path.write_bytes(data)
            for line in ["check"], ["replay"], ["play"], ["play", "world", "--deck"]:
                self.assertIn(reason, self.run_cli(*line, path, status=2, preexec_fn=cap_memory))

    def test_generate(self):
        path = self.folder / "new.oceano-map"
        text = self.run_cli("generate", "--hexes", 20, "--seed", 5, "--style", "Bays",
                            "--symmetry", "mirror", "--strong-games", 2)
        path.write_text(text, "utf-8")
        report = self.json("check", path)
        self.assertEqual((report["valid"], len(report["borders"])), (True, 20))

    def test_names_stay_text(self):
        name = "Niccolò <b>&%s Perù/海"
        path = self.folder / "Perù.oceano-map"
        path.write_text(json.dumps({**json.loads(ISLAND.read_bytes()), "name": name}), "utf-16")
        self.assertIn(name, self.run_cli("check", path, env={"LC_ALL": "C"}))
        self.run_cli("render", path, "-o", self.folder / "Perù.svg", env={"LC_ALL": "C"})
        picture = ElementTree.parse(self.folder / "Perù.svg").getroot()
        self.assertIn(name, "".join(picture.itertext()))

    def test_render(self):
        for source in MAPS / "faulty" / "overlap.oceano-map", VERSION_1 / "duel.oceano-game":
            for suffix, start in ("png", b"\x89PNG"), ("svg", b"<?xml"), ("PDF", b"%PDF"):
                path = self.folder / f"picture.{suffix}"
                self.run_cli("render", source, "-o", path, "--width", 200)
                self.assertTrue(path.read_bytes().startswith(start))


class Figures(Case):
    def test_odds(self):
        self.assertAlmostEqual(self.json("odds", 17, 10)["conquest"], 0.5501, 4)
        self.assertAlmostEqual(self.json("odds", 5, 5, "--rule", "defence-dice=2")["conquest"],
                               0.506, 3)

    def test_simulate(self):
        for line in "crossing --players easy,random --events", "world --ports --events":
            results = [self.json("simulate", *line.split(), "--games", 30, "--threads", threads)
                       for threads in (1, 3)]
            for result in results:
                self.assertGreater(result.pop("seconds"), 0)
                self.assertEqual(sum(result["wins"]), 30 - result["unfinished"])
                self.assertEqual(sum(result["wins"]), sum(result["victories"].values()))
                self.assertGreater(result["rolls"], 30)
            self.assertEqual(*results)

    def test_progress_only_on_a_terminal(self):
        command = [CLI, "simulate", "world", "--games", "100000000", "--threads", "1"]
        ours, theirs = pty.openpty()
        with subprocess.Popen(command, stderr=theirs) as process, open(ours, "rb") as terminal:
            os.close(theirs)
            shown = terminal.read(30)
            process.kill()
        self.assertIn(b"Games played", shown)
        quiet = subprocess.run([*command[:4], "50"], capture_output=True, check=True)
        self.assertEqual(quiet.stderr, b"")

    def test_balance(self):
        report = self.json("balance", "crossing", "--games", 2000, "--strong-games", 4)
        self.assertEqual(list(report["levels"]), ["easy", "normal", "hard"])
        self.assertEqual(report["levels"]["easy"]["wins"], report["wins"])
        self.assertEqual(sum(report["wins"]) + report["unfinished"], 2000)
        self.assertEqual(max(report["heat"].values()), 1)
        few = ["balance", "italy", "--games", 20, "--strong-games", 2]
        self.assertIn("check by play", self.run_cli(*few))
        self.assertIn("ports", self.json(*few)["victories"])
        report = self.json(*few, "--seats", 3, "--no-ports")
        self.assertEqual((len(report["wins"]), list(report["victories"])[0]), (3, "objective"))
        self.assertNotIn("ports", report["victories"])

    def test_rebalance_keeps_the_land(self):
        def land(text):
            return [tile["hexes"] for tile in json.loads(text)["tiles"]]

        done = subprocess.run([CLI, "rebalance", ISLAND, "--strong-games", "2"],
                              capture_output=True, check=True, text=True)
        self.assertEqual(land(done.stdout), land(ISLAND.read_bytes()))
        self.assertIn("check by play", done.stderr)

    def test_review_adds_up(self):
        path = self.folder / "passive.oceano-game"
        subprocess.run([CLI, "play", "skerry", "--seed", "1", "--first", "0"],
                       check=True, text=True,
                       input=f"pass\npass\npass\nresign 1\nsave {path}\n", capture_output=True)
        review = self.json("review", path)
        self.assertEqual(review["end"], [1, 0])
        total = review["start"][0] + sum(event["change"][0] for event in review["events"])
        self.assertAlmostEqual(total, 1)
        self.assertTrue(any("better" in event for event in review["events"]))
        self.assertIn("Remainder", self.run_cli("review", path))


class Manual(Case):
    def test_every_option_is_described(self):
        root = TESTS.parent
        pages = [root / "docs/cli.md", *(root / "app/cli/man").rglob("*.6")]
        self.assertEqual(len(pages), 3)
        for command in COMMANDS:
            words = self.run_cli(command, "--help").replace("=", " ").split()
            options = [word for word in words if word.startswith("--")
                       and not word.startswith(("--help", "--output"))]
            for page in pages:
                text = page.read_text("utf-8").replace("\\-", "-")
                for word in command, *options:
                    self.assertIn(word, text, page)


if __name__ == "__main__":
    unittest.main()
