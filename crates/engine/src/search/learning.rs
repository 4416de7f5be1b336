//! What each node teaches the history tables.

use super::{
    Watcher,
    node::{Node, Outcome},
    searcher::Searcher,
    table::Bound,
};
use crate::{
    moves::Play,
    score::{KNOWN_WIN, UNKNOWN},
};

/// A deeper search is better evidence.
fn bonus(depth: i32) -> i32 {
    (170 * depth - 80).min(1400)
}

impl<W: Watcher> Searcher<'_, W> {
    /// Rewards the best move and punishes those tried in vain. If none was good, the credit goes to
    /// the opponent's move that led here.
    pub(super) fn learn_from_moves(&mut self, node: &Node, outcome: &Outcome) {
        let context = self.frames[node.ply].context;
        let parent = self.frame_before(node.ply, 1).copied();
        let quiet_cause =
            parent.and_then(|parent| Some((parent, parent.play.filter(|play| play.is_quiet())?)));
        let (history, bonus) = (&mut self.engine.history, bonus(node.depth));

        let Some(best) = outcome.best else {
            // An expected failure says nothing new.
            if let Some((parent, cause)) = quiet_cause
                && (node.expects_cutoff || node.was_pv)
            {
                history.reward(&parent.context, cause, bonus);
            }
            return;
        };
        history.reward(&context, best, bonus);
        // A good capture says nothing against the quiet moves.
        for &play in outcome
            .failed
            .iter()
            .filter(|play| best.is_quiet() || !play.is_quiet())
        {
            history.reward(&context, play, -bonus);
        }
        if let Some((parent, cause)) = quiet_cause
            && parent.tried == 1
            && outcome.value >= node.beta
        {
            history.reward_as_sequel(&parent.context, cause, -bonus / 2);
        }
    }

    /// A quiet move that raises its side's static score is probably a good one.
    pub(super) fn learn_from_static_score(&mut self, node: &Node) {
        if let Some(&parent) = self.frame_before(node.ply, 1)
            && let Some(cause) = parent.play.filter(|play| play.is_quiet())
            && parent.eval != UNKNOWN
        {
            let gain = -node.eval - parent.eval;
            self.engine.history.reward_anywhere(
                &parent.context,
                cause,
                (4 * gain + 150).clamp(-400, 500),
            );
        }
    }

    pub(super) fn learn_from_second_look(&mut self, node: &Node, play: Play, held: bool) {
        if play.is_quiet() {
            let bonus = if held {
                bonus(node.depth)
            } else {
                -bonus(node.depth)
            };
            self.engine
                .history
                .reward_as_sequel(&self.frames[node.ply].context, play, bonus / 2);
        }
    }

    /// Notes how far the search ended from the static score, unless a capture explains the gap or
    /// the bound leaves its direction open.
    pub(super) fn learn_static_error(&mut self, node: &Node, outcome: &Outcome, bound: Bound) {
        let error = outcome.value - node.eval;
        let is_open = bound
            == if error > 0 {
                Bound::AtMost
            } else {
                Bound::AtLeast
            };
        // `UNKNOWN` is beyond a known win, so this also leaves out checks.
        if node.eval.abs() < KNOWN_WIN && !is_open && outcome.best.is_none_or(Play::is_quiet) {
            let last_moves = self.last_moves(node.ply);
            self.engine
                .history
                .learn_error(node.board, last_moves, error, node.depth);
        }
    }
}
