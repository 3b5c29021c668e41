"""A student's Kaos in its own words, for the checker's tests. Its argument names a bug."""
import sys

bug = sys.argv[1] if len(sys.argv) > 1 else ""
stacks = [""] * 9
hands = {"X": 12, "O": 12}


def show():
    print(f"\x1b[1mX has {hands['X']} pieces, O has {hands['O']} pieces\x1b[0m")
    for first in (0, 3, 6):
        for level in (3, 2, 1, 0):
            print("|" + "|".join(f" {stack[level:level + 1] or '.'} " for stack in stacks[first:first + 3]) + "|")
        print("+---+---+---+")


def topple(square, mover):
    steps = [(-1, 0), (0, 1), (1, 0), (0, -1)]
    if mover == "X":
        steps = [steps[index] for index in ((2, 1, 0, 3) if bug == "anticlockwise" else (2, 3, 0, 1))]
    dealt, stacks[square] = stacks[square][:4], stacks[square][4:]
    for piece, (down, right) in zip(reversed(dealt), steps):
        row, column = square // 3 + down, square % 3 + right
        if 0 <= column < 3 and 0 <= row < (4 if bug == "runs-off-the-list" else 3):
            stacks[3 * row + column] += piece
        else:
            hands[piece] += 1


mover = "O"
show()
while 0 not in hands.values():
    mover = "X" if mover == "O" else "O"
    while (answer := input(f"Where to, {mover}? ")) not in list("123456789"):
        print("No such square.", file=sys.stderr)
    stacks[int(answer) - 1] += mover
    hands[mover] -= 1
    while full := [square for square in range(9) if len(stacks[square]) >= 4]:
        topple(full[-1], mover)
    show()
print(f"The winner is {mover}, who has nothing left to place.")
