//! The referee's rule, as tables of runs and verdicts, for what `sweep` does not reach: the notes and
//! times, failures that do not repeat, and more than one stall or pause.

use crate::tests::stress::*;

/// Plays `runs`, which must be all the runs that are made. Each is an input, and what the program
/// does with it: the seconds that it takes to be right, or a word.
#[track_caller]
fn check(options: &str, file: &str, runs: &str, wanted: &str) -> (String, f64) {
    let mut rest = runs.split(", ");
    let (report, seconds) = stress(&format!("dungeon a.in {options}"), file, |act| {
        let input = name_of(&act.input, file);
        let run = rest
            .next()
            .unwrap_or_else(|| panic!("{runs}: then {input}"));
        let (expected_input, deed) = run.split_once(' ').unwrap_or((run, "0"));
        assert_eq!(input, expected_input, "{runs}");
        match deed {
            "wrong" => act.stdout = "Escaped in 0 minute(s).\n".into(),
            "crash" => act.exits_1 = true,
            "hang" => act.seconds = FOR_EVER,
            "paused" => act.was_paused = true,
            "crash-paused" => (act.exits_1, act.was_paused) = (true, true),
            seconds => act.seconds = seconds.parse().unwrap(),
        }
    });
    assert_eq!(rest.next(), None, "{runs}");
    match wanted {
        NO_NOTE => assert_has(&report, &["Passed"], &["Note"]),
        _ => assert_has(&report, &[wanted], &[]),
    }
    (report, seconds)
}

fn name_of(input: &str, file: &str) -> &'static str {
    match input {
        _ if input == file => "file",
        "1 1 2\nSE\n\n0 0 0\n" => "trivial",
        "1 1 2\nSE\n\n" => "unterminated",
        _ if input.contains('\r') => "crlf",
        _ => "lf",
    }
}

const NO_NOTE: &str = "a pass with no note";
const FILE: &str = "1 1 3\nS#E\n\n0 0 0\n";
const RETRIED: &str = "but passed when it was run again";
const GENERATED: &str = "fails on generated cases";
const LUCK: &str = "does not repeat";

#[test]
fn does_it_pass() {
    for (runs, wanted) in [
        ("file 1, crlf", NO_NOTE),
        ("file 1.1, file 1, crlf", "it ran out of time on a.in, but"),
        ("file, crlf hang, crlf", RETRIED),
        ("file 1.1, file 1.1, trivial", "Right, but too slow"),
        (
            "file 5, file 5, trivial",
            "It took 5.00 s, and the limit is 1 s.",
        ),
        ("file paused, file 0.5, crlf", NO_NOTE),
        (
            "file paused, file hang, file paused, file 3, trivial",
            "too slow",
        ),
        (
            "file paused, file paused, file paused, file paused, crlf",
            "its time on a.in is not known",
        ),
    ] {
        check("--time-limit 1", FILE, runs, wanted);
    }
}

#[test]
fn how_long_does_it_take_to_start() {
    for (runs, wanted) in [
        ("trivial, file 2, crlf", "the limit is 2 s.\n"),
        ("trivial 0.1, file 2.1, crlf", "2 s plus 0.10 s to start"),
        ("trivial 1.5, trivial 0.3, file 1, crlf", "2 s plus 0.30 s"),
        ("trivial 0.3, trivial 1.5, file 1, crlf", "2 s plus 0.30 s"),
        (
            "trivial 3, trivial 3, trivial 3, file 4, crlf 3",
            "2 s plus 3.00 s",
        ),
        ("trivial 11, trivial 0, file, crlf", RETRIED),
        (
            "trivial 11, trivial 9, trivial 0, file 3, file 3",
            "too slow",
        ),
        ("trivial 11, trivial 9, trivial 0, file, crlf", RETRIED),
        ("trivial hang, trivial hang, file, crlf", GENERATED),
        ("trivial 1, trivial crash, file, crlf", GENERATED),
    ] {
        let (report, _) = check("", FILE, runs, wanted);
        assert_eq!(report.contains(GENERATED), wanted == GENERATED, "{runs}");
    }
}

#[test]
fn a_cold_start_passes_the_suite_and_an_endless_loop_is_soon_reported() {
    let mut seconds = 11.0;
    let report = on_suite(|act| act.seconds = std::mem::take(&mut seconds));
    assert_has(&report, &["Passed 2349 cases", RETRIED], &[]);
    for (arguments, time) in [("dungeon", 12.0), ("chimp --cases 1", 16.0)] {
        let (report, seconds) = stress(arguments, "", |act| act.seconds = FOR_EVER);
        assert_has(&report, &["Time-out: still running after 10 s"], &[]);
        assert_eq!(seconds, time);
    }
}

#[test]
fn slowness_does_not_hide_a_worse_failure_on_the_trivial_file() {
    let on_file = [(3.0, "late answer"), (FOR_EVER, "time-out")];
    for options in [
        "",
        "--time-limit 2",
        "--cases 1",
        "--time-limit 2 --cases 1",
    ] {
        for (seconds, slowness) in on_file {
            for verdict in ["Wrong answer", "Crash", "Time-out"] {
                let (report, _) =
                    stress(
                        &format!("dungeon a.in {options}"),
                        FILE,
                        |act| match verdict {
                            _ if act.input.contains('#') => act.seconds = seconds,
                            "Wrong answer" => act.stdout = "nonsense\n".into(),
                            "Crash" => act.exits_1 = true,
                            _ => act.seconds = FOR_EVER,
                        },
                    );
                assert!(report.starts_with(verdict), "{options}\n{report}");
                let note = format!("Note: it also had a {slowness} on a.in, case 1;");
                let is_worse = !verdict.eq_ignore_ascii_case(slowness);
                assert_eq!(report.contains(&note), is_worse, "{options}\n{report}");
            }
        }
    }
}

#[test]
fn a_failure_that_only_leaves_out_the_terminator_is_not_held_against_a_slow_program() {
    let runs = "trivial crash, unterminated, trivial crash, lf 3, lf 3";
    check("--cases 1", FILE, runs, "Right, but too slow");
}

#[test]
fn a_terminator_that_is_said_to_be_left_out_is_never_given() {
    let map = "*A***\n*94$*\n*****\n";
    for (problem, case, terminator) in [("dungeon", ROOM, "0 0 0"), ("chimp", map, "--")] {
        for rest in [
            "\n",
            "\n\x1a",
            "</pre>",
            "\nSample Output\n",
            "-\n",
            " end --\n",
        ] {
            let arguments = format!("{problem} a.in --cases 1");
            let mut has_had_case = false;
            let (report, _) = stress(&arguments, &format!("{case}{terminator}{rest}"), |act| {
                has_had_case |= act.input == case;
                act.exits_1 = act.input.contains(terminator);
            });
            assert_has(&report, &["Passed 1 case", "without the terminator"], &[]);
            assert!(has_had_case, "{rest:?}");
        }
    }
}

#[test]
fn a_file_keeps_its_own_layout_when_the_terminator_is_left_out() {
    for file in [" 1 1 3\nS#E\n", " 1 1 3\nS#E\n0 0 0</pre>"] {
        let (report, _) = stress("dungeon a.in --cases 1", file, |act| {
            act.exits_1 = act.input.contains("0 0 0") || act.input.starts_with(' ');
        });
        let wanted = ["Crash", "without the terminator", "the file's own layout"];
        assert_has(&report, &wanted, &[]);
    }
}

/// The trivial case cannot be shrunk, so these runs are all that there are.
#[test]
fn does_the_failure_repeat() {
    let file = "1 1 2\nSE\n\n0 0 0\n";
    for (runs, repeats) in [
        ("file crash, file crash, file crash, file crash", true),
        ("file crash, file crash, file crash, file", false),
        ("file crash, file wrong", false),
        ("file hang, file crash, file crash, file", false),
        (
            "file crash-paused, file, file crash, file crash, file crash",
            false,
        ),
    ] {
        let (report, _) = check("--time-limit 1", file, runs, "Crash");
        assert_eq!(report.contains(LUCK), !repeats, "{runs}");
    }
}

#[test]
fn a_failure_that_does_not_repeat_is_blamed_on_a_case_only_by_its_output() {
    for (exits_1, origin) in [(true, "from a.in.\n"), (false, "from a.in, case 2.\n")] {
        let mut failures = 1..=1;
        let report = on_file(&[ROOM, TRAP, ROOM].concat(), |act| {
            if act.input.contains(TRAP) && failures.next().is_some() {
                act.exits_1 = exits_1;
                act.stdout = act.stdout.replace("Trapped!", "Escaped in 9 minute(s).");
            }
        });
        assert_has(&report, &[LUCK, origin], &[]);
    }
}

#[test]
fn does_it_depend_on_crlf() {
    for (runs, wanted) in [
        ("file, crlf wrong, lf, crlf wrong", "it gets a wrong answer"),
        ("file, crlf crash, lf, crlf wrong", "it gets a crash"),
        (
            "file, crlf hang, crlf hang, lf, crlf hang, crlf hang",
            "it gets a time-out",
        ),
        ("file, crlf hang, crlf hang, lf, crlf", GENERATED),
        ("file, crlf wrong, lf 2, lf 2", "cases, with a late answer"),
        ("file, crlf crash, lf, crlf", GENERATED),
        ("file, crlf crash, lf wrong", GENERATED),
    ] {
        let (report, _) = check("--time-limit 1", FILE, runs, wanted);
        assert_eq!(report.contains("CRLF"), wanted.contains("gets"), "{runs}");
    }
}

#[test]
fn in_a_run_of_the_suite_a_failure_on_the_last_file_counts_unless_it_needs_crlf() {
    let mut has_had_crlf = false;
    let report = on_suite(|act| {
        has_had_crlf |= act.input.contains('\r');
        act.exits_1 = has_had_crlf;
    });
    assert_has(&report, &["Crash", "a last file of small cases"], &["CRLF"]);

    let mut crashes = 1..=1;
    let report = on_suite(|act| act.exits_1 = act.input.contains('\r') && crashes.next().is_some());
    assert_has(&report, &["Crash", LUCK], &["CRLF"]);
}

#[test]
fn does_it_depend_on_the_files_own_layout() {
    let file = " 1 1 2\nSE\n\n0 0 0\n";
    let cleanly = "the clean copy, which gets the right answers";
    let thrice = |run| [run; 3].join(", ");
    let [file_crashes, clean_crashes] = ["file crash", "trivial crash"].map(thrice);
    for (runs, wanted) in [
        (
            &*format!("file crash, trivial, file crash, {file_crashes}"),
            cleanly,
        ),
        ("file crash, trivial, file crash, file", LUCK),
        ("file crash, trivial, file", LUCK),
        (
            "file hang, file hang, trivial, file hang, file hang",
            cleanly,
        ),
        ("file hang, file hang, trivial, file", LUCK),
        (
            "file hang, file hang, trivial hang, trivial hang",
            "Time-out",
        ),
        (
            &format!("file wrong, trivial crash, {clean_crashes}"),
            "Crash",
        ),
    ] {
        let (report, _) = check("--time-limit 1", file, runs, wanted);
        assert_eq!(report.contains(cleanly), wanted == cleanly, "{runs}");
        assert_has(&report, &[], &["Passed"]);
    }
}

#[test]
fn does_it_depend_on_the_terminator() {
    let left_out = "only without the terminator";
    for (runs, wanted) in [
        ("trivial, file, crlf", NO_NOTE),
        (
            "trivial wrong, unterminated, trivial crash, lf, crlf",
            left_out,
        ),
        (
            "trivial wrong, unterminated, trivial, file, crlf",
            GENERATED,
        ),
        ("trivial wrong, unterminated wrong, file, crlf", GENERATED),
    ] {
        let (report, _) = check("--cases 1", FILE, runs, wanted);
        assert_eq!(report.contains(left_out), wanted == left_out, "{runs}");
    }
}

#[test]
fn a_time_out_on_the_trivial_file_is_not_called_endless_once_that_has_passed() {
    let mut stalls = 1..=2;
    let (report, _) = stress("dungeon --cases 1", "", |act| {
        act.seconds = stalls.next().map_or(0.0, |_| FOR_EVER);
    });
    assert_has(&report, &["Time-out", LUCK], &["never ends"]);
}

#[test]
fn a_machine_that_pauses_every_run_still_gets_a_report() {
    let report = on_file(TRAP, |act| {
        act.was_paused = true;
        act.seconds = if act.input.contains('#') {
            FOR_EVER
        } else {
            0.0
        };
    });
    assert_has(&report, &["Time-out", "a.in, case 1."], &[]);
}
