//! Whatever is pasted above, between and below the cases, they get their own answers or a refusal.
//!
//! Each test says which of the two it must be, since refusing everything would be safe too. What
//! follows a terminator is ignored if it has no case, and is cut off with the terminator for `stress`.

use super::*;
use Problem::{Chimp, Dungeon};

/// A line of text is any opening, any words and any closing.
const OPENINGS: [&str; 14] = [
    "", "-", "--", "-- ", " --\t", "--\u{a0}", "---", "--> ", "--&gt; ", "--<b>", "--`", "--[/b]",
    "# ", "/* ",
];
const WORDS: [&str; 7] = [
    "Input",
    "INPUT",
    "**Input**",
    "$ cat",
    "输入",
    "1",
    "Date: 2006 12 1",
];
const CLOSINGS: [&str; 2] = ["", " --"];
/// What may follow the terminator. None of it is a case.
const ENDINGS: [&str; 13] = [
    "",
    "\n",
    "</pre>",
    "```\n",
    "*/\n",
    "-\n",
    "\x01",
    " end\n",
    "\nOutput\n",
    "</pre>\n4\n4\n4\nSource\n",
    "</pre>\n4\n4\n4\n### Explanation\n",
    "</pre>\nIMPOSSIBLE\nIMPOSSIBLE\n",
    "-\n\n***\n**OUTPUT**\n",
];

/// A problem, a case with no line end after its last row, and its answer.
const SAMPLES: [(Problem, &str, &str); 7] = [
    (Dungeon, "2 1 2\nS.\n\n#E", "Escaped in 2 minute(s).\n"),
    // Without its size, this one level could be a map.
    (Dungeon, "1 3 3\n###\nS.E\n###", "Escaped in 2 minute(s).\n"),
    (Dungeon, "1 1 3 S#E", "Trapped!\n"),
    (Dungeon, "1\n1\n2\nSE", "Escaped in 1 minute(s).\n"),
    (Chimp, "*A***\n*94$*\n*****", "4\n"),
    // With no `*` in it, a top row that has text glued to it could be a title.
    (Chimp, "#BB#\n*66*\n*$6*\n****", "0\n"),
    (Chimp, "ABC\nD$E\nFGH", "0\n"),
];

fn lines_of_text() -> Vec<String> {
    let mut lines = Vec::new();
    for opening in OPENINGS {
        for words in WORDS {
            lines.extend(CLOSINGS.map(|closing| format!("{opening}{words}{closing}")));
        }
    }
    lines
}

/// Each way to end a file after its last row: with no terminator, or a blank line above it or not.
fn ends(problem: Problem) -> Vec<String> {
    let terminator = problem.terminator();
    let terminator = terminator.trim_end();
    let mut ends = vec![String::new()];
    for gap in ["\n", "\n\n"] {
        ends.extend(ENDINGS.map(|ending| format!("{gap}{terminator}{ending}")));
    }
    ends
}

/// Runs `start` with each end, with `--problem` and without.
#[track_caller]
fn assert_gets(start: &str, problem: Problem, answers: &str, ending: Ending) {
    for end in ends(problem) {
        for rules in [Rules::default(), Rules::only(problem)] {
            let input = format!("{start}{end}");
            let run = run_with(rules, input.as_bytes());
            let got = (&*run.answers, run.ending);
            assert_eq!(got, (answers, ending), "{input:?}: {}", run.messages);
        }
    }
}

/// Whether a line is to be skipped above a case: it is if it could not be the case's first line.
fn is_title(line: &str, problem: Problem) -> bool {
    let begins_like_size = line.strip_prefix('-').unwrap_or(line).starts_with('1');
    let may_be_top_row = line.contains(['*', '$']) || line == "INPUT";
    !begins_like_size && (problem == Dungeon || !may_be_top_row)
}

#[test]
fn a_title_is_skipped_and_any_other_line_above_a_case_is_refused() {
    for (problem, text, answer) in SAMPLES {
        for line in lines_of_text() {
            let start = format!("{line}\n{text}");
            if is_title(&line, problem) {
                assert_gets(&start, problem, answer, Ending::Complete);
            } else if line != "INPUT" {
                // Capitals are left out, since above a map of their width they are its top row.
                assert_gets(&start, problem, "", Ending::Refused);
            }
        }
    }
}

#[test]
fn text_glued_before_the_first_line_is_refused() {
    for (problem, text, _) in SAMPLES {
        for glued in [
            "<pre>",
            "Input: ",
            "Input 1: ",
            "输入",
            "```",
            "/*",
            "-- ",
            "--",
            "> ",
        ] {
            for above in ["", "Sample\n"] {
                for more in [String::new(), format!("\n\n{text}")] {
                    let start = format!("{above}{glued}{text}{more}");
                    assert_gets(&start, problem, "", Ending::Refused);
                }
            }
        }
    }
}

#[test]
fn a_heading_between_cases_is_refused_after_the_earlier_answer() {
    for (problem, text, answer) in SAMPLES {
        for line in lines_of_text().iter().filter(|&line| line != "INPUT") {
            assert_gets(
                &format!("{text}\n\n{line}\n{text}"),
                problem,
                answer,
                Ending::Refused,
            );
        }
    }
}

#[test]
fn dashes_with_text_hide_no_case_however_it_is_placed_or_damaged() {
    let damaged = ["*A***\n*94\\$*\n*****", "*#*\n\n*$*\n\n***", "1 1 5\n#…SE"];
    let cases_below = SAMPLES.map(|(_, text, _)| text).into_iter().chain(damaged);
    for below in cases_below {
        for between in [
            "\n-- 2 --\n",
            "\n---\n\nSample 2\nInput\n",
            "\n\n--</pre>\n4\n\n",
        ] {
            for (problem, text, answer) in SAMPLES {
                let start = format!("{text}{between}{below}");
                assert_gets(&start, problem, answer, Ending::Refused);
            }
        }
    }
    let one_line = "1 1 3 S#E -- Sample 2 -- 1 1 2 SE";
    assert_gets(one_line, Dungeon, "Trapped!\n", Ending::Refused);
}

#[test]
fn what_dashes_with_text_cut_off_draws_the_same_warning_under_any_rules() {
    let (problem, map, answer) = SAMPLES[4];
    let too_damaged_to_see = [
        "<pre>*A***\n*94$*\n*****</pre>",
        "> *A***\n> *94$*\n> *****",
        "*A***<br>*94$*<br>*****",
        "",
    ];
    let has_dashes = |line: &&String| line.trim_start().starts_with("--");
    // Capitals would stand in for the top row, and so let the map be seen.
    let is_no_row = |line: &&String| !line.ends_with("INPUT");
    for dashes in lines_of_text().iter().filter(has_dashes).filter(is_no_row) {
        for below in too_damaged_to_see {
            let input = format!("{map}\n\n{dashes}\n{below}\n");
            let plain = run(input.as_bytes());
            assert_eq!((&*plain.answers, plain.ending), (answer, Ending::Complete));
            assert_eq!(plain.messages.matches("ignoring the rest").count(), 1);
            for rules in [Rules::only(problem), Rules::all_of(problem)] {
                assert_eq!(run_with(rules, input.as_bytes()), plain, "{input:?}");
            }
        }
    }
}

#[test]
fn dashes_with_text_are_a_title_wherever_they_are_among_the_titles() {
    for (problem, text, answer) in SAMPLES {
        let start = format!("Copy\n--<b>\n\n-- Input\n{text}");
        assert_gets(&start, problem, answer, Ending::Complete);
        assert!(
            run(start.as_bytes())
                .messages
                .contains("skipping the title")
        );
    }
}

#[test]
fn a_file_is_cut_just_before_its_terminator_however_it_is_saved() {
    let as_it_is = |text: &str| Vec::from(text);
    let marked = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n")).into();
    type Encoding = fn(&str) -> Vec<u8>;
    // How the file is saved, and how its start comes back.
    let encodings: [[Encoding; 2]; 4] = [
        [as_it_is, as_it_is],
        [marked, marked],
        [|text| utf16(text, u16::to_le_bytes), as_it_is],
        [|text| utf16(text, u16::to_be_bytes), as_it_is],
    ];
    for (problem, text, _) in SAMPLES {
        let start = format!("-- 输入 0 0 0 🙂\n{text}");
        let twice = format!("\n{0}{0}", problem.terminator());
        for end in ends(problem).into_iter().chain([twice]) {
            let gap = &end[..end.len() - end.trim_start().len()];
            for [encode, copy] in encodings {
                let file = encode(&format!("{start}{end}"));
                let kept = input::before_terminator(problem, &file, 1);
                assert_eq!(kept, copy(&format!("{start}{gap}")), "{start}{end}");
            }
        }
    }
}

#[test]
fn a_file_larger_than_the_readers_buffer_is_cut_there_too() {
    let cases = "1 1 2\nSE\n\n".repeat(50_000);
    let file = format!("{cases}0\n0  00\n{cases}");
    assert!(input::before_terminator(Dungeon, file.as_bytes(), 50_000) == cases.as_bytes());
}

#[test]
fn dashes_that_cannot_be_skipped_are_refused() {
    let both_causes = "a heading, or a map's damaged top row";
    for (title, cause) in [
        ("-- **Input** --".into(), both_causes),
        (format!("-- {}", "long ".repeat(1000)), both_causes),
        (format!("--{}Input", " ".repeat(20_000)), both_causes),
        ("-- Input\n".repeat(6), "only 5 lines of title"),
    ] {
        for rules in [Rules::default(), Rules::only(Chimp)] {
            let run = run_with(rules, format!("{title}\n*#*\n*$*\n***\n").as_bytes());
            assert_eq!((&*run.answers, run.ending), ("", Ending::Refused));
            assert!(run.messages.contains(cause), "{run:?}");
        }
    }
}
