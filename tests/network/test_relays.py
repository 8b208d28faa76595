"""The shell's links through relays, with real ciphers, in Node.js: see `relays.js`."""

import json
import subprocess
from pathlib import Path

from holdout_cli.site.downloads import node


def test_a_relay_can_only_delay_a_guest_cannot_pose_or_pry_and_a_crowd_keeps_to_the_rate():
    script = Path(__file__).with_name("relays.js")
    done = subprocess.run([node(), script], capture_output=True, timeout=120, check=False)
    assert (done.returncode, done.stderr.decode()) == (0, "")
    hostile, insider, crowd = json.loads(done.stdout).values()

    assert [len(frames) for frames in hostile["sent"].values()] == [40] * 4
    assert hostile["got"] == hostile["sent"]
    assert (hostile["opened"], hostile["closed"]) == (2, [1, 1])
    assert (hostile["replayed"], hostile["readable"]) == (0, 0)

    assert (insider["got"], insider["tried"] >= 4) == (["a hand"], True)
    assert (insider["fooled"], insider["read"], insider["overheard"]) == (0, 0, 0)

    # In any five seconds: the allowance, and one second's worth that was saved up.
    assert crowd["got"] == [43] * 15
    assert crowd["largest"] <= 16_384
    assert max(crowd["packets"], crowd["incoming"]) <= 6 * 20
    assert crowd["bytes"] <= 6 * 64_000 + crowd["largest"]
