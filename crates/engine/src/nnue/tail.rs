//! From the second layer's sums to the score.
//!
//! This is in floating point. Every operation is rounded by itself and in a fixed order, so all
//! machines agree.

use super::shape::NEURONS;
use bytemuck::{Pod, Zeroable, cast};
use std::array::from_fn;
use wide::f32x4;

/// A number for each neuron.
pub type Layer = [f32; NEURONS];
type Vectors = [f32x4; NEURONS / 4];

/// In a file, its numbers are in the order of these fields.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Tail {
    pub second_biases: Layer,
    /// For each of the second layer's clipped sums, and for each one's square.
    pub third_weights: [[Layer; 2]; NEURONS],
    pub third_biases: Layer,
    pub last_weights: Layer,
    /// The second layer's sums also count unclipped, which keeps won positions in order.
    pub direct_weights: Layer,
    pub last_bias: f32,
}

pub struct Activations {
    pub sums: Layer,
    pub second: Layer,
    pub third: Layer,
    pub output: f32,
}

impl Tail {
    pub const NUMBERS: usize = size_of::<Self>() / size_of::<f32>();

    #[inline(always)]
    pub fn apply(&self, weighed: Layer) -> Activations {
        let vectors = cast::<Layer, Vectors>;
        let clip = |sums: f32x4| sums.fast_max(f32x4::ZERO).fast_min(f32x4::ONE);
        let sums: Vectors = from_fn(|i| vectors(weighed)[i] + vectors(self.second_biases)[i]);
        let second: Layer = cast(sums.map(clip));
        let mut third = vectors(self.third_biases);
        for (value, weights) in second.into_iter().zip(&self.third_weights) {
            let (value, [plain, squared]) = (f32x4::splat(value), weights.map(vectors));
            third = from_fn(|i| third[i] + value * (plain[i] + value * squared[i]));
        }
        let third = third.map(clip);
        let (direct, last) = (vectors(self.direct_weights), vectors(self.last_weights));
        let [a, b, c, d]: Vectors = from_fn(|i| sums[i] * direct[i] + third[i] * last[i]);
        let [a, b, c, d] = ((a + b) + (c + d)).to_array();
        Activations {
            sums: cast(sums),
            second,
            third: cast(third),
            output: (a + b) + (c + d) + self.last_bias,
        }
    }
}
