"""The `holdout` command. `docs/api.md` is its manual."""

import argparse
import io
import json
import os
import secrets
import sys
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Any

from holdout.anarchy import Anarchy
from holdout.anarchy.paper.box import open_box
from holdout.anarchy.paper.codes import code_of
from holdout.anarchy.paper.plan import plan_game, seed_of
from holdout.engine.errors import Refusal
from holdout.engine.files.pack_findings import PackError
from holdout.engine.game import Game
from holdout.engine.options import Options, fill_options
from holdout.games import GAMES
from holdout_cli import files, report, season
from holdout_cli.ask import ask
from holdout_cli.kit_file import kit_file
from holdout_cli.serve import SiteServer
from holdout_cli.simulate import Trial, simulate
from holdout_cli.site.assemble import site_files, write_site
from holdout_cli.site.downloads import BuildError
from holdout_web.features.linking.servers import USUAL_RELAYS, USUAL_STUN
from holdout_web.features.reference.book import Book, InForce
from holdout_web.features.reference.words import language_of
from holdout_web.i18n.packs import word_notes, word_problems
from holdout_web.i18n.refusals import word_refusal
from holdout_web.i18n.wording import LANGUAGES, texts
from holdout_web.paper.printing.sheets import PAPER_SIZES
from holdout_web.paper.printing.whole import PaperKit

DEFAULT_PORT = 8000


def main(arguments: Sequence[str] | None = None) -> int:
    _write_any_character()
    parsed = _parser().parse_args(arguments)
    try:
        parsed.run(parsed)
    except PackError as error:
        t = texts(parsed.language)
        lines = word_problems(t, error.findings) + word_notes(t, error.findings)
        print("holdout:", "\n".join(map(files.printable, lines)), file=sys.stderr)
        return 1
    except Refusal as refusal:
        words = word_refusal(texts(parsed.language), refusal, otherwise=str(refusal))
        print(f"holdout: {files.printable(words)}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (BuildError, OSError) as error:
        print(f"holdout: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _write_any_character() -> None:
    """Names and texts are in any script. The C locale, which has only ASCII, gets UTF-8."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = "utf-8" if stream.encoding == "ascii" else stream.encoding
            stream.reconfigure(encoding=encoding, errors="replace")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("holdout", description="Survival party games for phones.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    locale = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    language = "ru" if locale.startswith("ru") else "en"

    def command(name: str, run: Any, about: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=about, description=about)
        added.set_defaults(run=run, language=language)
        return added

    serve = command("serve", _serve, "build the app and serve it on localhost")
    serve.add_argument("--port", type=int, help=f"default: {DEFAULT_PORT}, or a free one")
    build = command("build", _build, "write the static site")
    build.add_argument("folder", type=Path, metavar="DIR")
    for add in (serve.add_argument, build.add_argument):
        add("--relay", action="append", metavar="URL", help="in place of the usual; repeatable")
        add("--stun", action="append", metavar="URL", help="the same, or `none`")

    add = command("simulate", _simulate, "play bots against each other").add_argument
    add("game", choices=GAMES)
    add("--players", type=int, default=6, metavar="N")
    add("--games", type=_positive, default=100, metavar="N", help="for each set of rules")
    add("--seed", default="0", metavar="S")
    add("--bots", metavar="A,B", help="levels by seat, the last for the rest; seats rotate")
    add("--option", action="append", default=[], metavar="NAME=VALUE", help="the value is JSON")
    add("--preset", metavar="A,B", help="one preset, or several to compare")
    add("--compare", action="append", default=[], metavar="OPTION", help="try it switched over too")
    add("--pack", type=Path, metavar="FILE", help="your own cards")
    add("--cores", type=_positive, metavar="N", help="default: all")
    add("--json", action="store_true", help="print JSON in place of the table")
    add("--saves", type=Path, metavar="DIR", help="also write each game as a save")
    add("--chart", type=Path, metavar="FILE.svg", help="also draw a chart")

    printing = command("print", _print, "write the kit for a game with paper cards")
    add, who = printing.add_argument, printing.add_mutually_exclusive_group(required=True)
    add("game", choices=[Anarchy.id])
    who.add_argument("--players", type=int, metavar="N")
    who.add_argument("--names", type=Path, metavar="FILE", help="a list or a spreadsheet")
    add("--language", choices=LANGUAGES, default=language)
    add("--seed", metavar="S", help="the same one gives the same kit; default: a new one")
    add("--pack", type=Path, metavar="FILE", help="your own cards")
    add("--preset", metavar="P")
    add("--option", action="append", default=[], metavar="NAME=VALUE", help="the value is JSON")
    add("--paper", choices=PAPER_SIZES, default=PAPER_SIZES[0])
    add("--backs", action="store_true", help="a back for each sheet, to print on both sides")
    add("--out", type=Path, required=True, metavar="FILE.html")

    add = command("season", _season, "add up a club's standings").add_argument
    add("files", type=Path, nargs="+", metavar="FILE", help="a save, a backup or results' codes")
    add("--from", dest="first", type=date.fromisoformat, metavar="YYYY-MM-DD")
    add("--to", dest="last", type=date.fromisoformat, metavar="YYYY-MM-DD")
    add("--game", choices=GAMES, help="default: lifeboat, unless there is only the other")
    add("--json", action="store_true", help="print JSON in place of the table")
    add("--language", choices=LANGUAGES, default=language)

    add = command("ask", _ask, "answer a question about the rules").add_argument
    add("game", choices=GAMES)
    add("question", nargs="+", metavar="QUESTION")
    add("--language", choices=LANGUAGES, dest="answer_in", help="default: the question's")
    add("--json", action="store_true", help="print a JSON list, best first")
    add("--preset", metavar="P", help="answer under these rules")
    add("--option", action="append", default=[], metavar="NAME=VALUE", help="the value is JSON")
    add("--pack", type=Path, metavar="FILE", help="your own cards")

    for name, run, about in (
        ("replay", _replay, "check a saved game move by move, and tell its story"),
        ("check", _check, "validate a pack or a position"),
    ):
        add = command(name, run, about).add_argument
        add("file", type=Path, metavar="FILE")
        add("--language", choices=LANGUAGES, default=language)
    return parser


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1, not {text!r}")
    return int(text)


def _internet(arguments: argparse.Namespace) -> str:
    if not (arguments.relay or arguments.stun):
        return ""
    stun = [server for server in arguments.stun or USUAL_STUN if server != "none"]
    return " ".join([*(arguments.relay or USUAL_RELAYS), *stun])


def _serve(arguments: argparse.Namespace) -> None:
    site = site_files(_internet(arguments))
    try:
        server = SiteServer(site, DEFAULT_PORT if arguments.port is None else arguments.port)
    except (OSError, OverflowError) as error:
        if arguments.port is not None:
            raise BuildError(f"Port {arguments.port} cannot be used: {error}") from None
        server = SiteServer(site, 0)
    print(f"Holdout is at http://localhost:{server.server_port}/ (Ctrl+C stops it)", flush=True)
    with server:
        server.serve_forever()


def _build(arguments: argparse.Namespace) -> None:
    write_site(arguments.folder, _internet(arguments))
    print(f"The site is in {arguments.folder}")


def _simulate(arguments: argparse.Namespace) -> None:
    game = GAMES[arguments.game]
    bots: list[str] = arguments.bots.split(",") if arguments.bots else []
    while not arguments.bots and len(bots) < min(arguments.players, game.player_counts[-1]):
        bots.append(game.bots.one_more(bots))
    pack = arguments.pack and files.read_pack(arguments.pack, game.id)
    chosen = dict(map(_option, arguments.option))
    trials = []
    for preset in arguments.preset.split(",") if arguments.preset else [None]:
        options = _preset(game, preset) | chosen
        common = (game.id, arguments.players, arguments.seed)
        trials.append(base := Trial(preset or "as given", *common, options, bots, pack))
        for name in arguments.compare:
            switched = not base.record(0).setup.options.get(name)
            label = f"{base.label}, {name} {'on' if switched else 'off'}"
            trials.append(Trial(label, *common, options | {name: switched}, bots, pack))
    figures = simulate(trials, arguments.games, arguments.cores, arguments.saves)
    run = {key: getattr(arguments, key) for key in ("game", "players", "games", "seed")}
    print(
        json.dumps(run | {"trials": figures}, indent=1) if arguments.json else report.table(figures)
    )
    if arguments.chart:
        arguments.chart.write_text(report.chart(figures), "utf-8")


def _print(arguments: argparse.Namespace) -> None:
    t, game, seed = texts(arguments.language), GAMES[arguments.game], arguments.seed
    seed = secrets.token_hex(4) if seed is None else seed
    plan = plan_game(
        files.read_names_file(arguments.names, game) if arguments.names else arguments.players,
        seed_of(seed),
        _preset(game, arguments.preset) | dict(map(_option, arguments.option)),
        arguments.pack and files.read_pack(arguments.pack, game.id),
    )
    kit = PaperKit(t, open_box(plan))
    arguments.out.write_text(kit_file(kit, arguments.paper, backs=arguments.backs), "utf-8")
    figures = {"n": len(kit.sheets), "seed": seed, "code": code_of(plan)}
    print(files.printable(t("command-kit-written", file=str(arguments.out), **figures)))


def _ask(arguments: argparse.Namespace) -> None:
    game, question = GAMES[arguments.game], " ".join(arguments.question).strip()
    in_words = sum(map(str.isalpha, question)) > 2
    asked_in = language_of(question) if in_words else arguments.language
    arguments.language = arguments.answer_in or asked_in
    chosen = _preset(game, arguments.preset) | dict(map(_option, arguments.option))
    options = fill_options(game.options, chosen) if chosen or arguments.preset else None
    pack = arguments.pack and files.read_pack(arguments.pack, game.id)
    book = Book(game.id, arguments.language, InForce(options, pack))
    print(ask(book, question, as_json=arguments.json))


def _preset(game: Game, preset: str | None) -> Options:
    if preset and preset not in game.presets:
        raise Refusal("unknown_preset", preset=preset, known=", ".join(game.presets) or "none")
    return game.presets[preset] if preset else {}


def _option(text: str) -> tuple[str, Any]:
    name, _, value = text.partition("=")
    words = {
        "": True,
        "on": True,
        "yes": True,
        "true": True,
        "off": False,
        "no": False,
        "false": False,
    }
    try:
        return name, words[value.lower()] if value.lower() in words else json.loads(value)
    except ValueError:
        return name, value.split(",")


def _season(arguments: argparse.Namespace) -> None:
    def tell(words: str) -> None:
        print(f"holdout: {files.printable(words)}", file=sys.stderr)

    library = season.gather(arguments.files, arguments.language, tell)
    counts = {game: n for game in GAMES if (n := len(library.season(game).results))}
    t, game = library.t, arguments.game or next(iter(counts or GAMES))
    for other in () if arguments.game else counts.keys() - {game}:
        tell(t("command-season-other-game", game=other, title=t(f"{other}-title"), n=counts[other]))
    found = season.report(library, game, arguments.first, arguments.last)
    print(json.dumps(found, indent=1) if arguments.json else season.table(t, found))


def _replay(arguments: argparse.Namespace) -> None:
    for line in files.replay(arguments.file, texts(arguments.language)):
        print(line)


def _check(arguments: argparse.Namespace) -> None:
    print(files.check(arguments.file, texts(arguments.language)))
