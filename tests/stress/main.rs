//! `spelunk stress` on programs that misbehave. Those that are merely wrong are in `mistakes.rs`.

#[path = "../common/mod.rs"]
mod common;
#[allow(dead_code, reason = "declared only so that rustfmt and clippy see it")]
mod unruly;

use assert_cmd::Command;
use common::{BINARY, build, scratch, spelunk, stdout};
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

static UNRULY: LazyLock<PathBuf> =
    LazyLock::new(|| build("rustc", "unruly", include_str!("unruly.rs")));
const ROOM: &str = "1 2 2\nS.\n#E\n\n0 0 0\n";

/// Stresses the unruly program on `input`, in a folder of its own.
fn stress(mode: &str, input: &str, options: &str) -> (Command, PathBuf) {
    let folder = scratch(&format!("stress-{mode}-{}", input.len()));
    fs::write(folder.join("a.in"), input).unwrap();
    let mut command = spelunk(&format!("stress dungeon a.in --seed 7 {options} -c"));
    command
        .arg(format!("'{}' {mode} \"{BINARY}\"", UNRULY.display()))
        .current_dir(&folder);
    (command, folder)
}

fn assert_report(mode: &str, input: &str, options: &str, report: impl Predicate<str>) -> PathBuf {
    let (mut command, folder) = stress(mode, input, options);
    command.assert().code(1).stdout(report).stderr("");
    folder
}

/// Only Linux can be asked without a tool. A process that is dead but not yet collected has no command line.
fn assert_no_sleeper_is_left(folder: &Path) {
    for id in fs::read_to_string(folder.join("sleepers")).unwrap().lines() {
        let is_gone = |_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            fs::read(format!("/proc/{id}/cmdline"))
                .unwrap_or_default()
                .is_empty()
        };
        assert!((0..1000).any(is_gone), "process {id} is still running");
    }
}

#[test]
fn a_right_program_passes_on_generated_inputs() {
    let mut command = spelunk("stress dungeon --time-limit 20 -c");
    let passed = starts_with("Passed ")
        .and(contains("from --seed "))
        .and(contains("Note").not());
    command
        .arg(format!("'{BINARY}'"))
        .assert()
        .success()
        .stdout(passed)
        .stderr("");
}

#[test]
fn trailing_blanks_and_crs_are_ignored() {
    stress("blanks", ROOM, "")
        .0
        .assert()
        .success()
        .stdout(starts_with("Passed 1 case (4 cells) in 1 file"));
}

#[test]
fn trouble_with_untidy_files_is_only_a_note() {
    let notes =
        contains("CRLF line ends gets a crash").and(contains("no terminator gets a wrong answer"));
    stress("tidy-only", ROOM, "")
        .0
        .assert()
        .success()
        .stdout(notes);
}

#[test]
fn a_failure_that_needs_the_files_own_layout_says_so_and_saves_that() {
    let crlf = ROOM.replace('\n', "\r\n");
    let folder = assert_report(
        "tidy-only",
        &crlf,
        "--save b.1",
        contains("pass when written cleanly"),
    );
    assert_eq!(fs::read_to_string(folder.join("b.1.in")).unwrap(), crlf);
}

#[test]
fn missing_and_surplus_lines_are_wrong_answers() {
    let more_than_a_pipe_holds = stdout("gen dungeon-open --seed 1 --cases 20", "");
    let missing = starts_with("Wrong answer, on 1 case (2 cells)").and(contains("Got: nothing"));
    assert_report("quit", &more_than_a_pipe_holds, "", missing);
    assert_report(
        "surplus",
        ROOM,
        "",
        starts_with("Wrong answer").and(contains("\n  Bye\n")),
    );
}

#[test]
fn endless_and_binary_output_is_cut_short_and_escaped() {
    assert_report(
        "flood",
        ROOM,
        "",
        contains("far too much").and(predicate::function(|report: &str| report.len() < 2000)),
    );
    assert_report(
        "flood-stderr",
        ROOM,
        "--time-limit 0.1",
        starts_with("Time-out"),
    );
    assert_report(
        "binary",
        ROOM,
        "",
        contains("Got:\n  \u{fffd}\\u{1b}[2J\\0\n"),
    );
}

#[test]
fn a_crash_shows_the_end_of_stderr_and_how_to_repeat_it() {
    let stderr = contains("Stderr, from line 13:\n  line 13\n").and(contains("  line 20\n"));
    assert_report(
        "crash",
        ROOM,
        "--time-limit 9.5",
        starts_with("Crash: exit ")
            .and(stderr)
            .and(ends_with(" a.in --seed 7 --time-limit 9.5\n")),
    );
}

#[test]
fn a_program_that_never_reads_or_ends_is_stopped_with_its_children() {
    let input = stdout("gen dungeon-open --seed 1 --cases 3 --size 1x1x2", "");
    let report = starts_with("Time-out: still running after 0.5 s, on 1 case");
    assert_no_sleeper_is_left(&assert_report(
        "hang-with-child",
        &input,
        "--time-limit 0.5",
        report,
    ));
}

#[test]
fn a_child_left_holding_the_pipe_does_not_fail_a_right_program() {
    let (mut command, folder) = stress("leave-child", ROOM, "");
    command.assert().success();
    assert_no_sleeper_is_left(&folder);
}

#[test]
#[cfg(unix)]
fn the_program_is_stopped_when_spelunk_is_killed() {
    let (mut command, folder) = stress("hang-with-child", ROOM, "--time-limit 100");
    command
        .timeout(std::time::Duration::from_secs(5))
        .assert()
        .interrupted();
    assert_no_sleeper_is_left(&folder);
}

#[test]
fn a_failure_that_does_not_repeat_says_so() {
    assert_report("fail-once", ROOM, "", contains("does not repeat"));
}

#[test]
fn a_command_that_cannot_be_started_exits_2() {
    spelunk("stress chimp -c ./missing")
        .assert()
        .code(2)
        .stdout("")
        .stderr(contains("cannot run \"./missing\""));
}

#[test]
fn a_bad_file_is_refused_and_not_blamed_on_the_program() {
    stress("quit", "1 2 2\nS.\n", "")
        .0
        .assert()
        .code(1)
        .stdout("")
        .stderr(starts_with("spelunk: a.in:3:1: "));
}

#[test]
fn without_a_command_the_word_can_name_a_file() {
    let folder = scratch("stress-file");
    spelunk("stress dungeon")
        .current_dir(&folder)
        .assert()
        .code(2)
        .stderr(contains("-c ./a.out"));
    fs::write(folder.join("stress"), "1 1 3 S#E").unwrap();
    spelunk("stress stress")
        .current_dir(&folder)
        .assert()
        .success()
        .stdout("Trapped!\nTrapped!\n");
}
