//! Hands out a position's moves, likeliest first, and does no work for those never asked for.

use super::{
    history::{Context, History},
    params,
    ranked::Ranked,
};
use crate::{
    moves::{LegalMove, PackedMove, en_passant_target},
    see::{self, Threats, piece_value},
};
use arrayvec::ArrayVec;
use cozy_chess::{
    BitBoard, Board, Move, Piece, PieceMoves, Rank, get_bishop_moves, get_king_moves,
    get_knight_moves, get_pawn_attacks, get_rook_moves,
};

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    HashMove,
    Generate,
    GoodNoisy,
    Quiet,
    BadNoisy,
}

pub(super) struct Picker {
    stage: Stage,
    hash_move: PackedMove,
    wants_quiets: bool,
    /// What is left to list of each piece's moves. A pawn's en passant comes separately.
    unlisted: ArrayVec<PieceMoves, 18>,
    ranked: Ranked,
    losing: ArrayVec<LegalMove, 128>,
    losing_given: usize,
}

impl Picker {
    /// The hash move must be legal, or `Packed::NONE`.
    #[inline]
    pub(super) fn new(hash_move: PackedMove, wants_quiets: bool) -> Self {
        Self {
            stage: Stage::HashMove,
            hash_move,
            wants_quiets,
            unlisted: ArrayVec::new(),
            ranked: Ranked::default(),
            losing: ArrayVec::new(),
            losing_given: 0,
        }
    }

    pub(super) fn skip_quiets(&mut self) {
        self.wants_quiets = false;
    }

    /// Whether only noisy moves that lose material are left.
    pub(super) fn is_at_losing_moves(&self) -> bool {
        self.stage == Stage::BadNoisy
    }

    pub(super) fn next(
        &mut self,
        board: &Board,
        history: &History,
        context: &Context,
        threats: &Threats,
    ) -> Option<LegalMove> {
        if self.stage == Stage::HashMove {
            self.stage = Stage::Generate;
            if self.hash_move != PackedMove::NONE {
                return Some(LegalMove::new(board, self.hash_move));
            }
        }
        if self.stage == Stage::Generate {
            self.stage = Stage::GoodNoisy;
            self.list_noisy(board, history, context);
            self.ranked.close();
        }
        if self.stage == Stage::GoodNoisy {
            while let Some(mv) = self.take_best(board) {
                // A capture that has often worked may lose a little.
                if see::at_least(
                    board,
                    mv,
                    -history.noisy_score(context, mv).max(0) / params::SEE_HISTORY_DIVISOR.get(),
                ) {
                    return Some(mv);
                }
                self.losing.push(mv);
            }
            self.stage = Stage::Quiet;
            if self.wants_quiets {
                self.ranked.clear();
                self.list_quiets(board, history, context, threats);
                self.ranked.close();
            }
        }
        if self.stage == Stage::Quiet {
            if self.wants_quiets
                && let Some(mv) = self.take_best(board)
            {
                return Some(mv);
            }
            self.stage = Stage::BadNoisy;
        }
        self.losing_given += 1;
        self.losing.get(self.losing_given - 1).copied()
    }

    #[inline]
    fn take_best(&mut self, board: &Board) -> Option<LegalMove> {
        Some(LegalMove::new(board, self.ranked.take_best()?))
    }

    #[inline]
    fn list(&mut self, mv: PackedMove, rank: i32) {
        if mv != self.hash_move {
            self.ranked.push(mv, rank);
        }
    }

    fn generate(&mut self, board: &Board, pieces: BitBoard) {
        board.generate_moves_for(pieces, |moves| {
            self.unlisted.push(moves);
            false
        });
    }

    fn list_noisy(&mut self, board: &Board, history: &History, context: &Context) {
        self.generate(board, !idle_king(board));
        let theirs = board.colors(!context.side);
        let last_rank = Rank::Eighth.relative_to(context.side).bitboard();
        let for_pawns = theirs | last_rank | en_passant_target(board);
        for index in 0..self.unlisted.len() {
            let PieceMoves { piece, from, to } = self.unlisted[index];
            let noisy = to
                & if piece == Piece::Pawn {
                    for_pawns
                } else {
                    theirs
                };
            self.unlisted[index].to ^= noisy;
            for to in noisy {
                let promotes = piece == Piece::Pawn && last_rank.has(to);
                let promotion = promotes.then_some(Piece::Queen);
                let mv = LegalMove::new(
                    board,
                    PackedMove::new(Move {
                        from,
                        to,
                        promotion,
                    }),
                );
                let gain = mv.victim.map_or(0, piece_value) + promotion.map_or(0, piece_value);
                self.list(
                    mv.packed,
                    params::VICTIM_BONUS.get() * gain + history.noisy_score(context, mv) / 4
                        - piece as i32,
                );
                if promotes {
                    // The lesser promotions wait for the quiet moves.
                    self.unlisted[index].to |= to.bitboard();
                }
            }
        }
    }

    fn list_quiets(
        &mut self,
        board: &Board,
        history: &History,
        context: &Context,
        threats: &Threats,
    ) {
        let last_rank = Rank::Eighth.relative_to(context.side).bitboard();
        let checks = checking_squares(board);
        self.generate(board, idle_king(board));
        for index in 0..self.unlisted.len() {
            let PieceMoves { piece, from, to } = self.unlisted[index];
            if piece == Piece::Pawn && !to.is_disjoint(last_rank) {
                let lesser = self.unlisted[index].into_iter();
                for mv in lesser.filter(|mv| mv.promotion != Some(Piece::Queen)) {
                    self.list(PackedMove::new(mv), i16::MIN.into());
                }
                continue;
            }
            let (danger, bonus) = (threats.to(piece), escape_bonus(piece));
            let safe_checks = checks[piece as usize] - threats.all;
            let escape = bonus * i32::from(danger.has(from));
            let scores = history.quiet_scores(context, piece, from);
            for to in to {
                let mv = PackedMove::new(Move {
                    from,
                    to,
                    promotion: None,
                });
                let rank = scores(to) + escape - bonus * i32::from(danger.has(to))
                    + params::CHECK_BONUS.get() * i32::from(safe_checks.has(to))
                    + params::KILLER_BONUS.get() * i32::from(mv == context.killer);
                self.list(mv, rank >> 2);
            }
        }
    }
}

/// For leaving a cheaper piece's attack, and against entering one.
#[inline]
fn escape_bonus(piece: Piece) -> i32 {
    let minor = params::MINOR_ESCAPE_BONUS.get();
    [
        0,
        minor,
        minor,
        params::ROOK_ESCAPE_BONUS.get(),
        params::QUEEN_ESCAPE_BONUS.get(),
        0,
    ][piece as usize]
}

/// Our king, if it has nothing to take. Its moves are the slowest to generate, so they then wait
/// for the quiet stage.
fn idle_king(board: &Board) -> BitBoard {
    let us = board.side_to_move();
    if get_king_moves(board.king(us)).is_disjoint(board.colors(!us)) {
        board.king(us).bitboard()
    } else {
        BitBoard::EMPTY
    }
}

/// For each of our pieces, the squares from which it would attack their king.
#[inline]
pub(super) fn checking_squares(board: &Board) -> [BitBoard; Piece::NUM] {
    let them = !board.side_to_move();
    let king = board.king(them);
    let diagonal = get_bishop_moves(king, board.occupied());
    let straight = get_rook_moves(king, board.occupied());
    let (pawn, knight) = (get_pawn_attacks(king, them), get_knight_moves(king));
    [
        pawn,
        knight,
        diagonal,
        straight,
        diagonal | straight,
        BitBoard::EMPTY,
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{moves::legal_moves, search::history::PieceTo};

    #[test]
    fn every_legal_move_is_picked_once() {
        let (mut rng, history) = (fastrand::Rng::with_seed(5), History::new());
        for _ in 0..100 {
            let mut board = Board::chess960_startpos(rng.u32(..960));
            for _ in 0..200 {
                let legal = legal_moves(&board);
                let Some(&chosen) = rng.choice(&legal) else {
                    break;
                };
                let threats = Threats::new(&board);
                let context = Context {
                    side: board.side_to_move(),
                    attacked: threats.all,
                    earlier: [PieceTo::NONE; 3],
                    killer: PackedMove::NONE,
                };
                let mut picker = Picker::new(PackedMove::new(chosen), true);
                let picked =
                    std::iter::from_fn(|| picker.next(&board, &history, &context, &threats));
                let picked: Vec<Move> = picked.map(|mv| mv.packed.unpack()).collect();
                assert_eq!((picked[0], picked.len()), (chosen, legal.len()), "{board}");
                assert!(legal.iter().all(|mv| picked.contains(mv)), "{board}");
                board.play(chosen);
            }
        }
    }
}
