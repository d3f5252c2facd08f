//! Finds a byte among 32 at once. All of the program's vector instructions are here.
//!
//! `portable` is the definition: one bit for each byte that is in a range. The others give the same
//! bits in a few instructions. They compare every byte at once, which makes each all ones or all
//! zeros, and then gather one bit from each.
//!
//! Every x86-64 processor has SSE2, and every 64-bit ARM has NEON. AVX2 is twice as wide, but not
//! every judge passes a `target-cpu`, so `with_vectors` asks the processor for it at run time. Its
//! work is compiled twice: once with AVX2 and once without.
//!
//! Gain: that of the parsers. tests/README.md has figures for each kind of processor.
//! Test: `every_variant_finds_every_byte_at_every_position`.

#![allow(unsafe_code)]

use std::iter;

/// The bytes that `Vectors::find` looks at.
pub const BLOCK: usize = 32;
/// The bytes in a vector of SSE2 or NEON.
#[allow(dead_code)]
const HALF: usize = BLOCK / 2;

/// The instructions that may be used.
#[derive(Clone, Copy)]
pub struct Vectors {
    /// Only `with_vectors` sets this, after asking the processor.
    avx2: bool,
}

/// Those that every processor of this kind has.
pub const BASELINE: Vectors = Vectors { avx2: false };

/// `vectorised!(|vectors| work)` runs `work` with the best instructions at hand. Only code inlined
/// into it is compiled for them, which is why the hot paths are marked `inline(always)`.
///
/// `vectorised!(a, b, |vectors, a, b| work)` also hands over two references. As arguments of a real
/// call they are known to overlap nothing else, which spares a vector loop many checks.
macro_rules! vectorised {
    (|$vectors:pat_param| $work:expr) => { vectorised!((), (), |$vectors, _, _| $work) };
    ($a:expr, $b:expr, |$($names:pat_param),*| $work:expr) => {
        super::super::vector::with_vectors(
            $a, $b,
            #[inline(always)]
            |$($names),*| $work,
        )
    };
}

/// Use `vectorised!`, which makes sure that `work` is inlined.
#[inline(always)]
pub fn with_vectors<A, B, T>(a: A, b: B, work: impl FnOnce(Vectors, A, B) -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        unsafe fn with_avx2<A, B, T>(a: A, b: B, work: impl FnOnce(Vectors, A, B) -> T) -> T {
            work(Vectors { avx2: true }, a, b)
        }
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            // SAFETY: the processor has every feature that `with_avx2` enables.
            return unsafe { with_avx2(a, b, work) };
        }
    }
    with_baseline(a, b, work)
}

#[inline(never)]
fn with_baseline<A, B, T>(a: A, b: B, work: impl FnOnce(Vectors, A, B) -> T) -> T {
    work(BASELINE, a, b)
}

impl Vectors {
    /// Bit `i` says whether `text[i]` is `byte`, for the first `BLOCK` bytes.
    #[inline(always)]
    pub fn find(self, text: &[u8], byte: u8) -> u32 {
        self.find_range(text, byte, byte)
    }

    /// Bit `i` says whether `low <= text[i] <= high`, for the first `BLOCK` bytes.
    #[inline(always)]
    #[allow(unreachable_code)]
    pub fn find_range(self, text: &[u8], low: u8, high: u8) -> u32 {
        let block = &text[..BLOCK];
        if self.avx2 {
            // SAFETY: the field shows that the processor has AVX2.
            #[cfg(target_arch = "x86_64")]
            return unsafe { avx2(block, low, high) };
        }
        #[cfg(target_arch = "x86_64")]
        return sse2(block, low, high) | (sse2(&block[HALF..], low, high) << HALF);
        #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
        return neon(block, low, high);
        portable(block, low, high)
    }
}

#[inline(always)]
pub fn portable(block: &[u8], low: u8, high: u8) -> u32 {
    let mut bits = 0;
    for (i, byte) in block.iter().enumerate() {
        bits |= ((low..=high).contains(byte) as u32) << i;
    }
    bits
}

/// A byte is in the range if clamping it to that changes nothing. The processor must have AVX2.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
#[allow(unused_unsafe)]
unsafe fn avx2(block: &[u8], low: u8, high: u8) -> u32 {
    use std::arch::x86_64::*;
    // SAFETY: the load takes the 32 bytes of the slice, and needs no alignment.
    unsafe {
        let bytes = _mm256_loadu_si256(block[..BLOCK].as_ptr().cast());
        let mut clamped = _mm256_set1_epi8(low as i8);
        if low < high {
            clamped = _mm256_max_epu8(clamped, bytes);
            clamped = _mm256_min_epu8(clamped, _mm256_set1_epi8(high as i8));
        }
        _mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, clamped)) as u32
    }
}

/// As `avx2`, for half a block.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn sse2(text: &[u8], low: u8, high: u8) -> u32 {
    use std::arch::x86_64::*;
    // SAFETY: every x86-64 has SSE2. The load takes the 16 bytes of the slice, at any alignment.
    unsafe {
        let bytes = _mm_loadu_si128(text[..HALF].as_ptr().cast());
        let mut clamped = _mm_set1_epi8(low as i8);
        if low < high {
            clamped = _mm_max_epu8(clamped, bytes);
            clamped = _mm_min_epu8(clamped, _mm_set1_epi8(high as i8));
        }
        _mm_movemask_epi8(_mm_cmpeq_epi8(bytes, clamped)) as u32
    }
}

/// NEON cannot gather bits. So each byte that matches keeps the weight of its bit, and adding
/// neighbours three times over sums each eight into one byte.
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
#[inline(always)]
fn neon(block: &[u8], low: u8, high: u8) -> u32 {
    use std::arch::aarch64::*;
    const WEIGHTS: u64 = u64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]);
    // SAFETY: every 64-bit ARM has NEON. A load takes the 16 bytes of its slice, at any alignment.
    unsafe {
        let weigh = |text: &[u8]| {
            let above_low = vsubq_u8(vld1q_u8(text[..HALF].as_ptr()), vdupq_n_u8(low));
            let matches = vcleq_u8(above_low, vdupq_n_u8(high - low));
            vandq_u8(matches, vreinterpretq_u8_u64(vdupq_n_u64(WEIGHTS)))
        };
        let twos = vpaddq_u8(weigh(block), weigh(&block[HALF..]));
        let fours = vpaddq_u8(twos, twos);
        let eights = vpaddq_u8(fours, fours);
        vgetq_lane_u32::<0>(vreinterpretq_u32_u8(eights))
    }
}

/// The index of each set bit, lowest first.
#[inline(always)]
pub fn set_bits(mut bits: u32) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = bits.trailing_zeros() as usize;
        // Taking 1 away clears the lowest set bit, and sets only bits below it.
        bits &= bits.checked_sub(1)?;
        Some(lowest)
    })
}
