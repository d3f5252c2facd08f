/* Treasure of the Chimp Island (POJ 3346, HDU 2416). Valid as C89 and as C++98.
 *
 * Dijkstra's search over (cell, bombs), from every gate at once. States wait in
 * buckets, and are taken by day and then with the most bombs first. A cell is
 * entered again only with more bombs than ever before: any earlier entry was no
 * later, so with as many bombs it could do all that this one can. */

#include <stdio.h>
#include <stdlib.h>

enum { RING = 10, PACKS = 27, CLOSED = PACKS };

typedef struct { int *items; int count, room; } List;

static List map; /* the cells, row after row, each row ending in an extra wall */
static List buckets[RING][PACKS];
static int width, waiting;

static void append(List *list, int item) {
    if (list->count == list->room) {
        list->room = 2 * list->room + 16;
        list->items = (int *)realloc(list->items, sizeof(int) * list->room);
        if (!list->items) exit(1);
    }
    list->items[list->count++] = item;
}

static void push(int day, int bombs, int cell) {
    append(&buckets[day % RING][bombs], cell);
    waiting++;
}

/* Reads up to a blank line, the terminator or the end. Returns 0 if no map came. */
static int read_map(void) {
    int c, feeds = 0, returns = 0;
    map.count = width = 0;
    for (;;) {
        c = getchar();
        feeds += c == '\n';
        returns += c == '\r';
        if (c != EOF && (c <= ' ' || c > '~')) continue;
        if (map.count > 0 && (c == EOF || feeds + returns > 0)) {
            append(&map, '*');
            if (width == 0) width = map.count;
            if ((feeds > 0 ? feeds : returns) > 1) break;
        }
        if (c == EOF || c == '-') break;
        append(&map, c);
        feeds = returns = 0;
    }
    ungetc(c, stdin);
    return map.count > 0;
}

/* The fewest days, or -1. needed[cell] is the fewest bombs worth entering it with. */
static int search(char *needed) {
    int cell, day, bombs, way;
    for (cell = 0; cell < map.count; cell++) {
        int c = map.items[cell];
        int is_gate = c == '#' || (c >= 'A' && c <= 'Z');
        needed[cell] = (char)(is_gate || c == '*' ? CLOSED : 0);
        if (is_gate) push(0, c == '#' ? 0 : c - 'A' + 1, cell);
    }
    for (day = 0; waiting > 0; day++) {
        for (bombs = PACKS - 1; bombs >= 0; bombs--) {
            List *bucket = &buckets[day % RING][bombs];
            for (; bucket->count > 0; waiting--) {
                cell = bucket->items[--bucket->count];
                for (way = 0; way < 4; way++) {
                    int step = way < 2 ? 1 : width;
                    int next = way % 2 ? cell - step : cell + step, hardness;
                    if (next < 0 || next >= map.count || bombs < needed[next]) continue;
                    if (map.items[next] == '$') return day;
                    needed[next] = (char)(bombs + 1);
                    hardness = map.items[next] == '.' ? 0 : map.items[next] - '0';
                    push(day + hardness, bombs, next);
                    if (hardness > 0 && bombs > 0) push(day, bombs - 1, next);
                }
            }
        }
    }
    return -1;
}

int main(void) {
    while (read_map()) {
        char *needed = (char *)malloc(map.count);
        int days, day, bombs;
        if (!needed) return 1;
        days = search(needed);
        if (days < 0) puts("IMPOSSIBLE");
        else printf("%d\n", days);

        free(needed);
        waiting = 0;
        for (day = 0; day < RING; day++)
            for (bombs = 0; bombs < PACKS; bombs++) buckets[day][bombs].count = 0;
    }
    return 0;
}
