//! Tells of a failure, on one screen where the input allows.

use super::Options;
use super::finding::{Finding, Repeats};
use super::program::End;
use super::tally::Tally;
use super::trial::{Verdict, lines};
use crate::case::{self, Case, Problem};
use crate::explain::{self, Style};
use crate::text::counted;

const MOST_INPUT_LINES: usize = 50;
const MOST_OUTPUT_LINES: usize = 4;
const MOST_STDERR_LINES: usize = 8;
const MOST_LINE_CHARS: usize = 160;

pub fn failure(finding: &Finding, options: &Options, seed: u64, style: Style) -> String {
    let Finding {
        cases,
        failure,
        repeats,
    } = finding;
    let verdict = match failure.run.end {
        End::OutOfTime => format!(
            "Time-out: still running after {} s",
            options.limit.as_secs_f64()
        ),
        End::Exited(status) if !status.success() => format!("Crash: {status}"),
        End::Exited(_) => "Wrong answer".into(),
        End::TooMuchOutput => "Wrong answer: stopped for printing far too much".into(),
    };
    let mut report = format!("{verdict}, on {}.\n", Tally::default().with(cases));
    report += match repeats {
        Repeats::Always if cases.len() == 2 && failure.verdict != Verdict::TimeOut => {
            "Neither case fails alone: look for state left from one case to the next.\n"
        }
        Repeats::Always => "",
        Repeats::NotAlways => {
            "The failure does not repeat on every run: look for uninitialised memory, or a time near the limit.\n"
        }
        Repeats::OnlyAsLaidOut => {
            "The same cases pass when written cleanly, as here. `spelunk --strict FILE` shows how the file differs.\n"
        }
    };
    if !cases.iter().all(Case::is_legal) {
        report += "This input breaks the statement, as the file that it came from does.\n";
    }

    let text = String::from_utf8_lossy(&case::file(options.problem, cases)).into_owned();
    let fits = text.lines().count() <= MOST_INPUT_LINES
        && text.lines().all(|line| line.len() <= style.width);
    report += &if fits {
        format!("\nInput:\n{text}\n")
    } else {
        description(cases, options)
    };

    let (expected, got) = (lines(&failure.expected), lines(&failure.run.stdout));
    let wrong = expected
        .iter()
        .zip(&got)
        .take_while(|(expected, got)| expected == got)
        .count();
    let first = (wrong + 1).saturating_sub(MOST_OUTPUT_LINES);
    report += &(excerpt("Expected", &expected, first, MOST_OUTPUT_LINES)
        + &excerpt("Got", &got, first, MOST_OUTPUT_LINES));
    if failure.verdict == Verdict::Crash && !failure.run.stderr.is_empty() {
        let stderr = lines(&failure.run.stderr);
        report += &excerpt(
            "Stderr",
            &stderr,
            stderr.len().saturating_sub(MOST_STDERR_LINES),
            MOST_STDERR_LINES,
        );
    }

    // A program that is cut short loses what it had buffered, so then its output points to no case.
    let blamed = if matches!(failure.run.end, End::Exited(status) if status.success()) {
        wrong
    } else {
        cases.len()
    };
    let number = cases.len().min(blamed + 1);
    report += "\n";
    if let Some(case) = cases[..number].last().filter(|_| fits) {
        report += &format!(
            "Case {number}, solved:\n{}",
            explain::drawing(case.size, || case.clone(), style)
        );
    }
    report + &format!("To repeat: {}\n", command(options, seed))
}

fn description(cases: &[Case], options: &Options) -> String {
    const MOST_SIZES: usize = 5;
    let sides = |case: &Case| {
        case.size.map(|side| side.to_string())[usize::from(case.problem == Problem::Chimp)..]
            .join("x")
    };
    let sizes: Vec<_> = cases
        .iter()
        .take(MOST_SIZES)
        .map(sides)
        .chain((cases.len() > MOST_SIZES).then(|| "...".into()))
        .collect();
    let saving = options
        .save
        .as_ref()
        .map_or("Add --save NAME to write it to NAME.in".into(), |name| {
            format!("--save writes it to {}.in", name.display())
        });
    format!(
        "\nThe input ({}) is too big to print. {saving}.\n\n",
        sizes.join(", ")
    )
}

/// A few lines of an output from `first` on, made safe for a terminal.
fn excerpt(name: &str, lines: &[&[u8]], first: usize, most: usize) -> String {
    let mut text = match first {
        _ if lines.is_empty() => format!("{name}: nothing\n"),
        0 => format!("{name}:\n"),
        _ => format!("{name}, from line {}:\n", first + 1),
    };
    for line in lines
        .iter()
        .skip(first)
        .take(most)
        .map(|line| String::from_utf8_lossy(line))
    {
        let escape = |c: char| {
            if "\"'\\".contains(c) {
                c.to_string()
            } else {
                c.escape_debug().to_string()
            }
        };
        let shown: String = line.chars().take(MOST_LINE_CHARS).map(escape).collect();
        text += &format!(
            "  {shown}{}\n",
            if line.chars().nth(MOST_LINE_CHARS).is_some() {
                "..."
            } else {
                ""
            }
        );
    }
    if lines.len() > first + most {
        text += &format!(
            "  and {}\n",
            counted(lines.len() - first - most, "more line")
        );
    }
    text
}

fn command(options: &Options, seed: u64) -> String {
    let mut words = vec![
        "spelunk stress".into(),
        options.problem.name().into(),
        "-c".into(),
        quoted(&options.command),
    ];
    words.extend(
        options
            .files
            .iter()
            .map(|file| quoted(&file.to_string_lossy())),
    );
    words.push(format!("--seed {seed}"));
    if options.limit != super::DEFAULT_LIMIT {
        words.push(format!("--time-limit {}", options.limit.as_secs_f64()));
    }
    words.join(" ")
}

/// Double quotes where they are enough, since sh, PowerShell and cmd all take those.
fn quoted(word: &str) -> String {
    if word
        .chars()
        .all(|c| c.is_alphanumeric() || "./_-".contains(c))
    {
        word.into()
    } else if !word.contains(['"', '$', '`', '!'])
        && !word.contains("\\\\")
        && !word.ends_with('\\')
    {
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
