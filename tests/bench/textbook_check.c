/* Baseline: PAT 1128 in linear time, reading standard input with scanf. */
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_SIZE = 1000 };

static int read_number(int most)
{
    int number = 0;
    if (scanf("%d", &number) != 1 || number < 1 || number > most) {
        exit(EXIT_FAILURE);
    }
    return number;
}

static bool read_and_judge(void)
{
    bool ranks[MOST_SIZE + 1] = {false};
    bool rising[2 * MOST_SIZE + 1] = {false};
    bool falling[2 * MOST_SIZE + 1] = {false};
    bool solved = true;
    const int n = read_number(MOST_SIZE);
    for (int file = 1; file <= n; file++) {
        const int rank = read_number(n);
        solved &= !ranks[rank] && !rising[n + file - rank] && !falling[file + rank];
        ranks[rank] = rising[n + file - rank] = falling[file + rank] = true;
    }
    return solved;
}

int main(void)
{
    for (int boards = read_number(INT_MAX); boards > 0; boards--) {
        puts(read_and_judge() ? "YES" : "NO");
    }
    return EXIT_SUCCESS;
}
