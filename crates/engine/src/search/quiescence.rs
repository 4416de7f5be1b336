//! Plays out the captures at the end of a line, so that only quiet positions are scored.

use super::{
    Watcher, params,
    picker::Picker,
    searcher::Searcher,
    table::{Bound, Entry},
};
use crate::{
    moves::{LegalMove, PackedMove, has_legal_move},
    position,
    score::{DRAW, INFINITE, KNOWN_WIN, MAX_PLY, Value, is_mate, mate_at},
    see::{self, Threats, piece_value},
};
use cozy_chess::{Board, Piece};

impl<W: Watcher> Searcher<'_, W> {
    /// Never polls the watcher, which spares it the cost of being suspendable in the browser.
    #[inline(never)]
    pub(super) fn quiesce<const PV: bool>(
        &mut self,
        board: &Board,
        ply: usize,
        mut alpha: Value,
        beta: Value,
    ) -> Value {
        if PV {
            self.pvs[ply].clear();
            self.seldepth = self.seldepth.max(ply);
        }
        let key = position::key(board);
        if self.is_drawn(board, key, ply) || ply >= MAX_PLY {
            return self.draw_value();
        }
        if let Some(value) = self.basic_mates.probe(board, ply) {
            return value;
        }
        let entry = self.probe(board, key, ply);
        if !PV && entry.settles(beta) && board.halfmove_clock() < 90 {
            return entry.value;
        }

        let in_check = !board.checkers().is_empty();
        let (raw_eval, eval) = self.evaluate(board, ply, &entry);
        let mut result = Entry {
            eval: raw_eval,
            was_pv: entry.was_pv,
            ..Entry::MISSING
        };
        let mut best = -INFINITE;
        if !in_check {
            // A cornered bare king is the one case in which stalemate is common.
            if eval <= -KNOWN_WIN && !has_legal_move(board) {
                return DRAW;
            }
            // Standing pat: nobody has to capture.
            best = if entry.settles(eval) && !is_mate(entry.value) {
                entry.value
            } else {
                eval
            };
            if best >= beta {
                if entry.eval != raw_eval {
                    self.table.store(key, ply, result);
                }
                return if is_mate(beta) {
                    best
                } else {
                    (best + beta) / 2
                };
            }
            alpha = alpha.max(best);
        }

        let threats = Threats::new(board);
        let context = self.context(board, ply, threats.all);
        let is_useful = |&mv: &PackedMove| {
            mv != PackedMove::NONE && (in_check || !LegalMove::new(board, mv).is_quiet())
        };
        let mut picker = Picker::new(
            Some(entry.mv).filter(is_useful).unwrap_or_default(),
            in_check,
        );
        let last_square = self
            .frame_before(ply, 1)
            .and_then(|frame| Some(frame.mv?.packed.to()));
        let mut tried = 0;
        while let Some(mv) = picker.next(board, self.history, &context, &threats) {
            if best > 0 || !is_mate(best) {
                if picker.is_at_losing_moves() || mv.is_quiet() {
                    break;
                }
                let is_recapture = last_square == Some(mv.packed.to());
                if !is_recapture && tried >= params::QUIESCENCE_CAPTURES.get() {
                    continue;
                }
                let shortfall = alpha - eval - params::QUIESCENCE_FUTILITY.get();
                let needed = 1 + shortfall * params::QUIESCENCE_SHORTFALL.get() / 64;
                if !in_check
                    && shortfall >= 0
                    && !see::at_least(board, mv, needed.min(piece_value(Piece::Rook)))
                {
                    best = best.max(alpha - shortfall / 2);
                    continue;
                }
            }
            tried += 1;
            let next = self.make(board, ply, mv);
            let value = -self.quiesce::<PV>(&next, ply + 1, -beta, -alpha);
            best = best.max(value);
            if value > alpha {
                (alpha, result.mv) = (value, mv.packed);
                if PV {
                    self.update_pv(ply, mv.packed);
                }
                if value >= beta {
                    break;
                }
            }
        }
        if in_check && tried == 0 {
            return -mate_at(ply);
        }

        result.value = best;
        result.bound = if best >= beta {
            Bound::Lower
        } else {
            Bound::Upper
        };
        self.table.store(key, ply, result);
        best
    }
}
