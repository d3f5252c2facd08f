/* Treasure of the Chimp Island (POJ 3346, HDU 2416). Valid as C89 and as C++98.
 *
 * Dijkstra's search over (cell, bombs), from every gate at once. States wait in
 * Dial's buckets, and are taken by day and then with the most bombs first. A cell
 * is entered again only with more bombs than ever before: any earlier entry was
 * no later, so with as many bombs it could do all that this one can. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* No stone takes over 9 days, so every waiting state is due today or on one of the
 * next 9 days. Ten days' buckets, used in a ring, are therefore enough. */
enum { RING = 10, PACKS = 27, CLOSED = PACKS };

typedef struct { int *items; int count, room; } List;

static List line, map; /* the map is row after row, each ending in an extra wall */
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

/* The fewest days, or -1. needed[cell] is the fewest bombs worth entering it with. */
static int search(char *needed) {
    int cell, day, bombs, way;
    for (cell = 0; cell < map.count; cell++) {
        int c = map.items[cell];
        needed[cell] = (char)(c == '.' || c == '$' || (c >= '0' && c <= '9') ? 0 : CLOSED);
        if (c == '#') push(0, 0, cell);
        if (c >= 'A' && c <= 'Z') push(0, c - 'A' + 1, cell);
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

static void answer(void) {
    char *needed = (char *)malloc(map.count);
    int days, day, bombs;
    if (!needed) exit(1);
    days = search(needed);
    if (days < 0) puts("IMPOSSIBLE");
    else printf("%d\n", days);

    free(needed);
    waiting = 0;
    for (day = 0; day < RING; day++)
        for (bombs = 0; bombs < PACKS; bombs++) buckets[day][bombs].count = 0;
}

/* The next byte, with each line end (LF, CRLF, CR CR LF or a lone CR) as one LF. */
static int next_byte(void) {
    static int line_ends; /* read, but not yet returned */
    if (line_ends == 0) {
        int c;
        while ((c = getchar()) == '\r') line_ends++;
        if (line_ends == 0) return c;
        if (c == '\n') line_ends = line_ends > 2 ? line_ends - 1 : 1;
        else ungetc(c, stdin);
    }
    line_ends--;
    return '\n';
}

/* Also Ctrl-Z, and the bytes of a byte order mark and of the spaces that web pages use. */
static int is_blank(int c) {
    return c != 0 && strchr(" \t\v\f\x1a\xef\xbb\xbf\xc2\xa0\xe3\x80", c) != NULL;
}

/* Reads a line, less the blanks around it. Returns 0 at the terminator or the end. */
static int read_line(void) {
    int c, last = 0;
    for (line.count = 0; (c = next_byte()) != '\n' && c != EOF; last = c) {
        int continues_character = last >= 0x80 && c >= 0x80 && c < 0xc0; /* in UTF-8 */
        if (!continues_character && (line.count > 0 || !is_blank(c))) append(&line, c);
    }
    while (line.count > 0 && is_blank(line.items[line.count - 1])) line.count--;
    if (line.count == 0) return c != EOF;
    if (line.count == 1) return line.items[0] != '0';
    return line.items[0] != '-' || line.items[1] != '-';
}

int main(void) {
    int more, col;
    do {
        map.count = 0;
        while ((more = read_line()) != 0 && line.count > 0) {
            /* Every row is cut or padded to the width of the first. */
            if (map.count == 0) width = line.count + 1;
            for (col = 0; col < width - 1; col++) append(&map, col < line.count ? line.items[col] : '*');
            append(&map, '*');
        }
        if (map.count > 0) answer();
    } while (more);
    return 0;
}
