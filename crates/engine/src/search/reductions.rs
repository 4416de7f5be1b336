//! Moves that are searched less deeply, or not at all.

use super::{
    Watcher,
    history::Context,
    node::Node,
    params,
    picker::{Picker, checking_squares},
    pruning::has_pieces,
    searcher::Searcher,
};
use crate::{
    moves::{LegalMove, PackedMove},
    score::{KNOWN_WIN, UNKNOWN, Value},
    see::{self, piece_value},
};
use cozy_chess::Board;

/// Reductions are summed in fractions of a ply, of which this many make one.
pub(super) const PLY: i32 = 1024;

/// `PLY` times the natural logarithm of each depth or move number.
pub(super) struct Reductions([i32; 64]);

impl Reductions {
    /// Summed as areas under 1/x, since floating-point logarithms differ between machines.
    pub(super) fn new() -> Self {
        let mut logarithms = [0; 64];
        for n in 2..logarithms.len() {
            logarithms[n] = logarithms[n - 1] + 2 * PLY / (2 * n as i32 - 1);
        }
        Self(logarithms)
    }

    fn base(&self, depth: i32, number: usize) -> i32 {
        params::LMR_BASE.get()
            + self.0[(depth as usize).min(63)] * self.0[number.min(63)] / params::LMR_DIVISOR.get()
    }
}

/// A move, with what the rules below ask about it.
pub(super) struct Candidate {
    pub(super) mv: LegalMove,
    /// Its place in the order, from 1.
    pub(super) number: usize,
    history: i32,
    /// In fractions of a ply, from the depth, the move's place and its history alone.
    reduction: i32,
}

impl<W: Watcher> Searcher<'_, W> {
    pub(super) fn is_improving(&self, ply: usize) -> bool {
        let eval = self.frames[ply].eval;
        let earlier = [2, 4].map(|plies| self.frame_before(ply, plies).map_or(UNKNOWN, |f| f.eval));
        let earlier = earlier.into_iter().find(|&earlier| earlier != UNKNOWN);
        eval != UNKNOWN && earlier.is_none_or(|earlier| eval > earlier)
    }

    #[inline]
    pub(super) fn candidate(
        &self,
        node: &Node,
        context: &Context,
        mv: LegalMove,
        number: usize,
    ) -> Candidate {
        let (history, allowance) = if mv.is_quiet() {
            let history = self.history.quiet_score(context, mv);
            (history, history * PLY / params::LMR_HISTORY_PER_PLY.get())
        } else {
            let history = self.history.noisy_score(context, mv);
            (
                history,
                params::LMR_NOISY.get() + history * PLY / params::LMR_NOISY_HISTORY_PER_PLY.get(),
            )
        };
        let base = self.reductions.base(node.depth, number);
        Candidate {
            mv,
            number,
            history,
            reduction: base - allowance,
        }
    }

    /// Whether a move is too unpromising to search at all. It may also end the quiet moves.
    pub(super) fn prunes_move(
        &self,
        node: &Node,
        candidate: &Candidate,
        alpha: Value,
        picker: &mut Picker,
    ) -> bool {
        let (board, depth, mv) = (node.board, node.depth, candidate.mv);
        // With pawns alone, or against a bare king, the best move is often the dullest.
        if !has_pieces(board) || (KNOWN_WIN..UNKNOWN).contains(&node.eval) {
            return false;
        }
        let checks = || checking_squares(board)[mv.piece as usize].has(mv.packed.to());
        // Only a mate is likely to better a win, so then every check is searched, however late.
        let seeks_mate = alpha >= params::DECIDED.get();
        if seeks_mate && checks() {
            return false;
        }
        // Late move pruning: with good ordering, a quiet move this far down hardly ever matters.
        let (base, growth) = match node.improving {
            true => (
                params::LATE_MOVE_IMPROVING_BASE,
                params::LATE_MOVE_IMPROVING_PER_SQUARED_PLY,
            ),
            false => (params::LATE_MOVE_BASE, params::LATE_MOVE_PER_SQUARED_PLY),
        };
        if candidate.number as i32 >= (base.get() + growth.get() * depth * depth) / 16 {
            if !seeks_mate {
                picker.skip_quiets();
            } else if mv.is_quiet() {
                return true;
            }
        }
        let lmr_depth = (depth - 1 - candidate.reduction / PLY).max(0);
        let reach = node.eval
            + params::FUTILITY_MARGIN.get()
            + params::FUTILITY_PER_PLY.get() * lmr_depth
            + params::FUTILITY_HISTORY.get() * candidate.history / 1024;
        let falls_short = |gain| {
            !node.in_check() && lmr_depth <= params::FUTILITY_DEPTH.get() && reach + gain <= alpha
        };

        if !mv.is_quiet() {
            let gain =
                mv.victim.map_or(0, piece_value) + mv.packed.promotion().map_or(0, piece_value);
            let is_futile = picker.is_at_losing_moves()
                && falls_short(gain * params::FUTILITY_GAIN.get() / 16)
                && !checks();
            return is_futile
                || !see::at_least(
                    board,
                    mv,
                    -params::SEE_NOISY_PER_PLY.get() * depth
                        - candidate.history / params::SEE_HISTORY_DIVISOR.get(),
                );
        }
        // Futility pruning: no quiet move gains enough in the plies left.
        if falls_short(0) && !checks() {
            if !seeks_mate {
                picker.skip_quiets();
            }
            return true;
        }
        // History pruning: the move has failed too often in like positions.
        if depth <= params::HISTORY_PRUNING_DEPTH.get()
            && candidate.history < -params::HISTORY_PRUNING_PER_PLY.get() * depth
        {
            return true;
        }
        // SEE pruning: the move loses more than the plies left can win back.
        let see_margin = match checks() {
            true => -params::SEE_CHECK_PER_PLY.get() * depth,
            false => -params::SEE_QUIET_PER_SQUARED_PLY.get() * lmr_depth * lmr_depth,
        };
        !mv.is_castling(board) && !see::at_least(board, mv, see_margin)
    }

    /// Late move reduction, in plies.
    pub(super) fn reduction<const PV: bool>(
        &self,
        node: &Node,
        candidate: &Candidate,
        next: &Board,
        alpha: Value,
    ) -> i32 {
        if node.depth < 2 || candidate.number <= 1 + usize::from(node.ply == 0) {
            return 0;
        }
        let hash_move_captures = node.entry.mv != PackedMove::NONE
            && node
                .board
                .colors(next.side_to_move())
                .has(node.entry.mv.to());
        let points = params::LMR_POINTS.get();
        let less = params::sum([
            (PV, params::LMR_PV),
            (node.was_pv, params::LMR_WAS_PV),
            (!next.checkers().is_empty(), params::LMR_CHECK),
            (node.entry.depth >= node.depth, params::LMR_DEEP_ENTRY),
        ]) + params::LMR_DOUBT.get() * node.doubt().min(points);
        let shortfall = if node.in_check() {
            0
        } else {
            (alpha - node.eval).clamp(-points / 2, points)
        };
        let more = params::sum([
            (true, params::LMR_CONSTANT),
            (node.cut_node, params::LMR_CUT_NODE),
            (!node.improving, params::LMR_NOT_IMPROVING),
            (hash_move_captures, params::LMR_HASH_CAPTURE),
            // The replies to this node's other moves have mostly refuted them.
            (
                self.frames[node.ply + 1].cutoffs > 2,
                params::LMR_MANY_CUTOFFS,
            ),
            (alpha > node.alpha, params::LMR_ALPHA_RAISED),
        ]) + params::LMR_SHORTFALL.get() * shortfall;
        (candidate.reduction + more - less) / PLY
    }
}
