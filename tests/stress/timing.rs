//! Time is judged fairly. The programs here sleep, so no test depends on the machine's speed.

use crate::{Folder, ROOM, TRAP, assert_has};
use predicates::str::contains;

#[test]
fn one_time_out_is_forgiven() {
    let report = Folder::with(ROOM).report("cold-start", "a.in --time-limit 0.5", 0);
    assert_has(
        &report,
        &["The slowest was a.in: ", "the limit is 0.5 s.\n"],
        &[],
    );
}

#[test]
fn a_late_answer_is_called_right_but_too_slow_and_is_saved() {
    let folder = Folder::with(&format!("{ROOM}{TRAP}"));
    let report = folder.report("late-if-trapped", "a.in --time-limit 0.5 --save late", 1);
    let wanted = [
        "Right, but too slow, on 2 cases",
        "It took ",
        "the limit is 0.5 s",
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
    let report = folder.report("hang-if-trapped", "a.in --time-limit 0.2", 1);
    let wanted = [
        "Time-out: still running after 0.2 s, on 1 case (3 cells)",
        "raise --time-limit",
    ];
    assert_has(&report, &wanted, &["Key:"]);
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
