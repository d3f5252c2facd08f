//! The vector comparisons against their portable twin, and that against the definition.
//!
//! `tests/submissions` also builds this file for other processors, so it uses only `tuned::vector`.

use crate::tuned::vector::{BASELINE, BLOCK, portable, with_vectors};

/// Single bytes, and ranges on either side of 128, where a signed comparison would go wrong.
const RANGES: [(u8, u8); 8] = [
    (b'#', b'#'),
    (b'\n', b'\n'),
    (0, 0),
    (128, 128),
    (255, 255),
    (b'1', b'9'),
    (100, 200),
    (0, 255),
];

#[test]
fn every_variant_finds_every_byte_at_every_position() {
    let text: Vec<u8> = (0..=255).cycle().take(256 + BLOCK).collect();
    for (low, high) in RANGES {
        // As the window slides, each byte passes through each position, at every alignment.
        for block in text.windows(BLOCK) {
            let twin = portable(block, low, high);
            for (i, &byte) in block.iter().enumerate() {
                assert_eq!((twin >> i) & 1 == 1, low <= byte && byte <= high);
            }
            let best = with_vectors((), (), |best, (), ()| best.find_range(block, low, high));
            assert_eq!(best, twin);
            assert_eq!(BASELINE.find_range(block, low, high), twin);
        }
    }
}
