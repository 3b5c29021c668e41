"""A student's Morris in its own words, for the checker's tests. It reads all its input first. Its argument names a bug."""
import sys

bug = sys.argv[1] if len(sys.argv) > 1 else ""
words = sys.stdin.read().lower().split()
rows = ["a1 a4 a7", "b2 b4 b6", "c3 c4 c5", "d1 d2 d3", "d5 d6 d7", "e3 e4 e5", "f2 f4 f6", "g1 g4 g7"]
columns = ["a1 d1 g1", "b2 d2 f2", "c3 d3 e3", "a4 b4 c4", "e4 f4 g4", "c5 d5 e5", "b6 d6 f6", "a7 d7 g7"]
lines = [line.split() for line in rows + columns]
board = {point: "+" for line in lines for point in line}
hands = {"X": 9, "O": 9}
drawing = """A {}-----{}-----{}
B | {}---{}---{} |
C | | {}-{}-{} | |
D {}-{}-{}   {}-{}-{}
E | | {}-{}-{} | |
F | {}---{}---{} |
G {}-----{}-----{}"""


def ask(question, count, is_legal):
    while True:
        print(drawing.format(*board.values()))
        print(question)
        answer = [words.pop(0) for _ in range(count)]
        if is_legal(*answer):
            return answer
        print("You can't do that.")


def can_slide(start, end):
    are_neighbours = any({start, end} in ({first, middle}, {middle, last}) for first, middle, last in lines)
    return board.get(start) == mover and board.get(end) == "+" and (are_neighbours or bug == "jumps")


mover, other = "O", "X"
while hands[other] + list(board.values()).count(other) >= 3:
    mover, other = other, mover
    if hands[mover] > 0:
        [point] = ask(f"Your turn, {mover}:", 1, lambda point: board.get(point) == "+")
        hands[mover] -= 1
    else:
        start, point = ask(f"Your turn, {mover}. Which piece, and where to?", 2, can_slide)
        board[start] = "+"
    board[point] = mover
    closes_mill = any(point in line and all(board[each] == mover for each in line) for line in lines)
    if closes_mill and not (bug == "o-slides-in-vain" and mover == "O" and hands[mover] == 0):
        [point] = ask(f"A mill! Take one of {other}'s:", 1, lambda point: board.get(point) == other)
        board[point] = "+"
print(drawing.format(*board.values()))
print(other, "has lost.")
