"""A game's short answers, as entries of its reference."""

from collections.abc import Iterator, Mapping

from holdout_web.i18n.wording import Texts, answer_texts
from holdout_web.ui.screen import ReferenceEntry


def worded_answers(
    t: Texts,
    game: str,
    answers: Mapping[str, str],
    values: Mapping[str, object],
    options: Mapping[str, object],
) -> Iterator[ReferenceEntry]:
    """`answers` names the entries behind each. A text may choose by any option or value."""
    words, known = answer_texts(t.language), {**options, **values}
    for name, see in answers.items():
        text = f"{game}-ask-{name}"
        yield ReferenceEntry(
            id=f"ask-{name}",
            section="",
            title=words(text),
            text=words(f"{text}.text", **known),
            words=words(f"{text}.asked").replace("; ", "\n"),
            see=tuple(see.split()),
            options=tuple(each for each in words.variables(f"{text}.text") if each in options),
        )
