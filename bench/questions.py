"""Questions to the reference: how often the right rule is found, and how soon after a key."""

from collections.abc import Mapping
from functools import cache
from statistics import median

from playwright.sync_api import Browser

from bench.figure import Figure, percentile
from drivers.browser_phone import BrowserPhone
from drivers.questions import Labelled, book, labelled, share_answered
from drivers.site import Site
from holdout_web.features.reference.asking import Asker, BookReply
from holdout_web.features.reference.words import language_of
from holdout_web.i18n.wording import answer_texts

RUNS, TYPED = 3, 4
FELT = 100
"""Milliseconds, from which a wait is felt."""
REACH = 400
"""Milliseconds for a thumb to go from the Rules button to the field and its first key."""

_TYPE = """async ([opener, reach, questions]) => {
    const root = document.documentElement;
    const pause = (time) => new Promise((done) => setTimeout(done, time));
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const answered = () => new Promise((done) => {
        const observer = new MutationObserver(() => root.hasAttribute("data-busy") || done());
        observer.observe(root, { attributes: true });
    });
    const timed = async (act) => {
        const start = performance.now(), answer = answered();
        act();
        await answer;
        await painted();
        return { time: performance.now() - start, html: document.getElementById("app").innerHTML };
    };
    const steps = [await timed(() => opener.click())];
    await pause(reach);
    for (const question of questions) {
        for (let length = 2; length <= question.length; length++) {
            const field = document.getElementById("search");
            field.value = question.slice(0, length);
            const key = new Event("input", { bubbles: true });
            steps.push(await timed(() => field.dispatchEvent(key)));
            await pause(length % 17);
        }
    }
    const shell = document.querySelector("script[type=module]").src;
    const { paint, parse } = await import(new URL("paint.js", shell));
    for (const [number, step] of steps.entries()) {
        await pause(number % 17);
        const start = performance.now();
        paint(parse(step.html));
        await painted();
        step.patch = performance.now() - start;
    }
    return steps.map(({ time, patch }) => [time, patch]);
}"""


def answers() -> list[Figure]:
    figures = []
    kinds = {"outside": "An outsider's", "held": "Held-back", "dev": "Tuning"}
    for kind, name in ((kind, f"{whose} questions") for kind, whose in kinds.items()):
        questions = labelled(kind)
        shares = (100 * share_answered(questions), 100 * share_answered(questions, _rules_alone))
        name = (
            f"{name}, {sum(bool(each.numbers) for each in questions)}: the rule in the first three"
        )
        figures.append(Figure(name, *shares, "%", "the same search with no answers written"))
    return figures


def _rules_alone(each: Labelled) -> BookReply:
    return _bare(each.game, language_of(each.question)).ask(each.question)


@cache
def _bare(game: str, language: str) -> Asker:
    return Asker({}, book(game, language).entries, answer_texts(language), game)


def typing(browser: Browser, files: Mapping[str, bytes]) -> list[Figure]:
    site = Site(files)
    runs = [_type(browser, site, game) for game in ("lifeboat", "anarchy") for _ in range(RUNS)]
    times, patches = ([key[part] for run in runs for key in run[1:]] for part in (0, 1))

    bare = "the same patch with no Python"

    def figure(name: str, time: float, patch: float) -> Figure:
        return Figure(name, time, patch, "ms", bare, FELT / patch)

    def over_runs(step: int) -> tuple[float, float]:
        return median(run[step][0] for run in runs), median(run[step][1] for run in runs)

    return [
        Figure("Opening the rules, first after a start", *over_runs(0), "ms", bare),
        figure("The first key that is answered, to paint", *over_runs(1)),
        figure("Any key, 95th percentile", percentile(times, 0.95), percentile(patches, 0.95)),
        Figure("The slowest key", max(times), max(patches), "ms", "the slowest patch"),
    ]


def _type(browser: Browser, site: Site, game: str) -> list[list[float]]:
    """In Russian, whose words take the longest to stem. One letter alone is not searched for."""
    phone = BrowserPhone(browser, site, locale="ru-RU").open().quick_start_made().reload()
    questions = [each.question for each in labelled("held") if each.game == game]
    russian = [question for question in questions if language_of(question) == "ru"]
    opener = phone.find("panel", panel="reference", game=game).element_handle()
    steps = phone.page.evaluate(_TYPE, [opener, REACH, russian[:TYPED]])
    phone.context.close()
    return steps
