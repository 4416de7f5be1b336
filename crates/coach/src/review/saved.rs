//! A review as its game keeps it. The words are not read back, but made anew.
//!
//! Beside its `[%eval]`, each position has `[%rukh MOVE…]`: the engine's line where a mistake is
//! told by it, and otherwise its best move. A `!` comes first where that is the one clear answer.
//! A later format must take another name.

use super::{Review, Trail};
use rukh_game::{Game, NodeId, Notes};

const COMMAND: &str = "rukh";

impl Review {
    /// The review that was written into a game, if it covers all of the main line.
    pub fn read(game: &Game) -> Option<Self> {
        let (review, is_whole) = Self::read_part(game);
        is_whole.then_some(review)
    }

    /// What is left of a review in a game that may have changed since, and whether that is all.
    pub(super) fn read_part(game: &Game) -> (Self, bool) {
        let (mut trail, mut is_whole) = (Trail::new(game), true);
        let nodes = [NodeId::ROOT].into_iter().chain(game.mainline());
        for (stop, node) in trail
            .stops
            .iter_mut()
            .zip(nodes)
            .filter(|(stop, _)| !stop.is_over)
        {
            let notes = game.notes(node);
            let Some((eval, line)) = notes.eval().zip(notes.command(COMMAND)) else {
                is_whole = false;
                continue;
            };
            stop.analysis.eval = eval;
            stop.is_clear = line.starts_with('!');
            stop.analysis.line = line
                .split_whitespace()
                .filter_map(|word| word.parse().ok())
                .collect();
        }
        (Self::new(trail), is_whole)
    }

    pub(super) fn write(&self, at: usize, notes: &mut Notes) {
        let stop = &self.trail.stops[at];
        if stop.is_over {
            return;
        }
        let is_told = self
            .mistakes
            .iter()
            .any(|&(own, _)| own == at || own + 1 == at);
        let mut line = if stop.is_clear { "!" } else { "" }.to_owned();
        for mv in stop
            .analysis
            .line
            .iter()
            .take(if is_told { usize::MAX } else { 1 })
        {
            line += &format!(" {mv}");
        }
        notes.set_eval(Some(stop.analysis.eval));
        notes.set_command(COMMAND, Some(line.trim_start().to_owned()));
    }
}
