/* A bot for both games. It takes a piece if it can, and otherwise plays at random. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    char line[4096], choice[16] = "resign";
    while (fgets(line, sizeof line, stdin)) {
        if (strncmp(line, "legal ", 6) == 0) {
            int best = -1;
            for (char* move = strtok(line + 6, " \n"); move; move = strtok(NULL, " \n")) {
                int worth = rand() % 100 + (strchr(move, 'x') ? 100 : 0);
                if (worth > best) {
                    best = worth;
                    snprintf(choice, sizeof choice, "%s", move);
                }
            }
        } else if (strncmp(line, "go ", 3) == 0) {
            puts(choice);
            fflush(stdout); /* Without this, the answer stays in a buffer. */
        }
    }
    return 0;
}
