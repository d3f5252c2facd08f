//! The shrinker against predicates whose smallest inputs can be worked out.

use crate::case::GATES;
use crate::stress::shrink::{Spent, failing_prefix, shrink};
use crate::tests::*;

/// Shrinks several files that `fails` holds for, and checks every candidate on the way.
fn shrunk(problem: Problem, largest: Point, fails: impl Fn(&[Case]) -> bool) -> Vec<Vec<Case>> {
    let mut oracle = |candidate: &[Case]| {
        for case in candidate {
            let has_gate = case.cells.iter().any(|cell| GATES.contains(cell));
            let has_way_in = has_gate || problem == Problem::Dungeon;
            assert!(case.is_legal() && has_way_in, "\n{}", shown(case));
        }
        Ok(fails(candidate))
    };
    let shrink_one = |seed| {
        let cases = cases(problem, seed, 3, up_to(largest));
        assert!(fails(&cases));
        let count = failing_prefix(&cases, None, &mut oracle);
        assert!(fails(&cases[..count]) && (count == 1 || !fails(&cases[..count - 1])));
        shrink(cases[..count].to_vec(), &mut oracle)
    };
    (0..10).map(shrink_one).collect()
}

fn sizes(cases: &[Case]) -> Vec<Point> {
    cases.iter().map(|case| case.size).collect()
}

#[test]
fn what_always_fails_becomes_the_smallest_case() {
    for (problem, largest, least) in [
        (Problem::Dungeon, [9; 3], [1, 1, 2]),
        (Problem::Chimp, [1, 20, 20], [1, 3, 3]),
    ] {
        shrunk(problem, largest, |_| true)
            .iter()
            .for_each(|cases| assert_eq!(sizes(cases), [least]));
    }
}

#[test]
fn a_trap_becomes_three_cells_in_a_row_or_four_in_a_square() {
    for cases in shrunk(Problem::Dungeon, [9; 3], |cases| {
        cases.iter().any(|case| reference(case).is_none())
    }) {
        assert!(
            matches!(sizes(&cases)[..], [[1, 1, 3] | [1, 2, 2]]),
            "{:?}",
            sizes(&cases)
        );
    }
}

#[test]
fn a_failure_that_needs_two_cases_keeps_two() {
    let fails = |cases: &[Case]| {
        cases
            .windows(2)
            .any(|pair| pair[0].size[2] > pair[1].size[2] + 2)
    };
    for cases in shrunk(Problem::Dungeon, [9; 3], fails) {
        assert!(
            cases.len() == 2 && cases[0].cells.len() <= 5 && cases[1].cells.len() == 2,
            "{:?}",
            sizes(&cases)
        );
    }
}

#[test]
fn a_winding_route_becomes_a_straight_one_with_no_day_to_spare() {
    for cases in shrunk(Problem::Chimp, [1, 16, 16], |cases| {
        cases.iter().any(|case| reference(case) >= Some(20))
    }) {
        assert_eq!(
            (cases.len(), cases[0].size[1], reference(&cases[0])),
            (1, 3, Some(20))
        );
    }
}

#[test]
fn a_map_over_the_statements_size_keeps_legal_cells() {
    let wall = "*".repeat(120);
    let map = format!("{wall}\n#{}$*\n{wall}\n", "5".repeat(117));
    let mut oracle = |candidate: &[Case]| {
        assert!(candidate[0].flaw().is_none(), "\n{}", shown(&candidate[0]));
        Ok(reference(&candidate[0]) > Some(0))
    };
    let cases = shrink(parse_all(map.as_bytes()), &mut oracle);
    assert_eq!(shown(&cases[0]), "****\n#1$*\n****\n\n");
}

#[test]
fn it_stops_when_told_to_and_keeps_the_last_failure() {
    let mut calls = 0;
    let mut last = Vec::new();
    let mut oracle = |candidate: &[Case]| {
        calls += 1;
        if calls > 2 {
            return Err(Spent);
        }
        last = sizes(candidate);
        Ok(true)
    };
    let cases = shrink(cases(Problem::Dungeon, 1, 5, |_| [9; 3]), &mut oracle);
    assert_eq!((calls, sizes(&cases)), (3, last));
}
