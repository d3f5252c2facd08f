//! Time is judged fairly, by the real clock. The rule is tested in `src/tests/stress/referee`.
//!
//! Only Linux discounts a wait for a processor. So a run that must finish gets a limit of a second,
//! though it needs milliseconds, and a shorter limit is given only to a program that never ends.

use crate::{Folder, ROOM, assert_has};
use predicates::str::contains;

#[test]
fn one_time_out_is_forgiven_with_a_note() {
    let report = Folder::with(ROOM).report("cold-start", "a.in --time-limit 1", 0);
    assert_has(
        &report,
        &["Note: it ran out of time on a.in, but passed"],
        &[],
    );
}

#[test]
#[ignore = "sleeps for twelve seconds"]
fn the_default_limit_is_on_top_of_a_slow_start_and_a_long_run_shows_progress() {
    let run = Folder::with(ROOM)
        .stress("slow-start", "a.in a.in")
        .assert()
        .success();
    run.stdout(contains("the limit is 2 s plus 2."))
        .stderr(contains("spelunk: Passed "));
}
