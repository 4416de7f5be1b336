//! A review, written into its game.

use super::Review;
use crate::reason::{Finding, Mistake, Reason};
use rukh_game::{Color, Game, NodeId, Notes};

impl Review {
    /// Adds evaluations, accuracies and, at each mistake, its sign, words, arrows and lines.
    ///
    /// The author's own notes stay, and annotating twice adds nothing. Any game but the one that
    /// was reviewed is left alone.
    pub fn annotate(&self, game: &mut Game, words: fn(&Mistake) -> String) {
        if !self.covers(game) || self.trail.plies() == 0 {
            return;
        }
        let nodes: Vec<_> = [NodeId::ROOT].into_iter().chain(game.mainline()).collect();
        for (at, mistake) in Self::read_part(game).0.mistakes {
            erase(game.notes_mut(nodes[at + 1]), &mistake, &words(&mistake));
        }
        for (at, &node) in nodes.iter().enumerate() {
            self.write(at, game.notes_mut(node));
        }
        let end = game.end();
        for (at, mistake) in &self.mistakes {
            let (parent, node) = (nodes[*at], nodes[at + 1]);
            note(game.notes_mut(node), mistake, &words(mistake));
            add_line(game, parent, &mistake.better, end);
            if let Some(answer) = mistake
                .answer
                .as_ref()
                .filter(|_| mistake.finding == Finding::Allows)
            {
                add_line(game, node, answer, end);
            }
        }
        for (side, tag) in [
            (Color::White, "WhiteAccuracy"),
            (Color::Black, "BlackAccuracy"),
        ] {
            if let Some(tenths) = self.accuracy(side) {
                game.set_tag(tag, &format!("{}.{}", tenths / 10, tenths % 10));
            }
        }
        if game.tag("Annotator").is_none() {
            game.set_tag("Annotator", "Rukh");
        }
    }
}

/// Adds a sentence to a move's comment, unless it is there.
pub(super) fn remark(notes: &mut Notes, sentence: &str) {
    let text = notes.text();
    if !text.contains(sentence) {
        notes.set_text(&format!("{text} {sentence}"));
    }
}

fn note(notes: &mut Notes, mistake: &Mistake, words: &str) {
    if !notes.glyphs.iter().any(|glyph| glyph.judges_move()) {
        notes.toggle_glyph(mistake.severity.glyph());
    }
    remark(notes, words);
    let mut marks = notes.marks();
    for mark in mistake.marks() {
        if !marks.contains(&mark) {
            marks.push(mark);
        }
    }
    notes.set_marks(&marks);
}

/// Takes back an earlier review's note, unless the author has changed its words.
fn erase(notes: &mut Notes, mistake: &Mistake, words: &str) {
    let text = notes.text();
    if text.contains(words) {
        notes.set_text(&text.replace(words, ""));
        notes
            .glyphs
            .retain(|&glyph| glyph != mistake.severity.glyph());
        let (mut marks, own) = (notes.marks(), mistake.marks());
        marks.retain(|mark| !own.contains(mark));
        notes.set_marks(&marks);
    }
}

/// Plays a line into the tree, but never on from `end`, where it would pass for the game's moves.
fn add_line(game: &mut Game, mut node: NodeId, reason: &Reason, end: NodeId) {
    for &(mv, _) in &reason.line {
        if node == end {
            return;
        }
        node = game.play(node, mv).unwrap_or(node);
    }
}
