//! Replays the routes that `--explain` draws on their inputs.

use super::*;
use crate::case::points;
use crate::explain::{self, Style};

fn adjacent(a: Point, b: Point) -> bool {
    (0..3).map(|axis| a[axis].abs_diff(b[axis])).sum::<usize>() == 1
}

fn tuned_line(case: &Case) -> String {
    run(&case.text()[..]).answers.trim_end().into()
}

/// The region holds the ways in, and every enterable cell beside it, and no goal.
fn assert_is_all_that_can_be_reached(
    case: &Case,
    region: &[Point],
    is_entry: fn(u8) -> bool,
    enterable: &[u8],
) {
    let goal = if case.problem == Problem::Dungeon {
        b'E'
    } else {
        b'$'
    };
    assert!(
        region.iter().all(|&point| case[point] != goal),
        "\n{}",
        shown(case)
    );
    for point in points(case.size) {
        let can_enter =
            enterable.contains(&case[point]) && region.iter().any(|&from| adjacent(from, point));
        assert_eq!(
            region.contains(&point),
            is_entry(case[point]) || can_enter,
            "{point:?}\n{}",
            shown(case)
        );
    }
}

#[test]
fn a_dungeon_route_is_legal_and_as_long_as_the_answer() {
    for case in cases(Problem::Dungeon, 1, 200, up_to([5, 6, 7])) {
        let minutes = match plain::dungeon::search(&case) {
            Outcome::Found(route) => {
                let cells: Vec<u8> = route.iter().map(|&point| case[point]).collect();
                assert_eq!(
                    cells,
                    [b"S", &b".".repeat(route.len() - 2)[..], b"E"].concat()
                );
                assert!(route.windows(2).all(|step| adjacent(step[0], step[1])));
                Some(route.len() as u32 - 1)
            }
            Outcome::Stuck(region) => {
                assert_is_all_that_can_be_reached(&case, &region, |cell| cell == b'S', b".E");
                None
            }
        };
        assert_eq!(
            tuned_line(&case),
            answer_line(Problem::Dungeon, minutes),
            "\n{}",
            shown(&case)
        );
    }
}

#[test]
fn a_map_route_is_legal_keeps_within_its_pack_and_costs_the_answer() {
    let is_gate = |cell: u8| cell == b'#' || cell.is_ascii_uppercase();
    for case in cases(Problem::Chimp, 1, 150, up_to([1, 14, 20])) {
        let days = match plain::chimp::search(&case) {
            Outcome::Found(route) => {
                let (gate, treasure) = (
                    case[route.states[0].point],
                    case[route.states.last().unwrap().point],
                );
                assert!(is_gate(gate) && treasure == b'$');
                let (mut pack, mut days) = (if gate == b'#' { 0 } else { gate - b'A' + 1 }, 0);
                for step in route.states.windows(2) {
                    assert!(adjacent(step[0].point, step[1].point));
                    match (case[step[1].point], step[0].bombs - step[1].bombs) {
                        (b'.' | b'$', 0) => {}
                        (stone @ b'1'..=b'9', 0) => days += u32::from(stone - b'0'),
                        (b'1'..=b'9', 1) => pack = pack.checked_sub(1).expect("a bomb left"),
                        illegal => panic!("{illegal:?}\n{}", shown(&case)),
                    }
                }
                assert_eq!(days, route.days);
                for (i, state) in route.states.iter().enumerate().skip(2) {
                    let beside_itself = route.states[..i - 1]
                        .iter()
                        .any(|earlier| adjacent(earlier.point, state.point));
                    assert!(!beside_itself, "\n{}", shown(&case));
                }
                Some(days)
            }
            Outcome::Stuck(region) => {
                assert_is_all_that_can_be_reached(&case, &region, is_gate, b".$123456789");
                None
            }
        };
        assert_eq!(
            tuned_line(&case),
            answer_line(Problem::Chimp, days),
            "\n{}",
            shown(&case)
        );
    }
}

#[test]
fn a_drawing_fits_its_width_and_colour_adds_only_colour() {
    let mut random = Random::new(3);
    let dungeons = cases(Problem::Dungeon, 3, 10, up_to([12, 5, 70]));
    for case in dungeons
        .into_iter()
        .chain(cases(Problem::Chimp, 3, 10, up_to([1, 8, 110])))
    {
        let width = random.between(30, 120);
        let draw = |colour| explain::drawing(case.size, || case.clone(), Style { colour, width });
        let (plain, coloured) = (draw(false), draw(true));
        assert!(
            plain
                .lines()
                .all(|line| line.len() <= width && !line.contains('\x1b')),
            "{width}\n{plain}"
        );
        let (first, rest) = coloured.split_once('\x1b').expect("some colour");
        let stripped: String = rest
            .split('\x1b')
            .map(|part| part.split_once('m').unwrap().1)
            .collect();
        assert_eq!(format!("{first}{stripped}"), plain);
    }
}
