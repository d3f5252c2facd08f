//! Compares a program's output with the right one.

use crate::answer::Answer;
use crate::case::Problem;

/// How much of an output is read: the `expected` one fits, with CRs, and with plenty to spare.
pub fn most_output_bytes(expected: &[u8]) -> usize {
    const SPARE_BYTES: usize = 1 << 20;
    2 * expected.len() + SPARE_BYTES
}

/// An output's lines, less the blanks and CRs that end each of them and the whole.
pub fn lines(output: &[u8]) -> Vec<&[u8]> {
    let lines = output
        .trim_ascii_end()
        .split_inclusive(|&byte| byte == b'\n');
    lines.map(<[u8]>::trim_ascii_end).collect()
}

/// Whether a line ends in a blank, or the output in a blank line.
pub fn has_trailing_blanks(output: &[u8]) -> bool {
    let mut lines = output.split(|&byte| byte == b'\n' || byte == b'\r');
    let line_ends = after_text(output).iter().filter(|&&byte| byte == b'\n');
    lines.any(|line| line.ends_with(b" ") || line.ends_with(b"\t")) || line_ends.count() > 1
}

pub fn lacks_final_newline(output: &[u8]) -> bool {
    !output.is_empty() && !after_text(output).contains(&b'\n')
}

fn after_text(output: &[u8]) -> &[u8] {
    &output[output.trim_ascii_end().len()..]
}

/// What is wrong with an output, as far as its text can tell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Difference {
    Same,
    /// It has the right lines, in another order.
    Order,
    /// It has the right answers, with other text, blanks or line breaks.
    OtherText,
    /// It lacks some right answer, and has a line that is not worded as an answer.
    Wording,
    /// It is all answers, but too few or too many.
    Count,
    /// It has an answer for each case, and this is how the first wrong one is wrong.
    Value(Miss),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Miss {
    Worse,
    Better,
    /// It is a number, and the case has no route.
    NoRoute,
    /// It says that there is no route, and the case has one.
    RouteMissed,
}

pub struct Comparison<'a> {
    pub expected: Vec<&'a [u8]>,
    pub got: Vec<&'a [u8]>,
    /// How many lines are right before the first that is not.
    pub right_lines: usize,
}

impl<'a> Comparison<'a> {
    pub fn new(expected: &'a [u8], got: &'a [u8]) -> Self {
        let expected = lines(expected);
        let got = lines(got);
        Comparison {
            right_lines: common_length(expected.iter(), got.iter()),
            expected,
            got,
        }
    }

    pub fn is_same(&self) -> bool {
        self.expected == self.got
    }

    pub fn is_all_answers(&self, problem: Problem) -> bool {
        self.got
            .iter()
            .all(|line| Answer::of(line, problem).is_some())
    }

    pub fn difference(&self, problem: Problem) -> Difference {
        let answer = |line: &&[u8]| Answer::of(line, problem);
        let is_all_answers = self.is_all_answers(problem);
        if self.is_same() {
            Difference::Same
        } else if self.is_reordered() {
            Difference::Order
        } else if self.has_only_the_answers() {
            Difference::OtherText
        } else if is_all_answers && self.got.len() != self.expected.len() {
            Difference::Count
        } else if self.has_each_answer_on_a_line() {
            Difference::OtherText
        } else if !is_all_answers {
            Difference::Wording
        } else {
            let right = answer(&self.expected[self.right_lines]);
            let wrong = answer(&self.got[self.right_lines]);
            Difference::Value(match (right, wrong) {
                (Some(Answer::NoRoute), _) => Miss::NoRoute,
                (_, Some(Answer::NoRoute)) => Miss::RouteMissed,
                (Some(Answer::Number(best)), Some(Answer::Number(got))) if got > best => {
                    Miss::Worse
                }
                _ => Miss::Better,
            })
        }
    }

    fn is_reordered(&self) -> bool {
        let mut expected = self.expected.clone();
        let mut got = self.got.clone();
        expected.sort();
        got.sort();
        expected == got
    }

    fn has_each_answer_on_a_line(&self) -> bool {
        let mut rest = self.got.iter();
        let comes_next = |answer: &&[u8]| rest.any(|line| holds(line, answer));
        self.expected.iter().all(comes_next)
    }

    fn has_only_the_answers(&self) -> bool {
        let text = self.got.join(&b'\n');
        let mut rest = &text[..];
        for answer in &self.expected {
            match rest.trim_ascii_start().strip_prefix(*answer) {
                Some(after) => rest = after,
                None => return false,
            }
        }
        rest.is_empty()
    }

    pub fn largest_answer(&self) -> u32 {
        let number = |digits| str::from_utf8(digits).ok()?.parse().ok();
        let values = self.expected.iter().copied().filter_map(last_number);
        values.filter_map(number).max().unwrap_or(0)
    }

    /// How many bytes of the first wrong line are right, if the miss is too near to see easily.
    pub fn near_miss(&self) -> Option<usize> {
        let expected = self.expected.get(self.right_lines)?;
        let got = self.got.get(self.right_lines)?;
        let head = common_length(expected.iter(), got.iter());
        let tail = common_length(expected[head..].iter().rev(), got[head..].iter().rev());
        let is_mostly_right = 2 * (head + tail) > expected.len().max(got.len());
        let has_right_value = !got.is_empty() && last_number(expected) == last_number(got);
        let is_near = is_mostly_right || has_right_value;
        is_near.then_some(head)
    }
}

/// Whether `line` has `answer` in it. A bare number could be anything, unless it ends the line.
fn holds(line: &[u8], answer: &[u8]) -> bool {
    match answer.iter().all(u8::is_ascii_digit) {
        true => line.ends_with(answer) && last_number(line) == Some(answer),
        false => line.windows(answer.len()).any(|part| part == answer),
    }
}

fn common_length<T: PartialEq>(a: impl Iterator<Item = T>, b: impl Iterator<Item = T>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).count()
}

fn last_number(line: &[u8]) -> Option<&[u8]> {
    let mut numbers = line.split(|&byte| !byte.is_ascii_digit() && byte != b'-');
    numbers.rfind(|number| !number.is_empty())
}
