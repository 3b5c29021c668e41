/* A student's Kaos, for the checker's tests. Its argument names one quirk, which is a bug or a harmless
 * choice. Without one, it prints exactly what the handout shows, and pays no heed to the end of its input. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char* quirk = "";
static char stacks[9][12];
static int heights[9];
static int hands[2] = {12, 12};
static int queue[64];
static int waiting;

static int is(const char* name) {
    return strcmp(quirk, name) == 0;
}

static void show(void) {
    printf("--------------------------------------------- \nPieces for X: %d\n", hands[0]);
    for (int first = 0; first < 9; first += 3) {
        int tallest = 4;
        for (int square = first; square < first + 3; ++square) {
            if (heights[square] > tallest) tallest = heights[square];
        }
        for (int line = tallest - 1; line >= 0; --line) {
            const int level = is("upside-down") ? tallest - 1 - line : line;
            for (int square = first; square < first + 3; ++square)
                printf(is("spacing") ? "\t%c" : " %c   ",
                       level < heights[square] ? stacks[square][level] : '_');
            printf(line == 1 ? " %d  %d  %d\n" : " \n", first + 1, first + 2, first + 3);
        }
        printf("\n");
    }
    printf("Pieces for O: %d\n\n", hands[1]);
}

/* Directions count clockwise from up. -1 is off the board. */
static int neighbour(int square, int direction) {
    if (direction == 0) return square - 3 >= 0 ? square - 3 : -1;
    if (direction == 2) return square + 3 < 9 ? square + 3 : -1;
    if (direction == 1) return square % 3 < 2 || (is("wraps") && square == 5) ? square + 1 : -1;
    return square % 3 > 0 ? square - 1 : -1;
}

static void topple(int square, char mover) {
    if (is("crashes") && square == 8) abort();
    while (is("hangs") && square == 6) sleep(1);
    while (is("floods") && square == 2) printf("Redistributing\n");
    if (!is("no-trace")) {
        show();
        printf("Redistributing pieces for '%c' at position %d\n\n", mover, square + 1);
    }
    char dealt[4];
    for (int count = 0; count < 4; ++count) dealt[count] = stacks[square][--heights[square]];
    if (is("fifth-goes-home") && heights[square] > 0) ++hands[stacks[square][--heights[square]] == 'O'];
    const int dealer = is("top-piece-deals") ? dealt[0] : is("same-way") ? 'O' : mover;
    for (int count = 0; count < 4; ++count) {
        const int target = neighbour(square, (count + (dealer == 'X' ? 2 : 0)) % 4);
        if (target < 0) {
            ++hands[(is("mover-gets-all") ? mover : dealt[count]) == 'O'];
            continue;
        }
        stacks[target][heights[target]++] = dealt[count];
        if (heights[target] != 4 || (is("chains-only-forwards") && target < square)) continue;
        if (is("recursive")) {
            topple(target, mover);
        } else if (!is("short-queue") || waiting < 7) {
            queue[waiting++] = target;
        }
    }
}

static void play(int square, char mover) {
    stacks[square][heights[square]++] = mover;
    --hands[mover == 'O'];
    if (heights[square] < 4 || (is("last-piece-wins") && hands[mover == 'O'] == 0)) return;
    if (!is("no-trace")) printf("Full stack at position %d \n\n", square + 1);
    waiting = 0;
    queue[waiting++] = square;
    if (is("newest-first")) {
        while (waiting > 0) topple(queue[--waiting], mover);
    }
    for (int next = 0; next < waiting; ++next) topple(queue[next], mover);
}

static int read_square(void) {
    for (;;) {
        char word[16] = "";
        const int found = scanf("%15s", word);
        while (is("spins-at-end") && getchar() != '\n') {
        }
        const int square = found == 1 ? (int)strtol(word, NULL, 10) : 0;
        if (square >= 1 && square <= 9) return square - 1;
        if (is("quits-at-zero") && square == 0) exit(0);
        printf("Sorry, that is invalid.  Enter a square from 1 to 9: ");
    }
}

int main(int argc, char** argv) {
    if (argc > 1) quirk = argv[1];
    printf("Kaos, by a student\n");
    show();
    for (int turn = 1;; ++turn) {
        const int side = 1 - turn % 2;
        if (is("chatty")) printf("Games that X wins: 0. Pieces for O: %d before this move.\n", hands[1]);
        printf("%d. Enter the square for '%c' to move: ", turn, is("always-asks-x") ? 'X' : "XO"[side]);
        const int square = read_square();
        printf("\n");
        play(square, "XO"[side]);
        show();
        if (hands[side] > 0 || (is("o-never-wins") && side == 1)) continue;
        printf("Player %c wins!\n\nThanks for playing.  Exiting program...\n\n\n", "XO"[side]);
        return 0;
    }
}
