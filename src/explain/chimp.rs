//! Draws a map as it is, and beside it only its walls and the route, which other digits would hide.

use super::marks::{Ink, Mark, direction, is_large, key, unmarked};
use super::page::{self, Style};
use super::panel::Panel;
use crate::case::{Case, Point, STONES};
use crate::plain::{self, Outcome, chimp::Route};
use crate::text::counted;
use crate::tuned::chimp::cell::{CORRIDOR, TREASURE, WALL, hardness, is_gate};

/// A longer list of stones is counted by hardness.
const MOST_LISTED_STONES: usize = 12;
const KEY: &[(&[u8], &str)] = &[
    (b"><^v", "> < ^ v corridor walked"),
    (b"@", "@ stone bombed"),
    (STONES, "1-9 stone dug"),
    (b" ", "blank not entered"),
];

pub fn draw(case: &Case, style: Style) -> String {
    let mut whole = unmarked(case);
    let mut bare: Vec<Mark> = whole.clone();
    for (cell, _) in &mut bare {
        if !is_landmark(*cell) {
            *cell = b' ';
        }
    }
    let mark = |point: Point, byte: u8, ink: Ink| {
        whole[case.offset(point)] = (case[point], ink);
        bare[case.offset(point)] = (byte, ink);
    };
    let (title, mut words) = match plain::chimp::search(case) {
        Outcome::Found(route) => ("route", follow(case, &route, mark)),
        Outcome::Stuck(reached) => ("reached", flood(case, &reached, mark)),
    };
    words.extend(key(&bare, KEY));

    let [_, _, cols] = case.size;
    let panels = [
        Panel::new("map".into(), &whole, cols),
        Panel::new(title.into(), &bare, cols),
    ];
    if !is_large(case) {
        return page::in_full(&words, &panels, style);
    }
    let mut panels: Vec<_> = panels.into_iter().filter_map(Panel::cropped).collect();
    // A map above its route, rather than beside it, is too far away to compare.
    if panels.first().is_some_and(|map| !style.fits_two(map)) {
        panels.remove(0);
    }
    page::in_part(&words, &panels, style)
}

fn is_landmark(cell: u8) -> bool {
    cell == WALL || cell == TREASURE || is_gate(cell)
}

/// Marks a route, and tells of it in words.
fn follow(case: &Case, route: &Route, mut mark: impl FnMut(Point, u8, Ink)) -> Vec<String> {
    let mut bombed = Vec::new();
    let mut dug = Vec::new();
    for i in 1..route.states.len() - 1 {
        let point = route.states[i].point;
        let cell = case[point];
        if cell == CORRIDOR {
            let (arrow, _) = direction(point, route.states[i + 1].point);
            mark(point, arrow, Ink::Route);
        } else if route.states[i].bombs < route.states[i - 1].bombs {
            mark(point, b'@', Ink::Bombed);
            bombed.push(char::from(cell));
        } else {
            mark(point, cell, Ink::Dug);
            dug.push(char::from(cell));
        }
    }
    let gate = route.states[0];
    mark(gate.point, case[gate.point], Ink::End);

    let name = char::from(case[gate.point]);
    let [_, row, col] = gate.point.map(|place| place + 1);
    let pack = counted(gate.bombs, "bomb");
    let days = counted(route.days as usize, "day");
    vec![
        format!("Gate {name}, at row {row}, column {col}, gives {pack}."),
        format!("Bombed: {}.", list(bombed, ", ")),
        format!("Dug: {} = {days}.", list(dug, " + ")),
    ]
}

/// Marks the cells that the gates reach, and tells of them in words.
fn flood(case: &Case, reached: &[Point], mut mark: impl FnMut(Point, u8, Ink)) -> Vec<String> {
    if reached.is_empty() {
        return vec!["The map has no gate.".into()];
    }
    let mut count = 0;
    for &point in reached {
        if !is_landmark(case[point]) {
            mark(point, b'o', Ink::Route);
            count += 1;
        }
    }
    if count == 0 {
        return vec!["The gates lead nowhere.".into()];
    }
    let cells = counted(count, "cell");
    vec![format!("The gates reach {cells}, marked o, and no $.")]
}

/// A few stones in the order met, or many as counts: `41 stones of 1 day + 17 stones of 2 days`.
fn list(mut stones: Vec<char>, between: &str) -> String {
    let terms: Vec<String> = match stones.len() {
        0 => vec!["nothing".into()],
        1..=MOST_LISTED_STONES => stones.iter().map(char::to_string).collect(),
        _ => {
            stones.sort_unstable();
            let term = |alike: &[char]| {
                let days = counted(hardness(alike[0] as u8) as usize, "day");
                format!("{} of {days}", counted(alike.len(), "stone"))
            };
            stones.chunk_by(char::eq).map(term).collect()
        }
    };
    terms.join(between)
}
