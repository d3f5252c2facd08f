//! Compares a program's output with the right one.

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
#[derive(Clone, Copy, PartialEq)]
pub enum Difference {
    Same,
    NoOutput,
    /// The first lines are right, and the rest are not there.
    MissingLines,
    /// Every answer is right, and then comes more.
    SurplusLines,
    /// Every answer is right, but not the white space before or between them.
    LineBreaks,
    /// The numbers are right, but not the text around them.
    Wording,
    Value,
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

    pub fn difference(&self) -> Difference {
        match (
            self.expected.get(self.right_lines),
            self.got.get(self.right_lines),
        ) {
            (None, None) => Difference::Same,
            (Some(_), None) if self.got.is_empty() => Difference::NoOutput,
            (Some(_), None) => Difference::MissingLines,
            (None, Some(_)) => Difference::SurplusLines,
            _ if self.has_only_the_answers() => Difference::LineBreaks,
            _ if values(&self.expected) == values(&self.got) => Difference::Wording,
            _ => Difference::Value,
        }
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
        let values = values(&self.expected).into_iter().flatten();
        values.filter_map(number).max().unwrap_or(0)
    }

    /// How many bytes of the first wrong line are right, if the miss is too near to see easily.
    pub fn near_miss(&self) -> Option<usize> {
        let expected = self.expected.get(self.right_lines)?;
        let got = self.got.get(self.right_lines)?;
        let head = common_length(expected.iter(), got.iter());
        let tail = common_length(expected[head..].iter().rev(), got[head..].iter().rev());
        let is_mostly_right = 2 * (head + tail) > expected.len().max(got.len());
        let is_near = is_mostly_right || self.difference() == Difference::Wording;
        is_near.then_some(head)
    }
}

fn common_length<T: PartialEq>(a: impl Iterator<Item = T>, b: impl Iterator<Item = T>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).count()
}

/// The last number in each line that is not blank, if it has one.
fn values<'a>(lines: &[&'a [u8]]) -> Vec<Option<&'a [u8]>> {
    let last_number = |line: &&'a [u8]| {
        let mut numbers = line.split(|&byte| !byte.is_ascii_digit() && byte != b'-');
        numbers.rfind(|number| !number.is_empty())
    };
    lines
        .iter()
        .filter(|line| !line.is_empty())
        .map(last_number)
        .collect()
}
