//! The evaluation: a small neural network whose first layer is updated move by move.

mod kernels;
mod network;
pub mod shape;
mod tail;

pub(crate) use network::EMBEDDED;
pub use network::Network;

use crate::{
    endgame,
    moves::LegalMove,
    score::{KNOWN_WIN, MAX_PLY, Value},
};
use arrayvec::ArrayVec;
use cozy_chess::{BitBoard, Board, Color, File, Piece, Square};
use kernels::Block;
use network::PlacedPiece;
use shape::Perspective;

/// What a move takes off the board and puts on it.
#[derive(Clone, Copy)]
enum Change {
    Nothing,
    Move {
        off: PlacedPiece,
        on: PlacedPiece,
    },
    Capture {
        off: [PlacedPiece; 2],
        on: PlacedPiece,
    },
    Castling {
        off: [PlacedPiece; 2],
        on: [PlacedPiece; 2],
    },
}

impl Change {
    #[inline]
    fn new(board: &Board, mv: LegalMove) -> Self {
        let (us, from, to) = (board.side_to_move(), mv.packed.from(), mv.packed.to());
        let off = (us, mv.piece, from);
        let on = (us, mv.packed.promotion().unwrap_or(mv.piece), to);
        let beside = |file| Square::new(file, from.rank());
        if let Some(victim) = mv.victim {
            let square = if board.occupied().has(to) {
                to
            } else {
                beside(to.file())
            };
            let off = [off, (!us, victim, square)];
            Self::Capture { off, on }
        } else if mv.is_castling(board) {
            let (king, rook) = if to > from {
                (File::G, File::F)
            } else {
                (File::C, File::D)
            };
            Self::Castling {
                off: [off, (us, Piece::Rook, to)],
                on: [
                    (us, Piece::King, beside(king)),
                    (us, Piece::Rook, beside(rook)),
                ],
            }
        } else {
            Self::Move { off, on }
        }
    }
}

/// One side's first layer at each ply of the line being searched.
struct Accumulators {
    rows: Vec<Block>,
    /// The perspective for which each row was computed, or `None` while it is out of date.
    views: [Option<Perspective>; MAX_PLY + 1],
    /// For each perspective, the last row that was computed afresh.
    cache: Vec<Refreshed>,
}

#[derive(Clone)]
struct Refreshed {
    row: Vec<Block>,
    pieces: [[BitBoard; Piece::NUM]; Color::NUM],
}

/// Scores the positions along a line. A move is only noted; its arithmetic waits until a score is
/// wanted, which for many positions is never.
pub(crate) struct Evaluator {
    pub(crate) network: &'static Network,
    sums: [Accumulators; 2],

    /// The move that led to each ply.
    changes: [Change; MAX_PLY + 1],
}

impl Evaluator {
    pub(crate) fn new(network: &'static Network) -> Self {
        let empty = Refreshed {
            row: network.biases.clone(),
            pieces: Default::default(),
        };
        Self {
            network,
            sums: Color::ALL.map(|_| Accumulators {
                rows: network.biases.repeat(MAX_PLY + 1),
                views: [None; MAX_PLY + 1],
                cache: vec![empty.clone(); 2 * network.shape.king_buckets],
            }),
            changes: [Change::Nothing; MAX_PLY + 1],
        }
    }

    pub(crate) fn set_root(&mut self, board: &Board) {
        for side in Color::ALL {
            self.refresh(board, 0, side);
        }
    }

    /// Notes the move, or the null move, that is made from `board` at `ply`.
    #[inline]
    pub(crate) fn note(&mut self, board: &Board, ply: usize, mv: Option<LegalMove>) {
        self.changes[ply + 1] = mv.map_or(Change::Nothing, |mv| Change::new(board, mv));
        for sums in &mut self.sums {
            sums.views[ply + 1] = None;
        }
    }

    /// The score for the side to move of `board`, which the noted moves reach at `ply`.
    pub(crate) fn evaluate(&mut self, board: &Board, ply: usize) -> Value {
        if let Some(value) = endgame::evaluate(board) {
            return value;
        }
        let us = board.side_to_move();
        for side in Color::ALL {
            self.update(board, ply, side);
        }
        let blocks = self.network.blocks;
        let sums = [us, !us].map(|side| &self.sums[side as usize].rows[ply * blocks..][..blocks]);
        let value = self.network.output(sums, board);
        endgame::scale(board, value.clamp(1 - KNOWN_WIN, KNOWN_WIN - 1))
    }

    #[inline]
    fn update(&mut self, board: &Board, ply: usize, side: Color) {
        let view = self.network.shape.perspective(side, board.king(side));
        let sums = &mut self.sums[side as usize];
        let known = sums.views[..=ply].iter().rposition(Option::is_some);
        // When the king crosses the middle or changes its bucket, all its side's features change.
        let Some(known) = known.filter(|&known| sums.views[known] == Some(view)) else {
            return self.refresh(board, ply, side);
        };
        let row = |placed| self.network.row(view, placed);
        let blocks = self.network.blocks;
        for next in known + 1..=ply {
            let (before, after) = sums.rows[(next - 1) * blocks..].split_at_mut(blocks);
            let (from, to) = (&*before, &mut after[..blocks]);
            match self.changes[next] {
                Change::Nothing => to.copy_from_slice(from),
                Change::Move { off, on } => kernels::update(to, [from, row(on)], [row(off)]),
                Change::Capture { off, on } => kernels::update(to, [from, row(on)], off.map(row)),
                Change::Castling { off, on } => {
                    kernels::update(to, [from, row(on[0]), row(on[1])], off.map(row));
                }
            }
            sums.views[next] = Some(view);
        }
    }

    /// Starts from the last board that was seen from this perspective, which seldom differs much.
    fn refresh(&mut self, board: &Board, ply: usize, side: Color) {
        let (network, sums) = (self.network, &mut self.sums[side as usize]);
        let view = network.shape.perspective(side, board.king(side));
        let last = &mut sums.cache[view.index()];
        let (mut plus, mut minus) = (ArrayVec::<_, 33>::new(), ArrayVec::<_, 32>::new());
        plus.push(&last.row[..]);
        for color in Color::ALL {
            for piece in Piece::ALL {
                let now = board.colored_pieces(color, piece);
                let then = std::mem::replace(&mut last.pieces[color as usize][piece as usize], now);
                let row = |square| network.row(view, (color, piece, square));
                plus.extend((now - then).iter().map(row));
                minus.extend((then - now).iter().map(row));
            }
        }
        let row = &mut sums.rows[ply * network.blocks..][..network.blocks];
        kernels::combine(row, &plus, &minus);
        drop((plus, minus));
        last.row.copy_from_slice(row);
        sums.views[ply] = Some(view);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::moves::detailed_moves;

    fn from_scratch(network: &'static Network, board: &Board) -> Value {
        let mut evaluator = Evaluator::new(network);
        evaluator.set_root(board);
        evaluator.evaluate(board, 0)
    }

    /// With random weights, and every part that the embedded network may lack.
    fn elaborate(rng: &mut fastrand::Rng) -> &'static Network {
        let shape = shape::Shape {
            width: 256,
            king_buckets: 8,
            step: 2,
        };
        let count = (shape.feature_sets() * shape::FEATURES + 1) * shape.width
            + shape::HEADS * (shape.width * shape::NEURONS + shape::Tail::NUMBERS);
        Box::leak(
            Network::read(&shape.encode((0..count).map(|_| rng.i16(-20..=20))))
                .unwrap()
                .into(),
        )
    }

    #[test]
    fn updating_gives_the_same_score_as_starting_afresh() {
        let mut rng = fastrand::Rng::with_seed(7);
        for network in [&EMBEDDED, elaborate(&mut rng)].repeat(100) {
            let mut board = Board::chess960_startpos(rng.u32(..960));
            let mut evaluator = Evaluator::new(network);
            evaluator.set_root(&board);
            for ply in 0..MAX_PLY {
                let Some(mv) = rng.choice(detailed_moves(&board).collect::<Vec<_>>()) else {
                    break;
                };
                let pass = board.null_move().filter(|_| rng.u8(..20) == 0);
                evaluator.note(&board, ply, pass.is_none().then_some(mv));
                board = pass.unwrap_or_else(|| mv.made_on(&board));
                if rng.u8(..3) == 0 {
                    assert_eq!(
                        evaluator.evaluate(&board, ply + 1),
                        from_scratch(network, &board),
                        "{board}"
                    );
                }
            }
        }
    }

    #[test]
    fn colours_and_wings_are_alike() {
        let scores = [
            "r3k3/pp3p2/8/8/8/2N5/5PPP/3R2K1 w - - 0 1",
            "3r2k1/5ppp/2n5/8/8/8/PP3P2/R3K3 b - - 0 1",
            "3k3r/2p3pp/8/8/8/5N2/PPP5/1K2R3 w - - 0 1",
        ]
        .map(|fen| EMBEDDED.score(&fen.parse().unwrap()));
        assert!(scores[0] > 200, "a knight up is winning");
        assert_eq!(scores, [scores[0]; 3]);
    }
}
