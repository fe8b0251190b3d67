"""`oceano-cli play`, as a bot would use it."""

import json
import os
import re
import subprocess
import sys
import unittest

from harness import CLI, ISLAND, ITALIAN, TESTS, Case


class Protocol(Case):
    def test_start(self):
        state = self.play(ISLAND, "--first", 1).state
        self.assertEqual([state[key] for key in ("turn", "player", "phase", "reserve", "winner")],
                         [1, 1, "sail", 0, None])
        self.assertEqual(state["territories"]["1,1"], {"owner": None, "armies": 0})
        self.assertEqual(state["territories"]["b2"], {"owner": 1, "armies": 3})
        self.assertEqual(state["ships"], {"a1": [2, 1], "a2": [5, 3], "b1": [-3, 4], "b2": [0, 6]})

    def test_refused_lines_change_nothing(self):
        match = self.play(ISLAND, "--seed", 1)
        start = match.state
        for line in ["", " ", "jump", "state now", "place", "place 0,0 1", "attack a1 2,0 9",
                     "undo", "redo", "hint", "hint human", "save", f"save {self.folder}/no/file",
                     "%s%n", "sail a1 99999999999,0", b"pass\0", b"\xff\xfe",
                     "pass" + " " * 100_000]:
            self.assertTrue(match.send(line, ok=False)["error"])
        self.assertEqual(match.send("state")["state"], start)

    def test_lines_as_people_send_them(self):
        clean = self.run_cli("play", ISLAND, "--seed", 1, stdin=b"legal\npass\nhint easy\npass\n")
        self.assertEqual(len(clean.splitlines()), 5)
        untidy = b"\xef\xbb\xbfLegal \r\n\tPASS\r\nhint  Easy \npass"
        self.assertEqual(self.run_cli("play", ISLAND, "--seed", 1, stdin=untidy), clean)

    def test_seed(self):
        deals = [self.play("world", *seed).state for seed in [["--seed", 5]] * 2 + [[]] * 2]
        self.assertEqual(deals[0], deals[1])
        self.assertNotEqual(deals[2], deals[3])

    def test_attack_and_occupy(self):
        match = self.play(ISLAND, "--seed", 1, "--first", 0)
        match.send("pass")
        self.assertIn("attack a1 1,1 2", match.legal())
        self.assertEqual(match.send("attack a1 1,1 2")["dice"], {"attack": [], "defence": []})
        self.assertEqual(match.state["occupy"], {"from": "a1", "to": "1,1", "min": 1, "max": 2})
        self.assertEqual(match.legal(), ["occupy 2"])
        self.assertNotIn("occupy", match.send("occupy 2")["state"])
        dice = match.send("attack 2,2 1,2 2")["dice"]
        self.assertEqual((len(dice["attack"]), len(dice["defence"])), (2, 1))
        self.assertIn("dice", match.send("undo", ok=False)["error"])

    def test_only_the_player_on_turn_resigns(self):
        match = self.play(ISLAND, "--first", 0)
        match.send("resign 1", ok=False)
        self.assertEqual(match.send("resign 0")["state"]["winner"], 1)

    def test_undo_and_redo(self):
        match = self.play(ISLAND, "--seed", 1)
        before = match.state
        after = match.send(match.legal()[0])["state"]
        self.assertEqual(match.send("undo")["state"], before)
        self.assertEqual(match.send("redo")["state"], after)

    def test_only_the_players_view(self):
        match = self.play("world", "--seed", 987654321, "--ports", "--events", "--seats", 3)
        self.assertEqual((match.state["phase"], match.state["turn"]), ("deploy", 0))
        self.assertEqual(list(match.state["events"].values()), ["hidden"] * 5)
        self.assertEqual(match.state["ports"]["H"], {"territory": "india", "upgraded": False})
        objectives = {}
        while match.state["turn"] < 12:
            state = match.step()["state"]
            self.assertEqual(objectives.setdefault(state["player"], state["objective"]),
                             state["objective"])
            self.assertEqual(len(state["hand"]), state["players"][state["player"]]["cards"])
            self.assertNotRegex(json.dumps(state), "987654321|seed|secrets|generator")
        self.assertTrue(all(objectives[player] for player in range(3)))

    def test_laying(self):
        match = self.play("--lay", "--seed", 2)
        self.assertEqual(match.state["lay"]["tray"]["neutral"], [3, 3, 3, 2, 2, 2, 1, 1])
        match.send("lay neutral 9,9", ok=False)
        steps = []
        while match.state["phase"] == "lay":
            steps.append(match.state["lay"]["step"])
            match.step()
        self.assertEqual(list(dict.fromkeys(steps)), ["tiles", "ships", "tokens"])
        self.assertEqual(len(match.state["territories"]), 32 + 4)
        path = self.folder / "laid.oceano-map"
        path.write_text(json.dumps(match.send("map")["map"]))
        self.assertTrue(self.json("check", path)["valid"])

    def test_save_keeps_the_coming_dice(self):
        path = self.folder / "una partita %s.oceano-game"
        match = self.play("world", "--seed", 3, "--events")
        match.reach("occupy")
        match.send(f"save {path}")
        self.assertEqual(self.json("replay", path)["state"], match.state)
        report = self.json("replay", path, "--log")
        self.assertEqual(report["actions"], len(report["log"]))
        loaded = self.play(path)
        for _ in range(60):
            self.assertEqual(loaded.step(), match.step())

    def test_saves_are_the_same_in_every_locale(self):
        saves = []
        for env in {"LC_ALL": "C"}, ITALIAN:
            path = self.folder / f"{len(saves)}.oceano-game"
            self.run_cli("play", "--lay", "--seed", 1, "--events", env=env,
                         stdin=f"save {path}".encode())
            saves.append(path.read_bytes())
        self.assertEqual(*saves)

    def test_after_the_victory(self):
        match = self.play(ISLAND, "--seed", 4)
        match.reach("over")
        self.assertIn(match.state["victory"], ("home", "tokens"))
        self.assertEqual(match.legal(), [])
        for line in "pass", "hint hard", "undo":
            match.send(line, ok=False)

    def test_the_manuals_bot(self):
        page = (TESTS.parent / "docs" / "protocol.md").read_text("utf-8")
        bot = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
        path = os.path.dirname(CLI) + os.pathsep + os.environ["PATH"]
        for arguments in ["crossing"], ["--lay"], ["world", "--ports"]:
            output = subprocess.check_output([sys.executable, "-c", bot, *arguments, "--seed", "1"],
                                             env={**os.environ, "PATH": path}, text=True)
            self.assertRegex(output, r"^Player \d wins by \w+ in turn \d+\n$")


if __name__ == "__main__":
    unittest.main()
