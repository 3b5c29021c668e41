#!/usr/bin/python3
"""Puts a picture of every screen on one sheet, to be looked at after a change to the drawing."""

import argparse
import math
import shlex
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from camera import DOWN, END, ENTER, ESCAPE, HOME, LEFT, RIGHT, UP, Window, picture, running
from PIL import Image, ImageDraw

PROJECT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Screen:
    """How to get there. Each step is some keys, and then the seconds to wait."""

    arguments: str
    steps: tuple[tuple[str, float], ...] = ()


def from_menu(row: int, *steps: tuple[str, float]) -> Screen:
    """The rows are counted from the end, as the first comes and goes."""
    return Screen("", ((END + UP * row + ENTER, 0.2), *steps))


CHAIN = 'kaos --speed step --position "XOX/XOX/O/OO/XOO/OX/XOO/OX/XXX X"'
SLIDING = 'morris --rules standard --position "XX./.O./.../OXOXOX/.O./.OX/O.X X 0 0"'
ANNOTATED = f"study {shlex.quote(str(PROJECT / 'tests/records/fixtures/version-1-study.pgn'))}"
MORRIS_REVIEW = f"review {shlex.quote(str(PROJECT / 'docs/examples/morris-handout.txt'))} --game morris --speed off"
KAOS_STUDY = 'study kaos --speed off --moves "5 9 4 5 5 8 9 4 2 1 9"'

SCREENS = {
    "title": Screen(""),
    "set-up": from_menu(6),
    "club": from_menu(5, (DOWN * 3 + RIGHT + HOME + ENTER + "d2", 2)),
    "solving": from_menu(2, (END + UP + ENTER, 0.2)),
    "friend": from_menu(6, (DOWN * 2 + LEFT * 2, 0.2)),
    "join": from_menu(6, (END + UP + ENTER, 0.2)),
    "lobby": Screen("host kaos --listen 127.0.0.1:0"),
    "forfeit": Screen("morris -x bot:false"),
    "lessons": from_menu(4),
    "lesson": from_menu(4, (ENTER, 0.2)),
    "puzzle": from_menu(3, (ENTER + ENTER, 0.2)),
    "failed-puzzle": from_menu(3, (ENTER + ENTER + "1", 8)),
    "study-menu": from_menu(2),
    "past-games": from_menu(1),
    "delete-game": from_menu(1, ("d", 0.2)),
    "progress": from_menu(1, (HOME + ENTER, 0.2)),
    "settings": from_menu(0),
    "clocks": Screen(f"{SLIDING} --clock 0.2+0", (("", 2.5),)),
    "premove": Screen("morris -o 6 --speed off", (("d2a1", 0.1),)),
    "hint": Screen(SLIDING, (("i", 2),)),
    "preview": Screen(CHAIN, ((UP + LEFT, 0.2),)),
    "cascade": Screen(CHAIN, (("5", 1), (DOWN + RIGHT, 1))),
    "lifted": Screen(SLIDING, (("d7" + UP, 0.2),)),
    "game-menu": Screen(SLIDING, ((ESCAPE, 0.2),)),
    "save": Screen(SLIDING, (("s", 0.2),)),
    "help": Screen(SLIDING, (("?", 0.2),)),
    "variation": Screen(ANNOTATED, ((DOWN * 4, 1),)),
    "study-actions": Screen(ANNOTATED, ((DOWN * 4, 0.2), (ESCAPE, 0.2))),
    "study-help": Screen(ANNOTATED, (("?", 0.2),)),
    "comment": Screen(ANNOTATED, ((";", 0.2),)),
    "copy": Screen(ANNOTATED, ((ESCAPE, 0.2), (END + UP * 2 + ENTER, 0.2))),
    "play-from-here": Screen(ANNOTATED, ((DOWN * 3 + "n", 0.2),)),
    "study-cascade": Screen(f"study {CHAIN}", (("5", 1), (DOWN + RIGHT, 1))),
    "kaos-verdicts": Screen(KAOS_STUDY, (("z", 1),)),
    "morris-verdicts": Screen('study morris --moves "d2 f4 b4 d6 a1"', (("z", 1),)),
    "slide-verdicts": Screen(f"study {SLIDING}", (("z", 1),)),
    "kaos-review": Screen(KAOS_STUDY, (("v", 3), ("<", 1))),
    "morris-review": Screen(MORRIS_REVIEW, (("", 5), (">>>", 1))),
    "slide-review": Screen(MORRIS_REVIEW, (("", 5), (END + "<", 1))),
    "try-again": Screen(MORRIS_REVIEW, (("", 5), (">>>" + ENTER, 0.2), ("g7", 1.5))),
    "kaos-editor": Screen(KAOS_STUDY, ((ESCAPE, 0.2), (END + UP * 4 + ENTER + "xxx", 0.2))),
    "morris-editor": Screen(f"study {SLIDING}", ((ESCAPE, 0.2), (END + UP * 4 + ENTER + "\t" + DOWN, 0.2))),
}


def play_past_games(binary: Path, folder: Path) -> None:
    """Level 3 plays some, and is then written down as the person."""
    for seed in range(12):
        file = folder / f"{seed}.pgn"
        players = ["-x", "3", "-o", str(1 + seed // 4), "--seed", str(seed)]
        game = "morris" if seed % 3 else "kaos"
        subprocess.run([str(binary), game, *players, "--save", str(file)], stdout=subprocess.DEVNULL, check=True)
        file.write_text(file.read_text().replace('[X "level 3"]', '[X "human"]'))


def photograph(binary: Path, screen: Screen, window: Window, state: Path) -> Image.Image:
    with running(binary, *shlex.split(screen.arguments), window=window, state=state) as camera:
        for keys, seconds in screen.steps:
            camera.wait(seconds, keys)
        camera.wait(0.1)
        return picture(camera.frame(), window)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sheet", type=Path)
    parser.add_argument("screens", nargs="*", help="all by default: " + " ".join(SCREENS))
    parser.add_argument("--binary", type=Path, default=PROJECT / "build/millstack")
    parser.add_argument("--size", default="80x24")
    parser.add_argument("--light", action="store_true")
    options = parser.parse_intermixed_args()
    columns, rows = map(int, options.size.split("x"))
    window = Window(columns, rows, options.light)

    with tempfile.TemporaryDirectory() as state:
        play_past_games(options.binary, Path(state))
        names = options.screens or list(SCREENS)
        pictures = {name: photograph(options.binary, SCREENS[name], window, Path(state)) for name in names}

    width, height = (side + 16 for side in pictures[names[0]].size)
    across = math.isqrt(len(pictures))
    sheet = Image.new("RGB", (across * width, math.ceil(len(pictures) / across) * height), "gray")
    for index, (name, image) in enumerate(pictures.items()):
        left, top = index % across * width, index // across * height
        ImageDraw.Draw(sheet).text((left + 8, top + 2), name, "white")
        sheet.paste(image, (left + 8, top + 16))
    sheet.save(options.sheet)


if __name__ == "__main__":
    main()
