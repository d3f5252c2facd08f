//! Lays out wrapped text and side-by-side panels, in colour or not.

#[derive(Clone, Copy)]
pub struct Style {
    pub colour: bool,
    /// In columns.
    pub width: usize,
}

impl Style {
    /// For a file or a pipe: wide enough for the statement's largest map.
    pub const PLAIN: Style = Style { colour: false, width: 100 };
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

pub struct Panel<'a> {
    pub title: String,
    pub rows: Vec<&'a [Mark]>,
}

impl<'a> Panel<'a> {
    pub fn new(title: String, marks: &'a [Mark], cols: usize) -> Self {
        Panel { title, rows: marks.chunks(cols).collect() }
    }

    /// The panel in upright strips that fit `width`, since a terminal's wrapping would garble it.
    fn cut(&self, width: usize) -> impl Iterator<Item = Panel<'a>> {
        let cols = self.rows[0].len();
        let strip = cols.div_ceil(cols.div_ceil(width));
        (0..cols).step_by(strip).map(move |first| {
            let end = cols.min(first + strip);
            let part = if strip < cols { format!(", columns {}-{end}", first + 1) } else { String::new() };
            Panel {
                title: format!("{}{part}", self.title),
                rows: self.rows.iter().map(|row| &row[first..end]).collect(),
            }
        })
    }
}

pub struct Page {
    style: Style,
    pub text: String,
}

impl Page {
    pub fn new(style: Style) -> Self {
        Page { style, text: String::new() }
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

    /// Sets panels of one height side by side, as many to a shelf as fit, between blank lines.
    pub fn panels(&mut self, panels: &[Panel]) {
        const GAP: usize = 3;
        let panels: Vec<_> = panels.iter().flat_map(|panel| panel.cut(self.style.width)).collect();
        let pitch =
            GAP + panels.iter().map(|panel| panel.title.len().max(panel.rows[0].len())).max().unwrap_or(0);
        for shelf in panels.chunks((self.style.width.saturating_add(GAP) / pitch).max(1)) {
            self.text.push('\n');
            self.line(
                pitch,
                shelf.iter().map(|panel| panel.title.bytes().map(|byte| (byte, Ink::Plain)).collect()),
            );
            for row in 0..shelf[0].rows.len() {
                self.line(pitch, shelf.iter().map(|panel| panel.rows[row].to_vec()));
            }
        }
        self.text.push('\n');
    }

    fn line(&mut self, pitch: usize, parts: impl Iterator<Item = Vec<Mark>>) {
        let mut marks = Vec::new();
        for (i, part) in parts.enumerate() {
            marks.resize(i * pitch, (b' ', Ink::Plain));
            marks.extend(part);
        }
        let end = marks.iter().rposition(|&(byte, _)| byte != b' ').map_or(0, |last| last + 1);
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
