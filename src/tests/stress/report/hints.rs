//! Each kind of mistake gets the hint that points to it, and no other.

use crate::case::Case;
use crate::generate::suite;
use crate::tests::reference;
use crate::tests::stress::*;

const TRACE: &str = "A trace on stderr shows";

/// The report has the one hint, with these words in it, and draws the route only if `is_drawn`.
/// A crash may also have the advice on a trace, which has a test of its own.
#[track_caller]
fn assert_hint(report: &str, words: &[&str], is_drawn: bool) {
    let (head, _) = report.split_once("\n\n").unwrap();
    let mut hints: Vec<_> = head.lines().skip(2).collect();
    hints.pop_if(|hint| report.starts_with("Crash") && hint.starts_with(TRACE));
    assert_eq!(hints.len(), 1, "{report}");
    assert_has(hints[0], words, &[]);
    assert_eq!(report.contains("solved:"), is_drawn, "{report}");
}

/// The report on a program that prints `wrong` in place of `right`.
fn replacing(problem: &str, right: &'static str, wrong: &'static str) -> String {
    stress(problem, "", |act| {
        act.stdout = act.stdout.replace(right, wrong)
    })
    .0
}

#[test]
fn one_wrong_case_is_told_which_way_it_is_wrong() {
    let worse: &[_] = &["worse than the best", "misses the best route", "miscounts"];
    let better = &[
        "better than is possible",
        "misreads",
        "miscounts",
        "forbids",
    ];
    let none = &[
        "where there is no route",
        "what it prints",
        "misreads",
        "forbids",
    ];
    let missed = &[
        "It finds no route",
        "visited marks (set too early, or shared between rows)",
        "a direction left out",
        "entering",
        "bounds",
    ];
    for (problem, right, wrong, words) in [
        ("dungeon", "in 2 ", "in 4 ", worse),
        ("dungeon", "Escaped in 2 minute(s).", "Trapped!", missed),
        ("dungeon", "in 3 ", "in 1 ", better),
        ("dungeon", "Trapped!", "Escaped in 2 minute(s).", none),
        ("chimp", "7\n", "IMPOSSIBLE\n", missed),
        ("chimp", "7\n", "8\n", worse),
        ("chimp", "7\n", "0\n", better),
        ("chimp", "IMPOSSIBLE", "-1", none),
        ("chimp", "IMPOSSIBLE", "2147483647", none),
    ] {
        let report = replacing(problem, right, wrong);
        assert_hint(&report, words, true);
        let may_step_on_gate = problem == "chimp" && (words == better || words == none);
        assert_eq!(report.contains("onto a gate again"), may_step_on_gate);
    }
}

#[test]
fn an_answer_of_0_taken_for_none_is_not_blamed_on_the_bombs() {
    let report = replacing("chimp", "0\n", "IMPOSSIBLE\n");
    assert_hint(&report, &["It finds no route", "0 taken for none"], true);
    assert_has(&report, &[], &["choice of bombs", "worse"]);
}

#[test]
fn the_other_problems_answers_are_called_that() {
    let other = "worded as the other problem's";
    assert_hint(
        &replacing("dungeon", "Trapped!", "IMPOSSIBLE"),
        &[other],
        false,
    );
    assert_hint(
        &replacing("chimp", "IMPOSSIBLE", "Trapped!"),
        &[other],
        false,
    );
    assert_has(&replacing("dungeon", "(s)", "s"), &[], &[other]);
}

#[test]
fn a_program_that_fails_on_everything_may_have_overrun_an_array_or_not_have_started() {
    let words = ["failed on every input", "an index", "syntax", "input.txt"];
    for arguments in ["dungeon", "chimp", "dungeon a.in --time-limit 1"] {
        for output in ["", "Size? "] {
            let script = |act: &mut Act| (act.exits_1, act.stdout) = (true, output.into());
            let (report, _) = stress(arguments, ROOM, script);
            assert_hint(&report, &words, false);
            assert_has(&report, &[TRACE], &[]);
        }
    }
}

#[test]
fn a_crash_on_the_least_cases_is_not_said_to_be_on_every_input() {
    let is_flat = |case: &Case| match (case.problem, case.size) {
        (Problem::Dungeon, size) => size.contains(&1),
        (Problem::Chimp, [_, rows, cols]) => rows == 3 || cols == 3,
    };
    for (arguments, least_input) in [
        ("dungeon", "on 1 case (2 cells)"),
        ("dungeon --time-limit 1", "on 1 case (2 cells)"),
        ("dungeon a.in", "on 1 case (2 cells)"),
        ("chimp", "on 1 case (9 cells)"),
        ("chimp --cases 1", "on 1 case (9 cells)"),
    ] {
        for verdict in ["pass", "wrong answer", "time-out"] {
            let (report, _) = stress(arguments, ROOM, |act| match verdict {
                _ if parse_all(act.input.as_bytes()).iter().any(is_flat) => {
                    (act.exits_1, act.stdout) = (true, String::new());
                }
                "wrong answer" => act.stdout = "nonsense\n".into(),
                "time-out" => act.seconds = FOR_EVER,
                _ => {}
            });
            let seen = format!("got a {verdict} on an ordinary case");
            assert_hint(&report, &[&seen, "an index out of range"], false);
            assert_has(&report, &["Crash", least_input], &["every input", "syntax"]);
        }
    }
}

#[test]
fn the_ordinary_case_is_legal_and_has_a_route_unlike_the_trivial_ones() {
    for problem in Problem::ALL {
        let case = suite::ordinary_case(problem);
        assert!(case.is_legal());
        let trivial_answer = reference(&suite::trivial_case(problem));
        assert!(reference(&case) > trivial_answer);
    }
}

#[test]
fn other_text_is_not_blamed_on_the_search() {
    let words = ["The right answers are there, with other text"];
    for problem in ["dungeon", "chimp"] {
        for before in ["n = 3\n", "3 5\n", "Enter the size: ", "Case 1: ", "\n"] {
            let (report, _) = stress(problem, "", |act| act.stdout.insert_str(0, before));
            assert_hint(&report, &words, false);
        }
        for line_end in ["", " ", "\n\n", "\nBye\n"] {
            assert_hint(&replacing(problem, "\n", line_end), &words, false);
        }
    }
    for (problem, right, wrong) in [
        ("dungeon", "(s)", "s"),
        ("chimp", "IMPOSSIBLE", "Impossible"),
        ("chimp", "0\n", "Case 0: 1\n"),
    ] {
        assert_hint(
            &replacing(problem, right, wrong),
            &["statement's words"],
            false,
        );
    }
}

#[test]
fn an_output_that_never_changes_points_to_freopen() {
    let sample_answers = "Escaped in 11 minute(s).\nTrapped!\n";
    for arguments in [
        "dungeon",
        "dungeon --cases 1",
        "dungeon a.in --time-limit 1",
    ] {
        for output in [sample_answers, "Trapped!\n", "Escaped in 1 minute(s).\n"] {
            let (report, _) = stress(arguments, ROOM, |act| act.stdout = output.into());
            let words = [
                "same on the inputs tried",
                "freopen",
                "count of cases",
                "other problem",
            ];
            assert_hint(&report, &words, false);
            assert_has(&report, &[], &["flushed", "never called"]);
            assert_eq!(report.contains("entering E"), output == "Trapped!\n");
        }
    }
    for problem in ["dungeon", "chimp"] {
        let (report, _) = stress(problem, "", |act| act.stdout.clear());
        assert_hint(
            &report,
            &[
                "nothing on the inputs tried",
                "freopen",
                "never flushed",
                "never called",
            ],
            false,
        );
        assert_eq!(report.contains("cin >> s"), problem == "chimp");
    }
}

#[test]
fn an_output_that_never_changes_is_also_told_if_it_is_no_answer() {
    let wording = "in the statement's words";
    for (problem, answer) in [("dungeon", "Trapped!\n"), ("chimp", "IMPOSSIBLE\n")] {
        let (report, _) = stress(problem, "", |act| act.stdout = "Stuck\n".into());
        assert_hint(&report, &[wording, "same on the inputs tried"], false);
        let (report, _) = stress(problem, "", |act| act.stdout = answer.into());
        assert_has(&report, &["same on the inputs tried"], &[wording]);
    }
}

#[test]
fn blank_lines_are_not_shown_as_nothing() {
    for (output, shown) in [
        ("", "nothing"),
        (" ", "only 1 blank line"),
        ("\n \r\n\n", "only 3 blank lines"),
    ] {
        let report = on_suite(|act| (act.stdout, act.stderr) = (output.into(), output));
        assert_has(&report, &[&format!("\nGot: {shown}\n")], &[]);
        let shows_stderr = report.contains(&format!("\nStderr: {shown}\n"));
        assert_eq!(shows_stderr, !output.is_empty(), "{report}");
    }
}

/// Until they are given another input, these too have only ever printed one thing.
#[test]
fn an_output_that_follows_the_input_does_not() {
    let report = on_suite(|act| act.stdout = "Trapped!\n".repeat(act.stdout.lines().count()));
    assert_hint(&report, &["It finds no route"], true);
    let report = on_suite(|act| act.stdout.truncate(act.stdout.find('\n').unwrap()));
    assert_hint(&report, &["1 answer for 2 cases", "--cases 1"], false);
    // With no blank lines, all the maps are one, and its answer is the least of theirs.
    let (report, _) = stress("chimp", "", |act| {
        act.stdout = act.stdout.lines().min().unwrap().into();
    });
    assert_hint(&report, &["1 answer for 2 cases", "cin >> s"], false);
}

#[test]
fn too_few_and_too_many_answers_are_counted() {
    let report = replacing("dungeon", "Trapped!\n", "");
    assert_hint(
        &report,
        &["0 answers for 1 case", "with a route or without"],
        false,
    );
    let report = on_suite(|act| act.stdout += "Trapped!\n");
    assert_hint(&report, &["2 answers for 1 case", "the terminator"], false);
    let (report, _) = stress("chimp", "", |act| {
        act.stdout = format!("IMPOSSIBLE\n{}IMPOSSIBLE\n", act.stdout);
    });
    assert_hint(&report, &["3 answers for 1 case", "a blank line"], false);
}

#[test]
fn lines_in_another_order_point_to_mixed_streams() {
    let report = on_file(&[ROOM, TRAP, ROOM].concat(), |act| {
        let mut lines: Vec<_> = act.stdout.split_inclusive('\n').collect();
        lines.sort_by_key(|line| line.starts_with("Trapped"));
        act.stdout = lines.concat();
    });
    assert_hint(&report, &["in another order", "sync_with_stdio"], false);
}

#[test]
fn a_log_on_stderr_takes_no_hint_away() {
    let report = on_suite(|act| {
        act.stderr = "done\n";
        act.exits_1 = true;
    });
    assert_hint(
        &report,
        &["answers are right", "exit status", "return 0"],
        false,
    );
    let report = on_suite(|act| {
        act.stderr = "reading\n";
        act.exits_1 = act.stdout.contains("Trapped");
        act.stdout = act.stdout.replace("Trapped!\n", "");
    });
    assert_hint(&report, &["index out of range"], false);
    assert_has(&report, &[TRACE, "-fsanitize"], &["every input"]);
}

/// Whatever the crash needs, and whether or not the right answers come first.
#[test]
fn a_crash_is_told_the_readmes_flags_once_unless_it_is_explained() {
    let long = format!("1 1 30\nS{}E\n\n", ".".repeat(28));
    let flags = format!("with {} to", words::sanitizer_flags());
    type Crashes = fn(&Act, usize) -> bool;
    let needs: [(&str, &str, Crashes); 8] = [
        ("every input", ROOM, |_, _| true),
        ("It crashed, and", TRAP, |act, _| act.stdout == "Trapped!\n"),
        ("nothing smaller", &long, |act, _| act.input.contains("30")),
        ("passes alone", &ROOM.repeat(2), |act, _| {
            act.stdout.lines().count() > 1
        }),
        ("fewer cases", &ROOM.repeat(5), |act, _| {
            act.stdout.lines().count() > 4
        }),
        ("only with CRLF", &ROOM.replace('\n', "\r\n"), |act, _| {
            act.input.contains('\r')
        }),
        ("own layout", &format!(" {ROOM}"), |act, _| {
            act.input.starts_with(' ')
        }),
        ("not repeat", ROOM, |act, runs| {
            act.input.contains(ROOM) && runs == 1
        }),
    ];
    for (hint, file, crashes) in needs {
        for stderr in ["", "==7==ERROR: AddressSanitizer: SEGV\n"] {
            for is_right in [false, true] {
                let mut runs_of_file = 0;
                let report = on_file(file, |act| {
                    runs_of_file += usize::from(act.input.contains(file));
                    if crashes(act, runs_of_file) {
                        (act.exits_1, act.stderr) = (true, stderr);
                        act.stdout.retain(|_| is_right);
                    }
                });
                let is_explained = is_right || !stderr.is_empty();
                let times = report.matches(&flags).count();
                assert_eq!(times, usize::from(!is_explained), "{report}");
                if !is_explained {
                    assert_has(&report, &[hint, "MinGW", "leave out the -fsanitize"], &[]);
                }
            }
        }
    }
}

#[test]
fn no_other_failure_is_told_of_a_trace() {
    let wrong = on_suite(|act| act.stdout.clear());
    let [late, endless] = [3.0, FOR_EVER].map(|time| {
        on_file(ROOM, |act| {
            act.seconds = if act.input.contains(ROOM) { time } else { 0.0 }
        })
    });
    for (report, verdict) in [(wrong, "Wrong"), (late, "too slow"), (endless, "Time-out")] {
        assert_has(&report, &[verdict], &[TRACE]);
    }
}

#[test]
fn a_sanitizers_report_gets_no_advice_on_flags_or_syntax() {
    let words = ["A sanitizer reported the crash", "by luck"];
    for (stderr, is_report) in [
        ("sol.c:7:3: runtime error: index 5 out of bounds\n", true),
        ("==7==ERROR: AddressSanitizer: stack-overflow\n", true),
        ("panic: runtime error: index out of range [5]\n", false),
        ("terminate called after a std::runtime_error\n", false),
    ] {
        // It crashes on every input or only on some, before its answers or after them.
        for (needed, prints) in [("", false), ("Trapped", false), ("", true)] {
            let report = on_suite(|act| {
                if act.stdout.contains(needed) {
                    (act.exits_1, act.stderr) = (true, stderr);
                    act.stdout.retain(|_| prints);
                }
            });
            if is_report {
                assert_hint(&report, &words, false);
                assert_has(&report, &[], &["-fsanitize", "syntax", "return 0"]);
            } else {
                assert_has(&report, &["Crash"], &words);
            }
        }
    }
}

#[test]
fn a_time_out_points_to_repeated_work_only_if_a_smaller_input_passed() {
    let open_room = format!("4 4 4 S... {}...E\n", ".... ".repeat(14));
    let report = on_file(&open_room, |act| {
        let paths = 3f64.powi(act.input.matches('.').count() as i32);
        act.seconds = FOR_EVER.min(paths / 1e9);
    });
    let words = [
        "It passed a smaller input",
        "cells that are searched many times",
    ];
    assert_hint(&report, &words, false);
    assert_has(&report, &["Time-out"], &["a wait for a key"]);

    let report = on_suite(|act| act.seconds = FOR_EVER);
    assert_hint(&report, &["never ends", "a wait for a key"], false);
}

#[test]
fn an_endless_loop_is_shrunk() {
    let report = on_file(&format!("{ROOM}1 1 4\nS.#E\n\n"), |act| {
        act.seconds = if act.stdout.contains("Trapped") {
            FOR_EVER
        } else {
            0.0
        };
    });
    assert_hint(
        &report,
        &["a loop that never ends", "raise --time-limit"],
        false,
    );
    assert_has(
        &report,
        &["still running after 2 s, on 1 case (3 cells)"],
        &[],
    );
}

#[test]
fn a_time_out_that_needs_two_cases_says_that_each_passes_alone() {
    let words = [
        "Each case passes alone",
        "state left",
        "add up",
        "raise --time-limit",
    ];
    for arguments in ["dungeon", "chimp", "dungeon a.in --time-limit 1"] {
        // With the second, the first case alone is already too slow to shrink in haste.
        for first_case in [0.0, 0.5] {
            let (report, _) = stress(arguments, &ROOM.repeat(2), |act| {
                act.seconds = match act.stdout.lines().count() {
                    1 if act.input.contains(ROOM) => first_case,
                    1 => 0.0,
                    _ => FOR_EVER,
                };
            });
            assert_hint(&report, &words, false);
            assert_has(&report, &["Time-out", "on 2 cases"], &["many times"]);
        }
    }
}

#[test]
fn a_time_out_on_two_cases_does_not_say_so_if_one_fails_alone() {
    let report = on_file(&[ROOM, TRAP].concat(), |act| {
        let is_both = act.input.contains(ROOM) && act.input.contains(TRAP);
        act.seconds = if is_both { FOR_EVER } else { 0.0 };
        act.exits_1 = act.input.starts_with(TRAP);
    });
    assert_has(&report, &["Time-out", "on 2 cases"], &["passes alone"]);
}

#[test]
fn a_case_alone_gets_as_long_as_a_failure_that_was_slow_to_come() {
    let mut limits_alone = Vec::new();
    let report = on_file(&[ROOM, TRAP].concat(), |act| {
        if act.input.contains(ROOM) && act.input.contains(TRAP) {
            act.seconds = 1.5;
            act.exits_1 = true;
        } else if act.input == format!("{ROOM}0 0 0\n") {
            act.seconds = 2.5;
            limits_alone.push(act.limit);
        }
    });
    // Twice the failure's time is enough to see that the answer is only late, which is no pass.
    limits_alone.dedup();
    assert_eq!(limits_alone, [3.0]);
    assert_has(&report, &["Crash", "on 2 cases"], &["passes alone"]);
}

#[test]
fn a_late_answer_is_right_only_so_far() {
    let report = on_file(ROOM, |act| {
        act.seconds = if act.input.contains(ROOM) { 3.0 } else { 0.0 };
    });
    let wanted = [
        "Right, but too slow, on 1 case",
        "It took 3.00 s, and the limit is 2 s.\n",
        "It passed a smaller input: check for cells that are searched many times",
        "a list of visited cells",
        "right only so far",
        "--time-limit 6.",
    ];
    assert_has(&report, &wanted, &["Expected", "never ends"]);
}

#[test]
fn a_start_up_that_uses_up_the_limit_is_no_pass_and_is_not_blamed_on_the_search() {
    let start_up = "It takes 0.60 s even on a trivial file. A judge counts that time";
    let unwanted = ["passed", "searched many times", "never ends", "not repeat"];
    for (options, work, verdict) in [
        ("", 0.0, "too slow"),
        ("--cases 1", 0.0, "too slow"),
        ("a.in", 0.0, "too slow"),
        ("a.in --cases 1", 0.0, "too slow"),
        ("a.in", FOR_EVER, "Time-out"),
        ("a.in --cases 1", FOR_EVER, "Time-out"),
    ] {
        let arguments = format!("dungeon --time-limit 0.5 {options}");
        let (report, _) = stress(&arguments, ROOM, |act| {
            act.seconds = if act.input == ROOM { 0.6 + work } else { 0.6 };
        });
        assert_has(&report, &[verdict, start_up], &unwanted);
        let was_stopped = verdict == "Time-out";
        assert_eq!(report.contains("raise --time-limit"), was_stopped);
    }
}

#[test]
fn late_answers_show_that_a_crash_is_not_on_every_input() {
    for (least_side, hint) in [(4, "It crashed, and"), (30, "nothing smaller failed")] {
        let file = format!("1 1 30\nS{}E\n\n0 0 0\n", ".".repeat(28));
        let (report, _) = stress("dungeon a.in --time-limit 0.5", &file, |act| {
            let cases = parse_all(act.input.as_bytes());
            act.seconds = 0.6;
            if cases.iter().any(|case| case.cells.len() >= least_side) {
                (act.exits_1, act.stdout) = (true, String::new());
            }
        });
        assert_hint(&report, &[hint], false);
        assert_has(&report, &["Crash"], &["every input", "syntax"]);
    }
}

#[test]
fn a_start_up_that_leaves_time_is_not_blamed() {
    for options in ["", "--time-limit 5"] {
        let (report, _) = stress(&format!("dungeon a.in {options}"), ROOM, |act| {
            act.seconds = if act.input.contains(ROOM) { 6.0 } else { 3.0 };
        });
        let wanted = ["too slow", "It passed a smaller input"];
        assert_has(&report, &wanted, &["trivial"]);
    }
}

#[test]
fn cases_that_are_late_alone_are_not_said_to_pass() {
    let (report, _) = stress("dungeon a.in --time-limit 0.5", &ROOM.repeat(2), |act| {
        act.seconds = 0.6;
        act.exits_1 = act.stdout.lines().count() > 1;
    });
    assert_has(&report, &["Crash", "on 2 cases"], &["pass"]);
}

#[test]
fn the_least_input_for_each_limit_of_30_is_shown_with_its_route() {
    for (problem, axes, cells, wrong) in [
        (
            "dungeon",
            0..3,
            "(30 cells)",
            "Escaped in 9999 minute(s).\n",
        ),
        ("chimp", 1..3, "(90 cells)", "9999\n"),
    ] {
        for axis in axes {
            let (report, _) = stress(problem, "", |act| {
                let cases = parse_all(act.input.as_bytes());
                if cases.iter().any(|case| case.size[axis] >= 30) {
                    act.stdout = wrong.repeat(cases.len());
                }
            });
            assert_has(&report, &[cells, "\nInput:\n", "solved:"], &["kept"]);
        }
    }
}
