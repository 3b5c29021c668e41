/* A student's Nine Men's Morris, for the checker's tests. Its argument names one quirk, which is a bug or a
 * harmless choice. Without one, it prints exactly what the handout shows, and pays no heed to the end of its
 * input or to a side that can't move. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char* const names = "a1a4a7b2b4b6c3c4c5d1d2d3d5d6d7e3e4e5f2f4f6g1g4g7";
static const int lines[16][3] = {
    {0, 1, 2},  {3, 4, 5},   {6, 7, 8},   {9, 10, 11}, {12, 13, 14}, {15, 16, 17}, {18, 19, 20}, {21, 22, 23},
    {0, 9, 21}, {3, 10, 18}, {6, 11, 15}, {1, 4, 7},   {16, 19, 22}, {8, 12, 17},  {5, 13, 20},  {2, 14, 23}};
static const char* const lattice =
    "    1   2   3  4  5   6   7\n\n"
    " A  *..........*..........*  A\n    .          .          .\n"
    " B  .   *......*......*   .  B   \n    .   .      .      .   .\n"
    " C  .   .   *..*..*   .   .  C\n    .   .   .     .   .   .\n"
    " D  *...*...*     *...*...*  D\n    .   .   .     .   .   .\n"
    " E  .   .   *..*..*   .   .  E\n    .   .      .      .   .\n"
    " F  .   *......*......*   .  F   \n    .          .          .\n"
    " G  *..........*..........*  G\n\n"
    "    1   2   3  4  5   6   7\n";

static const char* quirk = "";
static char board[] = "........................";
static int hands[2] = {9, 9};
static int totals[2] = {9, 9};

static int is(const char* name) {
    return strcmp(quirk, name) == 0;
}

static void show(const char* before) {
    int point = 0;
    printf("%s", before);
    for (const char* mark = lattice; *mark; ++mark) {
        if (*mark == '*') {
            putchar(is("garbles") && board[point] == 'O' ? '\0' : board[point]);
            ++point;
        } else if (*mark != ' ' || mark[1] != ' ' || !is("spacing")) {
            putchar(*mark);
        }
    }
}

/* -1 is no point. */
static int read_point(void) {
    char word[16] = "";
    if (scanf("%15s", word) != 1 || (is("upper-case-only") && islower(word[0]))) return -1;
    for (size_t point = 0; point < 24; ++point) {
        if (names[2 * point] == tolower(word[0]) && names[2 * point + 1] == word[1]) return (int)point;
    }
    return -1;
}

static int holds(int point, int piece) {
    return point >= 0 && board[point] == piece;
}

static void refuse(void) {
    if (is("refuses-on-stderr")) fprintf(stderr, "No.\n");
    printf(is("silent-refusal") || is("refuses-on-stderr")
               ? "Enter a move position: "
               : "Sorry, that is invalid.  Enter a move position: ");
}

static int mills_at(int point) {
    int mills = 0;
    for (int index = 0; index < 16; ++index) {
        const int* line = lines[index];
        if (is("misses-a-mill") && index == 12) continue;
        if (!is("standing-mill-takes") && line[0] != point && line[1] != point && line[2] != point) continue;
        mills += holds(line[0], board[point]) && holds(line[1], board[point]) && holds(line[2], board[point]);
    }
    return mills;
}

static int are_neighbours(int one, int other) {
    for (int index = 0; index < 16; ++index) {
        const int* line = lines[index];
        if (one == line[1] && (other == line[0] || other == line[2])) return 1;
        if (other == line[1] && (one == line[0] || one == line[2])) return 1;
    }
    return is("crosses-the-centre") && one == 7 && other == 16;
}

static int place(int side) {
    printf("Player %c has %d pieces to place.  Enter a move position: ", "XO"[side],
           hands[side] + is("miscounts"));
    int point = read_point();
    for (int tries = 0; !holds(point, '.'); ++tries, point = read_point()) {
        if (is("asks-again-once") && tries == 1 && point >= 0) break;
        refuse();
    }
    --hands[side];
    return point;
}

static int slide(int side) {
    printf("Player %c to move.  Enter positions moving from and to: ", "XO"[side]);
    for (int from = read_point();;) {
        const int to = read_point();
        const int is_own = holds(from, "XO"[side]) || (is("slides-any-piece") && holds(from, "OX"[side]));
        if (is_own && holds(to, '.') && (are_neighbours(from, to) || (is("flies") && totals[side] == 3))) {
            board[from] = '.';
            return to;
        }
        refuse();
        if (!is_own || !is("asks-only-for-destination")) from = read_point();
    }
}

static void capture(int side, int slid) {
    printf("*** Player %c formed 3 in a row!  Enter opponent's piece to remove: ", "XO"[side]);
    int point = read_point();
    for (; !holds(point, "OX"[side]) && !(is("takes-own-piece") && holds(point, "XO"[side]));
         point = read_point())
        refuse();
    board[point] = '.';
    --totals[1 - side];
    show(slid ? "\n\n" : "\n");
}

int main(int argc, char** argv) {
    if (argc > 1) quirk = argv[1];
    if (is("silent-refusal")) fprintf(stderr, "Debugging is on.\n");
    if (is("sample-board")) {
        board[0] = board[1] = board[2] = 'X';
        show("A mill:\n");
        board[0] = board[1] = board[2] = '.';
    }
    show("Morris, by a student\n\n");
    int side = 0;
    for (;; side = 1 - side) {
        const int slides = hands[side] == 0;
        const int point = slides ? slide(side) : place(side);
        board[point] = "XO"[side];
        show("\n\n");
        if (is("crashes") && point == 23) abort();
        const int mills = mills_at(point);
        for (int taken = 0; taken < mills && (taken == 0 || is("takes-two")); ++taken) capture(side, slides);
        if (totals[1 - side] < 3 + is("wins-early")) break;
    }
    printf("\nPlayer %c wins!\n\nThanks for playing.  Exiting program...\n\n\n",
           is("x-always-wins") ? 'X' : "XO"[side]);
    return 0;
}
