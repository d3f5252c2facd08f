//! The parts of `stress` that running a program here cannot show.

use crate::stress::compare::{Comparison, Difference};
use crate::stress::hints::is_stack_overflow;

#[test]
fn a_difference_is_told_by_its_kind_and_marked_if_it_is_small() {
    use Difference::*;
    for (expected, got, difference, mark) in [
        ("4\nIMPOSSIBLE\n", "4 \r\nIMPOSSIBLE\n\n", Same, None),
        ("4\n", " \n", NoOutput, None),
        ("4\n5\n", "4\n", MissingLines, None),
        ("4\n", "4\n0\n", SurplusLines, None),
        ("4\n", "Case 1: 4\n", Wording, Some(0)),
        ("4\n5\n", "4\n\n5\n", Wording, Some(0)),
        ("IMPOSSIBLE\n", "Impossible\n", Wording, Some(1)),
        ("Trapped!\n", "Trapped\n", Wording, Some(7)),
        ("IMPOSSIBLE\n", "-1\n", Value, None),
        ("4\n", "-4\n", Value, None),
        ("12\n", "13\n", Value, None),
        (
            "Escaped in 12 minute(s).\n",
            "Escaped in 13 minute(s).\n",
            Value,
            Some(12),
        ),
    ] {
        let comparison = Comparison::new(expected.as_bytes(), got.as_bytes());
        assert!(comparison.difference() == difference, "{got:?}");
        assert_eq!(comparison.near_miss(), mark, "{got:?}");
    }
}

/// Windows documents the code as -1073741571. The other is an access violation.
#[test]
fn a_stack_overflow_on_windows_is_known_by_its_exit_code() {
    assert!(is_stack_overflow(Some(-1_073_741_571)));
    assert!(!is_stack_overflow(Some(-1_073_741_819)) && !is_stack_overflow(None));
}
