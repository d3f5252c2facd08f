//! The vector compare and its portable twin, against the definition.

use crate::judge::vector::{BLOCK, PORTABLE, with_vectors};

#[test]
fn both_twins_find_every_byte_in_every_lane_at_every_alignment() {
    let text: Vec<u8> = (0..=255).cycle().take(256 + BLOCK).collect();
    for (low, high) in [
        (b'#', b'#'),
        (b'\n', b'\n'),
        (b'1', b'9'),
        (0, 0),
        (100, 200),
        (0, 255),
    ] {
        for block in text.windows(BLOCK) {
            let expected: u32 = (0..BLOCK)
                .filter(|&i| low <= block[i] && block[i] <= high)
                .map(|i| 1 << i)
                .sum();
            assert_eq!(PORTABLE.find_range(block, low, high), expected);
            assert_eq!(
                with_vectors((), (), |vectors, (), ()| vectors
                    .find_range(block, low, high)),
                expected
            );
        }
    }
}
