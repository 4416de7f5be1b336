//! The gradient of the loss over some samples.

use crate::{
    head::{self, Products, SLOPE_ONE},
    model::{COLUMN, Model, Parts, Row},
    sample::Sample,
    vectors::add_scaled,
};
use bytemuck::{Zeroable, cast, cast_slice, cast_slice_mut};
use cozy_chess::{Color, Piece, Square};
use rukh_engine::shape::{self, FEATURES, HIDDEN_ONE, PRODUCT_SHIFT, Shape};
use std::array::from_fn;
use wide::{i16x16, u16x16};

/// So many samples go through each column of the first layer while it is in the cache.
const AT_ONCE: usize = 256;
/// So many slopes are summed in 16 bits, which halves the work and the memory of floats.
const SHORT_SUM: usize = 64;

/// The rows of a column that a sample switches on, for the mover and for the other side.
struct Inputs {
    rows: [[u16; 32]; 2],
    pieces: usize,
}

impl Inputs {
    fn new(shape: Shape, sample: &Sample) -> Self {
        let mut all = [(Color::White, Piece::King, Square::A1); 32];
        let (mut kings, mut pieces) = ([Square::A1; 2], 0);
        for placed @ (color, piece, square) in sample.pieces() {
            if piece == Piece::King {
                kings[color as usize] = square;
            }
            all[pieces] = placed;
            pieces += 1;
        }
        let first = (shape.feature_sets() - shape.king_buckets) * FEATURES;
        let rows = Color::ALL.map(|side| {
            let view = shape.perspective(side, kings[side as usize]);
            all.map(|(color, piece, square)| (first + view.feature(color, piece, square)) as u16)
        });
        Self { rows, pieces }
    }
}

/// Sets `gradient` to that of the model's rounded weights, and tells `scored` each sample's score.
pub(crate) fn compute(
    model: &Model,
    samples: &[Sample],
    gradient: &mut Parts,
    mut scored: impl FnMut(f32),
) {
    gradient.iter_mut().for_each(|part| part.fill(0.0));
    let (heads, columns) = gradient.split_last_mut().expect("there is a head");
    // Each side's first layer, and then the loss's slopes by it. An odd stride spreads a column over the cache.
    let (blocks, stride) = (columns.len(), columns.len() + 1);
    let mut layers = vec![Row::zeroed(); 2 * AT_ONCE * stride];
    // For each row of weights, where in `layers` the sides begin that switch it on.
    let mut users = vec![Vec::new(); columns[0].len() / COLUMN];
    let mut products = Products::new(model.shape.width);
    for samples in samples.chunks(AT_ONCE) {
        let inputs: Vec<Inputs> = samples
            .iter()
            .map(|sample| Inputs::new(model.shape, sample))
            .collect();
        let sides = || {
            inputs
                .iter()
                .flat_map(|inputs| inputs.rows.iter().map(|rows| &rows[..inputs.pieces]))
        };
        for (column, weights) in model.first_layer.iter().enumerate() {
            sum_rows(
                weights,
                sides().zip(layers[column..].iter_mut().step_by(stride)),
            );
        }

        for ((sample, inputs), layers) in samples
            .iter()
            .zip(&inputs)
            .zip(layers.chunks_mut(2 * stride))
        {
            let (ours, theirs) = layers.split_at_mut(stride);
            let mut sides = [ours, theirs].map(|layer| cast_slice_mut(&mut layer[..blocks]));
            multiply(&mut sides, &mut products);
            let (head, label) = (shape::head(inputs.pieces), sample.score().into());
            scored(head::learn(&mut products, head, label, &model.heads, heads));
            share_slopes(&mut sides, &products);
        }

        products.set_costs(samples.len());

        users.iter_mut().for_each(Vec::clear);
        let biases = users.len() - 1;
        for (start, rows) in (0_u32..).step_by(stride).zip(sides()) {
            rows.iter()
                .for_each(|&row| users[usize::from(row)].push(start));
            users[biases].push(start);
        }
        for (column, gradient) in columns.iter_mut().enumerate() {
            sum_slopes(gradient, &layers[column..], &users);
        }
    }
}

#[inline(never)]
fn sum_rows<'a, 'b>(weights: &[Row], sides: impl Iterator<Item = (&'a [u16], &'b mut Row)>) {
    for (rows, layer) in sides {
        let mut sums = weights[weights.len() - 1].0;
        for &row in rows {
            let row = &weights[usize::from(row)].0;
            sums = from_fn(|i| sums[i].wrapping_add(row[i]));
        }
        layer.0 = sums;
    }
}

/// Clips both sides' layers, and multiplies their halves.
#[inline(never)]
fn multiply(sides: &mut [&mut [i16x16]; 2], products: &mut Products) {
    let (numbers, half) = (products.numbers.as_chunks_mut::<16>().0, sides[0].len() / 2);
    for (side, numbers) in sides.iter_mut().zip(numbers.chunks_mut(half)) {
        let (first, second) = side.split_at_mut(half);
        for (numbers, (a, b)) in numbers.iter_mut().zip(first.iter_mut().zip(second)) {
            [*a, *b] = [*a, *b].map(|sums| sums.max(i16x16::ZERO).min(i16x16::splat(HIDDEN_ONE)));
            *numbers = cast(cast::<_, u16x16>(*a * *b) >> PRODUCT_SHIFT);
        }
    }
    products.active.clear();
    for (first, numbers) in (0..).step_by(64).zip(numbers.as_chunks::<4>().0) {
        let bits = |i: usize| {
            u64::from(
                i16x16::from_array(numbers[i])
                    .simd_gt(i16x16::ZERO)
                    .to_bitmask(),
            ) << (16 * i)
        };
        let mut bits: u64 = (0..4).map(bits).sum();
        products.active.extend((0..bits.count_ones()).map(|_| {
            let lane = bits.trailing_zeros() as u16;
            bits &= bits - 1;
            first + lane
        }));
    }
}

/// Replaces each clipped value with its slope: its product's, times the other factor.
#[inline(never)]
fn share_slopes(sides: &mut [&mut [i16x16]; 2], products: &Products) {
    let (numbers, half): (&[[i16; 16]], _) = (cast_slice(&products.numbers), sides[0].len() / 2);
    for (side, numbers) in sides.iter_mut().zip(numbers.chunks(half)) {
        let (first, second) = side.split_at_mut(half);
        for (&slopes, (a, b)) in numbers.iter().zip(first.iter_mut().zip(second)) {
            [*a, *b] = [(*a, *b), (*b, *a)].map(|(own, other)| {
                i16x16::from_array(slopes).mul_scale_round(other << 7)
                    & own.simd_lt(i16x16::splat(HIDDEN_ONE))
            });
        }
    }
}

#[inline(never)]
fn sum_slopes(gradient: &mut [f32], slopes: &[Row], users: &[Vec<u32>]) {
    for (row, users) in gradient.as_chunks_mut::<COLUMN>().0.iter_mut().zip(users) {
        for users in users.chunks(SHORT_SUM) {
            let mut sums = [0_i16; COLUMN];
            for &user in users {
                let slopes = &slopes[user as usize].0;
                sums = from_fn(|i| sums[i].saturating_add(slopes[i]));
            }
            add_scaled(row, SLOPE_ONE.recip(), &from_fn(|i| sums[i].into()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{head::loss_and_slope, model::zeros, sample::by_material};
    use fastrand::Rng;
    use rukh_engine::{Network, shape::Tail};
    use std::ops::Range;

    const SHAPES: [Shape; 3] = [
        Shape {
            width: 128,
            king_buckets: 1,
            step: 1,
        },
        Shape {
            width: 256,
            king_buckets: 4,
            step: 4,
        },
        Shape {
            width: 256,
            king_buckets: 2,
            step: 2,
        },
    ];

    fn scores(model: &Model, samples: &[Sample]) -> Vec<f32> {
        let mut scores = Vec::new();
        compute(model, samples, &mut zeros(model.shape), |score| {
            scores.push(score)
        });
        scores
    }

    fn loss(model: &Model, samples: &[Sample]) -> f32 {
        let scores = scores(model, samples).into_iter().zip(samples);
        scores
            .map(|(score, sample)| loss_and_slope(score, sample.score().into()).0)
            .sum()
    }

    #[test]
    fn the_gradient_matches_finite_differences() {
        // Products are whole numbers, so the loss has steps, which only many samples smooth out.
        let samples = by_material(AT_ONCE);
        for shape in SHAPES {
            let mut model = Model::random(shape, &mut Rng::with_seed(1));
            let mut gradient = zeros(shape);
            compute(&model, &samples, &mut gradient, drop);
            let steepest = |part: usize, range: Range<usize>| {
                let index = range.max_by_key(|&index| gradient[part][index].abs().to_bits());
                index.map(|index| (index, gradient[part][index])).unwrap()
            };
            let agrees = |[up, down, _]: [f32; 3], by: f32, slope: f32| {
                let measured = (up - down) / (2.0 * by);
                assert!(
                    (measured / slope - 1.0).abs() < 0.05,
                    "{shape:?}: {measured} {slope}"
                );
            };
            let (heads, features) = (
                shape.width / COLUMN,
                shape.feature_sets() * FEATURES * COLUMN,
            );
            for (part, range) in [
                (0, 0..features),
                (heads - 1, 0..features),
                (0, features..features + COLUMN),
            ] {
                let (index, slope) = steepest(part, range);
                let losses = [2, -4, 2].map(|by| {
                    model.first_layer[part][index / COLUMN].0[index % COLUMN] += by;
                    loss(&model, &samples)
                });
                agrees(losses, 2.0 / 255.0, slope);
            }
            // The products' weights, and each field of the last head's tail.
            let tail = model.heads.len() - Tail::NUMBERS;
            let fields = [0, 16, 528, 544, 560, 576, Tail::NUMBERS].map(|start| tail + start);
            let ranges = fields.array_windows().map(|&[start, end]| start..end);
            for range in ranges.chain(std::iter::once(0..tail - 3 * Tail::NUMBERS)) {
                let (index, slope) = steepest(heads, range);
                let losses = [0.001, -0.002, 0.001].map(|by| {
                    model.heads[index] += by;
                    loss(&model, &samples)
                });
                agrees(losses, 0.001, slope);
            }
        }
    }

    #[test]
    fn every_shape_learns_and_the_engine_scores_it_alike() {
        let samples = by_material(256);
        for shape in SHAPES {
            let mut model = Model::random(shape, &mut Rng::with_seed(1));
            let before = loss(&model, &samples);
            let mut gradients = [zeros(shape), zeros(shape)];
            for _ in 0..40 {
                for (gradient, samples) in gradients.iter_mut().zip(samples.chunks(128)) {
                    compute(&model, samples, gradient, drop);
                }
                model.step(&mut gradients, 0.002);
            }
            assert!(loss(&model, &samples) < before / 3.0, "{shape:?}");
            let network = Network::read(&model.file()).unwrap();
            for (sample, score) in samples.iter().zip(scores(&model, &samples)) {
                let engine = network.score(&sample.board().unwrap());
                assert!(
                    (engine as f32 - score).abs() < 2.0,
                    "{shape:?}: {engine} {score}"
                );
            }
        }
    }
}
