/* Dungeon Master (UVa 532, POJ 2251, ZOJ 1940). Valid as C89 and as C++98.
 *
 * Breadth-first search on a grid with rock all around it, so that no step needs
 * an edge test. Time and memory are linear in the cells. */

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROCK = '#', WAYS = 6, TRAPPED = -1 };

static void *allocate(size_t bytes) {
    void *memory = malloc(bytes);
    if (!memory) exit(1);
    return memory;
}

/* The next number, or 0 at the end of the input. */
static int read_number(void) {
    int number = 0;
    int c = getchar();
    while (c != EOF && !isdigit(c)) c = getchar();
    while (isdigit(c)) {
        number = 10 * number + (c - '0');
        c = getchar();
    }
    return number;
}

/* The next cell, whatever blanks and line ends come before it. */
static char read_cell(void) {
    for (;;) {
        int c = getchar();
        if (c == ROCK || c == EOF) return ROCK;
        if (c == '.') return '.';
        if (c == 'S' || c == 's') return 'S';
        if (c == 'E' || c == 'e') return 'E';
    }
}

/* The fewest minutes, or TRAPPED. The rows are `width` apart in the grid, and
 * the levels `area`. Cells turn to rock as they are queued. */
static int search(char *grid, int *queue, int start, int width, int area) {
    int head = 0;
    int tail = 0;
    int minutes, way;
    int steps[WAYS];
    steps[0] = 1;
    steps[1] = -1;
    steps[2] = width;
    steps[3] = -width;
    steps[4] = area;
    steps[5] = -area;

    queue[tail++] = start;
    grid[start] = ROCK;
    for (minutes = 1; head < tail; minutes++) {
        int end_of_minute = tail;
        while (head < end_of_minute) {
            int cell = queue[head++];
            for (way = 0; way < WAYS; way++) {
                int next = cell + steps[way];
                if (grid[next] == ROCK) continue;
                if (grid[next] == 'E') return minutes;
                grid[next] = ROCK;
                queue[tail++] = next;
            }
        }
    }
    return TRAPPED;
}

static void solve(int levels, int rows, int cols) {
    /* Rock ends each row and each level, and fills a level above and one below. */
    int width = cols + 1;
    int area = (rows + 1) * width;
    size_t size = (size_t)(levels + 2) * area;
    char *grid = (char *)allocate(size);
    int *queue = (int *)allocate(sizeof(int) * levels * rows * cols);
    int start = area;
    int level, row, col, minutes;

    memset(grid, ROCK, size);
    for (level = 1; level <= levels; level++) {
        for (row = 0; row < rows; row++) {
            for (col = 0; col < cols; col++) {
                int cell = level * area + row * width + col;
                grid[cell] = read_cell();
                if (grid[cell] == 'S') start = cell;
            }
        }
    }
    minutes = search(grid, queue, start, width, area);
    if (minutes == TRAPPED) puts("Trapped!");
    else printf("Escaped in %d minute(s).\n", minutes);
    free(grid);
    free(queue);
}

int main(void) {
    int levels = read_number();
    while (levels != 0) {
        int rows = read_number();
        int cols = read_number();
        if (rows == 0 || cols == 0) break;
        solve(levels, rows, cols);
        levels = read_number();
    }
    return 0;
}
