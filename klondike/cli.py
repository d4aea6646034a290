"""The `klondike` command."""

import argparse
import io
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from engine import ReadError
from engine.errors import printable
from engine.position import read_passes
from klondike import server
from klondike.site import builder
from klondike.workspace import SetupError


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):  # An id may hold what the terminal cannot show.
        sys.stdout.reconfigure(errors="replace")
    on_terminate = signal.signal(signal.SIGTERM, _terminated)
    try:
        return int(options.run(options) or 0)
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (SetupError, OSError) as error:
        return _stop(error, 1)
    except BrokenExecutor:
        return _stop("a solving process was killed", 1)
    except KeyboardInterrupt:
        return _stop("interrupted", 128 + signal.SIGINT)
    finally:
        signal.signal(signal.SIGTERM, on_terminate)


def _stop(cause: object, status: int) -> int:
    print(f"klondike: {printable(cause)}", file=sys.stderr)
    return status


def _terminated(number: int, _: object) -> NoReturn:
    sys.exit(_stop("terminated", 128 + number))


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))  # It may quote a file's name.


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="klondike", description="Klondike solitaire.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", help="play in your browser")
    serve.add_argument("--port", type=_port, default=server.USUAL_PORT, help="0 takes a free one")
    serve.add_argument("--no-open", action="store_true", help="do not open the browser")
    serve.set_defaults(run=_serve)

    build = commands.add_parser("build", help="write the static site to a folder")
    build.add_argument("folder", metavar="DIR", type=Path)
    build.set_defaults(run=_build)

    solve = commands.add_parser("solve", help="decide deals or positions, and show how to win")
    _add_input_and_output(solve)
    _add_passes(solve)
    solve.add_argument("--seconds", type=_seconds, default=10.0, help="CPU time a verdict (10)")
    solve.add_argument("--jobs", type=_count, default=1, help="processes to use (1)")
    solve.add_argument("--any-line", action="store_true", help="save the time to shorten a win")
    solve.set_defaults(run=_in_module("solve_command"))

    advise = commands.add_parser("advise", help="what to play next; ?? is a card not yet seen")
    _add_input_and_output(advise)
    _add_passes(advise)
    advise.add_argument("--quick", action="store_true", help="do not look a card further")
    advise.set_defaults(run=_in_module("advise_command"))

    review = commands.add_parser("review", help="the lessons of games, and where they were lost")
    _add_input_and_output(review)
    review.set_defaults(run=_in_module("review_command"))

    bench = commands.add_parser("bench", help="measure the solver on labelled deals")
    bench.add_argument("--rows", type=_count, default=1000, help="of each set (all)")
    bench.add_argument("--pyodide", action="store_true", help="in Pyodide; needs a clone and Node")
    bench.add_argument("--plot", type=Path, metavar="SVG", help="draw the share decided by time")
    bench.set_defaults(run=_in_module("solver_bench.report"))
    return parser


def _add_input_and_output(command: argparse.ArgumentParser) -> None:
    command.add_argument("file", metavar="FILE", help="in any known format; - for a pipe; deal:N")
    command.add_argument(
        "--draw", type=int, choices=(1, 3), default=1, help="where the input does not say (1)"
    )
    command.add_argument("--json", action="store_true", help="print one object a line")


def _count(text: str) -> int:
    if not (text.isdecimal() and int(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _add_passes(command: argparse.ArgumentParser) -> None:
    explained = "through the stock, unless the input says (any)"
    command.add_argument("--passes", type=_passes, help=explained)


def _passes(text: str) -> int | None:
    try:
        return read_passes(text)
    except ReadError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if float(text) > 0:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0, such as 0.5")


def _in_module(name: str) -> Callable[[argparse.Namespace], int]:
    """A command that is imported when it is run, so that serving needs no third-party package."""
    return lambda options: int(import_module(f"klondike.{name}").run(options))


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _serve(options: argparse.Namespace) -> None:
    server.serve(builder.current_site(), options.port, open_browser=not options.no_open)


def _build(options: argparse.Namespace) -> None:
    builder.copy_site(options.folder)
    print(f"The site is in {printable(options.folder)}")
