//! Time is judged fairly.
//!
//! Only Linux discounts a wait for a processor. So a run that must finish gets a limit of a second,
//! though it needs milliseconds, and a shorter limit is given only to a program that never ends.

use crate::{Folder, ROOM, TRAP, assert_has};
use predicates::str::contains;

#[test]
fn one_time_out_is_forgiven_with_a_note() {
    let report = Folder::with(ROOM).report("cold-start", "a.in --time-limit 1", 0);
    assert_has(
        &report,
        &[
            "The slowest was a.in: ",
            "the limit is 1 s.\n",
            "Note: it ran out of time on a.in, but passed",
        ],
        &[],
    );
}

#[test]
fn a_late_answer_is_called_right_but_too_slow_and_is_saved() {
    let folder = Folder::with(&format!("{ROOM}{TRAP}"));
    let report = folder.report("late-if-trapped", "a.in --time-limit 1 --save late", 1);
    let wanted = [
        "Right, but too slow, on 2 cases",
        "It took ",
        "the limit is 1 s",
        "--time-limit",
    ];
    assert_has(&report, &wanted, &["Time-out", "Expected"]);
    assert_eq!(folder.read("late.in"), folder.read("a.in"));
    assert_eq!(
        folder.read("late.out"),
        "Escaped in 2 minute(s).\nTrapped!\n"
    );
}

#[test]
fn an_endless_loop_is_a_time_out_and_is_shrunk() {
    let folder = Folder::with(&format!("{ROOM}1 1 4\nS.#E\n\n"));
    let report = folder.report("hang-if-trapped", "a.in --time-limit 1", 1);
    let wanted = [
        "Time-out: still running after 1 s, on 1 case (3 cells)",
        "raise --time-limit",
    ];
    assert_has(&report, &wanted, &["Key:"]);
}

/// In haste the first case seems endless too, and it is that one which is shrunk.
#[test]
#[ignore = "sleeps for ten seconds"]
fn a_case_that_is_only_slow_is_not_blamed_for_a_time_out() {
    let folder = Folder::with(&format!("{ROOM}{ROOM}1 1 5\nS...E\n\n"));
    let report = folder.report("slow-or-endless", "a.in --time-limit 1", 1);
    assert_has(&report, &["on 1 case (5 cells)", "a.in, case 3."], &[]);
}

#[test]
#[ignore = "sleeps for nine seconds"]
fn the_default_limit_is_on_top_of_a_slow_start_and_a_long_run_shows_progress() {
    let run = Folder::with(ROOM)
        .stress("slow-start", "a.in a.in")
        .assert()
        .success();
    run.stdout(contains("the limit is 2 s plus 2."))
        .stderr(contains("spelunk: Passed "));
}
