//! Exit 0 means that every case was answered, and answered rightly.
//!
//! Legal files are given each ordinary slip at every place. The answers come from the plain searches.

use super::*;
use crate::case::points;

const FILES: u64 = 30;
const CASES_A_FILE: usize = 4;

struct File {
    problem: Problem,
    cases: Vec<Case>,
    text: String,
    answers: String,
}

impl File {
    fn new(problem: Problem, cases: Vec<Case>) -> File {
        let answer = |case| answer_line(problem, reference(case)) + "\n";
        File {
            problem,
            text: cases.iter().map(shown).collect::<String>() + &problem.terminator(),
            answers: cases.iter().map(answer).collect(),
            cases,
        }
    }

    /// How many cases have a character among the first `bytes`.
    fn begun(&self, bytes: usize) -> usize {
        let mut start = 0;
        let is_begun = |case: &&Case| {
            let case_start = start;
            start += case.text().len();
            case_start < bytes
        };
        self.cases.iter().take_while(is_begun).count()
    }

    /// Where each line ends, its LF included.
    fn line_ends(&self) -> impl Iterator<Item = usize> {
        self.text.match_indices('\n').map(|(at, _)| at + 1)
    }
}

/// The cases are narrow, so that neighbours often have one width.
fn files() -> Vec<File> {
    let mut files = Vec::new();
    for (problem, largest) in [(Problem::Dungeon, [3, 4, 4]), (Problem::Chimp, [1, 8, 6])] {
        for seed in 0..FILES {
            let all = cases(problem, seed, 3, up_to(largest));
            let mut random = Random::new(seed);
            let picked = (0..CASES_A_FILE).map(|_| all[random.below(all.len())].clone());
            files.push(File::new(problem, picked.collect()));
        }
    }
    files
}

/// Counts how the runs end, since to refuse everything would keep the promise too.
#[derive(Default)]
struct Endings {
    complete: usize,
    refused: usize,
}

impl Endings {
    /// `text` holds the start of `begun` of the cases that `answers` is for.
    #[track_caller]
    fn check(&mut self, rules: Rules, text: &str, answers: &str, begun: usize) -> Ending {
        let run = run_with(rules, text.as_bytes());
        assert!(answers.starts_with(&run.answers), "{text}\n{run:?}");
        match run.ending {
            Ending::Complete => {
                assert_eq!(run.answers.lines().count(), begun, "{text}\n{run:?}");
                self.complete += 1;
            }
            Ending::Refused => self.refused += 1,
        }
        run.ending
    }

    #[track_caller]
    fn check_in_every_mode(&mut self, file: &File, text: &str, begun: usize) {
        let strict = Rules {
            strict: true,
            ..Rules::default()
        };
        for rules in [Rules::default(), Rules::only(file.problem), strict] {
            self.check(rules, text, &file.answers, begun);
        }
    }

    #[track_caller]
    fn assert_both_reached(&self) {
        assert_reached("every answer", self.complete);
        assert_reached("a refusal", self.refused);
    }
}

#[test]
fn a_file_cut_off_anywhere() {
    let mut endings = Endings::default();
    for file in files() {
        for end in 0..=file.text.len() {
            endings.check_in_every_mode(&file, &file.text[..end], file.begun(end));
        }
    }
    endings.assert_both_reached();
}

#[test]
fn a_blank_line_lost_anywhere() {
    let mut endings = Endings::default();
    for file in files() {
        for (at, _) in file.text.match_indices("\n\n") {
            let mut text = file.text.clone();
            text.remove(at);
            endings.check_in_every_mode(&file, &text, CASES_A_FILE);
        }
    }
    endings.assert_both_reached();
}

#[test]
fn a_blank_line_added_anywhere() {
    let mut endings = Endings::default();
    for file in files() {
        for at in [0].into_iter().chain(file.line_ends()) {
            let mut text = file.text.clone();
            text.insert(at, '\n');
            endings.check_in_every_mode(&file, &text, CASES_A_FILE);
        }
    }
    endings.assert_both_reached();
}

/// The first file ends after each of its cases in turn, in each way that a file may end.
#[test]
fn a_second_file_joined_anywhere() {
    let mut endings = Endings::default();
    let files = files();
    let mut random = Random::new(1);
    for whole in &files {
        for count in 0..=CASES_A_FILE {
            let first = File::new(whole.problem, whole.cases[..count].to_vec());
            let second = &files[random.below(files.len())];
            let answers = format!("{}{}", first.answers, second.answers);
            let mut check = |start: &str| {
                let text = format!("{start}{}", second.text);
                endings.check(Rules::default(), &text, &answers, count + CASES_A_FILE)
            };
            let is_complete = check(&first.text) == Ending::Complete;
            assert_eq!(is_complete, first.problem != second.problem);

            let unterminated = first.text.trim_end_matches(&first.problem.terminator());
            assert_eq!(check(unterminated), Ending::Complete);
            check(first.text.trim_end());
            check(unterminated.trim_end());
            check(&format!("{}\n", unterminated.trim_end()));
        }
    }
    endings.assert_both_reached();
}

/// Each pair of cells gets each pair of values. The rule is written out afresh.
#[test]
fn a_map_is_refused_just_when_its_cells_break_the_statement() {
    const VALUES: &[u8] = b"*.$#Z05";
    let start = &parse_all(b"*A**\n*$1*\n*..*\n****\n")[0];
    let changes = points(start.size).flat_map(|point| VALUES.iter().map(move |&to| (point, to)));
    let changes: Vec<_> = changes.collect();
    let mut legal = 0;
    for (i, &first) in changes.iter().enumerate() {
        for &second in &changes[i..] {
            let mut map = start.clone();
            for (point, to) in [first, second] {
                map[point] = to;
            }
            let is_in_place = |point: Point| match point {
                [_, 1 | 2, 1 | 2] => b"*.$15".contains(&map[point]),
                _ => b"*#AZ".contains(&map[point]),
            };
            let treasures = map.cells.iter().filter(|&&cell| cell == b'$').count();
            let is_legal = treasures == 1 && points(map.size).all(is_in_place);
            legal += usize::from(is_legal);
            // Only with enough after it does a row take the parser's fast path.
            for padding in [0, 40] {
                let text = shown(&map) + &"\n".repeat(padding);
                let run = run_with(Rules::only(Problem::Chimp), text.as_bytes());
                assert_eq!(run.ending == Ending::Complete, is_legal, "{text}");
                assert_eq!(run.answers.is_empty(), !is_legal, "{text}");
            }
        }
    }
    assert_reached("a legal map", legal);
}
