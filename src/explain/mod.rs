//! The drawings that `--explain` makes of the plain searches' routes.
//!
//! Every mark can be told apart without its colour.

mod chimp;
mod dungeon;
mod marks;
mod page;
mod panel;

pub use page::Style;

use crate::case::{Case, Point, Problem};

/// More than this is no use to look at, and slow for the plain searches.
const MAX_DRAWN_CELLS: usize = 50_000;
/// A drawing's first words, by which `-o` knows a file of them.
const OPENINGS: [&str; 7] = [
    "From S go",
    "S reaches",
    "Gate ",
    "The gates",
    "The map has",
    "Only the part",
    "Too large to",
];

/// The text that follows a case's answer line. A case too large to draw is not even copied.
pub fn drawing(size: Point, case: impl FnOnce() -> Case, style: Style) -> String {
    let cells: usize = size.iter().product();
    if cells > MAX_DRAWN_CELLS {
        return format!(
            "Too large to draw: {cells} cells, and the limit is {MAX_DRAWN_CELLS}.\n\n"
        );
    }
    let case = case();
    match case.problem {
        Problem::Dungeon => dungeon::draw(&case, style),
        Problem::Chimp => chimp::draw(&case, style),
    }
}

/// Whether `text` starts as a drawing does, wherever its lines were wrapped.
pub fn begins_drawing(text: &str) -> bool {
    let unwrapped = text.lines().take(3).collect::<Vec<_>>().join(" ");
    OPENINGS.iter().any(|words| unwrapped.starts_with(words))
}
