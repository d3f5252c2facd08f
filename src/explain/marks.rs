//! What both problems' drawings are made of.

use crate::case::{Case, Point};

/// Above this many cells, only the part with the route is drawn.
const LARGE_CELLS: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    Plain,
    Faint,
    Route,
    End,
    Bombed,
    Dug,
}

pub type Mark = (u8, Ink);

pub fn is_large(case: &Case) -> bool {
    case.cells.len() > LARGE_CELLS
}

/// The case's own characters, all faint but its ends.
pub fn unmarked(case: &Case) -> Vec<Mark> {
    let ends = case.problem.ends();
    let ink = |cell| {
        if ends.contains(&cell) {
            Ink::End
        } else {
            Ink::Faint
        }
    };
    case.cells.iter().map(|&cell| (cell, ink(cell))).collect()
}

/// A line that explains the marks that are there, if any are. Each entry is some marks, and its text.
pub fn key(marks: &[Mark], entries: &[(&[u8], &str)]) -> Option<String> {
    let is_drawn = |bytes: &[u8]| marks.iter().any(|(byte, _)| bytes.contains(byte));
    let drawn = entries.iter().filter(|(bytes, _)| is_drawn(bytes));
    let texts: Vec<_> = drawn.map(|&(_, text)| text).collect();
    (!texts.is_empty()).then(|| format!("Key: {}.", texts.join(", ")))
}

/// The arrow and the name of a step.
pub fn direction(from: Point, to: Point) -> (u8, &'static str) {
    match [0, 1, 2].map(|axis| to[axis] as isize - from[axis] as isize) {
        [1, _, _] => (b'd', "down"),
        [-1, _, _] => (b'u', "up"),
        [_, 1, _] => (b'v', "south"),
        [_, -1, _] => (b'^', "north"),
        [_, _, 1] => (b'>', "east"),
        _ => (b'<', "west"),
    }
}
