//! Whatever is pasted above and below a sample, no case of it is dropped without a refusal.

use super::*;

/// A title is any opening, any text and any closing, on a line of its own.
const OPENINGS: [&str; 14] = [
    "", "-", "--", "-- ", " --\t", "--\u{a0}", "---", "--> ", "--&gt; ", "--<b>", "--`", "--[/b]",
    "# ", "/* ",
];
const TEXTS: [&str; 6] = ["Input", "INPUT", "**Input**", "$ cat", "输入", "1"];
const CLOSINGS: [&str; 2] = ["", " --"];
/// What may follow the terminator.
const ENDINGS: [&str; 7] = ["", "\n", "</pre>", "```\n", "*/\n", " end\n", "\nOutput\n"];

/// Two cases, and their answers.
fn sample(problem: Problem) -> (&'static str, &'static str) {
    match problem {
        Problem::Dungeon => (
            "1 2 2\nS.\n#E\n\n1 1 3\nS#E\n\n",
            "Escaped in 2 minute(s).\nTrapped!\n",
        ),
        Problem::Chimp => ("*A***\n*94$*\n*****\n\n*#*\n*$*\n***\n\n", "4\n0\n"),
    }
}

/// The runs of `title` above each problem's sample, with each ending, and with `--problem` or not.
/// Each is checked to have all the answers, or else a refusal and no wrong one.
fn runs_below(title: &str) -> Vec<Run> {
    let mut runs = Vec::new();
    for problem in Problem::ALL {
        let (cases, answers) = sample(problem);
        let terminator = problem.terminator();
        let terminated = ENDINGS.map(|ending| terminator.trim_end().to_owned() + ending);
        for end in terminated.iter().map(String::as_str).chain([""]) {
            for rules in [Rules::default(), Rules::only(problem)] {
                let input = format!("{title}\n{cases}{end}");
                let run = run_with(rules, input.as_bytes());
                let is_sound = match run.ending {
                    Ending::Complete => run.answers == answers,
                    Ending::Refused => answers.starts_with(&run.answers),
                };
                assert!(is_sound, "{input:?}: {run:?}");
                runs.push(run);
            }
        }
    }
    runs
}

#[test]
fn each_title_with_each_ending_gets_all_its_answers_or_a_refusal() {
    for opening in OPENINGS {
        for text in TEXTS {
            for closing in CLOSINGS {
                runs_below(&format!("{opening}{text}{closing}"));
            }
        }
    }
}

#[test]
fn dashes_with_text_are_a_title_wherever_they_are_among_the_titles() {
    for title in ["-- Input --", "--&gt; Input", "Copy\n--<b>\n\n-- Input"] {
        for run in runs_below(title) {
            assert_eq!(run.answers.lines().count(), 2, "{run:?}");
            assert!(run.messages.contains("skipping the title"), "{run:?}");
        }
    }
}

#[test]
fn dashes_that_cannot_be_skipped_are_refused() {
    let (maps, _) = sample(Problem::Chimp);
    let both_causes = "a heading, or a map's damaged top row";
    for (title, cause) in [
        ("-- **Input** --".into(), both_causes),
        (format!("-- {}", "long ".repeat(1000)), both_causes),
        (format!("--{}Input", " ".repeat(20_000)), both_causes),
        ("-- Input\n".repeat(6), "only 5 lines of title"),
    ] {
        for rules in [Rules::default(), Rules::only(Problem::Chimp)] {
            let run = run_with(rules, format!("{title}\n{maps}").as_bytes());
            assert_eq!((&*run.answers, run.ending), ("", Ending::Refused));
            assert!(run.messages.contains(cause), "{run:?}");
        }
    }
}
