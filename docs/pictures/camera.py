"""Runs the real program on a pseudo-terminal, and draws what it shows.

Needs Debian's python3-pyte, python3-pil, fonts-dejavu-core and ncurses-term.
"""

import fcntl
import os
import pty
import select
import shutil
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

CELL_WIDTH, CELL_HEIGHT = 11, 22
MARGIN = 12
FRAME_SECONDS = 0.04
NAMED_COLOURS = {"white": "ffffff", "brightwhite": "ffffff"}

# The left, top, right and bottom of each block character, in eighths of a cell.
BLOCKS = {
    **{block: (0, 7 - index, 8, 8) for index, block in enumerate("▁▂▃▄▅▆▇█")},
    **{block: (0, 0, index + 1, 8) for index, block in enumerate("▏▎▍▌▋▊▉")},
    **{"▀": (0, 0, 8, 4), "▘": (0, 0, 4, 4), "▝": (4, 0, 8, 4), "▖": (0, 4, 4, 8), "▗": (4, 4, 8, 8)},
}

UP, DOWN, RIGHT, LEFT, END, ENTER, ESCAPE = "\x1bOA", "\x1bOB", "\x1bOC", "\x1bOD", "\x1b[4~", "\r", "\x1b"
HOME = "\x1b[1~"

Cell = tuple[str, str, str, bool]  # The character, its colour, its background, and whether it is bold.
Frame = tuple[Cell, ...]


@dataclass(frozen=True)
class Window:
    columns: int = 80
    rows: int = 24
    light: bool = False

    @property
    def ink(self) -> str:
        return "202020" if self.light else "d8d8d8"

    @property
    def paper(self) -> str:
        return "fafafa" if self.light else "16161a"


def colour(name: str, default: str) -> str:
    return "#" + (default if name == "default" else NAMED_COLOURS.get(name, name))


class ScrollingScreen(pyte.Screen):  # type: ignore[misc]  # pyte has no type hints.
    """Adds the two sequences that scroll by several lines, which curses sends and pyte lacks."""

    def scroll_up(self, count: int = 1) -> None:
        self._scroll(self.delete_lines, count)

    def scroll_down(self, count: int = 1) -> None:
        self._scroll(self.insert_lines, count)

    def _scroll(self, change_lines: Callable[[int], None], count: int) -> None:
        place = self.cursor.x, self.cursor.y
        self.cursor.y = self.margins.top if self.margins else 0
        change_lines(count)
        self.cursor.x, self.cursor.y = place


class ScrollingStream(pyte.ByteStream):  # type: ignore[misc]
    csi = pyte.ByteStream.csi | {"S": "scroll_up", "T": "scroll_down"}
    events = pyte.ByteStream.events | {"scroll_up", "scroll_down"}


class Camera:
    """Types at a terminal, and keeps what it shows at a steady rate."""

    def __init__(self, terminal: int, window: Window) -> None:
        self.window = window
        self.terminal = terminal
        self.screen = ScrollingScreen(window.columns, window.rows)
        self.stream = ScrollingStream(self.screen)
        self.frames: list[Frame] = []

    def film(self, seconds: float, keys: str = "") -> None:
        os.write(self.terminal, keys.encode())
        start = time.monotonic()
        for count in range(1, round(seconds / FRAME_SECONDS) + 1):
            time.sleep(max(start + count * FRAME_SECONDS - time.monotonic(), 0))
            self.catch_up()
            self.frames.append(self.frame())

    def wait(self, seconds: float, keys: str = "") -> None:
        """As film(), but keeps no frames."""
        os.write(self.terminal, keys.encode())
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            self.catch_up()

    def catch_up(self) -> None:
        while select.select([self.terminal], [], [], 0.002)[0]:
            self.stream.feed(os.read(self.terminal, 65536))

    def frame(self) -> Frame:
        return tuple(self.cell(x, y) for y in range(self.window.rows) for x in range(self.window.columns))

    def film_until(self, text: str) -> None:
        for _ in range(300):
            self.film(5 * FRAME_SECONDS)
            if any(text in line for line in self.screen.display):
                return
        sys.exit(f"the program never showed {text!r}:\n" + "\n".join(self.screen.display))

    def cell(self, x: int, y: int) -> Cell:
        shown = self.screen.buffer[y][x]
        ink, paper = colour(shown.fg, self.window.ink), colour(shown.bg, self.window.paper)
        return (shown.data, paper, ink, shown.bold) if shown.reverse else (shown.data, ink, paper, shown.bold)


@contextmanager
def running(binary: Path, *arguments: str, window: Window = Window(), state: Path | None = None) -> Iterator[Camera]:
    """The program has a home of its own, with a copy of `state` as its past games."""
    terminal, device = pty.openpty()
    fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("4H", window.rows, window.columns, 0, 0))
    with tempfile.TemporaryDirectory() as home:
        # pyte knows neither xterm's repeat sequence nor, in UTF-8, its line-drawing set.
        environment = {"TERM": "tmux-256color", "LC_ALL": "C.UTF-8", "HOME": home, "MILLSTACK_LOOPBACK": "1"}
        if window.light:
            environment["COLORFGBG"] = "0;15"
        if state:
            shutil.copytree(state, Path(home, ".local/state/millstack"))
        with subprocess.Popen([str(binary), *arguments], stdin=device, stdout=device, env=environment) as program:
            try:
                camera = Camera(terminal, window)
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


def picture(frame: Frame, window: Window = Window()) -> Image.Image:
    size = (window.columns * CELL_WIDTH + 2 * MARGIN, window.rows * CELL_HEIGHT + 2 * MARGIN)
    image = Image.new("RGB", size, "#" + window.paper)
    for index, cell in enumerate(frame):
        y, x = divmod(index, window.columns)
        image.paste(tile(cell), (MARGIN + x * CELL_WIDTH, MARGIN + y * CELL_HEIGHT))
    return image
