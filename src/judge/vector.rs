//! Vector instructions, and all of the program's `unsafe`.
//!
//! A judge passes no `target-cpu`, so `with_vectors` asks the processor for AVX2 at run time. Its
//! work is compiled twice: once with AVX2 and once for any machine.

#![allow(unsafe_code)]

use std::iter;

/// The bytes that `Vectors::find` looks at.
pub const BLOCK: usize = 32;

/// The instructions that may be used.
#[derive(Clone, Copy)]
pub struct Vectors {
    /// Only `with_vectors` sets this, after asking the processor.
    avx2: bool,
}

pub const PORTABLE: Vectors = Vectors { avx2: false };

/// `vectorised!(|vectors| work)` runs `work` with the best instructions at hand. Only code inlined
/// into it is compiled for them, which is why the hot paths are marked `inline(always)`.
///
/// `vectorised!(a, b, |vectors, a, b| work)` also hands over two references. As arguments of a real call,
/// they are known to overlap nothing else, which spares a vector loop a hundred instructions of checks.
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
    work(PORTABLE, a, b)
}

impl Vectors {
    /// Bit `i` says whether `text[i]` is `byte`, for the first `BLOCK` bytes.
    #[inline(always)]
    pub fn find(self, text: &[u8], byte: u8) -> u32 {
        self.find_range(text, byte, byte)
    }

    /// Bit `i` says whether `low <= text[i] <= high`, for the first `BLOCK` bytes.
    #[inline(always)]
    pub fn find_range(self, text: &[u8], low: u8, high: u8) -> u32 {
        let block = &text[..BLOCK];
        if self.avx2 {
            // SAFETY: `avx2` shows that the processor has these instructions. The load reads the
            // 32 bytes of `block`, and needs no alignment.
            #[cfg(target_arch = "x86_64")]
            return unsafe {
                use std::arch::x86_64::*;
                let bytes = _mm256_loadu_si256(block.as_ptr().cast());
                let mut nearest = _mm256_set1_epi8(low as i8);
                if low < high {
                    nearest = _mm256_min_epu8(
                        _mm256_max_epu8(bytes, nearest),
                        _mm256_set1_epi8(high as i8),
                    );
                }
                _mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, nearest)) as u32
            };
        }
        block.iter().rev().fold(0, |bits, byte| {
            (bits << 1) | (low..=high).contains(byte) as u32
        })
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
