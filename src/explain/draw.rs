//! What `--explain` shows. Every mark can be told apart without its colour.

use super::page::{Ink, Mark, Page, Panel, Style, counted};
use crate::case::{Case, Point, Problem};
use crate::plain::{Outcome, chimp::Route};

/// Above this many cells, only the part with the route is drawn, and the words come after it so
/// that they do not scroll away.
const LARGE_CELLS: usize = 1000;
/// A longer list of stones is counted by hardness.
const MOST_LISTED_STONES: usize = 12;

pub fn dungeon(case: &Case, outcome: &Outcome<Vec<Point>>, style: Style) -> String {
    let mut marks = unmarked(case);
    let words = match outcome {
        Outcome::Found(route) => {
            for step in route.windows(2).skip(1) {
                marks[case.offset(step[0])] = (direction(step[0], step[1]).0, Ink::Route);
            }
            let length = if is_large(case) {
                format!(": {} in all", counted(route.len() as u64 - 1, "step"))
            } else {
                String::new()
            };
            vec![
                format!(
                    "From S go {}, then follow the marks{length}.",
                    direction(route[0], route[1]).1
                ),
                "Key: > < ^ v step on a level, d down to the next level, u up.".into(),
            ]
        }
        Outcome::Stuck(reached) => {
            for &point in &reached[1..] {
                marks[case.offset(point)] = (b'o', Ink::Route);
            }
            vec![format!(
                "S reaches {}, marked o, and not E.",
                counted(reached.len() as u64 - 1, "cell")
            )]
        }
    };
    let [_, rows, cols] = case.size;
    let has_room = !is_large(case) && (24..=style.width).contains(&cols);
    let panels = marks
        .chunks(rows * cols)
        .zip(1..)
        .map(|(marks, level)| Panel::new(title(level, marks, has_room), marks, cols));
    lay_out(case, words, panels.collect(), style)
}

fn is_large(case: &Case) -> bool {
    case.cells.len() > LARGE_CELLS
}

fn lay_out(case: &Case, words: Vec<String>, panels: Vec<Panel>, style: Style) -> String {
    let mut page = Page::new(style);
    if !is_large(case) {
        words.iter().for_each(|text| page.paragraph(text));
        page.panels(&panels);
        return page.text;
    }
    let mut panels: Vec<_> = panels.into_iter().filter_map(Panel::cropped).collect();
    // A map above its route, rather than beside it, is too far away to compare.
    if case.problem == Problem::Chimp && panels.first().is_some_and(|map| !page.fits_two(map)) {
        panels.remove(0);
    }
    page.paragraph("Only the part with marks is drawn.");
    page.panels(&panels);
    words.iter().for_each(|text| page.paragraph(text));
    page.text + "\n"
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
    let mut whole = unmarked(case);
    let is_kept = |cell: u8| matches!(cell, b'*' | b'$' | b'#' | b'A'..=b'Z');
    let mut bare: Vec<Mark> = whole
        .iter()
        .map(|&(cell, ink)| (if is_kept(cell) { cell } else { b' ' }, ink))
        .collect();
    let mut mark = |point: Point, byte: u8, ink: Ink| {
        whole[case.offset(point)].1 = ink;
        bare[case.offset(point)] = (byte, ink);
    };
    let (title, words) = match outcome {
        Outcome::Found(route) => ("route", follow(case, route, mark)),
        Outcome::Stuck(reached) => {
            let inside: Vec<_> = reached
                .iter()
                .filter(|&&point| !is_kept(case[point]))
                .collect();
            inside
                .iter()
                .for_each(|&&point| mark(point, b'o', Ink::Route));
            let words = match reached.len() {
                0 => "The map has no gate.".to_string(),
                _ => format!(
                    "The gates reach {}, marked o, and no $.",
                    counted(inside.len() as u64, "cell")
                ),
            };
            ("reached", vec![words])
        }
    };
    let cols = case.size[2];
    lay_out(
        case,
        words,
        vec![
            Panel::new("map".into(), &whole, cols),
            Panel::new(title.into(), &bare, cols),
        ],
        style,
    )
}

/// Marks a map's route, and tells of it in words.
fn follow(case: &Case, route: &Route, mut mark: impl FnMut(Point, u8, Ink)) -> Vec<String> {
    let (mut bombed, mut dug) = (Vec::new(), Vec::new());
    for states in route.states.windows(3) {
        let (point, cell) = (states[1].point, case[states[1].point]);
        if cell == b'.' {
            mark(point, direction(point, states[2].point).0, Ink::Route);
        } else if states[1].bombs < states[0].bombs {
            mark(point, b'@', Ink::Bombed);
            bombed.push(char::from(cell));
        } else {
            mark(point, cell, Ink::Dug);
            dug.push(char::from(cell));
        }
    }
    let gate = route.states[0];
    mark(gate.point, case[gate.point], Ink::End);

    let (name, [_, row, col]) = (char::from(case[gate.point]), gate.point);
    let pack = counted(gate.bombs as u64, "bomb");
    vec![
        format!(
            "Gate {name}, at row {}, column {}, gives {pack}.",
            row + 1,
            col + 1
        ),
        format!("Bombed: {}.", list(bombed, ", ")),
        format!(
            "Dug: {} = {}.",
            list(dug, " + "),
            counted(route.days.into(), "day")
        ),
        "Key: > < ^ v corridor walked, @ stone bombed, 1-9 stone dug.".into(),
    ]
}

/// A few stones in the order met, or many as counts: `41x1 + 17x2`.
fn list(mut stones: Vec<char>, between: &str) -> String {
    let terms: Vec<String> = match stones.len() {
        0 => vec!["nothing".into()],
        1..=MOST_LISTED_STONES => stones.iter().map(char::to_string).collect(),
        _ => {
            stones.sort_unstable();
            stones
                .chunk_by(char::eq)
                .map(|alike| format!("{}x{}", alike.len(), alike[0]))
                .collect()
        }
    };
    terms.join(between)
}

/// The case's own characters, all faint but its ends.
fn unmarked(case: &Case) -> Vec<Mark> {
    let ends = case.problem.ends();
    case.cells
        .iter()
        .map(|&cell| {
            (
                cell,
                if ends.contains(&cell) {
                    Ink::End
                } else {
                    Ink::Faint
                },
            )
        })
        .collect()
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
