//! The chances of a win, a draw and a loss, from a score.

use crate::{endgame, score::Score};
use cozy_chess::Board;

/// A side wins half of its games at a score of `midpoint`, and the chances follow a logistic curve of
/// scale `spread`. Each is in centipawns, with the kings alone and with all 32 pieces, and lies on a
/// line between.
#[derive(Clone, Copy, Debug)]
pub struct WdlModel {
    pub midpoint: [f32; 2],
    pub spread: [f32; 2],
}

impl WdlModel {
    /// From `rukh-arena wdl`; see `docs/maintainers/tuning.md`.
    pub const FITTED: Self = Self {
        midpoint: [144.0, 84.0],
        spread: [29.0, 91.0],
    };

    /// Win, draw and loss for the side that has this score, with so many pieces on the board.
    pub fn chances(&self, centipawns: i32, pieces: u32) -> [f32; 3] {
        let fullness = (pieces as f32 - 2.0) / 30.0;
        let [midpoint, spread] =
            [self.midpoint, self.spread].map(|[bare, full]| bare + (full - bare) * fullness);
        let [win, loss] = [centipawns, -centipawns]
            .map(|score| 1.0 / (1.0 + ((midpoint - score as f32) / spread).exp()));
        [win, 1.0 - win - loss, loss]
    }
}

/// Win, draw and loss for the side to move, in thousandths that add up.
pub(crate) fn permille(board: &Board, score: Score) -> [u32; 3] {
    let [win, _, loss] = match score {
        Score::Mate(1..) => [1.0, 0.0, 0.0],
        Score::Mate(_) => [0.0, 0.0, 1.0],
        Score::Centipawns(0) if endgame::is_known_draw(board) => [0.0, 1.0, 0.0],
        Score::Centipawns(score) => WdlModel::FITTED.chances(score, board.occupied().len()),
    };
    let [win, loss] = [win, loss].map(|chance| (1000.0 * chance).round() as u32);
    [win, 1000 - win - loss, loss]
}
