#!/usr/bin/env python3
"""A bot for both games. It takes a piece if it can, and otherwise plays at random."""

import random
import sys


def choose(legal: list[str]) -> str:
    captures = [move for move in legal if "x" in move]
    return random.choice(captures or legal)


def main() -> None:
    legal: list[str] = []
    for line in sys.stdin:
        word, _, rest = line.strip().partition(" ")
        if word == "legal":
            legal = rest.split()
        elif word == "go":
            print(choose(legal), flush=True)  # Without the flush, the answer stays in a buffer.


main()
