"""Someone who takes the tutorial, and taps only what the coach names or the screen marks."""

from holdout_web.anarchy.lessons import LESSONS
from tests.anarchy.phone import choose, make
from tests.web.handset import Handset

WAYS = {
    "food.buy": [{"keep_tab": "shop"}, {"card": "rusks"}],
    "deals.ally": [{"keep_tab": "town"}, {"sheet": "person", "who": 1}, {"deed": "ally"}],
    "work.start": [{"card": "mechanic"}, {"sheet": "works"}],
}


def follow_lessons(language):
    """Yields the step's name and the phone before every tap, and then makes the tap."""
    phone = Handset(language).send("learn", game="anarchy")
    for beat in (beat for lesson in LESSONS for beat in lesson.beats):
        assert phone.phone.course.beat is beat
        name = beat.text.removeprefix("anarchy-lesson-")
        yield name, phone
        for number, tap in enumerate(WAYS.get(name, ()), 1):
            yield f"{name} {number}", choose(phone, **tap)
        make(phone, beat.expect["type"]) if beat.expect else phone.tap("next_beat")
    assert phone.phone.route == "new/anarchy"
