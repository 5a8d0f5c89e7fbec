/* Baseline: HackerRank's table by one breadth-first search for each a <= b, stopping at the goal.
 * Reads N from standard input. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SIZE = 1000 };

typedef struct {
    int x;
    int y;
} Point;

typedef struct {
    int moves[MOST_SIZE * MOST_SIZE];
    Point queue[MOST_SIZE * MOST_SIZE];
    int table[MOST_SIZE][MOST_SIZE];
} Memory;

static int search(int n, int a, int b, int *moves, Point *queue)
{
    const Point steps[] = {{a, b}, {b, a}, {b, -a}, {a, -b}, {-a, -b}, {-b, -a}, {-b, a}, {-a, b}};
    memset(moves, -1, sizeof *moves * n * n);
    moves[0] = 0;
    queue[0] = (Point){0, 0};
    for (int head = 0, tail = 1; head < tail && moves[n * n - 1] < 0; head++) {
        const Point from = queue[head];
        for (int i = 0; i < 8; i++) {
            const Point to = {from.x + steps[i].x, from.y + steps[i].y};
            if (to.x >= 0 && to.x < n && to.y >= 0 && to.y < n && moves[to.y * n + to.x] < 0) {
                moves[to.y * n + to.x] = moves[from.y * n + from.x] + 1;
                queue[tail++] = to;
            }
        }
    }
    return moves[n * n - 1];
}

int main(void)
{
    static Memory memory;
    int n = 0;
    if (scanf("%d", &n) != 1 || n > MOST_SIZE) {
        return EXIT_FAILURE;
    }
    for (int a = 1; a < n; a++) {
        for (int b = 1; b < n; b++) {
            memory.table[a][b] =
                b < a ? memory.table[b][a] : search(n, a, b, memory.moves, memory.queue);
            printf("%d%c", memory.table[a][b], b == n - 1 ? '\n' : ' ');
        }
    }
    return EXIT_SUCCESS;
}
