//! One node of the principal variation search, step by step.

use super::{
    Pv, Watcher,
    extensions::Singularity,
    params,
    picker::Picker,
    reductions::Candidate,
    searcher::Searcher,
    table::{Bound, Entry},
};
use crate::{
    moves::{LegalMove, PackedMove},
    position,
    score::{DRAW, INFINITE, MAX_PLY, UNKNOWN, Value, is_mate, mate_at},
    see::Threats,
};
use arrayvec::ArrayVec;
use cozy_chess::Board;

/// What is known of a node before its moves are searched.
pub(super) struct Node<'a> {
    pub(super) board: &'a Board,
    pub(super) key: u64,
    pub(super) ply: usize,
    pub(super) depth: i32,
    pub(super) alpha: Value,
    pub(super) beta: Value,
    /// Whether the node is expected to fail high.
    pub(super) cut_node: bool,
    pub(super) entry: Entry,
    /// The network's score, and the same corrected. Both are `UNKNOWN` in check.
    pub(super) raw_eval: Value,
    pub(super) eval: Value,
    /// Whether the side to move stands better than at its last turn.
    pub(super) improving: bool,
    pub(super) was_pv: bool,
    pub(super) excluded: PackedMove,
}

impl Node<'_> {
    pub(super) fn in_check(&self) -> bool {
        self.eval == UNKNOWN
    }

    /// How far the network's score has been corrected.
    pub(super) fn doubt(&self) -> Value {
        (self.eval - self.raw_eval).abs()
    }
}

/// The result of searching a node's moves.
pub(super) struct Outcome {
    pub(super) value: Value,
    /// The last move to raise alpha.
    pub(super) best: Option<LegalMove>,
    /// The first few moves that did not.
    pub(super) failed: ArrayVec<LegalMove, 32>,
}

impl<W: Watcher> Searcher<'_, W> {
    /// The value of `board` within `alpha..beta`, or a bound beyond them. Off the principal
    /// variation (`PV`) the window is one wide. Once `stopped` is set the value means nothing.
    pub(super) fn search<const PV: bool>(
        &mut self,
        board: &Board,
        ply: usize,
        depth: i32,
        mut alpha: Value,
        mut beta: Value,
        cut_node: bool,
    ) -> Value {
        if depth <= 0 || ply >= MAX_PLY {
            return self.quiesce::<PV>(board, ply, alpha, beta);
        }
        if self.should_stop() {
            return DRAW;
        }
        if PV {
            self.pvs[ply].clear();
        }
        let key = position::key(board);
        if self.is_drawn(board, key, ply) && ply > 0 {
            return self.draw_value();
        }
        if ply > 0 {
            // No line from here can beat a mate that was found nearer the root.
            (alpha, beta) = (alpha.max(-mate_at(ply)), beta.min(mate_at(ply + 1)));
            if alpha >= beta {
                return alpha;
            }
        }

        let excluded = self.frames[ply].excluded;
        if !PV
            && excluded == PackedMove::NONE
            && let Some(value) = self.basic_mates.probe(board, ply)
        {
            return value;
        }
        let mut entry = self.probe(board, key, ply);
        if PV && ply == 0 {
            entry.mv = self.root.first.map_or(PackedMove::NONE, PackedMove::new);
        }
        // Near the fifty-move rule, a value found with another clock cannot be trusted.
        let is_trusted = !PV && excluded == PackedMove::NONE && board.halfmove_clock() < 90;
        let is_expected = cut_node == (entry.value >= beta) || is_mate(entry.value);
        if is_trusted
            && entry.depth >= depth + i32::from(entry.value >= beta)
            && entry.settles(beta)
            && (is_expected || depth > params::SURPRISE_CUTOFF_DEPTH.get())
        {
            return entry.value;
        }

        let (raw_eval, eval) = self.evaluate(board, ply, &entry);
        self.frames[ply].eval = eval;
        self.frames[ply + 2].cutoffs = 0;
        self.frames[ply + 1].killer = PackedMove::NONE;
        let mut node = Node {
            board,
            key,
            ply,
            depth: depth.min(MAX_PLY as i32),
            alpha,
            beta,
            cut_node,
            entry,
            raw_eval,
            eval,
            improving: self.is_improving(ply),
            was_pv: PV || entry.was_pv,
            excluded,
        };
        if !node.in_check() && excluded == PackedMove::NONE {
            self.watcher.evaluated(board, ply, eval);
            self.update_from_eval(&node);
            node.depth += self.hindsight(&node);
            if !PV && let Some(value) = self.prune_node(&node) {
                return value;
            }
        }
        // Internal iterative reduction: with no hash move, a shallower search finds one.
        if (PV || cut_node) && node.depth >= params::IIR_DEPTH.get() && entry.mv == PackedMove::NONE
        {
            node.depth -= 1;
        }
        self.search_moves::<PV>(&node)
    }

    #[inline(always)]
    fn search_moves<const PV: bool>(&mut self, node: &Node) -> Value {
        let &Node {
            board, ply, beta, ..
        } = node;
        let is_root = PV && ply == 0;
        let threats = Threats::new(board);
        let context = self.context(board, ply, threats.all);
        self.frames[ply].context = context;
        let mut picker = Picker::new(node.entry.mv, true);
        let mut outcome = Outcome {
            value: -INFINITE,
            best: None,
            failed: ArrayVec::new(),
        };
        let (mut alpha, mut tried) = (node.alpha, 0);

        while let Some(mv) = picker.next(board, self.history, &context, &threats) {
            if mv.packed == node.excluded
                || (is_root && !self.root.moves.contains(&mv.packed.unpack()))
            {
                continue;
            }
            tried += 1;
            let candidate = self.candidate(node, &context, mv, tried);
            // Nothing is pruned until some move is known to avoid mate.
            let may_prune = !is_root && (outcome.value > 0 || !is_mate(outcome.value));
            if may_prune && self.prunes_move(node, &candidate, alpha, &mut picker) {
                continue;
            }
            let extension = match self.singularity::<PV>(node, mv) {
                Singularity::Extend(plies) => plies,
                Singularity::MultiCut(value) => return value,
            };

            let nodes_before = self.nodes;
            self.frames[ply].tried = tried;
            let value = self.search_move::<PV>(node, &candidate, node.depth - 1 + extension, alpha);
            if self.stopped {
                return DRAW;
            }
            if PV && value > alpha {
                self.update_pv(ply, mv.packed);
            }
            if is_root {
                self.record_root_move(mv, (value > alpha).then_some(value), nodes_before);
            }
            outcome.value = outcome.value.max(value);
            if value > alpha {
                (outcome.best, alpha) = (Some(mv), value);
                if value >= beta {
                    self.frames[ply].cutoffs += 1;
                    if mv.is_quiet() {
                        self.frames[ply].killer = mv.packed;
                    }
                    break;
                }
            } else if !outcome.failed.is_full() {
                outcome.failed.push(mv);
            }
        }

        match tried {
            0 if node.excluded != PackedMove::NONE => node.alpha,
            0 if node.in_check() => -mate_at(ply),
            0 => DRAW,
            _ => self.finish_node(node, &outcome),
        }
    }

    /// Gives the first move the full window. A later one need only be shown no better, at a
    /// reduced depth; if it surprises, it is searched again, deeper and then wider.
    #[inline(always)]
    fn search_move<const PV: bool>(
        &mut self,
        node: &Node,
        candidate: &Candidate,
        mut depth: i32,
        alpha: Value,
    ) -> Value {
        let (ply, mv) = (node.ply, candidate.mv);
        let next = self.make(node.board, ply, mv);
        let is_first = candidate.number == 1;
        // At the horizon a check gets a full answer, so that the checks after it are seen too.
        if depth < 1 && !next.checkers().is_empty() && self.may_extend(ply) {
            depth = 1;
        }

        if !PV || !is_first {
            let reduction = self.reduction::<PV>(node, candidate, &next, alpha);
            let deepest = depth + i32::from(self.may_extend(ply));
            let reduced = (depth - reduction).clamp(depth.min(1), deepest);
            let cut_node = reduction > 0 || !node.cut_node;
            self.frames[ply].reduction = depth - reduced;
            let mut value =
                -self.search::<false>(&next, ply + 1, reduced, -alpha - 1, -alpha, cut_node);
            self.frames[ply].reduction = 0;
            if value > alpha && reduced < depth {
                depth = deepest.min(depth + Self::research_extension(value - alpha, depth));
                if reduced < depth {
                    value = -self.search::<false>(
                        &next,
                        ply + 1,
                        depth,
                        -alpha - 1,
                        -alpha,
                        !node.cut_node,
                    );
                }
                self.update_after_research(node, mv, value > alpha);
            }
            if !PV || value <= alpha {
                return value;
            }
        }
        -self.search::<true>(&next, ply + 1, depth, -node.beta, -alpha, false)
    }

    /// `value` is given if the move is the best so far.
    fn record_root_move(&mut self, mv: LegalMove, value: Option<Value>, nodes_before: u64) {
        let (mv, nodes) = (mv.packed.unpack(), self.nodes - nodes_before);
        match self
            .root
            .nodes_by_move
            .iter_mut()
            .find(|spent| spent.0 == mv)
        {
            Some(spent) => spent.1 += nodes,
            None => self.root.nodes_by_move.push((mv, nodes)),
        }
        if let Some(value) = value {
            self.root.first = Some(mv);
            self.root.best = Some(Pv {
                value,
                depth: self.root.depth as u32,
                moves: self.pvs[0].iter().map(|mv| mv.unpack()).collect(),
            });
        }
    }

    /// Learns from the node's result, stores it, and returns its value.
    fn finish_node(&mut self, node: &Node, outcome: &Outcome) -> Value {
        self.update_histories(node, outcome);
        let mut value = outcome.value;
        if value >= node.beta && node.ply > 0 && !is_mate(value) && !is_mate(node.beta) {
            // A shallow search overstates by how much it failed high.
            value = (value * node.depth + node.beta) / (node.depth + 1);
        }
        if node.excluded == PackedMove::NONE {
            let bound = match outcome.best {
                None => Bound::Upper,
                Some(_) if value >= node.beta => Bound::Lower,
                Some(_) => Bound::Exact,
            };
            self.update_correction(node, outcome, bound);
            // The root may have been searched without its best moves.
            if node.ply > 0 {
                self.store(node, outcome.best, value, bound, node.depth);
            }
        }
        value
    }

    pub(super) fn store(
        &mut self,
        node: &Node,
        best: Option<LegalMove>,
        value: Value,
        bound: Bound,
        depth: i32,
    ) {
        let entry = Entry {
            mv: best.map_or(PackedMove::NONE, |mv| mv.packed),
            value,
            bound,
            depth,
            eval: node.raw_eval,
            was_pv: node.was_pv,
        };
        self.table.store(node.key, node.ply, entry);
    }
}
