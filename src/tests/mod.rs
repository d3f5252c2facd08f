//! Tests that need the program's insides. Those that run the binary are in `tests/`.

mod chimp;
mod dungeon;
mod generate;
mod pasting;
mod reading;
mod routes;
mod slips;
mod stress;
mod swapped;
mod terminal;
mod vector;

use crate::case::{Case, Point, Problem};
use crate::generate::{families, random::Random};
use crate::input::{self, Rules};
use crate::plain::{self, Outcome};
use crate::tuned::cases::Ending;
use crate::tuned::{output::Output, reader::Reader};
use std::io::{self, Read};

/// All that a run shows.
#[derive(Debug, PartialEq)]
struct Run {
    answers: String,
    messages: String,
    ending: Ending,
}

fn run_with(rules: Rules, source: impl Read) -> Run {
    let mut answers = Vec::new();
    let mut messages = Vec::new();
    let ending = input::read(
        "in",
        Ok(source),
        rules,
        &mut answers,
        &mut messages,
        input::answer_all,
    )
    .unwrap();
    Run {
        answers: String::from_utf8(answers).unwrap(),
        messages: String::from_utf8(messages).unwrap(),
        ending,
    }
}

fn run(source: impl Read) -> Run {
    run_with(Rules::default(), source)
}

/// Calls `work` with a reader of `text`.
fn reading<T>(mut text: &[u8], work: impl FnOnce(&mut Reader) -> T) -> T {
    work(&mut Reader::new(
        &mut text,
        Output::new(&mut io::sink(), &mut io::sink(), "in"),
    ))
}

fn parse_all(text: &[u8]) -> Vec<Case> {
    let mut all = Vec::new();
    let ending = input::read(
        "in",
        Ok(text),
        Rules::default(),
        &mut io::sink(),
        &mut io::sink(),
        |cases| {
            all = cases.collect::<Result<_, _>>()?;
            Ok(())
        },
    );
    assert_eq!(ending.unwrap(), Ending::Complete);
    all
}

/// `text` as UTF-16, with its byte order mark.
fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    marked.encode_utf16().flat_map(unit).collect()
}

fn shown(case: &Case) -> String {
    String::from_utf8(case.text()).unwrap()
}

/// The minutes or days, by the plain search.
fn reference(case: &Case) -> Option<u32> {
    match case.problem {
        Problem::Dungeon => Some(plain::dungeon::search(case).route()?.len() as u32 - 1),
        Problem::Chimp => Some(plain::chimp::search(case).route()?.days),
    }
}

fn answer_line(problem: Problem, answer: Option<u32>) -> String {
    match (problem, answer) {
        (Problem::Dungeon, Some(minutes)) => format!("Escaped in {minutes} minute(s)."),
        (Problem::Dungeon, None) => "Trapped!".into(),
        (Problem::Chimp, Some(days)) => days.to_string(),
        (Problem::Chimp, None) => "IMPOSSIBLE".into(),
    }
}

/// Solves `cases` as one stream, so that each meets what the last left behind.
fn assert_tuned_matches_reference(cases: &[Case]) {
    let text: Vec<u8> = cases.iter().flat_map(Case::text).collect();
    let answers = match cases[0].problem {
        Problem::Dungeon => input::answers(Problem::Dungeon, &text),
        Problem::Chimp => chimp::as_submitted(&text),
    };
    let answers = String::from_utf8(answers).unwrap();
    assert_eq!(answers.lines().count(), cases.len());
    for (case, line) in cases.iter().zip(answers.lines()) {
        assert_eq!(
            line,
            answer_line(case.problem, reference(case)),
            "\n{}",
            shown(case)
        );
    }
}

/// `rounds` cases from each of a problem's families, at sizes that `size` picks.
fn cases(
    problem: Problem,
    seed: u64,
    rounds: usize,
    mut size: impl FnMut(&mut Random) -> Point,
) -> Vec<Case> {
    let (mut random, mut cases) = (Random::new(seed), Vec::new());
    for _ in 0..rounds {
        for family in families().filter(|family| family.problem == problem) {
            let size = size(&mut random);
            if family.check(size).is_ok() {
                cases.push((family.make)(&mut random, size));
            }
        }
    }
    cases
}

/// Sizes with every side from 1 to that of `largest`.
fn up_to(largest: Point) -> impl FnMut(&mut Random) -> Point {
    move |random| largest.map(|side| random.between(1, side))
}

/// A width next to the edge of a byte, a word or a vector.
fn awkward_width(random: &mut Random) -> usize {
    random.pick(&[8, 16, 32, 64, 96, 128, 256]) + random.below(5) - 2
}

/// A path that a test is about has to have been taken, and often.
#[track_caller]
fn assert_reached(what: &str, count: usize) {
    assert!(count >= 50, "only {count} cases had {what}");
}
