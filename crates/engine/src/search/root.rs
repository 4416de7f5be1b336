//! Iterative deepening, with aspiration windows and MultiPV.

use super::{Limits, Pv, Report, Watcher, limits, params, searcher::Searcher, threads::Job};
use crate::{
    moves::PackedMove,
    position::{self, Position},
    score::{INFINITE, LONGEST_MATE, MAX_PLY, Score, is_mate},
};
use cozy_chess::Move;

const MAX_DEPTH: u32 = MAX_PLY as u32 - 8;
/// A line this long shows the point of its first move.
const PLIES_TO_EXPLAIN: usize = 10;

/// A timed search ends early on a mate so short for its depth that no shorter one is likely.
fn has_found_mate(best: &Pv, limits: &Limits) -> bool {
    let Score::Mate(moves) = best.score() else {
        return false;
    };
    let is_asked_for = moves > 0 && limits.mate.is_some_and(|most| moves.unsigned_abs() <= most);
    is_asked_for || (limits.deadline().is_some() && best.depth > 6 * moves.unsigned_abs() + 10)
}

impl<W: Watcher> Searcher<'_, W> {
    pub(super) fn deepen(&mut self, job: &Job, limits: &Limits) -> Report {
        let &Job {
            position,
            moves,
            wanted,
            ..
        } = job;
        let mut report = Report::default();
        report.lines.extend(
            job.prior
                .mate
                .clone()
                .filter(|mate| moves.contains(&mate.moves[0])),
        );
        let mut ceiling = job.prior.ceiling;
        let mut stable_iterations = 0;
        for depth in 1..=limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
            let before = report.lines.first().map(|line| (line.moves[0], line.value));
            report.lines = self.iterate(position, depth, moves, wanted, report.lines);
            for line in &mut report.lines {
                line.value = line.value.min(ceiling);
            }
            if !self.stopped && report.lines[0].value <= -LONGEST_MATE {
                ceiling = report.lines[0].value;
            }
            report.ceiling = (ceiling < 0).then_some(ceiling);
            report.nodes = self.count_nodes();
            report.seldepth = self.seldepth;
            report.hashfull = self.table.hashfull();
            self.watcher.iteration_done(&report);

            let best = &report.lines[0];
            let (old_move, old_value) = before.unwrap_or((best.moves[0], best.value));
            stable_iterations = if best.moves[0] == old_move {
                stable_iterations + 1
            } else {
                0
            };
            let is_time_spent = limits.clock.is_some_and(|clock| {
                let percent_on_best = self.percent_spent_on(best.moves[0]);
                let time_scale =
                    limits::time_scale(stable_iterations, percent_on_best, old_value - best.value);
                self.watcher.elapsed() >= clock.target() * time_scale / 100
                    || (moves.len() == 1 && depth >= 4)
            });
            if is_time_spent || self.poll() || has_found_mate(best, limits) {
                break;
            }
        }
        report
    }

    /// Finds each line in turn among the moves that no better line begins with. If the search is
    /// stopped, the lines of the iteration before make up the number.
    fn iterate(
        &mut self,
        position: &Position,
        depth: u32,
        moves: &[Move],
        wanted: usize,
        old: Vec<Pv>,
    ) -> Vec<Pv> {
        self.root.depth = depth as i32;
        self.root.moves = moves.to_vec();
        let mut lines: Vec<Pv> = Vec::new();
        while lines.len() < wanted && !self.stopped {
            let expected = old
                .iter()
                .find(|line| self.root.moves.contains(&line.moves[0]));
            if let Some(mut line) = self.aspiration_search(position, depth, expected) {
                // A mate that has been proved outlasts an iteration that misses it.
                let mate =
                    expected.filter(|old| old.value >= LONGEST_MATE && old.value > line.value);
                if let Some(mate) = mate {
                    line = Pv {
                        depth,
                        ..mate.clone()
                    };
                }
                // A side is not mated until all of its moves have been tried.
                if let Some(old) = expected.filter(|_| self.stopped && line.value <= -LONGEST_MATE)
                {
                    line.value = line.value.max(old.value);
                }
                if self.stopped || mate.is_some() {
                    self.complete_pv(position, &mut line.moves, &old);
                }
                self.root.moves.retain(|&mv| mv != line.moves[0]);
                lines.push(line);
            }
        }
        lines.sort_by_key(|line| -line.value);
        // The moves that were not reached are no better than those that were chosen over them.
        let ceiling = lines.last().map_or(INFINITE, |line| line.value);
        for line in old
            .into_iter()
            .filter(|line| self.root.moves.contains(&line.moves[0]))
        {
            let value = line.value.min(ceiling);
            lines.push(Pv { value, ..line });
        }
        lines.truncate(wanted);
        lines
    }

    /// A search stopped while a move fails high knows only that line's first plies. The rest comes
    /// from the iteration before or, failing that, from the hash table.
    fn complete_pv(&self, position: &Position, moves: &mut Vec<Move>, old: &[Pv]) {
        if let Some(line) = old.iter().find(|line| line.moves.starts_with(moves)) {
            moves.clone_from(&line.moves);
        }
        let mut board = position.board.clone();
        for ply in 0..PLIES_TO_EXPLAIN {
            if ply == moves.len() {
                match self.probe(&board, position::key(&board), ply).mv {
                    PackedMove::NONE => break,
                    mv => moves.push(mv.unpack()),
                }
            }
            board.play_unchecked(moves[ply]);
        }
    }

    /// Searches in a narrow window around the expected value, widening it until the value fits.
    fn aspiration_search(
        &mut self,
        position: &Position,
        depth: u32,
        expected: Option<&Pv>,
    ) -> Option<Pv> {
        self.root.first = expected.map(|line| line.moves[0]);
        self.root.best = None;
        let guess = expected.map_or(0, |line| line.value);
        let mut margin = match (depth as i32) < params::ASPIRATION_DEPTH.get() {
            true => 2 * INFINITE,
            false => {
                params::ASPIRATION_WINDOW.get() + guess.abs() / params::ASPIRATION_DIVISOR.get()
            }
        };
        let (mut alpha, mut beta) = (guess - margin, guess + margin);
        let mut fail_highs = 0;
        loop {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            // A move that has beaten the window is only being confirmed, which needs less depth.
            let reduced = (depth as i32 - fail_highs).max(1);
            let value = self.search::<true>(&position.board, 0, reduced, alpha, beta, false);
            if self.stopped || (alpha < value && value < beta) {
                return self.root.best.take();
            }
            if value <= alpha {
                (alpha, beta, fail_highs) = (value - margin, (alpha + beta) / 2, 0);
            } else {
                beta = value + margin;
                fail_highs = if is_mate(value) {
                    0
                } else {
                    (fail_highs + 1).min(3)
                };
            }
            margin += margin / 2;
        }
    }
}
