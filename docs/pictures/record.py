#!/usr/bin/python3
"""Records the pictures in this folder from the real program: docs/pictures/record.py [BINARY]"""

import subprocess
import sys
from pathlib import Path

from camera import CELL_HEIGHT, CELL_WIDTH, DOWN, ENTER, FRAME_SECONDS, LEFT, Frame, picture, running, tile
from PIL import Image

FOLDER = Path(__file__).resolve().parent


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
    with running(binary, "kaos", "--moves", "1 1 1 2 2 2 3 3 3 4 4 4 6 6 6 5 5 5 8 8 8") as camera:
        camera.film(1.6)
        camera.film(0.4, ENTER)
        camera.film_until("X to move.")
        camera.film(0.8)
        camera.film(1.4, "[")
        for _ in range(2):
            camera.film(1.4, LEFT)
        camera.film(1.0)
        save_film(camera.frames, "cascade.gif")
    opening = "d2 f4 b4 d6 a1 b6 a4 f6xd2 e4 c4 d1 g7"
    with running(binary, "morris", "--rules", "standard", "-o", "3", "--moves", opening) as camera:
        camera.film(0.2, "a7")
        camera.film_until("A mill!")
        camera.film(0.3, DOWN)
        picture(camera.frames[-1]).save(FOLDER / "morris.png", optimize=True)
    sliding = "X.X/XX./XOO/O.OO.X/OX./.OO/O.X X 0 0"
    with running(binary, "morris", "--rules", "twelve", "-o", "3", "--position", sliding) as camera:
        camera.film(0.5, "a7")
        picture(camera.frames[-1]).save(FOLDER / "twelve.png", optimize=True)
    with running(binary, "review", str(FOLDER.parent / "examples/morris-handout.txt"), "--game", "morris") as camera:
        camera.film_until("Puzzles now")
        camera.film(2.0, ">" * 11)
        picture(camera.frames[-1]).save(FOLDER / "review.png", optimize=True)
    subprocess.run([binary, "export", "kaos", "--moves", "2 2 2 5 5 5 5", "--output", FOLDER / "chain.svg"], check=True)


if __name__ == "__main__":
    main()
