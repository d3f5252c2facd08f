//! The known mistakes, each a small edit to a short program, built and run as a contestant's would be.
//!
//! Each must fail its sample, and `spelunk stress` must find it and shrink it to the cells given.

mod common;

use assert_cmd::Command;
use common::{build, root, spelunk, stdout, with_lf};
use std::fs;
use std::path::PathBuf;

/// The text to find, which must be in the program exactly once, and what takes its place.
type Edit = (&'static str, &'static str);

fn build_with(problem: &str, name: &str, edits: &[Edit]) -> PathBuf {
    let mut source = stdout(&format!("submit {problem} --plain"), "");
    for (right, wrong) in edits {
        assert_eq!(
            source.matches(right).count(),
            1,
            "the edit no longer applies: {right}"
        );
        source = source.replace(right, wrong);
    }
    build("rustc -C opt-level=1 -A warnings", name, &source)
}

/// The edited program is wrong on the sample named for its mistake, and `stress` finds that by itself.
fn check(sample: &str, most_cells: usize, edits: &[Edit]) -> String {
    let problem = sample.split('-').next().unwrap();
    let program = build_with(problem, sample, edits);
    let path = root().join("samples").join(sample);
    let run = Command::new(&program)
        .pipe_stdin(path.with_extension("in"))
        .unwrap()
        .assert()
        .success();
    assert_ne!(
        run.get_output().stdout,
        with_lf(&fs::read(path.with_extension("out")).unwrap())
    );

    let folder = program.parent().unwrap();
    let mut stress = spelunk(&format!(
        "stress {problem} -c ./main --seed 1 --time-limit 20 --save found"
    ));
    let run = stress.current_dir(folder).assert().code(1).stderr("");
    let report = String::from_utf8(run.get_output().stdout.clone()).unwrap();
    assert!(
        report.starts_with("Wrong answer, ") || report.starts_with("Crash: "),
        "{report}"
    );

    // What was saved is legal and small, and the program does fail on it.
    let [input, expected] =
        ["found.in", "found.out"].map(|name| fs::read_to_string(folder.join(name)).unwrap());
    assert_eq!(stdout("--strict", input.clone()), expected);
    let cells: usize = input
        .lines()
        .filter(|line| !line.contains([' ', '-']))
        .map(str::len)
        .sum();
    assert!(cells <= most_cells, "{report}");
    assert_ne!(
        Command::new(&program)
            .write_stdin(input)
            .output()
            .unwrap()
            .stdout,
        expected.as_bytes()
    );
    report
}

#[test]
fn one_minute_is_worded_as_english_would_have_it() {
    let singular =
        "Some(1) => writeln!(output, \"Escaped in 1 minute.\")?, Some(minutes) => writeln!";
    check(
        "dungeon-one-minute",
        2,
        &[("Some(minutes) => writeln!", singular)],
    );
}

#[test]
fn a_row_wraps_into_the_next() {
    check(
        "dungeon-row-wraps-into-next",
        4,
        &[("let width = cols + 1;", "let width = cols;")],
    );
}

#[test]
fn the_queue_is_left_from_the_last_case() {
    // What a program with a `pop_front` queue has left when it returns early.
    let keep_what_waits = "b'E' | b'e' => return Some((minutes, queue.drain(..=i)).0),";
    let edits = [
        ("queue.clear();", ""),
        ("b'E' | b'e' => return Some(minutes),", keep_what_waits),
        ("    None\n", "queue.clear(); None "),
    ];
    let report = check("dungeon-state-left-from-last-case", 8, &edits);
    assert!(
        report.contains("on 2 cases") && report.contains("look for state left"),
        "{report}"
    );
}

#[test]
fn minutes_are_counted_in_8_bits() {
    check(
        "dungeon-overflows-8-bits",
        1000,
        &[("Some(minutes),", "Some(minutes as u8 as u32),")],
    );
}

#[test]
fn a_gate_gives_at_most_9_bombs() {
    check(
        "chimp-more-than-9-bombs",
        39,
        &[(
            "usize::from(kind - b'A')",
            "usize::from(kind - b'A').min(8)",
        )],
    );
}

#[test]
fn the_first_stones_met_are_bombed() {
    let dig = "buckets[(day + hardness) % RING][bombs].push(next);";
    let dig_only_without_bombs =
        "if hardness == 0 || bombs == 0 { buckets[(day + hardness) % RING][bombs].push(next); }";
    let report = check(
        "chimp-bomb-hardest-not-first",
        15,
        &[(dig, dig_only_without_bombs)],
    );

    // The README shows this report.
    let report = report.replace(" --time-limit 20", "");
    let readme = String::from_utf8(with_lf(&fs::read(root().join("README.md")).unwrap())).unwrap();
    assert!(
        readme.contains(&format!("```text\n{report}```")),
        "it should show:\n{report}"
    );
}

#[test]
fn gates_are_walked_over() {
    check(
        "chimp-no-walking-over-gates",
        12,
        &[("b'.' => 0,", "b'.' | b'#' | b'A'..=b'Z' => 0,")],
    );
}

#[test]
fn a_visit_ignores_the_bombs_left() {
    check(
        "chimp-visited-depends-on-bombs",
        15,
        &[(
            "bombs_needed[next] = bombs + 1;",
            "bombs_needed[next] = 27;",
        )],
    );
}

#[test]
fn the_buckets_are_left_from_the_last_case() {
    check(
        "chimp-state-left-from-last-case",
        30,
        &[("buckets.iter_mut().flatten().for_each(Vec::clear);", "")],
    );
}

#[test]
fn days_are_counted_in_8_bits() {
    check(
        "chimp-overflows-8-bits",
        100,
        &[("return Some(day),", "return Some(day as u8 as usize),")],
    );
}

#[test]
fn days_are_counted_in_16_signed_bits() {
    check(
        "chimp-overflows-16-bits",
        10_000,
        &[(
            "writeln!(output, \"{days}\")",
            "writeln!(output, \"{}\", days as i16)",
        )],
    );
}

/// No small input can show this, so it has a family instead of a sample.
#[test]
fn a_ring_queue_has_1000_slots() {
    let full_looks_empty = "if queue.len() - i == 1000 { return None; } queue.push(next);";
    let program = build_with(
        "dungeon",
        "ring",
        &[("queue.push(next);", full_looks_empty)],
    );
    let is_caught = |family| {
        let input = stdout(&format!("gen {family} --seed 1 --cases 3"), "");
        Command::new(&program)
            .write_stdin(input.clone())
            .output()
            .unwrap()
            .stdout
            != stdout("", input).as_bytes()
    };
    assert!(is_caught("dungeon-centre") && !is_caught("dungeon-open"));
}
