"""The rule options, a map's own rules and the puzzles, through the command line."""

import json
import unittest

from harness import ISLAND, TESTS, Case

WORLD = TESTS.parent / "data" / "maps" / "world.oceano-map"


def idle(match):
    """Makes the last legal action, which never attacks."""
    return match.send(match.legal()[-1])


class Tournament(Case):
    def test_to_the_closing_roll(self):
        match = self.play("world", "--seed", 1, "--rule", "rounds=2", "--rule", "preset=tournament")
        self.assertGreaterEqual(len(match.state["objective"]["hold"]), 20)
        while match.state["phase"] != "over":
            self.assertEqual("closing" in match.state, match.state["turn"] > 4)
            self.assertNotIn("scores", match.state)
            before = match.state
            reply = idle(match)
            self.assertEqual("closing_roll" in reply,
                             before["turn"] >= 8 and before["phase"] == "fortify")
        self.assertLessEqual(sum(reply["closing_roll"]), before["closing"]["threshold"])
        self.assertEqual(match.state["victory"], "points")
        self.assertEqual(match.state["scores"][match.state["winner"]], max(match.state["scores"]))

    def test_clock(self):
        match = self.play("world", "--seed", 1, "--rule", "goal=tournament", "--rule", "minutes=90")
        match.send("time", ok=False)
        while match.state["turn"] == 0:
            idle(match)
        self.assertNotIn("time", match.legal())
        match.send("time")
        match.send("time", ok=False)
        match.send("draw", ok=False)
        while "closing" not in match.state:
            idle(match)
        self.assertEqual(match.state["turn"], 5)
        match.send(f"save {self.folder / 'clock.oceano-game'}")
        self.assertEqual(self.json("replay", self.folder / "clock.oceano-game")["state"],
                         match.state)

    def test_choosing(self):
        match = self.play("world", "--first", 2, "--rule", "deal=choose")
        self.assertEqual((match.state["phase"], len(match.legal())), ("choose", 42))
        self.assertEqual(match.send("claim siam")["state"]["territories"]["siam"],
                         {"owner": 2, "armies": 1})

    def test_refusals(self):
        for line, reason in [("world --rule minutes=5", "tournament"),
                             ("crossing --rule garrison=2", "classic game only"),
                             ("world --rule hand-cap=1", "3 to 100"),
                             ("world --ports --no-ports", "contradict"),
                             ("--lay --tiles 1,1,1/1,1,1/0,9,9", "grey triangle")]:
            self.assertIn(reason, self.run_cli("play", *line.split(), status=2))

    def test_own_tiles(self):
        state = self.play("--lay", "--tiles", "1,1,0/1,0,1/3,2,1,1,2").state
        self.assertEqual(state["lay"]["tray"],
                         {"a": [3, 2], "b": [3, 1], "neutral": [3] * 5 + [2, 2, 1]})
        self.assertEqual(state["lay"]["shapes"]["neutral"],
                         {"triangle": 2, "line": 1, "bend": 2, "pair": 2, "single": 1})


class MapRules(Case):
    def write(self, source, **fields):
        path = self.folder / "own.oceano-map"
        path.write_text(json.dumps({**json.loads(source.read_text()), "version": 2, **fields}))
        return path

    def test_defaults_and_overrides(self):
        path = self.write(WORLD, rules={"ports": True, "events": True,
                                        "goal": "tournament", "minutes": 5})
        state = self.play(path).state
        self.assertEqual((len(state["ports"]), len(state["events"])), (8, 5))
        self.assertIn("hold", state["objective"])
        state = self.play(path, "--no-ports", "--no-events", "--rule", "goal=world").state
        self.assertEqual((state["ports"], state["events"], state["objective"]), ({}, {}, None))

    def test_position_ignores_first(self):
        path = self.write(ISLAND, position={"player": 1, "phase": "attack", "reserve": 0})
        state = self.play(path, "--first", 0).state
        self.assertEqual((state["turn"], state["player"], state["phase"]), (1, 1, "attack"))


class Puzzles(Case):
    def test_solve_a_listed_puzzle(self):
        puzzles = self.json("puzzles")
        self.assertGreaterEqual(len(puzzles), 60)
        first = puzzles[0]
        solution = self.json("solve", first["id"])
        self.assertAlmostEqual(solution["chance"], first["chance"], places=5)
        self.assertTrue(self.json("check", first["id"])["valid"])
        self.play(first["id"]).send(solution["action"])
        self.assertNotIn(first["id"], [each["id"] for each in self.json("maps")])

    def test_a_map_without_a_position(self):
        self.assertIn("starting position", self.run_cli("solve", "crossing", status=2))


if __name__ == "__main__":
    unittest.main()
