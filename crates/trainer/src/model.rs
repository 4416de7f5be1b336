//! The network in floating point, with its optimiser.
//!
//! Samples are scored with the weights rounded as the file will have them, and the gradient is
//! applied to the unrounded ones. So a coarse network learns around its rounding.

use crate::vectors::rounded;
use anyhow::{Result, ensure};
use bytemuck::{Pod, Zeroable};
use cozy_chess::{BitBoard, Color, Piece, Square};
use fastrand::Rng;
use rayon::prelude::*;
use rukh_engine::{
    Network,
    shape::{FEATURES, HEAD_ONE, HEADS, HIDDEN_ONE, NEURONS, Shape, TAIL_ONE, Tail},
};
use std::array::from_fn;

/// Keeps the first layer's sums within 16 bits, and a product's weight within a byte.
const LARGEST_WEIGHT: f32 = 1.98;
const LARGEST_IN_TAIL: f32 = 8.0;
const BACK_RANKS: BitBoard = BitBoard(0xff00_0000_0000_00ff);
const KINGS_WING: BitBoard = BitBoard(0xf0f0_f0f0_f0f0_f0f0);
/// So many of the first layer's values fit the vector registers.
pub(crate) const COLUMN: usize = 128;
/// The numbers in one column's share of a set of features.
const SET: usize = FEATURES * COLUMN;

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.995;
const WEIGHT_DECAY: f32 = 0.015;
/// A king bucket's own weights are pulled harder to zero, where they take little room in the file.
const BUCKET_DECAY: f32 = 0.5;
/// Keeps the moments of weights that nothing touches out of the slow subnormal range.
const FLOOR: f32 = 1e-12;

/// A number for each weight. The first layer is cut into columns `COLUMN` wide, each of which fits
/// the cache: its features' rows, set by set, and then its biases. The heads come last, as one part.
pub(crate) type Parts = Vec<Vec<f32>>;

/// A run of weights that are treated alike.
struct Section {
    length: usize,
    /// How many of the file's units make 1.0.
    one: f32,
    largest: f32,
    decay: f32,
}

fn sections(shape: Shape, part: usize) -> [Section; 3] {
    let section = |length, one: f32| Section {
        length,
        one,
        largest: LARGEST_WEIGHT,
        decay: WEIGHT_DECAY,
    };
    if part < shape.width / COLUMN {
        let coarse = f32::from(HIDDEN_ONE) / shape.step as f32;
        let buckets = Section {
            decay: BUCKET_DECAY,
            ..section((shape.feature_sets() - 1) * SET, coarse)
        };
        [
            section(SET, coarse),
            buckets,
            section(COLUMN, HIDDEN_ONE.into()),
        ]
    } else {
        let tails = Section {
            largest: LARGEST_IN_TAIL,
            ..section(HEADS * Tail::NUMBERS, TAIL_ONE.into())
        };
        [
            section(HEADS * shape.width * NEURONS, HEAD_ONE.into()),
            tails,
            section(0, 1.0),
        ]
    }
}

/// Each section of a part, with its place there.
fn ranges(shape: Shape, part: usize) -> [(std::ops::Range<usize>, Section); 3] {
    let mut end = 0;
    sections(shape, part).map(|section| {
        end += section.length;
        (end - section.length..end, section)
    })
}

pub(crate) fn zeros(shape: Shape) -> Parts {
    let part = |part| vec![0.0; ranges(shape, part)[2].0.end];
    (0..=shape.width / COLUMN).map(part).collect()
}

/// A column's share of a row of the first layer, in the engine's integers.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Row(pub(crate) [i16; COLUMN]);

pub(crate) struct Model {
    pub(crate) shape: Shape,
    pub(crate) weights: Parts,
    /// AdamW's running means of the gradient and of its square.
    pub(crate) means: Parts,
    pub(crate) squares: Parts,
    /// What samples are scored with. A king bucket's rows have the shared ones added in.
    pub(crate) first_layer: Vec<Vec<Row>>,
    pub(crate) heads: Vec<f32>,
}

impl Model {
    pub(crate) fn random(shape: Shape, rng: &mut Rng) -> Self {
        let mut weights = zeros(shape);
        let mut around_zero = |size: f32| (2.0 * rng.f32() - 1.0) * size;
        let (head, columns) = weights.split_last_mut().expect("there is a head");
        let view = Shape {
            king_buckets: 1,
            ..shape
        }
        .perspective(Color::White, Square::A1);
        for column in columns {
            column[..SET].fill_with(|| around_zero(0.12));
            // What no position switches on stays zero, which takes no room in a compressed file.
            for (color, piece, squares) in [
                (Color::White, Piece::Pawn, BACK_RANKS),
                (Color::Black, Piece::Pawn, BACK_RANKS),
                (Color::White, Piece::King, KINGS_WING),
            ] {
                for square in squares {
                    column[view.feature(color, piece, square) * COLUMN..][..COLUMN].fill(0.0);
                }
            }
        }
        // The heads start alike, so that they pull the first layer the same way. Their neurons
        // start where they have a slope.
        let rows: Vec<f32> = (0..shape.width * NEURONS)
            .map(|_| around_zero(0.3))
            .collect();
        let mut tail: Tail = bytemuck::cast([(); Tail::NUMBERS].map(|()| around_zero(0.3)));
        tail.second_biases.fill(0.4);
        tail.third_biases.fill(0.3);
        *head = [
            rows.repeat(HEADS),
            bytemuck::cast_slice(&[tail; HEADS]).to_vec(),
        ]
        .concat();
        let (heads, rows) = (head.clone(), shape.feature_sets() * FEATURES + 1);

        let mut model = Self {
            shape,
            weights,
            means: zeros(shape),
            squares: zeros(shape),
            first_layer: vec![vec![Row([0; COLUMN]); rows]; shape.width / COLUMN],
            heads,
        };
        model.round();
        model
    }

    /// Brings `first_layer` and `heads` up to date.
    pub(crate) fn round(&mut self) {
        let (heads, columns) = self.weights.split_last().expect("there is a head");
        for (range, Section { one, .. }) in ranges(self.shape, columns.len()) {
            for (rounded, weight) in self.heads[range.clone()].iter_mut().zip(&heads[range]) {
                *rounded = (weight * one).round_ties_even() * one.recip();
            }
        }
        let shape = self.shape;
        (columns, &mut self.first_layer)
            .into_par_iter()
            .for_each(|(weights, rows)| {
                let weights = weights.as_chunks::<COLUMN>().0;
                for (range, Section { one, .. }) in ranges(shape, 0) {
                    let step = (f32::from(HIDDEN_ONE) / one).round() as i16;
                    for index in range.start / COLUMN..range.end / COLUMN {
                        let is_bucket = (FEATURES..rows.len() - 1).contains(&index);
                        let shared = if is_bucket {
                            rows[index % FEATURES].0
                        } else {
                            [0; COLUMN]
                        };
                        rows[index].0 =
                            from_fn(|i| shared[i] + step * rounded(weights[index][i] * one));
                    }
                }
            });
    }

    /// Moves the weights against the sum of these gradients of the rounded ones, which it spoils.
    pub(crate) fn step(&mut self, gradients: &mut [Parts], rate: f32) {
        let (total, others) = gradients.split_first_mut().expect("there is a thread");
        let parts = (&mut self.weights, &mut self.means, &mut self.squares, total).into_par_iter();
        parts
            .enumerate()
            .for_each(|(part, (weights, means, squares, slopes))| {
                others.iter().for_each(|other| add(slopes, &other[part]));
                if part < self.shape.width / COLUMN {
                    let (shared, buckets) = slopes.split_at_mut(SET);
                    buckets
                        .chunks_exact(SET)
                        .for_each(|bucket| add(shared, bucket));
                }
                for (range, Section { largest, decay, .. }) in ranges(self.shape, part) {
                    let moments = means[range.clone()]
                        .iter_mut()
                        .zip(&mut squares[range.clone()]);
                    for ((weight, slope), (mean, square)) in weights[range.clone()]
                        .iter_mut()
                        .zip(&slopes[range])
                        .zip(moments)
                    {
                        let slope = slope + FLOOR;
                        *mean += (1.0 - MEAN_DECAY) * (slope - *mean);
                        *square += (1.0 - SQUARE_DECAY) * (slope * slope - *square);
                        let change = *mean / (square.sqrt() + 1e-6) + decay * *weight;
                        *weight = (*weight - rate * change).clamp(-largest, largest);
                    }
                }
            });
        self.round();
    }

    /// The file that the engine embeds.
    pub(crate) fn file(&self) -> Vec<u8> {
        let units = in_file_order(self.shape)
            .map(|(part, index, one)| rounded(self.weights[part][index] * one));
        self.shape.encode(units)
    }

    /// Takes the weights of a network's file, whose step may differ.
    pub(crate) fn load(&mut self, file: &[u8]) -> Result<()> {
        Network::read(file)?;
        let (shape, units) = Shape::decode(file)?;
        ensure!(
            layers(shape) == layers(self.shape),
            "it has other layers: {}",
            layers(shape)
        );
        for ((part, index, one), units) in in_file_order(shape).zip(units) {
            self.weights[part][index] = f32::from(units) / one;
        }
        self.round();
        Ok(())
    }
}

/// The step is not among them, so that a network can be trained further with coarser weights.
pub(crate) fn layers(shape: Shape) -> String {
    format!(
        "--width {} --king-buckets {}",
        shape.width, shape.king_buckets
    )
}

/// Each weight's part, its index there, and how many of the file's units make 1.0.
fn in_file_order(shape: Shape) -> impl Iterator<Item = (usize, usize, f32)> {
    let columns = shape.width / COLUMN;
    let rows = ranges(shape, 0)
        .into_iter()
        .flat_map(|(range, section)| range.step_by(COLUMN).map(move |start| (start, section.one)));
    let first_layer = rows.flat_map(move |(start, one)| {
        (0..shape.width).map(move |value| (value / COLUMN, start + value % COLUMN, one))
    });
    let heads = (ranges(shape, columns).into_iter())
        .flat_map(move |(range, section)| range.map(move |index| (columns, index, section.one)));
    first_layer.chain(heads)
}

fn add(sums: &mut [f32], terms: &[f32]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}
