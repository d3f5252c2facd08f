//! One input for the program under test.

use crate::case::{self, Case, Problem};
use crate::generate::suite;
use crate::input;
use crate::text::counted;
use std::fmt;
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq)]
pub enum LineEnds {
    Lf,
    Crlf,
}

/// How cases are written as a file.
#[derive(Clone, Copy)]
pub struct Layout {
    pub problem: Problem,
    pub line_ends: LineEnds,
    pub has_terminator: bool,
}

impl Layout {
    /// As the statement has it.
    pub fn of(problem: Problem) -> Layout {
        Layout {
            problem,
            line_ends: LineEnds::Lf,
            has_terminator: true,
        }
    }
}

#[derive(Clone)]
pub struct InputFile {
    /// Shared, since tiny cases take many times their text in memory.
    pub cases: Rc<[Case]>,
    /// The cases as the program gets them.
    pub text: Vec<u8>,
    /// The clean layout that is nearest to that of `text`.
    pub layout: Layout,
}

impl InputFile {
    /// A user's file, as it is.
    pub fn given(problem: Problem, cases: Vec<Case>, text: Vec<u8>) -> InputFile {
        let mut layout = Layout::of(problem);
        if text.windows(2).any(|pair| pair == b"\r\n") {
            layout.line_ends = LineEnds::Crlf;
        }
        InputFile {
            cases: cases.into(),
            text,
            layout,
        }
    }

    pub fn clean(cases: &[Case], layout: Layout) -> InputFile {
        let mut text = match layout.has_terminator {
            true => case::file(layout.problem, cases),
            false => cases.iter().flat_map(Case::text).collect(),
        };
        if layout.line_ends == LineEnds::Crlf {
            text = String::from_utf8_lossy(&text).replace('\n', "\r\n").into();
        }
        InputFile {
            cases: cases.into(),
            text,
            layout,
        }
    }

    /// The least input, on which a program does little but start.
    pub fn trivial(layout: Layout) -> InputFile {
        InputFile::clean(&[suite::trivial_case(layout.problem)], layout)
    }

    /// So many of an ordinary case, whose answer is unlike the trivial one's.
    pub fn ordinary(count: usize, layout: Layout) -> InputFile {
        InputFile::clean(&vec![suite::ordinary_case(layout.problem); count], layout)
    }

    pub fn is_trivial(&self) -> bool {
        *self.cases == [suite::trivial_case(self.layout.problem)]
    }

    /// The same cases written cleanly.
    pub fn rewritten(&self, line_ends: LineEnds) -> InputFile {
        let layout = Layout {
            line_ends,
            ..self.layout
        };
        InputFile::clean(&self.cases, layout)
    }

    /// Cuts off the terminator and all that follows it. The reader finds it, so no form is missed.
    pub fn drop_terminator(&mut self) {
        self.text = input::before_terminator(self.layout.problem, &self.text, self.cases.len());
        self.layout.has_terminator = false;
    }

    pub fn answers(&self) -> Vec<u8> {
        input::answers(self.layout.problem, &self.text)
    }
}

/// A count of cases and their cells.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub cases: usize,
    pub cells: usize,
}

impl Tally {
    pub fn of(cases: &[Case]) -> Tally {
        let mut tally = Tally::default();
        tally.add(cases);
        tally
    }

    pub fn add(&mut self, cases: &[Case]) {
        self.cases += cases.len();
        self.cells += cases.iter().map(|case| case.cells.len()).sum::<usize>();
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cases = counted(self.cases, "case");
        write!(f, "{cases} ({})", counted(self.cells, "cell"))
    }
}
