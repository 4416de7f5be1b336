//! How each node updates the history tables.

use super::{
    Watcher,
    node::{Node, Outcome},
    params,
    searcher::Searcher,
    table::Bound,
};
use crate::{
    moves::LegalMove,
    score::{KNOWN_WIN, UNKNOWN},
};

/// A deeper search is better evidence.
fn bonus(depth: i32) -> i32 {
    (params::HISTORY_BONUS_PER_PLY.get() * depth - params::HISTORY_BONUS_OFFSET.get())
        .clamp(0, params::HISTORY_BONUS_MAX.get())
}

fn malus(depth: i32) -> i32 {
    -(params::HISTORY_MALUS_PER_PLY.get() * depth - params::HISTORY_MALUS_OFFSET.get())
        .clamp(0, params::HISTORY_MALUS_MAX.get())
}

impl<W: Watcher> Searcher<'_, W> {
    /// Rewards the best move and punishes those tried in vain. If none was good, the credit goes to
    /// the opponent's move that led here.
    pub(super) fn update_histories(&mut self, node: &Node, outcome: &Outcome) {
        let context = self.frames[node.ply].context;
        let parent = self.frame_before(node.ply, 1).copied();
        let quiet_cause =
            parent.and_then(|parent| Some((parent, parent.mv.filter(|mv| mv.is_quiet())?)));
        let (history, bonus) = (&mut *self.history, bonus(node.depth));

        let Some(best) = outcome.best else {
            if let Some((parent, cause)) = quiet_cause {
                let shares = [
                    (node.cut_node || node.was_pv, params::CAUSE_SURPRISE_SHARE),
                    (
                        parent.tried as i32 > params::CAUSE_LATE_MOVES.get(),
                        params::CAUSE_LATE_SHARE,
                    ),
                    (
                        !node.in_check() && outcome.value < node.eval - params::CAUSE_DROP.get(),
                        params::CAUSE_DROP_SHARE,
                    ),
                ];
                let share = params::sum(shares);
                if share > 0 {
                    history.update(&parent.context, cause, bonus * share / 16);
                }
            }
            return;
        };
        history.update(&context, best, bonus);
        // A good capture says nothing against the quiet moves.
        for &mv in outcome
            .failed
            .iter()
            .filter(|mv| best.is_quiet() || !mv.is_quiet())
        {
            history.update(&context, mv, malus(node.depth));
        }
        if let Some((parent, cause)) = quiet_cause
            && parent.tried == 1
            && outcome.value >= node.beta
        {
            history.update_continuation(
                &parent.context,
                cause,
                malus(node.depth) * params::REFUTED_SHARE.get() / 16,
            );
        }
    }

    /// A quiet move that raises its side's static score is probably a good one.
    pub(super) fn update_from_eval(&mut self, node: &Node) {
        if let Some(&parent) = self.frame_before(node.ply, 1)
            && let Some(cause) = parent.mv.filter(|mv| mv.is_quiet())
            && parent.eval != UNKNOWN
        {
            let gain = -node.eval - parent.eval;
            self.history.update_main(
                &parent.context,
                cause,
                (params::EVAL_HISTORY_SLOPE.get() * gain + params::EVAL_HISTORY_OFFSET.get())
                    .clamp(
                        -params::EVAL_HISTORY_MAX_MALUS.get(),
                        params::EVAL_HISTORY_MAX_BONUS.get(),
                    ),
            );
        }
    }

    pub(super) fn update_after_research(&mut self, node: &Node, mv: LegalMove, held: bool) {
        if mv.is_quiet() {
            let bonus = if held {
                bonus(node.depth)
            } else {
                malus(node.depth)
            };
            self.history.update_continuation(
                &self.frames[node.ply].context,
                mv,
                bonus * params::RESEARCH_SHARE.get() / 16,
            );
        }
    }

    /// Notes how far the search ended from the static score, unless a capture explains the gap or
    /// the bound leaves its direction open.
    pub(super) fn update_correction(&mut self, node: &Node, outcome: &Outcome, bound: Bound) {
        let error = outcome.value - node.eval;
        let is_open = bound
            == if error > 0 {
                Bound::Upper
            } else {
                Bound::Lower
            };
        // `UNKNOWN` is beyond a known win, so this also leaves out checks.
        if node.eval.abs() < KNOWN_WIN && !is_open && outcome.best.is_none_or(LegalMove::is_quiet) {
            let last_moves = self.last_moves(node.ply);
            self.history
                .update_correction(node.board, last_moves, error, node.depth);
        }
    }
}
