//! Moves and nodes that are searched deeper.

use super::{Watcher, node::Node, params, searcher::Searcher};
use crate::{
    moves::{LegalMove, PackedMove},
    score::{UNKNOWN, Value, is_mate},
};

pub(super) enum Singularity {
    /// By this many plies, which may be none or fewer.
    Extend(i32),
    /// Another move fails high too, so the node surely does.
    MultiCut(Value),
}

impl<W: Watcher> Searcher<'_, W> {
    /// Every extension ends at twice the root's depth. A run of checks would otherwise never get shallower.
    pub(super) fn may_extend(&self, ply: usize) -> bool {
        (ply as i32) < 2 * self.root.depth
    }

    /// Gives back a ply if a much-reduced move improved its side's score, and takes one more if a
    /// reduced move spoiled it.
    pub(super) fn hindsight(&self, node: &Node) -> i32 {
        let Some(parent) = self
            .frame_before(node.ply, 1)
            .filter(|parent| parent.eval != UNKNOWN)
        else {
            return 0;
        };
        let our_gain = node.eval + parent.eval;
        i32::from(parent.reduction >= params::HINDSIGHT_REDUCTION.get() && our_gain < 0)
            - i32::from(
                parent.reduction >= 1
                    && node.depth >= 2
                    && our_gain > params::HINDSIGHT_MARGIN.get(),
            )
    }

    /// Singular extension: if every other move falls well short of the hash move's value, all hangs
    /// on that move, and it is searched deeper. Near the horizon the static score stands in for the others.
    #[inline(always)]
    pub(super) fn singularity<const PV: bool>(
        &mut self,
        node: &Node,
        mv: LegalMove,
    ) -> Singularity {
        let &Node {
            board,
            ply,
            depth,
            beta,
            entry,
            ..
        } = node;
        let is_candidate = mv.packed == entry.mv
            && entry.depth >= depth - 3
            && entry.is_lower_bound()
            && !is_mate(entry.value)
            && ply > 0
            && self.may_extend(ply);
        if !is_candidate {
            return Singularity::Extend(0);
        }
        if depth < params::SINGULAR_DEPTH.get() {
            let is_needed =
                node.cut_node && node.eval <= node.alpha - params::SHALLOW_SINGULAR_MARGIN.get();
            return Singularity::Extend(is_needed.into());
        }
        let singular_beta = entry.value
            - depth * (1 + i32::from(node.was_pv && !PV)) * params::SINGULAR_MARGIN.get() / 16;
        self.frames[ply].excluded = mv.packed;
        let others = self.search::<false>(
            board,
            ply,
            (depth - 1) / 2,
            singular_beta - 1,
            singular_beta,
            node.cut_node,
        );
        self.frames[ply].excluded = PackedMove::NONE;

        if others < singular_beta {
            let doubly = !PV && others < singular_beta - params::DOUBLE_EXTENSION_MARGIN.get();
            let triply = doubly
                && mv.is_quiet()
                && others < singular_beta - params::TRIPLE_EXTENSION_MARGIN.get();
            Singularity::Extend(1 + i32::from(doubly) + i32::from(triply))
        } else if !PV && others >= beta && !is_mate(others) {
            Singularity::MultiCut(others)
        } else if entry.value >= beta || node.cut_node {
            Singularity::Extend(-params::NEGATIVE_EXTENSION.get())
        } else {
            Singularity::Extend(0)
        }
    }

    /// The change of depth for a reduced move that beat alpha by `surplus`.
    pub(super) fn research_extension(surplus: Value, depth: i32) -> i32 {
        i32::from(surplus > params::DEEPER_MARGIN.get() + params::DEEPER_PER_PLY.get() * depth)
            - i32::from(surplus < params::SHALLOWER_MARGIN.get())
    }
}
