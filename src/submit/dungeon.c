/* Dungeon Master (UVa 532, POJ 2251, ZOJ 1940). Valid as C89 and as C++98.
 *
 * Breadth-first search on a grid with rock all around it, so that no step needs
 * an edge test. Time and memory are linear in the cells. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *allocate(size_t bytes) {
    void *memory = malloc(bytes);
    if (!memory) exit(1);
    return memory;
}

/* The next number, or 0 at the end of the input. */
static int read_number(void) {
    int c, number = 0;
    do c = getchar(); while (c != EOF && (c < '0' || c > '9'));
    for (; c >= '0' && c <= '9'; c = getchar()) number = 10 * number + (c - '0');
    return number;
}

/* The next cell, whatever blanks and line ends come before it. */
static char read_cell(void) {
    for (;;) {
        switch (getchar()) {
        case '#': case EOF: return '#';
        case '.': return '.';
        case 'S': case 's': return 'S';
        case 'E': case 'e': return 'E';
        }
    }
}

/* The fewest minutes, or -1. Cells turn to rock as they are queued. */
static int search(char *grid, int *queue, int start, int width, int area) {
    int steps[6];
    int head = 0, tail = 0, minutes, way;
    steps[0] = 1;     steps[1] = -1;
    steps[2] = width; steps[3] = -width;
    steps[4] = area;  steps[5] = -area;

    queue[tail++] = start;
    grid[start] = '#';
    for (minutes = 1; head < tail; minutes++) {
        int end_of_minute = tail;
        for (; head < end_of_minute; head++) {
            for (way = 0; way < 6; way++) {
                int next = queue[head] + steps[way];
                if (grid[next] == '#') continue;
                if (grid[next] == 'E') return minutes;
                grid[next] = '#';
                queue[tail++] = next;
            }
        }
    }
    return -1;
}

static void solve(int levels, int rows, int cols) {
    int width = cols + 1, area = (rows + 1) * width;
    size_t size = (size_t)(levels + 2) * area;
    char *grid = (char *)allocate(size);
    int *queue = (int *)allocate(sizeof(int) * levels * rows * cols);
    int start = area, level, row, col, minutes;

    memset(grid, '#', size);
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
    if (minutes < 0) puts("Trapped!");
    else printf("Escaped in %d minute(s).\n", minutes);
    free(grid);
    free(queue);
}

int main(void) {
    int levels;
    while ((levels = read_number()) != 0) {
        int rows = read_number();
        int cols = read_number();
        if (rows == 0 || cols == 0) break;
        solve(levels, rows, cols);
    }
    return 0;
}
