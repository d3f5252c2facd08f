//! The known mistakes, each a small edit to a short program, built and run as a contestant's would be.

mod common;

use assert_cmd::Command;
use common::{build, root, stdout, with_lf};
use std::fs;
use std::path::PathBuf;

/// The text to find, which must be in the program exactly once, and what takes its place.
type Edit = (&'static str, &'static str);

fn build_with(problem: &str, name: &str, edits: &[Edit]) -> PathBuf {
    let mut source = stdout(&format!("submit {problem} --plain"), "");
    for (right, wrong) in edits {
        assert_eq!(source.matches(right).count(), 1, "the edit no longer applies: {right}");
        source = source.replace(right, wrong);
    }
    build("rustc -C opt-level=1 -A warnings", name, &source)
}

/// The edited program runs to its end on the sample named for the mistake, and is wrong.
fn check(sample: &str, edits: &[Edit]) {
    let problem = sample.split('-').next().unwrap();
    let program = build_with(problem, sample, edits);
    let path = root().join("samples").join(sample);
    let run = Command::new(&program).pipe_stdin(path.with_extension("in")).unwrap().assert().success();
    assert_ne!(run.get_output().stdout, with_lf(&fs::read(path.with_extension("out")).unwrap()));
}

#[test]
fn a_row_wraps_into_the_next() {
    check("dungeon-row-wraps-into-next", &[("let width = cols + 1;", "let width = cols;")]);
}

#[test]
fn the_queue_is_left_from_the_last_case() {
    let keep_what_waits = "b'E' | b'e' => return Some((minutes, queue.drain(..=i)).0),";
    let edits = [
        ("queue.clear();", ""),
        ("b'E' | b'e' => return Some(minutes),", keep_what_waits),
        ("    None\n", "queue.clear(); None"),
    ];
    check("dungeon-state-left-from-last-case", &edits);
}

#[test]
fn minutes_are_counted_in_8_bits() {
    check("dungeon-overflows-8-bits", &[("Some(minutes),", "Some(minutes as u8 as u32),")]);
}

#[test]
fn a_gate_gives_at_most_9_bombs() {
    check("chimp-more-than-9-bombs", &[("usize::from(kind - b'A')", "usize::from(kind - b'A').min(8)")]);
}

#[test]
fn the_first_stones_met_are_bombed() {
    let dig = "buckets[(day + hardness) % 10][bombs].push(next);";
    let dig_only_without_bombs =
        "if hardness == 0 || bombs == 0 { buckets[(day + hardness) % 10][bombs].push(next); }";
    check("chimp-bomb-hardest-not-first", &[(dig, dig_only_without_bombs)]);
}

#[test]
fn gates_are_walked_over() {
    check("chimp-no-walking-over-gates", &[("b'.' => 0,", "b'.' | b'#' | b'A'..=b'Z' => 0,")]);
}

#[test]
fn a_visit_ignores_the_bombs_left() {
    check(
        "chimp-visited-depends-on-bombs",
        &[("bombs_needed[next] = bombs + 1;", "bombs_needed[next] = 27;")],
    );
}

#[test]
fn the_buckets_are_left_from_the_last_case() {
    check("chimp-state-left-from-last-case", &[("buckets.iter_mut().flatten().for_each(Vec::clear);", "")]);
}

#[test]
fn days_are_counted_in_8_bits() {
    check("chimp-overflows-8-bits", &[("return Some(day),", "return Some(day as u8 as usize),")]);
}

#[test]
fn days_are_counted_in_16_signed_bits() {
    check(
        "chimp-overflows-16-bits",
        &[("writeln!(output, \"{days}\")", "writeln!(output, \"{}\", days as i16)")],
    );
}
