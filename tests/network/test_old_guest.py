"""What a guest's phone stored with the first release opens, though views have changed since."""

import json
from pathlib import Path

from drivers.headless_phone import HeadlessPhone

STORED = json.loads((Path(__file__).parents[1] / "samples" / "guest-1.json").read_bytes())


def opened(finished):
    phone = HeadlessPhone(storage=dict(STORED))
    [match] = (m for m, s in phone.phone.library.shelf.items() if ("winners" in s) == finished)
    return phone.send("open_match", match=match)


def test_a_finished_match_shows_its_end_its_verdict_and_its_replay():
    phone = opened(finished=True).wait(2000)
    assert (phone.active.seat, phone.active.audit_result) == (1, "fair")
    assert phone.active.mirror.view(1) == phone.active.record.view(1)
    assert phone.tap("replay").window.route == "replay"
    assert len(phone.phone.library.wins) == 1


def test_an_unfinished_match_waits_for_its_host_with_its_sealed_copy():
    phone = opened(finished=False)
    assert phone.guest.visit.copy.items
    phone.wait(30_000).tap("reconnect").tap("panel", panel="host_gone")
    assert "1 of 2" in phone.tap("take_part_in_election", act="stand").text
