//! The words of a report.

mod excerpt;
mod hints;
