//! The inner loop of a hidden layer, once for each kind of processor. The sums are whole numbers, so every
//! kernel gives the same answer.

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

/// Keeps a value on its own cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Aligned<T>(pub T);

/// Sixty-four units from 0 to 255, in groups of four.
pub type Units = [u32; 16];
/// The weights from one group of four units to 128 outputs: four bytes for each output. The first two of the four
/// sum to at most 128 either way, and so do the last two. A pair of products therefore fits in 16 bits.
pub type Group = Aligned<[[i8; 64]; 8]>;
/// The weighted sum of each of 128 outputs.
pub type Sums = [[i32; 16]; 8];

/// The weighted sums of up to 512 `units`. Most groups are all zero, and are skipped.
#[inline(always)]
pub fn weigh<S: Simd>(simd: S, units: &[Units], weights: &[Group]) -> Sums {
    let mut masks = [0; 2];
    for (index, units) in units.iter().enumerate() {
        masks[index / 4] |= u32x16::load_array_ref(simd, units).simd_ne(0).to_bitmask() << (index % 4 * 16);
    }
    let groups = ActiveGroups { masks, units: units.as_flattened(), weights };
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = simd.level().as_avx512() {
        return x86::avx512(avx512, groups);
    } else if let Some(avx2) = simd.level().as_avx2() {
        return x86::avx2(avx2, groups);
    } else if let Some(sse4_2) = simd.level().as_sse4_2() {
        return x86::sse4_2(sse4_2, groups);
    }
    #[cfg(target_arch = "aarch64")]
    if let Some(neon) = simd.level().as_neon() {
        return arm::neon(neon, groups);
    }
    plain(groups)
}

/// The groups that are not all zero, with their weights.
#[derive(Clone, Copy)]
struct ActiveGroups<'a> {
    /// One bit for each group, set if it is active.
    masks: [u64; 2],
    units: &'a [u32],
    weights: &'a [Group],
}

impl<'a> ActiveGroups<'a> {
    #[inline(always)]
    fn for_each(self, mut visit: impl FnMut(u32, &'a Group)) {
        for (half, mut mask) in self.masks.into_iter().enumerate() {
            while mask != 0 {
                let group = half * 64 + mask.trailing_zeros() as usize;
                visit(self.units[group], &self.weights[group]);
                mask &= mask - 1;
            }
        }
    }
}

#[inline(always)]
fn plain(groups: ActiveGroups<'_>) -> Sums {
    let mut sums = [[0; 16]; 8];
    groups.for_each(|units, weights| {
        let units = units.to_le_bytes().map(i32::from);
        for (sum, four) in sums.as_flattened_mut().iter_mut().zip(weights.0.as_flattened().as_chunks::<4>().0)
        {
            *sum += four.iter().zip(units).map(|(&weight, unit)| i32::from(weight) * unit).sum::<i32>();
        }
    });
    sums
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use bytemuck::cast;

    use super::{ActiveGroups, Sums};

    fearless_simd::kernel!(
        #[inline(always)]
        pub fn avx512(_token: Avx512, groups: ActiveGroups<'_>) -> Sums {
            let mut sums = [_mm512_setzero_si512(); 8];
            groups.for_each(|units, weights| {
                let units = _mm512_set1_epi32(units.cast_signed());
                for (sum, &weights) in sums.iter_mut().zip(&weights.0) {
                    *sum = _mm512_dpbusd_epi32(*sum, units, cast(weights));
                }
            });
            cast(sums)
        }
    );

    fearless_simd::kernel!(
        #[inline(always)]
        pub fn avx2(_token: Avx2, groups: ActiveGroups<'_>) -> Sums {
            // Half of the outputs are summed at a time, so that the sums stay in registers.
            let mut halves = [[_mm256_setzero_si256(); 8]; 2];
            for (half, sums) in halves.iter_mut().enumerate() {
                groups.for_each(|units, weights| {
                    let units = _mm256_set1_epi32(units.cast_signed());
                    let weights = &weights.0.as_flattened().as_chunks::<32>().0[half * 8..][..8];
                    for (sum, &weights) in sums.iter_mut().zip(weights) {
                        let pairs = _mm256_maddubs_epi16(units, cast(weights));
                        *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
                    }
                });
            }
            cast(halves)
        }
    );

    fearless_simd::kernel!(
        #[inline(always)]
        pub fn sse4_2(_token: Sse4_2, groups: ActiveGroups<'_>) -> Sums {
            // A quarter of the outputs are summed at a time, so that the sums stay in registers.
            let mut quarters = [[_mm_setzero_si128(); 8]; 4];
            for (quarter, stored) in quarters.iter_mut().enumerate() {
                let mut sums = *stored;
                groups.for_each(|units, weights| {
                    let units = _mm_set1_epi32(units.cast_signed());
                    let weights = &weights.0.as_flattened().as_chunks::<16>().0[quarter * 8..][..8];
                    for (sum, &weights) in sums.iter_mut().zip(weights) {
                        let pairs = _mm_maddubs_epi16(units, cast(weights));
                        *sum = _mm_add_epi32(*sum, _mm_madd_epi16(pairs, _mm_set1_epi16(1)));
                    }
                });
                *stored = sums;
            }
            cast(quarters)
        }
    );
}

#[cfg(target_arch = "aarch64")]
mod arm {
    use std::arch::aarch64::*;

    use bytemuck::cast;

    use super::{ActiveGroups, Sums};

    fearless_simd::kernel!(
        #[inline(always)]
        pub fn neon(_token: Neon, groups: ActiveGroups<'_>) -> Sums {
            // NEON multiplies bytes only if both are signed or neither is. So 128 is added to each weight, and at
            // the end 128 times the sum of the units is taken from each output.
            let mut unit_total = 0;
            groups.for_each(|units, _| unit_total += units.to_le_bytes().map(u32::from).iter().sum::<u32>());
            let excess = vdupq_n_u32(128 * unit_total);

            // A quarter of the outputs are summed at a time, so that the sums stay in registers.
            let mut quarters = [[vdupq_n_u32(0); 8]; 4];
            for (quarter, sums) in quarters.iter_mut().enumerate() {
                // Each output has two lanes here, one for each pair of units.
                let mut pair_sums = [[vdupq_n_u32(0); 2]; 8];
                groups.for_each(|units, weights| {
                    let units = vreinterpretq_u8_u32(vdupq_n_u32(units));
                    let weights = &weights.0.as_flattened().as_chunks::<16>().0[quarter * 8..][..8];
                    for ([low, high], &weights) in pair_sums.iter_mut().zip(weights) {
                        let raised = veorq_u8(cast(weights), vdupq_n_u8(128));
                        *low = vpadalq_u16(*low, vmull_u8(vget_low_u8(units), vget_low_u8(raised)));
                        *high = vpadalq_u16(*high, vmull_high_u8(units, raised));
                    }
                });
                for (sum, [low, high]) in sums.iter_mut().zip(pair_sums) {
                    *sum = vsubq_u32(vpaddq_u32(low, high), excess);
                }
            }
            cast(quarters)
        }
    );
}
