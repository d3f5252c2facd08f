//! Reads a judge's line back.

use crate::case::Problem;

#[derive(Clone, Copy)]
pub enum Answer {
    Number(i128),
    NoRoute,
}

impl Answer {
    /// Nothing if the line is not worded as the statement's answers are.
    pub fn of(line: &[u8], problem: Problem) -> Option<Answer> {
        let [no_route, before, after] = match problem {
            Problem::Dungeon => ["Trapped!", "Escaped in ", " minute(s)."],
            Problem::Chimp => ["IMPOSSIBLE", "", ""],
        };
        let line = str::from_utf8(line).ok()?;
        if line == no_route {
            return Some(Answer::NoRoute);
        }
        let digits = line.strip_prefix(before)?.strip_suffix(after)?;
        let number: i128 = digits.parse().ok()?;
        (number.to_string() == digits).then_some(Answer::Number(number))
    }
}
