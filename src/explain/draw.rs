//! What `--explain` shows. Every mark can be told apart without its colour.

use super::page::{Ink, Mark, Page, Panel, Style, counted};
use crate::case::{Case, Point};
use crate::plain::{Outcome, chimp::Route};

pub fn dungeon(case: &Case, outcome: &Outcome<Vec<Point>>, style: Style) -> String {
    let mut page = Page::new(style);
    let mut marks = unmarked(case, b"SE");
    match outcome {
        Outcome::Found(route) => {
            for step in route.windows(2).skip(1) {
                marks[case.offset(step[0])] = (direction(step[0], step[1]).0, Ink::Route);
            }
            page.paragraph(&format!("From S go {}, then follow the marks.", direction(route[0], route[1]).1));
            page.paragraph("Key: > < ^ v step on a level, d down to the next level, u up.");
        }
        Outcome::Stuck(reached) => {
            for &point in &reached[1..] {
                marks[case.offset(point)] = (b'o', Ink::Route);
            }
            page.paragraph(&format!(
                "S reaches {}, marked o, and not E.",
                counted(reached.len() as u64 - 1, "cell")
            ));
        }
    }
    let [_, rows, cols] = case.size;
    let panel =
        |(marks, level)| Panel::new(title(level, marks, (24..=style.width).contains(&cols)), marks, cols);
    page.panels(&marks.chunks(rows * cols).zip(1..).map(panel).collect::<Vec<_>>());
    page.text
}

/// A few marks are easily missed on a wide level, so where there is room its title counts them.
fn title(level: usize, marks: &[Mark], has_room: bool) -> String {
    let count = marks.iter().filter(|(_, ink)| *ink != Ink::Faint).count();
    if has_room && count > 0 {
        format!("level {level}: {}", counted(count as u64, "mark"))
    } else {
        format!("level {level}")
    }
}

/// The map as it is, and beside it only its walls and the route: among other digits, a route is lost.
pub fn map(case: &Case, outcome: &Outcome<Route>, style: Style) -> String {
    let mut page = Page::new(style);
    let mut whole = unmarked(case, b"$");
    let is_kept = |cell: u8| matches!(cell, b'*' | b'$' | b'#' | b'A'..=b'Z');
    let mut bare: Vec<Mark> =
        whole.iter().map(|&(cell, ink)| (if is_kept(cell) { cell } else { b' ' }, ink)).collect();
    let mut mark = |point: Point, byte: u8, ink: Ink| {
        whole[case.offset(point)].1 = ink;
        bare[case.offset(point)] = (byte, ink);
    };
    let title = match outcome {
        Outcome::Found(route) => {
            follow(case, route, &mut page, mark);
            "route"
        }
        Outcome::Stuck(reached) => {
            let inside: Vec<_> = reached.iter().filter(|&&point| !is_kept(case[point])).collect();
            inside.iter().for_each(|&&point| mark(point, b'o', Ink::Route));
            page.paragraph(&match reached.len() {
                0 => "The map has no gate.".to_string(),
                _ => format!("The gates reach {}, marked o, and no $.", counted(inside.len() as u64, "cell")),
            });
            "reached"
        }
    };
    let cols = case.size[2];
    page.panels(&[Panel::new("map".into(), &whole, cols), Panel::new(title.into(), &bare, cols)]);
    page.text
}

/// Marks a map's route, and tells of it in words.
fn follow(case: &Case, route: &Route, page: &mut Page, mut mark: impl FnMut(Point, u8, Ink)) {
    let (mut bombed, mut dug) = (Vec::new(), Vec::new());
    for states in route.states.windows(3) {
        let (point, cell) = (states[1].point, case[states[1].point]);
        if cell == b'.' {
            mark(point, direction(point, states[2].point).0, Ink::Route);
        } else if states[1].bombs < states[0].bombs {
            mark(point, b'@', Ink::Bombed);
            bombed.push(char::from(cell).to_string());
        } else {
            mark(point, cell, Ink::Dug);
            dug.push(char::from(cell).to_string());
        }
    }
    let gate = route.states[0];
    mark(gate.point, case[gate.point], Ink::End);

    let (name, [_, row, col]) = (char::from(case[gate.point]), gate.point);
    let pack = counted(gate.bombs as u64, "bomb");
    page.paragraph(&format!("Gate {name}, at row {}, column {}, gives {pack}.", row + 1, col + 1));
    let list = |stones: Vec<String>, between| {
        if stones.is_empty() { "nothing".into() } else { stones.join(between) }
    };
    page.paragraph(&format!("Bombed: {}.", list(bombed, ", ")));
    page.paragraph(&format!("Dug: {} = {}.", list(dug, " + "), counted(route.days.into(), "day")));
    page.paragraph("Key: > < ^ v corridor walked, @ stone bombed, 1-9 stone dug.");
}

/// The case's own characters, all faint but its `ends`.
fn unmarked(case: &Case, ends: &[u8]) -> Vec<Mark> {
    case.cells.iter().map(|&cell| (cell, if ends.contains(&cell) { Ink::End } else { Ink::Faint })).collect()
}

/// The mark and the name of a step.
fn direction(from: Point, to: Point) -> (u8, &'static str) {
    match [0, 1, 2].map(|axis| to[axis] as isize - from[axis] as isize) {
        [1, _, _] => (b'd', "down"),
        [-1, _, _] => (b'u', "up"),
        [_, 1, _] => (b'v', "south"),
        [_, -1, _] => (b'^', "north"),
        [_, _, 1] => (b'>', "east"),
        _ => (b'<', "west"),
    }
}
