import json
import os
import subprocess
import sys

from hypothesis import find

from support.fleets import encounters, unshrunk

RUN = """
import ewar
for scenario in ("border-incident", "fleet-action", "melee.yaml"):
    ewar.run(scenario, seed=3).save(scenario + ".jsonl")
"""


def has_allies(data):
    return data["turn_limit"] > 10 and any("allies" in side for side in data["sides"].values())


def test_a_seed_gives_the_same_replay_under_any_hash_seed(tmp_path):
    melee = find(encounters("standard", "random", most_sides=4), has_allies, settings=unshrunk)
    replays = []
    for hash_seed in ("1", "2"):
        folder = tmp_path / hash_seed
        folder.mkdir()
        (folder / "melee.yaml").write_text(json.dumps({"name": "Melee", **melee}))
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        subprocess.run([sys.executable, "-c", RUN], cwd=folder, env=environment, check=True)
        replays.append({path.name: path.read_bytes() for path in folder.glob("*.jsonl")})
    assert len(replays[0]) == 3
    assert replays[0] == replays[1]
