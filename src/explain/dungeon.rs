//! Draws a dungeon's levels side by side, with the route or else the cells that can be reached.

use super::marks::{Ink, Mark, direction, is_large, key, unmarked};
use super::page::{self, Style};
use super::panel::Panel;
use crate::case::{Case, Point};
use crate::plain::{self, Outcome};
use crate::text::counted;

/// A level of this many columns has room above it for a count of its marks.
const WIDE_COLS: usize = 24;
const KEY: &[(&[u8], &str)] = &[
    (b"><^v", "> < ^ v step on a level"),
    (b"d", "d down to the next level"),
    (b"u", "u up"),
];

pub fn draw(case: &Case, style: Style) -> String {
    let mut marks = unmarked(case);
    let words = match plain::dungeon::search(case) {
        Outcome::Found(route) => follow(case, &route, &mut marks),
        Outcome::Stuck(reached) if reached.len() == 1 => vec!["S reaches no other cell.".into()],
        Outcome::Stuck(reached) => {
            let beyond_start = &reached[1..];
            for &point in beyond_start {
                marks[case.offset(point)] = (b'o', Ink::Route);
            }
            let cells = counted(beyond_start.len(), "cell");
            vec![format!("S reaches {cells}, marked o, and not E.")]
        }
    };

    let [_, rows, cols] = case.size;
    let is_wide = (WIDE_COLS..=style.width).contains(&cols);
    let mut panels = Vec::new();
    for (level, marks) in (1..).zip(marks.chunks(rows * cols)) {
        let mut title = format!("level {level}");
        // A few marks are easily missed on a wide level.
        let count = marks.iter().filter(|(_, ink)| *ink != Ink::Faint).count();
        if is_wide && !is_large(case) && count > 0 {
            title += &format!(": {}", counted(count, "mark"));
        }
        panels.push(Panel::new(title, marks, cols));
    }
    if is_large(case) {
        let panels: Vec<_> = panels.into_iter().filter_map(Panel::cropped).collect();
        page::in_part(&words, &panels, style)
    } else {
        page::in_full(&words, &panels, style)
    }
}

/// Marks a route, and tells of it in words.
fn follow(case: &Case, route: &[Point], marks: &mut [Mark]) -> Vec<String> {
    for step in route[1..].windows(2) {
        let (arrow, _) = direction(step[0], step[1]);
        marks[case.offset(step[0])] = (arrow, Ink::Route);
    }
    let (_, first_way) = direction(route[0], route[1]);
    if route.len() == 2 {
        return vec![format!("From S go {first_way} to E.")];
    }
    let mut advice = format!("From S go {first_way}, then follow the marks");
    if is_large(case) {
        advice += &format!(": {} in all", counted(route.len() - 1, "step"));
    }
    let mut words = vec![advice + "."];
    words.extend(key(marks, KEY));
    words
}
