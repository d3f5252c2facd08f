//! Looks for words in a report. The tests in `src/tests` use this file too.

#[track_caller]
pub fn assert_has(report: &str, wanted: &[&str], unwanted: &[&str]) {
    for text in wanted {
        assert!(report.contains(text), "{text:?} is not in:\n{report}");
    }
    for text in unwanted {
        assert!(!report.contains(text), "{text:?} is in:\n{report}");
    }
}
