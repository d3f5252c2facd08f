//! A count of cases and their cells.

use crate::case::Case;
use crate::text::counted;
use std::fmt;

#[derive(Clone, Copy, Default)]
pub struct Tally {
    cases: usize,
    cells: usize,
}

impl Tally {
    pub fn with(self, cases: &[Case]) -> Tally {
        let cells: usize = cases.iter().map(|case| case.cells.len()).sum();
        Tally {
            cases: self.cases + cases.len(),
            cells: self.cells + cells,
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} ({})",
            counted(self.cases, "case"),
            counted(self.cells, "cell")
        )
    }
}
