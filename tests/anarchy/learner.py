"""Someone who takes the tutorial, and taps only "Next" or what the screen marks."""

from drivers.headless_phone import HeadlessPhone

PATIENCE = 5


def follow_lessons(language):
    """Yields the step's name and the phone before every tap, and then makes the tap."""
    phone = HeadlessPhone(language).send("learn", game="anarchy")
    while course := phone.phone.tutorials.course:
        beat, taps = course.beat, 0
        name = beat.text.removeprefix("anarchy-lesson-")
        while phone.phone.tutorials.course is course and course.beat is beat:
            assert taps < PATIENCE, f"the marks go round in circles at {name}"
            yield f"{name} {taps}" if taps else name, phone
            marked = [tap for tap, attrs in phone.page.controls if "data-suggested" in attrs]
            phone.act((marked or phone.actions("next_beat") or phone.actions("confirm"))[0])
            taps += 1
    assert phone.window.route == "new/anarchy"
