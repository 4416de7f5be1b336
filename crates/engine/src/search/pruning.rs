//! Nodes that are cut short before their moves are searched.

use super::{
    Watcher, node::Node, params, picker::Picker, reductions::PLY, searcher::Searcher, table::Bound,
};
use crate::{
    moves::PackedMove,
    score::{KNOWN_WIN, Value, is_mate},
    see::{self, Threats},
};
use cozy_chess::{Board, Piece};

impl<W: Watcher> Searcher<'_, W> {
    /// A value for a node off the principal variation whose result is all but certain.
    #[inline(always)]
    pub(super) fn prune_node(&mut self, node: &Node) -> Option<Value> {
        let &Node {
            board,
            ply,
            depth,
            alpha,
            beta,
            entry,
            ..
        } = node;
        // Once a game is decided, what is left to find is the mate, which a static score hides.
        if beta.abs() >= params::DECIDED.get() {
            return None;
        }
        let estimate = if entry.settles(node.eval) {
            entry.value
        } else {
            node.eval
        };

        // Reverse futility: so far ahead that the few plies left will not bring it back.
        let is_worsening = self
            .frame_before(ply, 1)
            .is_some_and(|parent| node.eval > -parent.eval);
        let margin = params::REVERSE_FUTILITY_PER_PLY.get() * depth
            + params::REVERSE_FUTILITY_PER_SQUARED_PLY.get() * depth * depth
            + params::REVERSE_FUTILITY_DOUBT.get() * node.doubt() / 64
            - params::sum([
                (node.improving, params::REVERSE_FUTILITY_IMPROVING),
                (is_worsening, params::REVERSE_FUTILITY_WORSENING),
            ]);
        if !node.was_pv
            && depth <= params::REVERSE_FUTILITY_DEPTH.get()
            && estimate - margin.max(0) >= beta
            && !is_mate(estimate)
        {
            return Some(beta + (estimate - beta) * params::REVERSE_FUTILITY_SURPLUS.get() / 16);
        }
        // Razoring: so far behind that only a capture could help.
        if estimate
            + params::RAZOR_MARGIN.get()
            + params::RAZOR_PER_SQUARED_PLY.get() * depth * depth
            < alpha
        {
            return Some(self.quiesce::<false>(board, ply, alpha, beta));
        }
        if node.cut_node
            && estimate >= beta
            && node.eval
                >= beta + params::NULL_MOVE_MARGIN.get()
                    - params::NULL_MOVE_MARGIN_PER_PLY.get() * depth
            && let Some(value) = self.null_move(node, estimate)
        {
            return Some(value);
        }
        // A shallower search has already beaten beta by far.
        let sure = beta + params::PROBCUT_HASH_MARGIN.get();
        if entry.is_lower_bound()
            && entry.depth >= depth - 4
            && (sure..KNOWN_WIN).contains(&entry.value)
        {
            return Some(sure);
        }
        if depth >= params::PROBCUT_DEPTH.get() {
            return self.probcut(node);
        }
        None
    }

    /// Null move: if passing still fails high, some move will. That is false in zugzwang, so it is
    /// not tried with pawns alone, and a deep result is checked by a search without null moves.
    #[inline(always)]
    fn null_move(&mut self, node: &Node, estimate: Value) -> Option<Value> {
        let &Node {
            board,
            ply,
            depth,
            beta,
            ..
        } = node;
        let follows_null_move = self.frames[ply].after_null_move == ply;
        if depth < params::NULL_MOVE_DEPTH.get()
            || follows_null_move
            || ply < self.null_move_min_ply
            || !has_pieces(board)
        {
            return None;
        }
        let reduced = depth
            - (params::NULL_MOVE_REDUCTION.get()
                + params::NULL_MOVE_REDUCTION_PER_PLY.get() * depth)
                / PLY
            - i32::from(estimate - beta >= params::NULL_MOVE_SURPLUS.get());
        let next = board.null_move()?;
        self.note(board, ply, None);
        let value = -self.search::<false>(&next, ply + 1, reduced, -beta, 1 - beta, false);
        if value < beta {
            return None;
        }
        if depth >= params::NULL_MOVE_VERIFICATION_DEPTH.get() && self.null_move_min_ply == 0 {
            self.null_move_min_ply = ply + 1 + reduced.max(0) as usize * 3 / 4;
            let verified = self.search::<false>(board, ply, reduced, beta - 1, beta, false);
            self.null_move_min_ply = 0;
            if verified < beta {
                return None;
            }
        }
        Some(if is_mate(value) { beta } else { value })
    }

    /// ProbCut: a capture that beats beta by far in a shallow search will beat it in a full one.
    #[inline(never)]
    fn probcut(&mut self, node: &Node) -> Option<Value> {
        let &Node {
            board,
            ply,
            depth,
            entry,
            ..
        } = node;
        let probcut_beta = node.beta + params::PROBCUT_MARGIN.get()
            - params::PROBCUT_IMPROVING.get() * Value::from(node.improving);
        if entry.value < probcut_beta {
            return None;
        }
        let threats = Threats::new(board);
        let context = self.context(board, ply, threats.all);
        let mut picker = Picker::new(PackedMove::NONE, false);
        while let Some(mv) = picker.next(board, self.history, &context, &threats) {
            if !see::at_least(
                board,
                mv,
                ((probcut_beta - node.eval) / params::PROBCUT_SEE_DIVISOR.get()).max(0),
            ) {
                continue;
            }
            let next = self.make(board, ply, mv);
            if -self.quiesce::<false>(&next, ply + 1, -probcut_beta, 1 - probcut_beta)
                < probcut_beta
            {
                continue;
            }
            let value = -self.search::<false>(
                &next,
                ply + 1,
                depth - 4,
                -probcut_beta,
                1 - probcut_beta,
                !node.cut_node,
            );
            if value >= probcut_beta && !self.stopped {
                self.store(node, Some(mv), value, Bound::Lower, (depth - 3).max(0));
                return Some(if is_mate(value) {
                    value
                } else {
                    value - (probcut_beta - node.beta)
                });
            }
        }
        None
    }
}

/// Whether the side to move has more than its king and pawns.
pub(super) fn has_pieces(board: &Board) -> bool {
    let ours = board.colors(board.side_to_move());
    !ours.is_subset(board.pieces(Piece::Pawn) | board.pieces(Piece::King))
}
