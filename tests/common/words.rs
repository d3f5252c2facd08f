//! Looks for words in a report, or in the README. The tests in `src/tests` use this file too.

#[track_caller]
pub fn assert_has(report: &str, wanted: &[&str], unwanted: &[&str]) {
    for text in wanted {
        assert!(report.contains(text), "{text:?} is not in:\n{report}");
    }
    for text in unwanted {
        assert!(!report.contains(text), "{text:?} is in:\n{report}");
    }
}

/// The compiler's flags that the README advises for finding a crash.
pub fn sanitizer_flags() -> &'static str {
    let mut quoted = include_str!("../../README.md").split('`');
    quoted.find(|text| text.contains("-fsanitize")).unwrap()
}
