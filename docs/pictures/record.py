#!/usr/bin/python3
"""Records the pictures in this folder from the real program: docs/pictures/record.py [BINARY]

Needs Debian's python3-pyte, python3-pil, fonts-dejavu-core and ncurses-term.
"""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

FOLDER = Path(__file__).resolve().parent
COLUMNS, ROWS = 80, 24
CELL_WIDTH, CELL_HEIGHT = 11, 22
MARGIN = 12
FRAME_SECONDS = 0.04
INK, PAPER = "d8d8d8", "16161a"
NAMED_COLOURS = {"white": "ffffff", "brightwhite": "ffffff"}

# The left, top, right and bottom of each block character, in eighths of a cell.
BLOCKS = {
    **{block: (0, 7 - index, 8, 8) for index, block in enumerate("▁▂▃▄▅▆▇█")},
    **{block: (0, 0, index + 1, 8) for index, block in enumerate("▏▎▍▌▋▊▉")},
    **{"▀": (0, 0, 8, 4), "▘": (0, 0, 4, 4), "▝": (4, 0, 8, 4), "▖": (0, 4, 4, 8), "▗": (4, 4, 8, 8)},
}

UP, DOWN, LEFT, ENTER = "\x1bOA", "\x1bOB", "\x1bOD", "\r"

Cell = tuple[str, str, str, bool]  # The character, its colour, its background, and whether it is bold.
Frame = tuple[Cell, ...]


def colour(name: str, default: str) -> str:
    return "#" + (default if name == "default" else NAMED_COLOURS.get(name, name))


class Camera:
    """Types at a terminal, and keeps what it shows at a steady rate."""

    def __init__(self, terminal: int) -> None:
        self.terminal = terminal
        self.screen = pyte.Screen(COLUMNS, ROWS)
        self.stream = pyte.ByteStream(self.screen)
        self.frames: list[Frame] = []

    def film(self, seconds: float, keys: str = "") -> None:
        os.write(self.terminal, keys.encode())
        start = time.monotonic()
        for count in range(1, round(seconds / FRAME_SECONDS) + 1):
            time.sleep(max(start + count * FRAME_SECONDS - time.monotonic(), 0))
            while select.select([self.terminal], [], [], 0.002)[0]:
                self.stream.feed(os.read(self.terminal, 65536))
            self.frames.append(tuple(self.cell(x, y) for y in range(ROWS) for x in range(COLUMNS)))

    def film_until(self, text: str) -> None:
        for _ in range(300):
            self.film(5 * FRAME_SECONDS)
            if any(text in line for line in self.screen.display):
                return
        sys.exit(f"the program never showed {text!r}:\n" + "\n".join(self.screen.display))

    def cell(self, x: int, y: int) -> Cell:
        shown = self.screen.buffer[y][x]
        ink, paper = colour(shown.fg, INK), colour(shown.bg, PAPER)
        return (shown.data, paper, ink, shown.bold) if shown.reverse else (shown.data, ink, paper, shown.bold)


@contextmanager
def running(binary: Path, *arguments: str) -> Iterator[Camera]:
    terminal, device = pty.openpty()
    fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("4H", ROWS, COLUMNS, 0, 0))
    with tempfile.TemporaryDirectory() as home:
        # pyte knows neither xterm's repeat sequence nor, in UTF-8, its line-drawing set.
        environment = {"TERM": "tmux-256color", "LC_ALL": "C.UTF-8", "HOME": home}
        with subprocess.Popen([str(binary), *arguments], stdin=device, stdout=device, env=environment) as program:
            try:
                camera = Camera(terminal)
                camera.film_until("quit")
                camera.frames.clear()
                yield camera
            finally:
                program.kill()
                os.close(device)
                os.close(terminal)


@cache
def tile(cell: Cell) -> Image.Image:
    character, ink, paper, bold = cell
    font = ImageFont.truetype("DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf", 18)
    image = Image.new("RGB", (CELL_WIDTH, CELL_HEIGHT), paper)
    pen = ImageDraw.Draw(image)
    # As terminals do, fill blocks exactly: the font's leave seams.
    if character in BLOCKS:
        left, top, right, bottom = BLOCKS[character]
        corner = (round(left * CELL_WIDTH / 8), round(top * CELL_HEIGHT / 8))
        pen.rectangle((*corner, round(right * CELL_WIDTH / 8) - 1, round(bottom * CELL_HEIGHT / 8) - 1), ink)
    else:
        pen.text((0, 0), character, ink, font)
    return image


def picture(frame: Frame) -> Image.Image:
    image = Image.new("RGB", (COLUMNS * CELL_WIDTH + 2 * MARGIN, ROWS * CELL_HEIGHT + 2 * MARGIN), "#" + PAPER)
    for index, cell in enumerate(frame):
        y, x = divmod(index, COLUMNS)
        image.paste(tile(cell), (MARGIN + x * CELL_WIDTH, MARGIN + y * CELL_HEIGHT))
    return image


def save_film(frames: list[Frame], name: str) -> None:
    # One palette for all frames lets each hold only what changed.
    cells = sorted({cell for frame in frames for cell in frame})
    sampler = Image.new("RGB", (len(cells) * CELL_WIDTH, CELL_HEIGHT))
    for index, cell in enumerate(cells):
        sampler.paste(tile(cell), (index * CELL_WIDTH, 0))
    palette = sampler.quantize(255, Image.MAXCOVERAGE)
    first, *rest = (picture(frame).quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(FOLDER / name, save_all=True, append_images=rest, duration=round(FRAME_SECONDS * 1000), loop=0)


def main() -> None:
    binary = Path(sys.argv[1]) if len(sys.argv) > 1 else FOLDER.parents[1] / "build/millstack"
    with running(binary, "kaos", "--moves", "5 4 5 1 4 5 1 9 4 6 1 8 2 3 2 7 2 9") as camera:
        camera.film(0.6)
        camera.film(0.5, LEFT)
        camera.film(2.0, UP)
        camera.film(0.4, ENTER)
        camera.film_until("O to move.")
        camera.film(1.6)
        save_film(camera.frames, "cascade.gif")
    opening = "d2 f4 b4 d6 a1 b6 a4 f6xd2 e4 c4 d1 g7"
    with running(binary, "morris", "--rules", "standard", "-o", "3", "--moves", opening) as camera:
        camera.film(0.2, "a7")
        camera.film_until("A mill!")
        camera.film(0.3, LEFT + DOWN + DOWN)
        picture(camera.frames[-1]).save(FOLDER / "morris.png", optimize=True)


if __name__ == "__main__":
    main()
