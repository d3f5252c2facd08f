//! The drawings, each worked out from its input.

mod common;

use common::{spelunk, stdout};

#[test]
fn a_dungeon_shows_each_step() {
    let expected = "\
Escaped in 8 minute(s).
From S go south, then follow the marks.
Key: > < ^ v step on a level, d down to the next level, u up.

level 1   level 2
S#E<      ###u
d###      >>>^

";
    assert_eq!(stdout("--explain", "2 2 4 S#E. .### ###. ...."), expected);
}

#[test]
fn a_trap_shows_what_can_be_reached_on_as_many_shelves_as_it_needs() {
    let expected = "\
Trapped!
S reaches 3 cells,
marked o, and not E.

level 1   level 2
So#.      #o#.

level 3
#o#E

";
    spelunk("--explain")
        .env("COLUMNS", "20")
        .write_stdin("3 1 4 S.#. #.#. #.#E")
        .assert()
        .success()
        .stdout(expected);
}

#[test]
fn no_mark_is_spoken_of_that_is_not_there() {
    for (input, words) in [
        ("1 1 3 S#E", "Trapped!\nS reaches no other cell."),
        ("1 1 2 SE", "Escaped in 1 minute(s).\nFrom S go east to E."),
        ("****\nA*$*\n****", "IMPOSSIBLE\nThe gates lead nowhere."),
    ] {
        let drawing = stdout("--explain", input);
        assert_eq!(drawing.split_once("\n\n").unwrap().0, words);
    }
}

#[test]
fn many_bombed_stones_are_counted_in_words() {
    let wall = "*".repeat(29);
    let drawing = stdout(
        "--explain",
        format!("{wall}\nZ{}9$*\n{wall}", "2".repeat(25)),
    );
    let counts = "Bombed: 25 stones of 2 days, 1 stone of 9 days.\n";
    assert!(drawing.contains(counts), "{drawing}");
}

#[test]
fn a_wide_level_counts_its_marks() {
    let drawing = stdout(
        "--explain",
        format!("2 1 24 S.E{} {}", "#".repeat(21), "#".repeat(24)),
    );
    assert!(
        drawing.contains("\nlevel 1: 3 marks           level 2\n"),
        "{drawing}"
    );
}

#[test]
fn a_map_shows_its_gate_stones_and_sum() {
    let expected = "\
5
Gate A, at row 2, column 1, gives 1 bomb.
Bombed: 9.
Dug: 2 + 3 = 5 days.
Key: > < ^ v corridor walked, @ stone bombed, 1-9 stone dug, blank not entered.

map       route
*******   *******
A2.9*$*   A2>@*$*
*8*.3.*   * *>3^*
*******   *******

IMPOSSIBLE
The gates reach 2 cells, marked o, and no $.
Key: blank not entered.

map       reached
*#*****   *#*****
*.4*5$*   *oo* $*
*******   *******

";
    assert_eq!(
        stdout(
            "--explain",
            "*******\nA2.9*$*\n*8*.3.*\n*******\n\n*#*****\n*.4*5$*\n*******\n"
        ),
        expected
    );
}

#[test]
fn a_case_too_large_to_draw_still_gets_its_answer() {
    let dungeon = format!(
        "6 1 10000 S{0} {1}{0}E",
        ".".repeat(9999),
        format!("{} ", ".".repeat(10_000)).repeat(4)
    );
    let expected =
        "Escaped in 10004 minute(s).\nToo large to draw: 60000 cells, and the limit is 50000.\n\n";
    assert_eq!(stdout("--explain", dungeon), expected);
    let map = stdout("gen chimp-open --seed 1 --size 200x251", "");
    assert!(stdout("--explain", map).contains("\nToo large to draw: 50200 cells"));
}

#[test]
fn a_large_dungeon_shows_only_the_part_with_its_route() {
    let mut levels = vec![vec!["#".repeat(20); 20]; 3];
    levels[1][4].replace_range(6..9, "S..");
    levels[1][5].replace_range(8..9, ".");
    levels[2][5].replace_range(8..10, ".E");
    let expected = "\
Escaped in 5 minute(s).
Only the part with marks is drawn.

level 2        level 3
rows 5-6       row 6
columns 7-9    columns 9-10
S>v            >E
##d

From S go east, then follow the marks: 5 steps in all.
Key: > < ^ v step on a level, d down to the next level.

";
    assert_eq!(
        stdout(
            "--explain",
            format!("3 20 20 {}", levels.concat().join(" "))
        ),
        expected
    );
}

#[test]
fn a_large_map_shows_only_its_route_and_counts_a_long_sum() {
    let mut rows = vec!["*".repeat(100); 20];
    rows[9].replace_range(..17, "B121212129111119$");
    let expected = "\
17
Only the part with marks is drawn.

map                 route
row 10              row 10
columns 1-17        columns 1-17
B121212129111119$   B12121212@11111@$

Gate B, at row 10, column 1, gives 2 bombs.
Bombed: 9, 9.
Dug: 9 stones of 1 day + 4 stones of 2 days = 17 days.
Key: @ stone bombed, 1-9 stone dug.

";
    assert_eq!(stdout("--explain", rows.join("\n")), expected);
    let narrow = spelunk("--explain")
        .env("COLUMNS", "36")
        .write_stdin(rows.join("\n"))
        .assert();
    narrow.stdout(predicates::str::contains("drawn.\n\nroute\nrow 10\n"));
}
