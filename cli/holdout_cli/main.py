"""The `holdout` command. `docs/api.md` is its manual."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from holdout.engine.errors import Refusal
from holdout_cli.serve import SiteServer
from holdout_cli.site.assemble import site_files, write_site
from holdout_cli.site.downloads import BuildError

DEFAULT_PORT = 8000


def main(arguments: Sequence[str] | None = None) -> int:
    parsed = _parser().parse_args(arguments)
    try:
        parsed.run(parsed)
    except (BuildError, OSError, Refusal) as error:
        print(f"holdout: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("holdout", description="Survival party games for phones.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", help="build the app and serve it on localhost")
    serve.add_argument("--port", type=int, help=f"default: {DEFAULT_PORT}, or a free one")
    serve.set_defaults(run=_serve)

    build = commands.add_parser("build", help="write the static site")
    build.add_argument("folder", type=Path, metavar="DIR")
    build.set_defaults(run=_build)
    return parser


def _serve(arguments: argparse.Namespace) -> None:
    files = site_files()
    try:
        server = SiteServer(files, DEFAULT_PORT if arguments.port is None else arguments.port)
    except (OSError, OverflowError) as error:
        if arguments.port is not None:
            raise BuildError(f"Port {arguments.port} cannot be used: {error}") from None
        server = SiteServer(files, 0)
    print(f"Holdout is at http://localhost:{server.server_port}/ (Ctrl+C stops it)", flush=True)
    with server:
        server.serve_forever()


def _build(arguments: argparse.Namespace) -> None:
    write_site(arguments.folder)
    print(f"The site is in {arguments.folder}")
