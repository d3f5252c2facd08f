//! How much a pass covers, and what it says.

use super::*;
use crate::generate::suite;

fn cases_in_suite() -> usize {
    let files = suite::files(Problem::Dungeon, 7);
    files.map(|file| file.cases.len()).sum()
}

#[test]
fn with_one_case_a_file_a_quick_program_gets_the_whole_suite() {
    let (report, _) = stress("dungeon --cases 1", "", |act| {
        assert_eq!(act.stdout.lines().count(), 1);
        act.seconds = 0.001;
    });
    let all = cases_in_suite();
    let wanted = [&*format!("Passed {all} cases"), &format!("in {all} files")];
    assert_has(&report, &wanted, &["only", "Note"]);
}

/// The first few of each file are 78 cases, and ten seconds more have room to start 101.
#[test]
fn a_slow_program_gets_ten_seconds_more_and_is_told_how_far_it_got() {
    let mut large_cases = 0;
    let (report, _) = stress("dungeon --cases 1", "", |act| {
        large_cases += usize::from(act.input.starts_with("30 30 30\n"));
        act.seconds = 0.1;
    });
    let covered = format!(
        "time for only 179 of the suite's {} cases.",
        cases_in_suite()
    );
    assert_has(&report, &["Passed 179 cases", &covered], &[]);
    // The files take turns, so the last ones are not left out.
    assert!(large_cases > 30, "{large_cases}");
}

#[test]
fn a_pause_takes_no_time_from_the_rest_of_the_suite() {
    let mut runs = 0;
    let (report, _) = stress("dungeon --cases 1", "", |act| {
        runs += 1;
        act.was_paused = runs == 100;
    });
    let all = format!("Passed {} cases", cases_in_suite());
    assert_has(&report, &[&all], &["only"]);
}

#[test]
fn a_case_beyond_the_first_few_is_reported_with_its_place() {
    let file = suite::files(Problem::Dungeon, 7).nth(11).unwrap();
    let number = file.cases.len();
    assert!(number > file.essential);
    let text = crate::case::file(Problem::Dungeon, &file.cases[number - 1..]);
    let (report, _) = stress("dungeon --cases 1", "", |act| {
        act.exits_1 = act.input.as_bytes() == text;
    });
    assert_has(
        &report,
        &[&format!("the suite's file 12, case {number}.")],
        &[&file.name[3..]],
    );
}

#[test]
fn times_that_round_to_nothing_are_not_given() {
    let report = on_file(ROOM, |act| act.seconds = 0.004);
    assert_eq!(report, "Passed 1 case (4 cells) in 1 file, in 0.0 s.\n");
    let report = on_file(ROOM, |act| {
        act.seconds = if act.input.contains(ROOM) { 0.5 } else { 0.004 };
    });
    let slowest = "The slowest was a.in: 0.50 s, and the limit is 2 s.\n";
    assert_has(&report, &[slowest], &[]);
}

#[test]
fn the_note_on_stderr_counts_the_files_that_the_pass_does() {
    let report = on_file(ROOM, |act| act.stderr = "log\n");
    assert_has(&report, &["in 1 file", "stderr on a.in: \"log\""], &[]);
    let report = on_suite(|act| act.stderr = "log\n");
    let wanted = ["in 27 files", "on the suite's file 1 (and 26 other files)"];
    assert_has(&report, &wanted, &[]);
    let report = on_file(ROOM, |act| {
        act.stderr = if act.input.contains('\r') { "a CR" } else { "" };
    });
    assert_has(&report, &["on a last file of small cases: \"a CR\""], &[]);
}

#[test]
fn the_most_memory_is_noted_if_it_is_over_32_mb() {
    let report = on_suite(|act| act.memory_kb = 32 * 1024);
    assert_has(&report, &["Passed"], &["Note"]);
    // The most cases are the 600 of `many-cases`, and its opener.
    let report = on_suite(|act| act.memory_kb = 1024 * act.stdout.lines().count() as u64);
    let note = "seen to use 601 MB, on the suite's file 8.";
    assert_has(&report, &["Passed", note, "Java and Node take"], &[]);
}

#[test]
fn a_start_up_over_the_default_limit_is_noted_if_it_was_left_out() {
    let note = "Note: it takes 3.00 s even on a trivial file. A judge counts that time, unless";
    let report = on_file(ROOM, |act| act.seconds = 3.0);
    assert_has(&report, &["Passed", note], &["ran out of time"]);
    let report = on_file(ROOM, |act| act.seconds = 2.0);
    assert_has(&report, &["Passed"], &["Note"]);
    let arguments = "dungeon a.in --cases 1 --time-limit 5";
    let (report, _) = stress(arguments, ROOM, |act| act.seconds = 3.0);
    assert_has(&report, &["Passed"], &["Note"]);
}

/// The budget of runs would allow 400 slow passes, or 8 time-outs.
#[test]
fn shrinking_tries_no_input_after_five_minutes_and_counts_both_runs_of_a_time_out() {
    let file = format!(
        "1 9 9\nS........\n{}........E\n\n0 0 0\n",
        ".........\n".repeat(7)
    );
    for (on_others, waited) in [(40.0, 8.0 * 40.0), (FOR_EVER, 3.0 * 120.0)] {
        let (report, seconds) = stress("dungeon a.in --time-limit 60", &file, |act| {
            act.exits_1 = act.input == file;
            act.seconds = if act.exits_1 { 0.0 } else { on_others };
        });
        assert_has(&report, &["Crash"], &[]);
        assert_eq!(seconds, waited);
    }
}

#[test]
fn the_two_stages_of_shrinking_a_time_out_share_the_five_minutes() {
    let corridor = |cells: usize| format!("1 1 {}\nS{}E\n\n", cells + 2, ".".repeat(cells));
    let file = String::from_iter((1..=28).map(corridor)) + "0 0 0\n";
    let (report, seconds) = stress("dungeon a.in --time-limit 60", &file, |act| {
        act.seconds = match &act.input {
            input if *input == file => FOR_EVER,
            input if input.contains('.') => 40.0,
            _ => 10.0,
        };
    });
    assert_has(&report, &["Time-out"], &[]);
    // Haste allows twice the start-up and 0.1 s. Each stage has room to start four inputs.
    let [time_out, start_up, haste, checks] = [360.0, 20.0, 4.0 * 40.2, 4.0 * 40.0];
    let waited: f64 = time_out + start_up + haste + checks;
    assert_eq!(seconds.round(), waited.round());
}
