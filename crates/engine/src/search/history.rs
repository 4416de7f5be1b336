//! What the search learns as it goes: which moves tend to work, and where the network errs.

use super::params;
use crate::{
    endgame,
    moves::{LegalMove, PackedMove},
    score::{KNOWN_WIN, Value},
};
use cozy_chess::{BitBoard, Board, Color, Piece, Square};

/// No entry grows beyond this, either way.
const LIMIT: i32 = 8192;
/// Each piece of each colour on each square, and one more for no move.
const PIECE_TOS: usize = Color::NUM * Piece::NUM * Square::NUM + 1;
/// A move is judged as the continuation to the moves made this many plies before it.
pub(super) const CONTINUATION_PLIES: [usize; 3] = [1, 2, 4];
const CORRECTION_SLOTS: usize = 1 << 13;

/// Which piece a move brought to which square.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct PieceTo(u16);

impl PieceTo {
    pub(super) const NONE: Self = Self(PIECE_TOS as u16 - 1);

    pub(super) fn new(color: Color, mv: LegalMove) -> Self {
        Self::at(color, mv.piece, mv.packed.to())
    }

    fn at(color: Color, piece: Piece, square: Square) -> Self {
        let kind = color as usize * Piece::NUM + piece as usize;
        Self((kind * Square::NUM + square as usize) as u16)
    }

    fn index(self) -> usize {
        self.0.into()
    }
}

/// The circumstances in which moves are judged.
#[derive(Clone, Copy)]
pub(super) struct Context {
    pub(super) side: Color,
    pub(super) attacked: BitBoard,
    /// The moves of `CONTINUATION_PLIES` ago.
    pub(super) earlier: [PieceTo; CONTINUATION_PLIES.len()],
    pub(super) killer: PackedMove,
}

impl Context {
    /// A piece's moves lie side by side, in few lines of the cache.
    fn quiet_row(&self, from: Square) -> usize {
        let kind = 2 * self.side as usize + usize::from(self.attacked.has(from));
        (kind * Square::NUM + from as usize) * 2 * Square::NUM
    }

    fn quiet_column(&self, to: Square) -> usize {
        2 * to as usize + usize::from(self.attacked.has(to))
    }

    fn continuation_indices(&self, piece_to: PieceTo) -> [usize; CONTINUATION_PLIES.len()] {
        self.earlier
            .map(|earlier| earlier.index() * PIECE_TOS + piece_to.index())
    }

    fn noisy_index(&self, mv: LegalMove) -> usize {
        // A promotion that takes nothing has the king's place, which no capture uses.
        let victim = mv.victim.unwrap_or(Piece::King) as usize;
        let is_defended = usize::from(self.attacked.has(mv.packed.to()));
        (PieceTo::new(self.side, mv).index() * Piece::NUM + victim) * 2 + is_defended
    }
}

/// Running averages within ±`LIMIT`.
struct HistoryTable<const N: usize>(Box<[i16; N]>);

impl<const N: usize> HistoryTable<N> {
    fn new() -> Self {
        Self(vec![0; N].try_into().expect("the lengths are equal"))
    }

    fn get(&self, index: usize) -> i32 {
        self.0[index].into()
    }

    #[inline(always)]
    fn row<const LENGTH: usize>(&self, start: usize) -> &[i16; LENGTH] {
        self.0[start..]
            .first_chunk()
            .expect("the row is in the table")
    }

    /// The nearer the limit, the less a bonus adds, so that old results fade.
    fn update(&mut self, index: usize, bonus: i32) {
        let (old, bonus) = (self.get(index), bonus.clamp(-LIMIT / 2, LIMIT / 2));
        self.0[index] = (old + bonus - old * bonus.abs() / LIMIT) as i16;
    }
}

pub(super) struct History {
    quiet: HistoryTable<{ 8 << 12 }>,
    continuation: HistoryTable<{ PIECE_TOS * PIECE_TOS }>,
    noisy: HistoryTable<{ PIECE_TOS * Piece::NUM * 2 }>,
    /// How far searches have differed from the static score, in four kinds of like positions.
    correction: HistoryTable<{ 4 * Color::NUM * CORRECTION_SLOTS }>,
}

impl History {
    pub(super) fn new() -> Self {
        Self {
            quiet: HistoryTable::new(),
            continuation: HistoryTable::new(),
            noisy: HistoryTable::new(),
            correction: HistoryTable::new(),
        }
    }

    /// What worked a move ago is less likely to work now.
    pub(super) fn fade(&mut self) {
        for score in self.quiet.0.iter_mut() {
            *score = ((i32::from(*score) * params::HISTORY_KEPT.get()) >> 4) as i16;
        }
    }

    #[inline]
    pub(super) fn quiet_score(&self, context: &Context, mv: LegalMove) -> i32 {
        self.quiet_scores(context, mv.piece, mv.packed.from())(mv.packed.to())
    }

    /// The score of each quiet move of one piece, by the square that it goes to.
    #[inline(always)]
    pub(super) fn quiet_scores(
        &self,
        context: &Context,
        piece: Piece,
        from: Square,
    ) -> impl Fn(Square) -> i32 {
        let main: &[i16; 2 * Square::NUM] = self.quiet.row(context.quiet_row(from));
        let starts = context.continuation_indices(PieceTo::at(context.side, piece, Square::A1));
        let rows: [&[i16; Square::NUM]; _] = starts.map(|start| self.continuation.row(start));
        move |to| {
            let [first, second, third] = rows.map(|row| i32::from(row[to as usize]));
            i32::from(main[context.quiet_column(to)]) + first + second + (third >> 1)
        }
    }

    #[inline]
    pub(super) fn noisy_score(&self, context: &Context, mv: LegalMove) -> i32 {
        self.noisy.get(context.noisy_index(mv))
    }

    pub(super) fn update(&mut self, context: &Context, mv: LegalMove, bonus: i32) {
        if mv.is_quiet() {
            self.update_main(context, mv, bonus * params::MAIN_HISTORY_SHARE.get() / 16);
            self.update_continuation(context, mv, bonus);
        } else {
            self.noisy.update(
                context.noisy_index(mv),
                bonus * params::NOISY_HISTORY_SHARE.get() / 16,
            );
        }
    }

    /// Rewards a quiet move whatever came before it.
    pub(super) fn update_main(&mut self, context: &Context, mv: LegalMove, bonus: i32) {
        let index = context.quiet_row(mv.packed.from()) + context.quiet_column(mv.packed.to());
        self.quiet.update(index, bonus);
    }

    pub(super) fn update_continuation(&mut self, context: &Context, mv: LegalMove, bonus: i32) {
        let shares = [
            params::REPLY_HISTORY_SHARE,
            params::FOLLOW_UP_HISTORY_SHARE,
            params::PLAN_HISTORY_SHARE,
        ];
        let indices = context.continuation_indices(PieceTo::new(context.side, mv));
        for ((index, earlier), share) in indices.into_iter().zip(context.earlier).zip(shares) {
            if earlier != PieceTo::NONE {
                self.continuation.update(index, bonus * share.get() / 16);
            }
        }
    }

    /// The static score, faded as the fifty-move rule nears and corrected by its past errors.
    #[inline]
    pub(super) fn corrected(&self, board: &Board, last_moves: [PieceTo; 2], eval: Value) -> Value {
        if eval.abs() >= KNOWN_WIN || eval == 0 {
            return eval;
        }
        let [pawns, white, black, moves] =
            correction_indices(board, last_moves).map(|index| self.correction.get(index));
        let error = (params::PAWN_CORRECTION.get() * pawns
            + params::PIECE_CORRECTION.get() * (white + black)
            + params::MOVE_CORRECTION.get() * moves)
            / 4096;
        let faded = eval * (params::FIFTY_MOVE_FADE.get() - Value::from(board.halfmove_clock()))
            / params::FIFTY_MOVE_FADE.get();
        // In a drawn ending the errors come from lines in which the defender goes wrong.
        (faded + error / endgame::divisor(board, eval)).clamp(1 - KNOWN_WIN, KNOWN_WIN - 1)
    }

    pub(super) fn update_correction(
        &mut self,
        board: &Board,
        last_moves: [PieceTo; 2],
        error: Value,
        depth: i32,
    ) {
        let bonus =
            (error * depth * params::CORRECTION_RATE.get() / 16).clamp(-LIMIT / 4, LIMIT / 4);
        for index in correction_indices(board, last_moves) {
            self.correction.update(index, bonus);
        }
    }
}

/// Positions are alike in their pawns, in either side's pieces, or in the last two moves.
#[inline]
fn correction_indices(board: &Board, last_moves: [PieceTo; 2]) -> [usize; 4] {
    const MIX: u64 = 0x9e37_79b9_7f4a_7c15;
    let pawns = board.pieces(Piece::Pawn);
    let [white, black] = Color::ALL.map(|color| board.colors(color));
    let traits = [
        (white & pawns).0 ^ (black & pawns).0.wrapping_mul(MIX).swap_bytes(),
        (white - pawns).0,
        (black - pawns).0.swap_bytes(),
        (last_moves[0].index() * PIECE_TOS + last_moves[1].index()) as u64,
    ];
    std::array::from_fn(|kind| {
        let mixed = (traits[kind] ^ traits[kind] >> 29).wrapping_mul(MIX);
        let slot = (mixed >> (u64::BITS - CORRECTION_SLOTS.ilog2())) as usize;
        (kind * Color::NUM + board.side_to_move() as usize) * CORRECTION_SLOTS + slot
    })
}
