"""The import command."""

import json
import unittest

from harness import ITALIAN, TESTS, Case

SAMPLES = TESTS / "import" / "samples"


class Import(Case):
    def test_result_plays(self):
        path = self.folder / "valley.oceano-map"
        path.write_text(self.run_cli("import", SAMPLES / "valley.map"), encoding="utf-8")
        self.assertEqual(self.json("check", path)["borders"]["delta"], ["bridge"])
        games = self.json("simulate", path, "--players", "easy,easy", "--games", 3)
        self.assertEqual(games["games"], 3)

    def test_options(self):
        result = json.loads(self.run_cli(
            "import", SAMPLES / "fields.geojson", "--name-field", "code", "--group-field", "farm",
            "--only", "farm=River", "--territories", 2))
        self.assertEqual([t["name"] for t in result["territories"]], ["F5", "F6"])
        self.assertEqual([c["name"] for c in result["continents"]], ["River"])

    def test_refusals(self):
        places = SAMPLES / "fields.geojson"
        for arguments, cause in [
            ([places, "--only", "farm"], "FIELD=VALUE"),
            ([places, "--territories", 501], "500"),
            ([places, "--name-field", "nome"], "code, label, farm"),
            ([SAMPLES / "valley.map", "--territories", 4], "only to GeoJSON"),
            ([self.folder / "none.map"], "No such file"),
        ]:
            self.assertIn(cause, self.run_cli("import", *arguments, status=2))
        self.assertIn("Riga 14", self.run_cli("import", SAMPLES / "lagoon.cards", status=2,
                                              env=ITALIAN))


if __name__ == "__main__":
    unittest.main()
