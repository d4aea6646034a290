"""The `klondike` command."""

import argparse
import sys
from pathlib import Path

from klondike import server
from klondike.site import builder
from klondike.workspace import SetupError


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        return int(options.run(options) or 0)
    except (SetupError, OSError) as error:
        print(f"klondike: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="klondike", description="Klondike solitaire.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", help="play in your browser")
    serve.add_argument("--port", type=_port, default=server.USUAL_PORT, help="0 takes a free one")
    serve.add_argument("--no-open", action="store_true", help="do not open the browser")
    serve.set_defaults(run=_serve)

    build = commands.add_parser("build", help="write the static site to a folder")
    build.add_argument("folder", metavar="DIR", type=Path)
    build.set_defaults(run=_build)
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _serve(options: argparse.Namespace) -> None:
    server.serve(builder.current_site(), options.port, open_browser=not options.no_open)


def _build(options: argparse.Namespace) -> None:
    builder.copy_site(options.folder)
    print(f"The site is in {options.folder}")
