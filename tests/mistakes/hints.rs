//! `stress` gives each slip of the textbook programs a hint that points to it.

use crate::common::{build, printed, scratch, spelunk};
use crate::{slips, textbook_chimp, textbook_dungeon};
use std::fmt::Debug;
use std::time::Duration;

/// Builds `textbook` as a program whose argument names a slip, and reads the report on each.
fn assert_hints<Slip: Copy + Debug + PartialEq>(
    problem: &str,
    textbook: &str,
    mut slips: Vec<(Slip, &str)>,
    hint: fn(Slip) -> &'static str,
) {
    slips.dedup_by_key(|(slip, _)| *slip);
    let arm = |(slip, _): &(Slip, _)| format!("\"{slip:?}\" => Slip::{slip:?},");
    let arms: String = slips.iter().map(arm).collect();
    let source = format!(
        r#"{textbook}
        fn main() {{
            let slip = match &*std::env::args().nth(1).unwrap() {{ {arms} _ => Slip::None }};
            let input = std::io::read_to_string(std::io::stdin()).unwrap();
            answers(&input, slip).for_each(|line| println!("{{line}}"));
        }}"#
    );
    let program = build(
        "rustc -O --edition=2024",
        &format!("textbook-{problem}"),
        &source,
    );
    let folder = scratch(&format!("hints-{problem}"));
    for (slip, _) in slips {
        let mut stress = spelunk(&format!(
            "stress {problem} --seed 1 --time-limit 60 --save found -c"
        ));
        stress.arg(format!("'{}' {slip:?}", program.display()));
        // Only a hang should end it: a busy machine may use all five minutes of shrinking.
        stress.timeout(Duration::from_secs(900));
        let report = printed(stress.current_dir(&folder), 1);
        assert!(report.contains(hint(slip)), "{slip:?}\n{report}");
    }
}

#[test]
#[ignore = "shrinks dozens of large failures"]
fn in_dungeons() {
    use textbook_dungeon::Slip::*;
    let textbook = include_str!("textbook_dungeon.rs");
    assert_hints(
        "dungeon",
        textbook,
        slips::in_dungeons(),
        |slip| match slip {
            None => unreachable!(),
            Infinity(_) | NoRouteIs(_) => "the value of infinity",
            MostCases(_) => "a place for each case",
            Queue(_) | RingQueue(_) => "queues",
            QueueForTheFile(_) => "state that is never reset",
            ShortSide(_) => "arrays",
            MissingDirection(_) => "a direction left out",
            DepthFirst | Greedy => "keeping the first way to a cell",
            MarksLate => "queued many times",
            StaleEdges => "state left",
            WrapsAround => "over an edge",
            Diagonals => "diagonally",
            ResetsAfterwards => "set before every case",
        },
    );
}

#[test]
#[ignore = "shrinks dozens of large failures"]
fn in_maps() {
    use textbook_chimp::Slip::*;
    let textbook = include_str!("textbook_chimp.rs");
    assert_hints("chimp", textbook, slips::in_maps(), |slip| match slip {
        None => unreachable!(),
        Infinity(_) | NoRouteIs(_) => "the value of infinity",
        MostCases(_) => "a place for each case",
        Queue(_) | Heap(_) | RelaxingQueue(_) | RingQueue(_) => "queues",
        MostGates(26) | FirstGateOnly | FullestGateOnly => "a gate left out",
        MostGates(_) | ShortSide(_) | Bombs26 => "arrays",
        OneBombShort | BombsForAStraightRoute => "a wrong count or choice of bombs",
        WalksOverHashes | WalksOverLetters | PicksUpBombs => "onto a gate again",
        BombsWalls => "through a wall",
        StaleGates => "state left",
        MarksOnPush | BreadthFirst => "keeping the first way to a cell",
        MarksLate => "queued many times",
    });
}
