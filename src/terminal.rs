//! What the terminal can show: colour, width, and a line of progress.

use crate::explain::Style;
use std::env;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::process::Command;

pub fn style() -> Style {
    let on_terminal = io::stdout().is_terminal();
    let width = env::var("COLUMNS")
        .ok()
        .and_then(|columns| columns.parse().ok());
    let width = width.or_else(|| if on_terminal { width_by_stty() } else { None });
    Style {
        colour: on_terminal
            && takes_colour(cfg!(windows), |name| env::var(name).unwrap_or_default()),
        width: width
            .filter(|&width| width > 0)
            .unwrap_or(Style::PLAIN.width),
    }
}

/// Windows' classic console prints escape codes as they are, so there a terminal has to announce itself.
pub fn takes_colour(on_windows: bool, variable: impl Fn(&str) -> String) -> bool {
    let is_set = |name| !variable(name).is_empty();
    let announced = ["WT_SESSION", "TERM", "TERM_PROGRAM", "ANSICON"]
        .into_iter()
        .any(is_set)
        || variable("ConEmuANSI") == "ON";
    !is_set("NO_COLOR") && variable("TERM") != "dumb" && (announced || !on_windows)
}

/// Shells seldom export `COLUMNS`, and std has no safe way to ask, so this asks `stty`.
fn width_by_stty() -> Option<usize> {
    let size = Command::new("stty")
        .arg("size")
        .stdin(File::open("/dev/tty").ok()?)
        .output()
        .ok()?;
    String::from_utf8(size.stdout)
        .ok()?
        .split_whitespace()
        .nth(1)?
        .parse()
        .ok()
}

/// One line on stderr, if that is a terminal, which is rewritten in place and wiped when dropped.
#[derive(Default)]
pub struct Progress {
    width: usize,
}

impl Progress {
    pub fn show(&mut self, text: &str) {
        if io::stderr().is_terminal() {
            self.width = self.width.max(text.len());
            let _ = io::stderr().write_all(format!("{text:0$}\r", self.width).as_bytes());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show("");
    }
}
