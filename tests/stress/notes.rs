//! A pass tells of all else that was seen, in a line or two each.

use crate::common::entries;
use crate::{Folder, ROOM, TRAP, assert_has, unruly};

/// What follows the lines that any pass may have.
#[track_caller]
fn notes(report: &str) -> Vec<&str> {
    assert!(report.starts_with("Passed "), "{report}");
    let is_about_time = |line: &&str| line.starts_with("The slowest");
    report.lines().skip(1).skip_while(is_about_time).collect()
}

#[track_caller]
fn assert_only_note(report: &str, note: &str) {
    let is_only_note = matches!(notes(report)[..], [only] if only.contains(note));
    assert!(is_only_note, "{report}");
}

#[test]
fn blanks_and_a_missing_final_newline_get_a_line_and_crs_none() {
    let folder = Folder::with(ROOM);
    for (mode, note) in [
        ("blanks", "presentation error"),
        ("blank-lines", "presentation error"),
        ("no-newlines", "does not end in a newline"),
    ] {
        let report = folder.report(mode, "a.in --cases 1", 0);
        assert_only_note(&report, note);
    }
    assert!(notes(&folder.report("crs", "a.in", 0)).is_empty());
}

#[test]
fn stderr_gets_its_first_line_quoted_with_the_name_of_the_file() {
    let folder = Folder::with(ROOM);
    folder.write("b.in", TRAP);
    let report = folder.report("warn-if-trapped", "a.in b.in", 0);
    let note = r#"Note: it wrote to stderr on b.in: "sol.c:7:3: runtime error""#;
    assert_eq!(notes(&report), [note]);
}

#[test]
#[cfg(target_os = "linux")]
fn much_memory_is_seen_also_behind_a_wrapper() {
    let folder = Folder::with(TRAP);
    folder.write("sol.sh", &(unruly("greedy-if-trapped") + "; true"));
    for command in [&*unruly("greedy-if-trapped"), "sh sol.sh"] {
        let report = folder.report_on(command, "dungeon a.in --seed 7", 0);
        let (_, rest) = report.split_once("seen to use ").expect(&report);
        let (mb, _) = rest.split_once(" MB, on ").unwrap();
        assert!((100..150).contains(&mb.parse().unwrap()), "{report}");
    }
}

#[test]
fn trouble_with_crlf_gets_two_lines_that_lead_to_the_failure() {
    let folder = Folder::with(ROOM);
    let report = folder.report("no-crlf", "a.in", 0);
    let wanted = ["Note: with CRLF line ends", "gets a crash", "--save bug, "];
    assert_has(&report, &wanted, &[]);
    assert_eq!(notes(&report).len(), 2, "{report}");
    assert_eq!(entries(&folder.0).len(), 1);

    let report = folder.report("no-crlf", "a.in --save bug", 0);
    let wanted = [
        "answers are in bug-crlf.out): spelunk stress dungeon -c ",
        " bug-crlf.in --seed 7\n",
    ];
    assert_has(&report, &wanted, &[]);
    let report = folder.report("no-crlf", "bug-crlf.in", 1);
    assert_has(
        &report,
        &["on 1 case (2 cells)", "fails only with CRLF"],
        &[],
    );
}

#[test]
fn a_program_that_passes_only_the_named_files_is_told_so() {
    let wanted = ["Note: it fails on generated cases", "--seed 7"];
    for mode in ["never-trapped", "crash-once"] {
        let report = Folder::with(ROOM).report(mode, "a.in", 0);
        assert_has(&report, &wanted, &["CRLF"]);
    }
}

#[test]
fn with_one_case_a_file_the_terminator_is_left_out_if_only_that_passes() {
    let note = "only without the terminator";
    for options in ["a.in --cases 1", "a.in --cases 1 --time-limit 60"] {
        let report = Folder::with(ROOM).report("no-terminator", options, 0);
        assert_only_note(&report, note);
    }
    let report = Folder::new().report("no-terminator", "--cases 2", 1);
    assert_has(&report, &["2 answers for 1 case"], &[note]);
    let report = Folder::new().report("fail-once", "--cases 1", 1);
    assert_has(&report, &["does not repeat"], &[note]);
}

#[test]
fn a_failure_without_the_terminator_is_shown_and_saved_without_it() {
    let folder = Folder::with(TRAP);
    let command = unruly("no-terminator") + " never-trapped";
    let report = folder.report_on(&command, "dungeon a.in --cases 1 --save b", 1);
    assert_has(&report, &["only without the terminator", TRAP], &["0 0 0"]);
    assert_eq!(folder.read("b.in"), TRAP);
}
