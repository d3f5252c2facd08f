//! Lays out wrapped text and side-by-side panels, in colour or not.

use super::marks::{Ink, Mark};
use super::panel::Panel;

/// The columns between two panels.
const GAP: usize = 3;

#[derive(Clone, Copy)]
pub struct Style {
    pub colour: bool,
    /// In columns.
    pub width: usize,
}

impl Style {
    /// For a file or a pipe: wide enough for the statement's largest map.
    pub const PLAIN: Style = Style {
        colour: false,
        width: 100,
    };

    pub(super) fn fits_two(self, panel: &Panel) -> bool {
        2 * panel.width() + GAP <= self.width
    }
}

pub fn in_full(words: &[String], panels: &[Panel], style: Style) -> String {
    paragraphs(words, style) + &shelves(panels, style)
}

/// For cropped panels, which may still be long. The words come last, so as not to scroll away.
pub fn in_part(words: &[String], panels: &[Panel], style: Style) -> String {
    let notice = wrapped("Only the part with marks is drawn.", style);
    notice + &shelves(panels, style) + &paragraphs(words, style) + "\n"
}

fn paragraphs(words: &[String], style: Style) -> String {
    words.iter().map(|text| wrapped(text, style)).collect()
}

fn wrapped(paragraph: &str, style: Style) -> String {
    let mut text = String::new();
    let mut column = 0;
    for word in paragraph.split(' ') {
        let fits = column + 1 + word.len() <= style.width;
        if column > 0 && fits {
            text.push(' ');
            column += 1;
        } else if column > 0 {
            text.push('\n');
            column = 0;
        }
        text += word;
        column += word.len();
    }
    text + "\n"
}

/// Sets panels side by side, as many to a shelf as fit, between blank lines.
fn shelves(panels: &[Panel], style: Style) -> String {
    let strips = panels.iter().flat_map(|panel| panel.strips(style.width));
    let blocks: Vec<_> = strips.map(|strip| strip.lines()).collect();
    let widest = blocks.iter().flatten().map(Vec::len).max().unwrap_or(0);
    let pitch = widest + GAP;
    let per_shelf = (style.width.saturating_add(GAP) / pitch).max(1);

    let mut text = String::from("\n");
    for shelf in blocks.chunks(per_shelf) {
        let tallest = shelf.iter().map(Vec::len).max().unwrap_or(0);
        for row in 0..tallest {
            let mut marks = Vec::new();
            for (i, block) in shelf.iter().enumerate() {
                marks.resize(i * pitch, (b' ', Ink::Plain));
                marks.extend(block.get(row).into_iter().flatten());
            }
            text += &line(marks, style);
        }
        text.push('\n');
    }
    text
}

fn line(mut marks: Vec<Mark>, style: Style) -> String {
    while let Some((b' ', _)) = marks.last() {
        marks.pop();
    }
    marks.push((b'\n', Ink::Plain));
    let mut text = String::new();
    let mut current = Ink::Plain;
    for (byte, ink) in marks {
        if style.colour && ink != current {
            text += escape(ink);
            current = ink;
        }
        text.push(byte.into());
    }
    text
}

fn escape(ink: Ink) -> &'static str {
    match ink {
        Ink::Plain => "\x1b[0m",
        Ink::Faint => "\x1b[0;2m",
        Ink::Route => "\x1b[0;1;32m",
        Ink::End => "\x1b[0;1;7m",
        Ink::Bombed => "\x1b[0;1;31m",
        Ink::Dug => "\x1b[0;1;33m",
    }
}
