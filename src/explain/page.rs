//! Lays out wrapped text and side-by-side panels, in colour or not.

use std::ops::Range;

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
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    Plain,
    Faint,
    Route,
    End,
    Bombed,
    Dug,
}

impl Ink {
    fn escape(self) -> &'static str {
        match self {
            Ink::Plain => "\x1b[0m",
            Ink::Faint => "\x1b[0;2m",
            Ink::Route => "\x1b[0;1;32m",
            Ink::End => "\x1b[0;1;7m",
            Ink::Bombed => "\x1b[0;1;31m",
            Ink::Dug => "\x1b[0;1;33m",
        }
    }
}

pub type Mark = (u8, Ink);

/// A titled part of one level.
#[derive(Clone)]
pub struct Panel<'a> {
    title: String,
    level: &'a [Mark],
    level_cols: usize,
    rows: Range<usize>,
    cols: Range<usize>,
}

impl<'a> Panel<'a> {
    pub fn new(title: String, level: &'a [Mark], cols: usize) -> Self {
        Panel {
            title,
            level,
            level_cols: cols,
            rows: 0..level.len() / cols,
            cols: 0..cols,
        }
    }

    /// The least part that holds every mark that is not faint, if there is one.
    pub fn cropped(self) -> Option<Self> {
        let marked = || (0..self.level.len()).filter(|&i| self.level[i].1 != Ink::Faint);
        let cols = || marked().map(|i| i % self.level_cols);
        let rows = marked().next()? / self.level_cols..marked().next_back()? / self.level_cols + 1;
        Some(Panel {
            rows,
            cols: cols().min()?..cols().max()? + 1,
            ..self
        })
    }

    /// The panel in upright strips that fit `width`, since a terminal's wrapping would garble it.
    fn cut(&self, width: usize) -> impl Iterator<Item = Panel<'a>> {
        let strip = self.cols.len().div_ceil(self.cols.len().div_ceil(width));
        let strips = self.cols.clone().step_by(strip);
        strips.map(move |first| Panel {
            cols: first..self.cols.end.min(first + strip),
            ..self.clone()
        })
    }

    /// The title, then which rows and columns these are unless they are all, then the marks.
    fn lines(&self) -> Vec<Vec<Mark>> {
        let part = |name: &str, range: &Range<usize>, all: usize| match range.len() {
            length if length == all => None,
            1 => Some(format!("{name} {}", range.end)),
            _ => Some(format!("{name}s {}-{}", range.start + 1, range.end)),
        };
        let rows = part("row", &self.rows, self.level.len() / self.level_cols);
        let heading = [
            Some(self.title.clone()),
            rows,
            part("column", &self.cols, self.level_cols),
        ];
        let heading = heading
            .into_iter()
            .flatten()
            .map(|text| text.bytes().map(|byte| (byte, Ink::Plain)).collect());
        heading
            .chain(
                self.rows
                    .clone()
                    .map(|row| self.level[row * self.level_cols..][self.cols.clone()].to_vec()),
            )
            .collect()
    }
}

pub struct Page {
    style: Style,
    pub text: String,
}

impl Page {
    pub fn new(style: Style) -> Self {
        Page {
            style,
            text: String::new(),
        }
    }

    pub fn paragraph(&mut self, text: &str) {
        let mut column = 0;
        for word in text.split(' ') {
            if column > 0 {
                let fits = column + 1 + word.len() <= self.style.width;
                self.text.push(if fits { ' ' } else { '\n' });
                column = if fits { column + 1 } else { 0 };
            }
            self.text += word;
            column += word.len();
        }
        self.text.push('\n');
    }

    /// Sets panels side by side, as many to a shelf as fit, between blank lines.
    pub fn panels(&mut self, panels: &[Panel]) {
        let blocks: Vec<_> = panels
            .iter()
            .flat_map(|panel| panel.cut(self.style.width))
            .map(|panel| panel.lines())
            .collect();
        let pitch = GAP + blocks.iter().flatten().map(Vec::len).max().unwrap_or(0);
        for shelf in blocks.chunks((self.style.width.saturating_add(GAP) / pitch).max(1)) {
            self.text.push('\n');
            for row in 0..shelf.iter().map(Vec::len).max().unwrap_or(0) {
                self.line(
                    pitch,
                    shelf
                        .iter()
                        .map(|lines| lines.get(row).map_or(&[][..], Vec::as_slice)),
                );
            }
        }
        self.text.push('\n');
    }

    pub fn fits_two(&self, panel: &Panel) -> bool {
        2 * panel.cols.len() + GAP <= self.style.width
    }

    fn line<'a>(&mut self, pitch: usize, parts: impl Iterator<Item = &'a [Mark]>) {
        let mut marks = Vec::new();
        for (i, part) in parts.enumerate() {
            marks.resize(i * pitch, (b' ', Ink::Plain));
            marks.extend(part);
        }
        let end = marks
            .iter()
            .rposition(|&(byte, _)| byte != b' ')
            .map_or(0, |last| last + 1);
        let mut current = Ink::Plain;
        for &(byte, ink) in marks[..end].iter().chain(&[(b'\n', Ink::Plain)]) {
            if self.style.colour && ink != current {
                self.text += ink.escape();
                current = ink;
            }
            self.text.push(byte.into());
        }
    }
}

/// "1 bomb", "2 bombs".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
