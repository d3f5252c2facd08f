//! A size with its levels and rows swapped is refused, and no other use of blank lines is.

use super::reading::{Broken, bytewise, saved_forms};
use super::*;

const REFUSAL: &str = "found blank lines that show";

/// Some are read in registers, and some have rows wider than a vector.
fn dungeons() -> Vec<Case> {
    let mut all = cases(Problem::Dungeon, 1, 20, up_to([5, 5, 4]));
    all.extend(cases(Problem::Dungeon, 2, 3, up_to([8, 8, 40])));
    all
}

fn with_size(case: &Case, [levels, rows, cols]: Point) -> String {
    let text = shown(case);
    let (_, cells) = text.split_once('\n').unwrap();
    format!("{levels} {rows} {cols}\n{cells}")
}

/// The forms that any file may have, and those that only a dungeon may.
fn every_form(text: &str) -> Vec<Vec<u8>> {
    let mut forms = saved_forms(&format!("{text}0 0 0\n"));
    let a_level_a_line = text.replace('\n', " ").replace("  ", "\n\n");
    for blank_lines in ["\n\n", "\n\n\n"] {
        forms.extend(saved_forms(&text.replace('\n', blank_lines)));
    }
    let dungeons_only = [
        text.trim_end().into(),
        text.to_lowercase(),
        text.replace('.', ". ").replace('#', "# "),
        text.replace("#\n", "#  \n"),
        text.replace(' ', "\n"),
        text.replacen('\n', "\n\n", 1),
        a_level_a_line,
    ];
    forms.extend(dungeons_only.map(Vec::from));
    forms
}

#[track_caller]
fn assert_answered(case: &Case, text: &[u8]) {
    let expected = Run {
        answers: answer_line(case.problem, reference(case)) + "\n",
        messages: String::new(),
        ending: Ending::Complete,
    };
    assert_eq!(run(text), expected, "{}", text.escape_ascii());
}

#[test]
fn levels_and_rows_swapped() {
    let mut refused = 0;
    for case in dungeons() {
        for form in every_form(&shown(&case)) {
            assert_answered(&case, &form);
        }
        let [levels, rows, cols] = case.size;
        let swapped = [rows, levels, cols];
        for form in every_form(&with_size(&case, swapped)) {
            // One level in place of one row, or the reverse, only turns the dungeon on its side.
            if levels == rows || levels == 1 || rows == 1 {
                assert_answered(&case, &form);
                continue;
            }
            let whole = run(&form[..]);
            let readings = format!("{levels} levels of {rows} rows, expected {rows} levels of");
            assert!(whole.messages.contains(&readings), "{whole:?}");
            assert_eq!((&*whole.answers, whole.ending), ("", Ending::Refused));
            assert_eq!(bytewise(&form), whole);
            refused += 1;
        }
    }
    assert_reached("a swapped size", refused);
}

#[test]
fn no_one_lost_or_added_blank_line_is_refused() {
    for case in dungeons() {
        let single = shown(&case);
        let mut slips = vec![single.replace("\n\n", "\n")];
        for text in [single.replace('\n', "\n\n"), single] {
            for (at, _) in text.match_indices('\n') {
                let (above, below) = text.split_at(at);
                slips.push(format!("{above}\n{below}"));
                slips.push(above.to_string() + &below.replacen("\n\n", "\n", 1));
            }
        }
        for text in slips {
            assert_answered(&case, text.as_bytes());
            assert_answered(&case, text.replace('\n', "\r\n").as_bytes());
        }
    }
}

/// Bit `i` of a pattern puts a blank line above row `i`. Nothing is read past the last row.
#[test]
fn of_all_the_ways_to_place_blank_lines_just_one_is_refused() {
    for (levels, rows) in [(2, 3), (3, 2), (2, 4), (4, 2), (3, 3), (3, 4), (4, 3)] {
        let count = levels * rows;
        let other_reading: u32 = (1..rows).map(|level| 1 << (level * levels)).sum();
        for pattern in (0..1 << count).step_by(2) {
            let mut text = format!("{levels} {rows} 2\nSE\n");
            for row in 1..count {
                text += ["..\n", "\n..\n"][pattern as usize >> row & 1];
            }
            let run = run(text.as_bytes().chain(Broken));
            let is_swapped = levels != rows && pattern == other_reading;
            assert_eq!(run.messages.contains(REFUSAL), is_swapped, "{text}");
            assert_eq!(run.answers.is_empty(), is_swapped, "{text}");
        }
    }
}

/// Each gap has one to three line ends. The rule is written out afresh.
#[test]
fn a_level_ends_at_a_gap_wider_than_the_first() {
    for (levels, rows) in [(2, 3), (3, 2), (2, 4), (4, 2)] {
        let count = levels * rows;
        for pattern in 0..3usize.pow(count - 1) {
            let gap_above = |row: u32| 1 + pattern / 3usize.pow(row - 1) % 3;
            let fits = |row| (gap_above(row) > gap_above(1)) == (row % levels == 0);
            let mut text = format!("{levels} {rows} 2\nSE");
            text.extend((1..count).map(|row| "\n".repeat(gap_above(row)) + ".."));
            let whole = run(text.as_bytes());
            assert_eq!(
                whole.messages.contains(REFUSAL),
                (1..count).all(fits),
                "{text}"
            );
            assert_eq!(bytewise(text.as_bytes()), whole);
        }
    }
}

#[test]
fn a_dungeon_that_is_cut_off_is_not_called_swapped() {
    for size in ["2 3 2", "3 2 2"] {
        let text = format!("{size}\nS.\n#.\n#.\n\n##\n##\n#E");
        for end in 1..text.len() {
            let run = run(&text.as_bytes()[..end]);
            assert_eq!(run.ending, Ending::Refused);
            assert!(!run.messages.contains(REFUSAL), "{run:?}");
        }
    }
}

#[test]
fn a_swap_is_seen_in_more_text_than_any_other_look_ahead_takes() {
    let level = format!("{}\n", ".".repeat(10_000)).repeat(31) + "\n";
    let text = format!("31 30 10000\n{}", level.repeat(30));
    assert!(run(text.as_bytes()).messages.contains(REFUSAL));
}
