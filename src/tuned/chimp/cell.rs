//! What the characters of a map mean.

pub const WALL: u8 = b'*';
pub const CORRIDOR: u8 = b'.';
pub const TREASURE: u8 = b'$';
pub const HARDEST: u32 = 9;
/// A pack holds 0 to 26 bombs.
pub const PACKS: usize = 27;

#[inline]
pub const fn is_gate(cell: u8) -> bool {
    cell == b'#' || cell.is_ascii_uppercase()
}

/// The bombs that a gate gives. `#` comes before the letters, so it gives none.
#[inline]
pub const fn bombs(gate: u8) -> u32 {
    debug_assert!(is_gate(gate));
    gate.saturating_sub(b'A' - 1) as u32
}

/// The days that it takes to dig through a stone. `.` and `$` come before the digits, so take none.
#[inline]
pub fn hardness(cell: u8) -> u32 {
    cell.saturating_sub(b'0') as u32
}

/// Whether a map may have this character at all. The statement has no `0`, but a submission takes it.
#[inline]
pub fn is_cell(byte: u8) -> bool {
    matches!(byte, WALL | CORRIDOR | TREASURE | b'0'..=b'9') || is_gate(byte)
}
