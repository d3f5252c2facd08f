//! Each hint is there when its evidence is, and only then.

use crate::common::stdout;
use crate::{Folder, ROOM, TRAP, assert_has};
use std::fs;

/// The words of the hints, and of a drawing.
const EXTRAS: [&str; 8] = [
    "^ the first",
    "freopen",
    "--cases 1",
    "terminator for",
    "infinity",
    "state left",
    "return 0",
    "Key:",
];

#[track_caller]
fn assert_only(report: &str, extra: &str) {
    let others: Vec<_> = EXTRAS.into_iter().filter(|&other| other != extra).collect();
    assert_has(report, &[extra], &others);
}

#[test]
fn a_near_miss_is_marked() {
    let report = Folder::with(ROOM).report("no-full-stop", "a.in", 1);
    assert_only(&report, "^ the first");
    let marked = format!("  Escaped in 1 minute(s)\n  {}^", " ".repeat(22));
    assert_has(&report, &[&marked], &[]);
}

#[test]
fn a_named_file_is_given_with_its_case() {
    let folder = Folder::with(&[ROOM.repeat(6), TRAP.into(), ROOM.into(), TRAP.into()].concat());
    for mode in ["never-trapped", "crash-if-trapped"] {
        let report = folder.report(mode, "a.in", 1);
        assert_has(
            &report,
            &["on 1 case (3 cells).\nIt was shrunk from a.in, case 7.\n"],
            &[],
        );
        assert_eq!(
            report.contains("solved:"),
            mode == "never-trapped",
            "{report}"
        );
    }
}

#[test]
fn a_large_input_is_kept() {
    let folder = Folder::new();
    folder.write(
        "a.in",
        &stdout("gen dungeon-open --seed 1 --size 4x30x30", ""),
    );
    let report = folder.report("wrong-if-long", "a.in", 1);
    assert_has(
        &report,
        &["Smaller inputs pass", "infinity", "too big to print"],
        &["Key:"],
    );
    let path = report
        .lines()
        .find_map(|line| line.strip_prefix("It is kept in "))
        .unwrap();
    assert!(path.ends_with(".in") && path.starts_with(folder.0.to_str().unwrap()));
    let kept = fs::read_to_string(path).unwrap();
    assert!(kept.len() > 2000 && report.contains(&stdout("--strict", kept)));
}

#[test]
fn no_output_at_all_suggests_freopen() {
    assert_only(&Folder::new().report("quit", "", 1), "freopen");
    assert_has(
        &Folder::new().report("silent-if-trapped", "", 1),
        &["Got: nothing"],
        &EXTRAS,
    );
}

#[test]
fn too_few_and_too_many_lines_are_explained() {
    assert_only(&Folder::new().report("one-case", "", 1), "--cases 1");
    let report = Folder::new().report("surplus", "", 1);
    assert_only(&report, "terminator for");
    assert_has(&report, &["\n  Bye\n"], &[]);
}

#[test]
fn right_answers_with_a_bad_exit_status_are_explained() {
    assert_only(&Folder::new().report("exit-1", "", 1), "return 0");
}

#[test]
fn a_crash_shows_both_ends_of_stderr_and_how_to_repeat_it() {
    let report = Folder::with(ROOM).report("crash", "a.in --time-limit 9.5", 1);
    let gap = "      line 3\n  (12 lines left out)\n      line 16\n";
    let wanted = [
        "Crash: exit ",
        gap,
        "line 20\n",
        " a.in --seed 7 --time-limit 9.5\n",
    ];
    assert_has(&report, &wanted, &EXTRAS);
}

#[test]
fn a_failure_that_does_not_repeat_says_so() {
    assert_has(
        &Folder::new().report("fail-once", "", 1),
        &["does not repeat"],
        &[],
    );
}

#[test]
fn trailing_blanks_pass_with_a_note_and_crs_without() {
    let folder = Folder::with(ROOM);
    let wanted = ["Passed 1 case (4 cells) in 1 file", "presentation error"];
    assert_has(&folder.report("blanks", "a.in", 0), &wanted, &[]);
    assert_has(&folder.report("crs", "a.in", 0), &["Passed"], &["Note"]);
}

#[test]
fn trouble_with_crlf_is_a_note_that_can_be_repeated() {
    let folder = Folder::with(ROOM);
    let report = folder.report("no-crlf", "a.in", 0);
    assert_has(
        &report,
        &["Note: with CRLF line ends", "gets a crash", "\n1 1 2\n"],
        &["terminator"],
    );
    let kept = report
        .rsplit(['/', '\\'])
        .next()
        .unwrap()
        .trim_end_matches(['"', '\n']);
    assert_has(
        &folder.report("no-crlf", kept, 1),
        &["fails only with CRLF"],
        &[],
    );
}

#[test]
fn a_named_crlf_file_is_shrunk_and_saved_as_crlf() {
    let folder = Folder::with(&ROOM.repeat(3).replace('\n', "\r\n"));
    let report = folder.report("no-crlf", "a.in --save b.1", 1);
    assert_has(
        &report,
        &["on 1 case (2 cells)", "fails only with CRLF"],
        &[],
    );
    assert_eq!(folder.read("b.1.in"), "1 1 2\r\nSE\r\n\r\n0 0 0\r\n");
}

#[test]
fn a_failure_that_needs_the_files_own_layout_says_so_and_saves_that() {
    let folder = Folder::with(&format!(" {ROOM}"));
    let report = folder.report("no-indent", "a.in --save b", 1);
    assert_has(&report, &["pass when written cleanly"], &[]);
    assert_eq!(folder.read("b.in"), folder.read("a.in"));
}

#[test]
fn a_program_that_passes_only_the_named_files_is_told_so() {
    let report = Folder::with(ROOM).report("never-trapped", "a.in", 0);
    assert_has(&report, &["Note: it fails on generated cases"], &["CRLF"]);
}
