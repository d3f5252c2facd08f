/* Treasure of the Chimp Island (POJ 3346, HDU 2416). Valid as C89 and as C++98.
 *
 * Dijkstra's search over (cell, bombs), from every gate at once. States wait in
 * Dial's buckets, and are taken by day and then with the most bombs first. A cell
 * is entered again only with more bombs than ever before: any earlier entry was
 * no later, so with as many bombs it could do all that this one can. */

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* No stone takes over 9 days, so ten days' buckets are enough, used in a ring. */
enum { RING = 10, PACKS = 27, CLOSED = PACKS, IMPOSSIBLE = -1 };

typedef struct { int *items; int count, room; } List;
typedef enum { ROW, BLANK_LINE, END } Line;

static List line;
static List map;  /* row after row, each ending in an extra wall */
static int width; /* how far apart the rows are */
static List buckets[RING][PACKS];
static int waiting;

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

/* needed[cell] is the fewest bombs with which the cell is still worth entering. */
static void start_at_gates(char *needed) {
    int day, bombs, cell;
    for (day = 0; day < RING; day++)
        for (bombs = 0; bombs < PACKS; bombs++) buckets[day][bombs].count = 0;
    waiting = 0;
    for (cell = 0; cell < map.count; cell++) {
        int c = map.items[cell];
        int is_open = c == '.' || c == '$' || isdigit(c);
        needed[cell] = (char)(is_open ? 0 : CLOSED);
        if (c == '#') push(0, 0, cell);
        if (c >= 'A' && c <= 'Z') push(0, c - 'A' + 1, cell);
    }
}

/* Digs and bombs into a cell, if that is worth it. Returns whether it is the treasure. */
static int enter(int cell, int day, int bombs, char *needed) {
    int hardness;
    if (cell < 0 || cell >= map.count || bombs < needed[cell]) return 0;
    if (map.items[cell] == '$') return 1;
    needed[cell] = (char)(bombs + 1);
    hardness = map.items[cell] == '.' ? 0 : map.items[cell] - '0';
    push(day + hardness, bombs, cell);
    if (hardness > 0 && bombs > 0) push(day, bombs - 1, cell);
    return 0;
}

static int fewest_days(char *needed) {
    int day, bombs;
    start_at_gates(needed);
    for (day = 0; waiting > 0; day++) {
        for (bombs = PACKS - 1; bombs >= 0; bombs--) {
            List *bucket = &buckets[day % RING][bombs];
            while (bucket->count > 0) {
                int cell = bucket->items[--bucket->count];
                waiting--;
                if (enter(cell + 1, day, bombs, needed)) return day;
                if (enter(cell - 1, day, bombs, needed)) return day;
                if (enter(cell + width, day, bombs, needed)) return day;
                if (enter(cell - width, day, bombs, needed)) return day;
            }
        }
    }
    return IMPOSSIBLE;
}

static void answer(void) {
    int days;
    char *needed = (char *)malloc(map.count);
    if (!needed) exit(1);
    days = fewest_days(needed);
    if (days == IMPOSSIBLE) puts("IMPOSSIBLE");
    else printf("%d\n", days);
    free(needed);
}

/* The next byte, with each line end (LF, CRLF, CR CR LF or a lone CR) as one LF. */
static int next_byte(void) {
    static int line_ends; /* read, but not yet returned */
    if (line_ends == 0) {
        int c;
        for (c = getchar(); c == '\r'; c = getchar()) line_ends++;
        if (line_ends == 0) return c;
        /* The last two CRs belong to an LF after them. */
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

/* Reads a line, less the blanks around it. END is the terminator or the end of the input. */
static Line read_line(void) {
    int c;
    int last = 0;
    line.count = 0;
    for (c = next_byte(); c != '\n' && c != EOF; c = next_byte()) {
        int continues_utf8 = last >= 0x80 && c >= 0x80 && c < 0xc0;
        int is_indent = line.count == 0 && is_blank(c);
        if (!continues_utf8 && !is_indent) append(&line, c);
        last = c;
    }
    while (line.count > 0 && is_blank(line.items[line.count - 1])) line.count--;
    if (line.count == 0) return c == EOF ? END : BLANK_LINE;
    if (line.count == 1) return line.items[0] == '0' ? END : ROW;
    return line.items[0] == '-' && line.items[1] == '-' ? END : ROW;
}

/* Every row is cut or padded to the width of the first. */
static void add_row(void) {
    int col;
    if (map.count == 0) width = line.count + 1;
    for (col = 0; col < width - 1; col++) append(&map, col < line.count ? line.items[col] : '*');
    append(&map, '*');
}

int main(void) {
    Line kind;
    do {
        map.count = 0;
        for (kind = read_line(); kind == ROW; kind = read_line()) add_row();
        if (map.count > 0) answer();
    } while (kind != END);
    return 0;
}
