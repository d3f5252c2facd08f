//! Wording that several commands share.

use std::path::Path;
use std::time::Duration;

/// "1 bomb", "2 bombs".
pub fn counted(count: usize, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// "0.25 s".
pub fn seconds(time: Duration) -> String {
    format!("{:.2} s", time.as_secs_f64())
}

/// The first `most` characters of `text`, and "..." if that is not all of it.
pub fn cut_short(text: &str, most: usize) -> (&str, &str) {
    match text.char_indices().nth(most) {
        Some((end, _)) => (&text[..end], "..."),
        None => (text, ""),
    }
}

/// A path as it is safe to print.
pub fn shown(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "?")
}
