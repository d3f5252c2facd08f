//! What the terminal can show: colour, width, messages, and a line of progress.

use crate::explain::Style;
use crate::spawn::spawn;
use crate::text::cut_short;
use std::env;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// Unlike `eprintln!`, does not panic when stderr is closed.
pub fn say(message: &str) {
    let _ = writeln!(io::stderr(), "spelunk: {message}");
}

/// The style for standard output.
pub fn style() -> Style {
    if !io::stdout().is_terminal() {
        return style_off_terminal();
    }
    let variable = |name: &str| env::var(name).unwrap_or_default();
    let width = width_by_variable().or_else(width_by_stty);
    Style {
        colour: takes_colour(cfg!(windows), variable),
        width: width.map_or(Style::PLAIN.width, NonZero::get),
    }
}

pub fn style_off_terminal() -> Style {
    Style {
        width: width_by_variable().map_or(Style::PLAIN.width, NonZero::get),
        ..Style::PLAIN
    }
}

fn width_by_variable() -> Option<NonZero<usize>> {
    env::var("COLUMNS").ok()?.parse().ok()
}

/// Windows' classic console prints escape codes as they are, so there a terminal has to say what
/// it is.
pub fn takes_colour(on_windows: bool, variable: impl Fn(&str) -> String) -> bool {
    const ANNOUNCEMENTS: [&str; 4] = ["WT_SESSION", "TERM", "TERM_PROGRAM", "ANSICON"];
    let is_set = |name| !variable(name).is_empty();
    let is_announced = ANNOUNCEMENTS.into_iter().any(is_set) || variable("ConEmuANSI") == "ON";
    let is_refused = is_set("NO_COLOR") || variable("TERM") == "dumb";
    !is_refused && (is_announced || !on_windows)
}

/// Shells seldom export `COLUMNS`, and std has no safe way to ask, so this asks `stty`.
fn width_by_stty() -> Option<NonZero<usize>> {
    let tty = File::open("/dev/tty").ok()?;
    let mut stty = Command::new("stty");
    stty.arg("size").stdin(tty);
    stty.stdout(Stdio::piped()).stderr(Stdio::null());
    let output = spawn(&mut stty).ok()?.wait_with_output().ok()?;
    let rows_and_columns = String::from_utf8(output.stdout).ok()?;
    rows_and_columns.split_whitespace().nth(1)?.parse().ok()
}

/// Says on stderr how long work is going. On a terminal that is one line, which is rewritten in
/// place and wiped when this is dropped. Elsewhere it is a new line now and then.
pub struct Progress {
    is_on_terminal: bool,
    width: usize,
    last_line: Instant,
}

impl Progress {
    const INTERVAL: Duration = Duration::from_secs(5);
    /// A line that wraps cannot be rewritten.
    const MOST_CHARS: usize = 76;

    pub fn new(is_on_terminal: bool) -> Progress {
        Progress {
            is_on_terminal,
            width: 0,
            last_line: Instant::now(),
        }
    }

    pub fn show(&mut self, text: &str) {
        if self.is_on_terminal {
            let (start, ellipsis) = cut_short(text, Progress::MOST_CHARS);
            self.rewrite(&format!("{start}{ellipsis}"));
        } else if self.last_line.elapsed() >= Progress::INTERVAL {
            self.last_line = Instant::now();
            say(text);
        }
    }

    fn rewrite(&mut self, text: &str) {
        self.width = self.width.max(text.chars().count());
        let line = format!("{text:0$}\r", self.width);
        let _ = io::stderr().write_all(line.as_bytes());
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.width > 0 {
            self.rewrite("");
        }
    }
}
