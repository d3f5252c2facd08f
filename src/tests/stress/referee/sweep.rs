//! One stall or one pause, on any run, changes nothing that `stress` says but the times.
//!
//! Each program's right report is stated here, for every setting. Then each of its runs in turn is
//! disturbed in each way, and the report must be the same, down to the shrunk input.

use crate::tests::stress::*;

const THIRD: &str = "1 1 4\nS.#E\n\n";
const CASES: [&str; 4] = [ROOM, "1 1 3\nS.E\n\n", THIRD, TRAP];

const PASSED: &str = "Passed 4 cases";
const LATE: &str = "Right, but too slow";
const TIME_OUT: &str = "Time-out";
const WRONG: &str = "Wrong answer";
const CRASH: &str = "Crash";

const CRLF_NOTE: &str = "Note: with CRLF";
const NEEDS_CRLF: &str = "fails only with CRLF";
const NEEDS_OWN_LAYOUT: &str = "needs the file's own layout";
const NO_TERMINATOR: &str = "only without the terminator";
const GENERATED: &str = "fails on generated cases";
const STATE_LEFT: &str = "state left";
const LUCK: &str = "does not repeat";
const CAUSES: [&str; 7] = [
    CRLF_NOTE,
    NEEDS_CRLF,
    NEEDS_OWN_LAYOUT,
    NO_TERMINATOR,
    GENERATED,
    STATE_LEFT,
    LUCK,
];

/// The verdict, the case of the file that is blamed, and the causes that are named.
type Told = (&'static str, Option<usize>, &'static [&'static str]);
const CLEAN_PASS: Told = (PASSED, None, &[]);

#[derive(Clone, Copy, Debug)]
struct Setting {
    /// `--time-limit 2`, which unlike the default has nothing added for the start-up.
    has_limit: bool,
    is_one_case_a_file: bool,
    is_crlf: bool,
}

impl Setting {
    fn all() -> impl Iterator<Item = Setting> {
        (0..8).map(|bits| Setting {
            has_limit: bits & 1 != 0,
            is_one_case_a_file: bits & 2 != 0,
            is_crlf: bits & 4 != 0,
        })
    }

    /// A case is named only if the output shows it, or it is alone in its file.
    fn if_alone(self, case: usize) -> Option<usize> {
        self.is_one_case_a_file.then_some(case)
    }

    fn report(self, script: impl FnMut(&mut Act)) -> String {
        let mut arguments = String::from("dungeon a.in");
        let mut file = CASES.concat() + "0 0 0\n";
        if self.has_limit {
            arguments += " --time-limit 2";
        }
        if self.is_one_case_a_file {
            arguments += " --cases 1";
        }
        if self.is_crlf {
            file = file.replace('\n', "\r\n");
        }
        stress(&arguments, &file, script).0
    }
}

#[derive(Clone, Copy, Debug)]
enum Upset {
    Stall(f64),
    /// Spelunk is paused, and a program that ends at all does so unwatched.
    Pause,
    /// Spelunk is paused, and the program is held up until its time is over.
    PauseAndStall,
}

impl Upset {
    const ALL: [Upset; 5] = [
        Upset::Stall(1.5),
        Upset::Stall(4.0),
        Upset::Stall(FOR_EVER),
        Upset::Pause,
        Upset::PauseAndStall,
    ];

    fn apply(self, act: &mut Act) {
        let is_long_second_run = act.limit >= 10.0;
        act.was_paused = !matches!(self, Upset::Stall(_));
        act.seconds = match self {
            // That would be a second time-out in a row, which is believed.
            Upset::Stall(FOR_EVER) if is_long_second_run => act.seconds,
            Upset::Stall(seconds) => act.seconds + seconds,
            Upset::Pause if act.seconds < FOR_EVER => 0.01,
            Upset::Pause | Upset::PauseAndStall => FOR_EVER,
        };
    }
}

/// A report, less what it says of the times that were seen.
fn timeless(report: &str) -> Vec<&str> {
    const ABOUT_TIME: [&str; 4] = [
        "The slowest",
        "Note: it ran out of time",
        "It took",
        "It is right only so far",
    ];
    let is_kept = |line: &&str| !ABOUT_TIME.iter().any(|start| line.starts_with(start));
    let lines = report.lines().filter(is_kept);
    lines.flat_map(|line| line.split(", in ").next()).collect()
}

fn assert_told(report: &str, (verdict, case, causes): Told, setting: Setting) {
    let blamed = (1..=CASES.len()).find(|case| report.contains(&format!("a.in, case {case}.")));
    let named = Vec::from_iter(CAUSES.into_iter().filter(|cause| report.contains(cause)));
    assert!(report.starts_with(verdict), "{setting:?}\n{report}");
    assert_eq!((blamed, &*named), (case, causes), "{setting:?}\n{report}");
}

fn sweep(program: impl Fn(&mut Act), told: impl Fn(Setting) -> Told) {
    for setting in Setting::all() {
        let mut runs = 0;
        let calm = setting.report(|act| {
            program(act);
            runs += 1;
        });
        assert_told(&calm, told(setting), setting);
        for (run, upset) in (1..=runs).flat_map(|run| Upset::ALL.map(|upset| (run, upset))) {
            let mut this_run = 0;
            let report = setting.report(|act| {
                program(act);
                this_run += 1;
                if this_run == run {
                    upset.apply(act);
                }
            });
            assert!(
                timeless(&report) == timeless(&calm),
                "{setting:?}, {upset:?} on run {run}:\n{report}\nin place of:\n{calm}"
            );
        }
    }
}

fn has(act: &Act, case: &str) -> bool {
    act.input.replace('\r', "").contains(case)
}

fn spoil(act: &mut Act) {
    act.stdout = act
        .stdout
        .replacen("Trapped!", "Escaped in 9 minute(s).", 1);
}

#[test]
fn right() {
    sweep(|_| {}, |_| CLEAN_PASS);
}

#[test]
fn slow_to_start() {
    sweep(|act| act.seconds = 0.3, |_| CLEAN_PASS);
    sweep(
        |act| act.seconds = 3.0,
        |setting| match setting.has_limit {
            true => (LATE, setting.if_alone(1), &[]),
            false => CLEAN_PASS,
        },
    );
}

/// The ten cases on which CRLF is tried are too many for it, with either line end.
#[test]
fn slow_on_each_case() {
    sweep(
        |act| act.seconds = 0.4 * act.stdout.lines().count() as f64,
        |setting| match setting.is_one_case_a_file {
            true => CLEAN_PASS,
            false => (PASSED, None, &[GENERATED]),
        },
    );
}

#[test]
fn slow_on_one_case() {
    sweep(
        |act| act.seconds = if has(act, THIRD) { 3.0 } else { 0.0 },
        |setting| (LATE, setting.if_alone(3), &[]),
    );
}

#[test]
fn wrong_on_one_case() {
    sweep(spoil, |_| (WRONG, Some(3), &[]));
}

#[test]
fn slow_and_wrong() {
    let program = |act: &mut Act| {
        act.seconds = if has(act, "#E\n\n") { 4.0 } else { 0.0 };
        act.stdout = act.stdout.replace("in 2", "in 3");
    };
    sweep(program, |_| (WRONG, Some(1), &[]));
}

/// At 1.6 s the failure is given twice that to come again, in which a stall makes an answer late.
#[test]
fn wrong_after_another_case() {
    for seconds in [0.0, 1.6] {
        let program = |act: &mut Act| {
            act.seconds = seconds;
            if act.stdout.contains("\nTrapped") {
                spoil(act);
            }
        };
        sweep(program, |setting| match setting.is_one_case_a_file {
            true => CLEAN_PASS,
            false => (WRONG, Some(3), &[STATE_LEFT]),
        });
    }
}

#[test]
fn crashing_on_one_case() {
    sweep(
        |act| act.exits_1 = has(act, THIRD),
        |_| (CRASH, Some(3), &[]),
    );
}

/// With 0.3 s on the first case, that one too seems endless while shrinking in haste.
#[test]
fn endless_on_one_case() {
    for first_case in [0.0, 0.3] {
        let program = |act: &mut Act| {
            if has(act, "S.#E") || has(act, "S#E") {
                act.seconds = FOR_EVER;
            } else if has(act, ROOM) {
                act.seconds = first_case;
            }
        };
        sweep(program, |_| (TIME_OUT, Some(3), &[]));
    }
}

#[test]
fn endless_after_another_case() {
    let program = |act: &mut Act| {
        if act.stdout.contains("\nTrapped") {
            act.seconds = FOR_EVER;
        }
    };
    sweep(program, |setting| match setting.is_one_case_a_file {
        true => CLEAN_PASS,
        false => (TIME_OUT, Some(3), &[STATE_LEFT]),
    });
}

#[test]
fn troubled_by_crlf() {
    let told = |verdict| {
        move |setting: Setting| -> Told {
            match setting.is_crlf {
                true => (verdict, Some(1), &[NEEDS_CRLF]),
                false => (PASSED, None, &[CRLF_NOTE]),
            }
        }
    };
    sweep(|act| act.exits_1 = act.input.contains('\r'), told(CRASH));
    let hang = |act: &mut Act| {
        if act.input.contains('\r') {
            act.seconds = FOR_EVER;
        }
    };
    sweep(hang, told(TIME_OUT));
}

/// With LF its answers are right, but that is no pass, and must not hide the crash either.
#[test]
fn troubled_by_crlf_and_slow() {
    let program = |act: &mut Act| {
        act.exits_1 = act.input.contains('\r');
        act.seconds = if has(act, ROOM) && !act.exits_1 {
            3.0
        } else {
            0.0
        };
    };
    sweep(program, |setting| match setting.is_crlf {
        true => (CRASH, setting.if_alone(1), &[NEEDS_OWN_LAYOUT]),
        false => (LATE, setting.if_alone(1), &[]),
    });
}

#[test]
fn troubled_by_the_terminator() {
    let told = |verdict| {
        move |setting: Setting| -> Told {
            match setting.is_one_case_a_file {
                true => (PASSED, None, &[NO_TERMINATOR]),
                false => (verdict, Some(1), &[]),
            }
        }
    };
    sweep(|act| act.exits_1 = has(act, "0 0 0"), told(CRASH));
    let hang = |act: &mut Act| act.seconds = if has(act, "0 0 0") { FOR_EVER } else { 0.0 };
    sweep(hang, told(TIME_OUT));
}
