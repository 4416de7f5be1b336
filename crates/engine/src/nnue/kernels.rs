//! The network's inner loops. The compiler vectorises the sums by itself; the output layer has a
//! version for AVX2, one for wasm's simd128, and a scalar twin. All wrap alike, so all agree.

#![allow(unsafe_code)]

use super::shape::{HIDDEN, HIDDEN_ONE};

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Row(pub(super) [i16; HIDDEN]);

/// Runs `work`, compiled for AVX2 if the processor has it.
#[inline(always)]
fn widest(work: impl FnOnce()) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2(work: impl FnOnce()) {
            work();
        }
        // SAFETY: the processor has AVX2.
        return unsafe { with_avx2(work) };
    }
    work();
}

/// The sums go in blocks of this many, which fit the vector registers.
const BLOCK: usize = 64;
type Block = [i16; BLOCK];

impl Row {
    #[inline(always)]
    fn block(&self, index: usize) -> &Block {
        &self.0.as_chunks().0[index]
    }
}

#[inline(always)]
fn combine(to: &mut Row, plus: &[&Row], minus: &[&Row]) {
    for (index, block) in to.0.as_chunks_mut().0.iter_mut().enumerate() {
        let mut sums: Block = [0; BLOCK];
        for row in plus {
            for (sum, &term) in sums.iter_mut().zip(row.block(index)) {
                *sum = sum.wrapping_add(term);
            }
        }
        for row in minus {
            for (sum, &term) in sums.iter_mut().zip(row.block(index)) {
                *sum = sum.wrapping_sub(term);
            }
        }
        *block = sums;
    }
}

#[inline(never)]
pub(super) fn update<const P: usize, const M: usize>(
    to: &mut Row,
    plus: [&Row; P],
    minus: [&Row; M],
) {
    widest(
        #[inline(always)]
        || combine(to, &plus, &minus),
    );
}

pub(super) fn total(to: &mut Row, rows: &[&Row]) {
    widest(
        #[inline(always)]
        || combine(to, rows, &[]),
    );
}

/// The sum of weight × value², with each value first clipped to `0..=HIDDEN_ONE`.
pub(super) fn output(values: [&Row; 2], weights: &[Row; 2]) -> i32 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2.
        return unsafe { output_avx2(values, weights) };
    }
    cfg_select! {
        target_feature = "simd128" => output_simd128(values, weights),
        _ => output_scalar(values, weights),
    }
}

#[cfg(any(test, not(target_feature = "simd128")))]
fn output_scalar(values: [&Row; 2], weights: &[Row; 2]) -> i32 {
    let mut sum = 0_i32;
    for (values, weights) in values.into_iter().zip(weights) {
        for (value, &weight) in values.0.iter().zip(&weights.0) {
            let value = *value.clamp(&0, &HIDDEN_ONE);
            sum = sum.wrapping_add(i32::from(value.wrapping_mul(weight)) * i32::from(value));
        }
    }
    sum
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn output_avx2(values: [&Row; 2], weights: &[Row; 2]) -> i32 {
    use std::arch::x86_64::{
        __m256i, _mm256_add_epi32, _mm256_madd_epi16, _mm256_max_epi16, _mm256_min_epi16,
        _mm256_mullo_epi16, _mm256_set1_epi16, _mm256_setzero_si256,
    };
    use std::mem::transmute;

    // SAFETY: both types are 32 bytes of plain integers.
    let vector = |lanes: &[i16; 16]| unsafe { transmute::<[i16; 16], __m256i>(*lanes) };
    let (zero, one) = (_mm256_setzero_si256(), _mm256_set1_epi16(HIDDEN_ONE));
    let mut sums = zero;
    for (values, weights) in values.into_iter().zip(weights) {
        for (values, weights) in values.0.as_chunks().0.iter().zip(weights.0.as_chunks().0) {
            let clipped = _mm256_min_epi16(_mm256_max_epi16(vector(values), zero), one);
            let weighed = _mm256_mullo_epi16(clipped, vector(weights));
            sums = _mm256_add_epi32(sums, _mm256_madd_epi16(weighed, clipped));
        }
    }
    // SAFETY: both types are 32 bytes of plain integers.
    let sums = unsafe { transmute::<__m256i, [i32; 8]>(sums) };
    sums.into_iter().fold(0, i32::wrapping_add)
}

#[cfg(target_feature = "simd128")]
fn output_simd128(values: [&Row; 2], weights: &[Row; 2]) -> i32 {
    use std::arch::wasm32::{
        i16x8_max, i16x8_min, i16x8_mul, i16x8_splat, i32x4_add, i32x4_dot_i16x8, v128,
    };
    use std::mem::transmute;

    // SAFETY: both types are one block of plain integers.
    let vectors = |block: &Block| unsafe { transmute::<Block, [v128; BLOCK / 8]>(*block) };
    let (zero, one) = (i16x8_splat(0), i16x8_splat(HIDDEN_ONE));
    let mut sums = zero;
    for (values, weights) in values.into_iter().zip(weights) {
        for index in 0..HIDDEN / BLOCK {
            let pairs = vectors(values.block(index))
                .into_iter()
                .zip(vectors(weights.block(index)));
            for (values, weights) in pairs {
                let clipped = i16x8_min(i16x8_max(values, zero), one);
                sums = i32x4_add(sums, i32x4_dot_i16x8(i16x8_mul(clipped, weights), clipped));
            }
        }
    }
    // SAFETY: both types are 16 bytes of plain integers.
    let sums = unsafe { transmute::<v128, [i32; 4]>(sums) };
    sums.into_iter().fold(0, i32::wrapping_add)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_vector_kernels_agree_with_plain_arithmetic() {
        let mut rng = fastrand::Rng::with_seed(3);
        for limit in [127, 400, i16::MAX].repeat(50) {
            let [a, b, c, d] =
                [(); 4].map(|()| Row([(); HIDDEN].map(|()| rng.i16(-limit..=limit))));
            assert_eq!(output([&a, &b], &[c, d]), output_scalar([&a, &b], &[c, d]));

            let mut sum = d;
            update(&mut sum, [&a, &b], [&c]);
            let expected = |i: usize| a.0[i].wrapping_add(b.0[i]).wrapping_sub(c.0[i]);
            assert_eq!(sum.0, std::array::from_fn(expected));
        }
    }
}
