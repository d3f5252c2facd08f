//! How an output differs from the right one.

use crate::case::Problem;
use crate::stress::referee::{Comparison, Difference, Miss};

#[test]
fn a_difference_is_told_by_its_kind_and_marked_if_it_is_small() {
    use {Difference::*, Miss::*};
    for (expected, got, difference, mark) in [
        ("4\nIMPOSSIBLE\n", "4 \r\nIMPOSSIBLE\n\n", Same, None),
        ("4\n", " \n", Count, None),
        ("4\n5\n", "4\n", Count, None),
        ("4\n", "4\n0\n", Count, None),
        ("4\n5\n", "46", Count, None),
        ("4\n", "3\n4\n", Count, None),
        ("IMPOSSIBLE\n", "0\nIMPOSSIBLE\n0\n", Count, None),
        ("0\n", "IMPOSSIBLE\n0\nIMPOSSIBLE\n", Count, None),
        ("45\n", "4\n5\n", Count, None),
        ("4\n5\n", "5\n4\n", Order, None),
        ("4\n", "Case 1: 4\n", OtherText, Some(0)),
        ("4\n5\n", "4\n\n5\n", OtherText, None),
        ("4\n5\n", "45", OtherText, None),
        ("4\n5\n", "4 5 ", OtherText, None),
        ("1\n", "Case 1: 21\n", Wording, None),
        ("4\n", "4 days\n", Wording, Some(1)),
        ("IMPOSSIBLE\n", "Impossible\n", Wording, Some(1)),
        ("Trapped!\n", "Trapped\n", Wording, Some(7)),
        ("Escaped in 2 minute(s).\n", "2\n", Wording, Some(0)),
        ("IMPOSSIBLE\n", "-1\n", Value(NoRoute), None),
        ("4\n", "IMPOSSIBLE\n", Value(RouteMissed), None),
        ("4\n", "-4\n", Value(Better), None),
        ("12\n", "9\n", Value(Better), None),
        ("12\n", "13\n", Value(Worse), None),
        (
            "Escaped in 12 minute(s).\n",
            "Escaped in 13 minute(s).\n",
            Value(Worse),
            Some(12),
        ),
    ] {
        let problem = match expected.starts_with(['E', 'T']) {
            true => Problem::Dungeon,
            false => Problem::Chimp,
        };
        let comparison = Comparison::new(expected.as_bytes(), got.as_bytes());
        assert_eq!(comparison.difference(problem), difference, "{got:?}");
        assert_eq!(comparison.near_miss(), mark, "{got:?}");
    }
}
