"""How long a kit for a full room takes, from the tap on Print until its sheets are laid out."""

from collections.abc import Mapping
from statistics import median

from playwright.sync_api import Browser

from bench.figure import Figure
from drivers.browser_phone import BrowserPhone
from drivers.site import Site
from holdout.anarchy.options import MOST_PLAYERS

RUNS = 3
TARGET = 5_000
# The dialog is the browser's. In its place, the sheets are laid out as it would have them.
_TIME = """() => new Promise((done) => {
    const printout = document.getElementById("printout");
    const layOut = (since) => {
        printout.style.display = "block";
        printout.getBoundingClientRect();
        printout.style.display = "";
        return performance.now() - since;
    };
    const tapped = performance.now();
    window.print = () => {
        const ours = layOut(tapped), html = printout.innerHTML;
        printout.replaceChildren();
        const begun = performance.now();
        printout.innerHTML = html;
        done([ours, layOut(begun)]);
    };
    document.querySelector(".dock .primary").click();
})"""


def paper(browser: Browser, files: Mapping[str, bytes]) -> list[Figure]:
    site, runs = Site(files), []
    for _ in range(RUNS):
        phone = BrowserPhone(browser, site, locale="ru-RU", seed="bench").open().quick_start_made()
        phone.do("go", route="paper/anarchy")
        names = (f"Участник №{n + 1}а" for n in range(MOST_PLAYERS))
        phone.page.fill("[name=names]", "\n".join(names))
        phone.settle().do("choose_paper", backs=True)
        runs.append(phone.page.evaluate(_TIME))
        phone.context.close()
    ours, alone = map(median, zip(*runs, strict=True))
    name = f"A kit for {MOST_PLAYERS}, with backs, from the tap to its last sheet"
    return [Figure(name, ours, alone, "ms", "laying out the finished sheets", TARGET / alone)]
