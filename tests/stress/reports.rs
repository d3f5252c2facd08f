//! Reports on real programs. The rest of the hints are tested on scripted ones, in `src/tests`.

use crate::common::{entries, stdout, without_paths};
use crate::{Folder, ROOM, TRAP, assert_has, unruly};
use predicates::str::contains;
use std::fs;

/// The words of the hints, and of a drawing.
const EXTRAS: [&str; 10] = [
    "^ the first",
    "freopen",
    "--cases 1",
    "the terminator or",
    "infinity",
    "state left",
    "return 0",
    "line breaks",
    "then crashed",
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
        &[
            "nothing smaller failed",
            "integer types",
            "too big to print",
        ],
        &["Key:"],
    );
    let [_given, path] = &entries(&folder.0)[..] else {
        panic!("one file should have been added:\n{report}");
    };
    let name = without_paths(path.to_str().unwrap());
    assert!(name.ends_with(".in"), "{name}");
    assert_has(&report, &[&format!("It is kept in {name}\n")], &[]);
    let kept = fs::read_to_string(path).unwrap();
    assert!(kept.len() > 2000 && report.contains(&stdout("--strict", kept)));
}

#[test]
fn a_save_that_fails_loses_nothing_and_is_not_said_to_be_done() {
    let too_long = "x".repeat(300);
    for (name, message) in [
        ("a.in/x", "--save cannot make \"a.in\""),
        (&too_long, "--save cannot write \"xxx"),
    ] {
        let folder = Folder::new();
        let long = stdout("gen dungeon-open --seed 1 --size 4x30x30", "");
        folder.write("a.in", &long);
        let options = format!("a.in --save {name}");
        let run = folder.stress("wrong-if-long", &options).assert();
        let run = run.code(1).stderr(contains(message));
        let report = str::from_utf8(&run.get_output().stdout).unwrap();
        let (_, rest) = report.split_once("It is kept in ").unwrap();
        let kept = fs::read_to_string(rest.lines().next().unwrap()).unwrap();
        assert!(kept.len() > 2000);
        assert_eq!(folder.read("a.in"), long);

        let report = Folder::with(ROOM).report("quit", &options, 1);
        assert_has(&report, &["\nInput:\n"], &["kept"]);
    }
    let report = Folder::with(ROOM).report("quit", "a.in --save x", 1);
    assert_has(&report, &["\nInput:\n", "It is kept in x.in, "], &[]);
}

#[test]
fn a_crash_on_a_large_input_gets_its_hint_beside_its_trace() {
    let folder = Folder::new();
    let long = stdout("gen dungeon-open --seed 1 --size 4x30x30", "");
    folder.write("a.in", &long);
    let report = folder.report("crash-if-long", "a.in", 1);
    let wanted = [
        "nothing smaller failed",
        "depth of recursion",
        "RecursionError",
    ];
    assert_has(&report, &wanted, &[]);
}

#[test]
fn right_answers_with_a_bad_exit_status_are_explained() {
    assert_only(&Folder::new().report("exit-1", "", 1), "return 0");
}

#[test]
#[cfg(unix)]
fn a_crash_after_right_answers_is_not_called_a_bad_exit_status() {
    let report = Folder::new().report("abort-at-end", "", 1);
    assert_only(&report, "then crashed");
    let flags = format!("with {} to", crate::common::words::sanitizer_flags());
    assert_eq!(report.matches(&flags).count(), 1, "{report}");
}

#[test]
fn a_crash_shows_both_ends_of_stderr_and_how_to_repeat_it() {
    let report = Folder::with(ROOM).report("crash", "a.in --time-limit 9.5", 1);
    let wanted = [
        "Crash: exit ",
        "      line 3\n  ...\n      line 21\n",
        " a.in --seed 7 --time-limit 9.5\n",
    ];
    assert_has(&report, &wanted, &EXTRAS);
}

#[test]
fn a_file_named_like_an_option_can_be_repeated() {
    let folder = Folder::new();
    folder.write("-a.in", TRAP);
    let mut stress = folder.stress("never-trapped", "");
    let report = crate::printed(stress.args(["--", "-a.in"]), 1);
    assert_has(&report, &[" ./-a.in --seed 7\n"], &[]);
    let report = folder.report("never-trapped", "./-a.in", 1);
    assert_has(&report, &["Wrong answer", " ./-a.in --seed 7\n"], &[]);
}

#[test]
fn a_wrong_answer_shows_stderr_too() {
    let command = unruly("warn-if-trapped") + " never-trapped";
    let report = Folder::with(TRAP).report_on(&command, "dungeon a.in", 1);
    assert_has(&report, &["Wrong answer", "  sol.c:7:3: runtime"], &[]);
}

#[test]
fn a_failure_that_does_not_repeat_says_so_and_blames_no_case() {
    let report = Folder::new().report("fail-once", "", 1);
    assert_has(&report, &["does not repeat"], &[]);
    let report = Folder::with(&ROOM.repeat(7)).report("crash-once", "a.in --time-limit 60", 1);
    let wanted = ["on 7 cases", "It is from a.in.\n", "does not repeat"];
    assert_has(&report, &wanted, &["case 7"]);
}

#[test]
fn an_input_that_is_no_smaller_is_not_called_shrunk() {
    let report = Folder::with("2 1 1\nS\n\nE\n\n").report("quit", "a.in", 1);
    assert_has(&report, &["made from a.in", "\n1 1 2\n"], &["shrunk"]);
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
    let wanted = [
        "needs the file's own layout",
        &format!("the clean copy, which gets the right answers):\n{ROOM}"),
        "The file that fails is kept in b.in",
    ];
    assert_has(&report, &wanted, &[]);
    assert_eq!(folder.read("b.in"), folder.read("a.in"));
}

#[test]
fn cases_that_fail_in_another_way_when_clean_are_not_said_to_pass() {
    let command = unruly("no-indent") + " never-trapped";
    let report = Folder::with(&format!(" {TRAP}")).report_on(&command, "dungeon a.in", 1);
    assert_has(&report, &["Wrong answer"], &["clean copy"]);
}
