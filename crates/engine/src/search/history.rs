//! What the search learns as it goes: which moves tend to work, and where the network errs.

use crate::{
    moves::Play,
    score::{KNOWN_WIN, Value},
};
use cozy_chess::{BitBoard, Board, Color, Piece, Square};

/// No entry grows beyond this, either way.
const LIMIT: i32 = 8192;
/// Each man of each colour on each square, and one more for no move.
const ARRIVALS: usize = Color::NUM * Piece::NUM * Square::NUM + 1;
/// A move is judged as the sequel to the moves made this many plies before it.
pub(super) const SEQUEL_PLIES: [usize; 3] = [1, 2, 4];
const STRUCTURES: usize = 1 << 13;

/// Which man a move brought to which square.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Arrival(u16);

impl Arrival {
    pub(super) const NONE: Self = Self(ARRIVALS as u16 - 1);

    pub(super) fn new(color: Color, play: Play) -> Self {
        let man = color as usize * Piece::NUM + play.piece as usize;
        Self((man * Square::NUM + play.mv.to() as usize) as u16)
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
    /// The moves of `SEQUEL_PLIES` ago.
    pub(super) earlier: [Arrival; SEQUEL_PLIES.len()],
}

impl Context {
    fn quiet_index(&self, play: Play) -> usize {
        let [from, to] = [play.mv.from(), play.mv.to()].map(|s| usize::from(self.attacked.has(s)));
        (self.side as usize * 4 + from * 2 + to) << 12 | play.mv.squares()
    }

    fn sequel_indices(&self, play: Play) -> [usize; SEQUEL_PLIES.len()] {
        let arrival = Arrival::new(self.side, play).index();
        self.earlier
            .map(|earlier| earlier.index() * ARRIVALS + arrival)
    }

    fn noisy_index(&self, play: Play) -> usize {
        // A promotion that takes nothing has the king's place, which no capture uses.
        let victim = play.victim.unwrap_or(Piece::King) as usize;
        let is_defended = usize::from(self.attacked.has(play.mv.to()));
        (Arrival::new(self.side, play).index() * Piece::NUM + victim) * 2 + is_defended
    }
}

/// Running averages within ±`LIMIT`.
struct Scores<const N: usize>(Box<[i16; N]>);

impl<const N: usize> Scores<N> {
    fn new() -> Self {
        Self(vec![0; N].try_into().expect("the lengths are equal"))
    }

    fn get(&self, index: usize) -> i32 {
        self.0[index].into()
    }

    /// The nearer the limit, the less a bonus adds, so that old lessons fade.
    fn nudge(&mut self, index: usize, bonus: i32) {
        let old = self.get(index);
        self.0[index] = (old + bonus - old * bonus.abs() / LIMIT) as i16;
    }
}

pub(super) struct History {
    quiet: Scores<{ 8 << 12 }>,
    sequel: Scores<{ ARRIVALS * ARRIVALS }>,
    noisy: Scores<{ ARRIVALS * Piece::NUM * 2 }>,
    /// How far searches have differed from the static score, in four kinds of like positions.
    correction: Scores<{ 4 * Color::NUM * STRUCTURES }>,
}

impl History {
    pub(super) fn new() -> Self {
        Self {
            quiet: Scores::new(),
            sequel: Scores::new(),
            noisy: Scores::new(),
            correction: Scores::new(),
        }
    }

    #[inline]
    pub(super) fn of_quiet(&self, context: &Context, play: Play) -> i32 {
        let [first, second, third] = context.sequel_indices(play).map(|i| self.sequel.get(i));
        self.quiet.get(context.quiet_index(play)) + first + second + third / 2
    }

    #[inline]
    pub(super) fn of_noisy(&self, context: &Context, play: Play) -> i32 {
        self.noisy.get(context.noisy_index(play))
    }

    pub(super) fn reward(&mut self, context: &Context, play: Play, bonus: i32) {
        if play.is_quiet() {
            self.reward_anywhere(context, play, bonus);
            self.reward_as_sequel(context, play, bonus);
        } else {
            self.noisy.nudge(context.noisy_index(play), bonus);
        }
    }

    /// Rewards a quiet move whatever came before it.
    pub(super) fn reward_anywhere(&mut self, context: &Context, play: Play, bonus: i32) {
        self.quiet.nudge(context.quiet_index(play), bonus);
    }

    pub(super) fn reward_as_sequel(&mut self, context: &Context, play: Play, bonus: i32) {
        for (index, earlier) in context
            .sequel_indices(play)
            .into_iter()
            .zip(context.earlier)
        {
            if earlier != Arrival::NONE {
                self.sequel.nudge(index, bonus);
            }
        }
    }

    /// The static score, faded as the fifty-move rule nears and mended by its past errors.
    #[inline]
    pub(super) fn corrected(&self, board: &Board, last_moves: [Arrival; 2], eval: Value) -> Value {
        if eval.abs() >= KNOWN_WIN || eval == 0 {
            return eval;
        }
        let errors = likenesses(board, last_moves).map(|index| self.correction.get(index));
        let faded = eval * (200 - Value::from(board.halfmove_clock())) / 200;
        (faded + errors.iter().sum::<i32>() / 128).clamp(1 - KNOWN_WIN, KNOWN_WIN - 1)
    }

    pub(super) fn learn_error(
        &mut self,
        board: &Board,
        last_moves: [Arrival; 2],
        error: Value,
        depth: i32,
    ) {
        let bonus = (error * depth).clamp(-LIMIT / 4, LIMIT / 4);
        for index in likenesses(board, last_moves) {
            self.correction.nudge(index, bonus);
        }
    }
}

/// Positions are alike in their pawns, in either side's pieces, or in the last two moves.
#[inline]
fn likenesses(board: &Board, last_moves: [Arrival; 2]) -> [usize; 4] {
    const MIX: u64 = 0x9e37_79b9_7f4a_7c15;
    let pawns = board.pieces(Piece::Pawn);
    let [white, black] = Color::ALL.map(|color| board.colors(color));
    let traits = [
        (white & pawns).0 ^ (black & pawns).0.wrapping_mul(MIX).swap_bytes(),
        (white - pawns).0,
        (black - pawns).0.swap_bytes(),
        (last_moves[0].index() * ARRIVALS + last_moves[1].index()) as u64,
    ];
    std::array::from_fn(|kind| {
        let mixed = (traits[kind] ^ traits[kind] >> 29).wrapping_mul(MIX);
        let slot = (mixed >> (u64::BITS - STRUCTURES.ilog2())) as usize;
        (kind * Color::NUM + board.side_to_move() as usize) * STRUCTURES + slot
    })
}
