//! A pass tells of all else that was seen, in a line or two each.

use crate::common::entries;
use crate::{Folder, ROOM, TRAP, assert_has, unruly};

/// What follows the two lines that every pass has.
#[track_caller]
fn notes(report: &str) -> Vec<&str> {
    assert!(report.starts_with("Passed "), "{report}");
    report.lines().skip(2).collect()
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
    let note =
        r#"Note: it wrote to stderr on b.in (and 1 other input): "sol.c:7:3: runtime error""#;
    assert_eq!(notes(&report), [note]);
}

#[test]
fn trouble_with_crlf_gets_two_lines_and_leaves_no_file() {
    for (mode, options, verdict) in [
        ("no-crlf", "a.in", "gets a crash"),
        ("hang-on-crlf", "a.in --time-limit 1", "gets a time-out"),
    ] {
        let folder = Folder::with(ROOM);
        let report = folder.report(mode, options, 0);
        assert_has(&report, &["Note: with CRLF line ends", verdict], &[]);
        assert_eq!(notes(&report).len(), 2, "{report}");
        assert_eq!(entries(&folder.0).len(), 1);
    }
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
    for options in ["--cases 1", "a.in --cases 1 --time-limit 60"] {
        let report = Folder::with(ROOM).report("no-terminator", options, 0);
        assert_only_note(&report, note);
    }
    let report = Folder::new().report("no-terminator", "--cases 2", 1);
    assert_has(&report, &["one line too many"], &[note]);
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
