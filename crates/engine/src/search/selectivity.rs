//! Which nodes and moves get less search, or none, and which get more.
//!
//! Margins are `Value`s (half centipawns), except those for exchanges (hundredths of a pawn).

use super::{
    Watcher,
    history::Context,
    node::Node,
    picker::{Picker, checking_squares},
    searcher::Searcher,
    table::Bound,
};
use crate::{
    exchange::{self, Threats, worth},
    moves::{Packed, Play},
    score::{KNOWN_WIN, UNKNOWN, Value, is_mate},
};
use cozy_chess::{Board, Piece};

const STATIC_CUTOFF_DEPTH: i32 = 9;
const STATIC_CUTOFF_PER_PLY: Value = 65;
/// Without it, a side that has accepted a sacrifice is taken to be safe however deep the search.
const STATIC_CUTOFF_PER_SQUARED_PLY: Value = 12;
const RAZOR_MARGIN: Value = 250;
const RAZOR_PER_SQUARED_PLY: Value = 200;
/// A pass is searched one ply less if the score exceeds beta by this. More would hide mating threats.
const PASS_SURPLUS: Value = 180;
const PASS_VERIFIED_DEPTH: i32 = 13;
const PROBABLE_CUTOFF_DEPTH: i32 = 5;
const PROBABLE_CUTOFF_MARGIN: Value = 220;

const FUTILITY_DEPTH: i32 = 9;
const FUTILITY_MARGIN: Value = 110;
const FUTILITY_PER_PLY: Value = 100;
const BAD_HISTORY_PER_PLY: i32 = -2500;
const QUIET_LOSS_PER_SQUARED_PLY: i32 = -14;
const NOISY_LOSS_PER_PLY: i32 = -85;

const SINGULAR_DEPTH: i32 = 6;
const DOUBLY_SINGULAR: Value = 14;
const TRIPLY_SINGULAR: Value = 90;

/// Reductions are summed in fractions of a ply, of which this many make one.
const PLY: i32 = 1024;
/// This much history is worth a ply.
const HISTORY_PER_PLY: i32 = 6000;
/// A change in the static score that makes the last move look better or worse than its reduction.
const HINDSIGHT_MARGIN: Value = 90;

/// `PLY` times the natural logarithm of each depth or move number.
pub(super) struct Reductions([i32; 64]);

impl Reductions {
    /// Summed as areas under 1/x, since floating-point logarithms differ between machines.
    pub(super) fn new() -> Self {
        let mut logarithms = [0; 64];
        for n in 2..logarithms.len() {
            logarithms[n] = logarithms[n - 1] + 2 * PLY / (2 * n as i32 - 1);
        }
        Self(logarithms)
    }

    fn base(&self, depth: i32, number: usize) -> i32 {
        PLY * 4 / 5 + self.0[(depth as usize).min(63)] * self.0[number.min(63)] / (PLY * 12 / 5)
    }
}

/// A move, with what the rules below ask about it.
pub(super) struct Candidate {
    pub(super) play: Play,
    /// Its place in the order, from 1.
    pub(super) number: usize,
    history: i32,
    /// In fractions of a ply, from the depth, the move's place and its history alone.
    reduction: i32,
}

pub(super) enum Singularity {
    /// By this many plies, which may be none or fewer.
    Extend(i32),
    /// Another move fails high too, so the node surely does.
    ManyCutoffs(Value),
}

impl<W: Watcher> Searcher<'_, W> {
    pub(super) fn is_improving(&self, ply: usize) -> bool {
        let eval = self.frames[ply].eval;
        let earlier = [2, 4].map(|plies| self.frame_before(ply, plies).map_or(UNKNOWN, |f| f.eval));
        let earlier = earlier.into_iter().find(|&earlier| earlier != UNKNOWN);
        eval != UNKNOWN && earlier.is_none_or(|earlier| eval > earlier)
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
        i32::from(parent.reduction >= 3 && our_gain < 0)
            - i32::from(parent.reduction >= 1 && node.depth >= 2 && our_gain > HINDSIGHT_MARGIN)
    }

    /// A value for a node off the principal variation whose result is all but certain.
    #[inline(always)]
    pub(super) fn prune_node(&mut self, node: &Node) -> Option<Value> {
        let &Node {
            board,
            ply,
            depth,
            alpha,
            beta,
            entry,
            ..
        } = node;
        if is_mate(beta) {
            return None;
        }
        let estimate = if entry.settles(node.eval) {
            entry.value
        } else {
            node.eval
        };

        // Reverse futility: so far ahead that the few plies left will not bring it back.
        let margin = STATIC_CUTOFF_PER_PLY * (depth - i32::from(node.improving))
            + STATIC_CUTOFF_PER_SQUARED_PLY * depth * depth
            + 10;
        if !node.was_pv
            && depth <= STATIC_CUTOFF_DEPTH
            && estimate - margin >= beta
            && !is_mate(estimate)
        {
            return Some((estimate + beta) / 2);
        }
        // Razoring: so far behind that only a capture could help. Won endings need their mates.
        if estimate + RAZOR_MARGIN + RAZOR_PER_SQUARED_PLY * depth * depth < alpha
            && alpha < KNOWN_WIN
        {
            return Some(self.quiesce::<false>(board, ply, alpha, beta));
        }
        if node.expects_cutoff
            && estimate >= beta
            && let Some(value) = self.try_passing(node, estimate)
        {
            return Some(value);
        }
        if depth >= PROBABLE_CUTOFF_DEPTH {
            return self.try_winning_captures(node);
        }
        None
    }

    /// Null move: if passing still fails high, some move will. That is false in zugzwang, so it is
    /// not tried with pawns alone, and a deep result is checked by a search without passes.
    #[inline(always)]
    fn try_passing(&mut self, node: &Node, estimate: Value) -> Option<Value> {
        let &Node {
            board,
            ply,
            depth,
            beta,
            ..
        } = node;
        let just_passed = self.frames[ply].after_pass == ply;
        if depth < 3
            || just_passed
            || ply < self.first_ply_to_pass
            || !has_pieces(board)
            || beta >= KNOWN_WIN
        {
            return None;
        }
        let reduced = depth - 4 - depth / 3 - i32::from(estimate - beta >= PASS_SURPLUS);
        let passed = board.null_move()?;
        self.note(board, ply, None);
        let value = -self.search::<false>(&passed, ply + 1, reduced, -beta, 1 - beta, false);
        if value < beta {
            return None;
        }
        if depth >= PASS_VERIFIED_DEPTH && self.first_ply_to_pass == 0 {
            self.first_ply_to_pass = ply + 1 + reduced.max(0) as usize * 3 / 4;
            let verified = self.search::<false>(board, ply, reduced, beta - 1, beta, false);
            self.first_ply_to_pass = 0;
            if verified < beta {
                return None;
            }
        }
        Some(if is_mate(value) { beta } else { value })
    }

    /// ProbCut: a capture that beats beta by far in a shallow search will beat it in a full one.
    #[inline(never)]
    fn try_winning_captures(&mut self, node: &Node) -> Option<Value> {
        let &Node {
            board,
            ply,
            depth,
            entry,
            ..
        } = node;
        let goal = node.beta + PROBABLE_CUTOFF_MARGIN - 50 * Value::from(node.improving);
        if entry.value < goal || is_mate(goal) {
            return None;
        }
        let threats = Threats::new(board);
        let context = self.context(board, ply, threats.all);
        let mut picker = Picker::new(Packed::NONE, false);
        while let Some(play) = picker.next(board, &self.engine.history, &context, &threats) {
            if !exchange::wins(board, play, ((goal - node.eval) / 3).max(0)) {
                continue;
            }
            let next = self.make(board, ply, play);
            if -self.quiesce::<false>(&next, ply + 1, -goal, 1 - goal) < goal {
                continue;
            }
            let value = -self.search::<false>(
                &next,
                ply + 1,
                depth - 4,
                -goal,
                1 - goal,
                !node.expects_cutoff,
            );
            if value >= goal && !self.stopped {
                self.store(node, Some(play), value, Bound::AtLeast, depth - 3);
                return Some(if is_mate(value) {
                    value
                } else {
                    value - (goal - node.beta)
                });
            }
        }
        None
    }

    #[inline]
    pub(super) fn candidate(
        &self,
        node: &Node,
        context: &Context,
        play: Play,
        number: usize,
    ) -> Candidate {
        let (history, allowance) = if play.is_quiet() {
            (self.engine.history.of_quiet(context, play), 0)
        } else {
            (self.engine.history.of_noisy(context, play), PLY)
        };
        let base = self.reductions.base(node.depth, number);
        Candidate {
            play,
            number,
            history,
            reduction: base - allowance - history * PLY / HISTORY_PER_PLY,
        }
    }

    /// Whether a move is too unpromising to search at all. It may also end the quiet moves.
    pub(super) fn prunes_move(
        &self,
        node: &Node,
        candidate: &Candidate,
        alpha: Value,
        picker: &mut Picker,
    ) -> bool {
        let (board, depth, play) = (node.board, node.depth, candidate.play);
        // With pawns alone, or against a bare king, the best move is often the dullest.
        if !has_pieces(board) || (KNOWN_WIN..UNKNOWN).contains(&node.eval) {
            return false;
        }
        // Late moves: with good ordering, a quiet move this far down hardly ever matters.
        if candidate.number as i32 >= (3 + depth * depth) / (2 - i32::from(node.improving)) {
            picker.skip_quiets();
        }
        let likely_depth = (depth - 1 - candidate.reduction / PLY).max(0);
        let reach = node.eval + FUTILITY_MARGIN + FUTILITY_PER_PLY * likely_depth;
        let falls_short =
            |gain| !node.in_check() && likely_depth <= FUTILITY_DEPTH && reach + gain <= alpha;
        let checks = || checking_squares(board)[play.piece as usize].has(play.mv.to());

        if !play.is_quiet() {
            let gain = play.victim.map_or(0, worth) + play.mv.promotion().map_or(0, worth);
            let is_futile = picker.is_at_losing_moves() && falls_short(2 * gain) && !checks();
            return is_futile
                || !exchange::wins(
                    board,
                    play,
                    NOISY_LOSS_PER_PLY * depth - candidate.history / 64,
                );
        }
        // Futility: no quiet move gains enough in the plies left.
        if falls_short(0) && !checks() {
            picker.skip_quiets();
            return true;
        }
        if depth <= 5 && candidate.history < BAD_HISTORY_PER_PLY * depth {
            return true;
        }
        let bearable = match checks() {
            true => NOISY_LOSS_PER_PLY * depth,
            false => QUIET_LOSS_PER_SQUARED_PLY * likely_depth * likely_depth,
        };
        !play.is_castling(board) && !exchange::wins(board, play, bearable)
    }

    /// Singular extension: if every other move falls well short of the hash move's value, all hangs
    /// on that move, and it is searched deeper.
    #[inline(always)]
    pub(super) fn singularity<const PV: bool>(&mut self, node: &Node, play: Play) -> Singularity {
        let &Node {
            board,
            ply,
            depth,
            beta,
            entry,
            ..
        } = node;
        let is_worth_asking = play.mv == entry.mv
            && depth >= SINGULAR_DEPTH
            && entry.depth >= depth - 3
            && entry.is_lower_bound()
            && !is_mate(entry.value)
            && (1..2 * self.root.depth).contains(&(ply as i32));
        if !is_worth_asking {
            return Singularity::Extend(0);
        }
        let bar = entry.value - depth * (1 + i32::from(node.was_pv && !PV));
        self.frames[ply].excluded = play.mv;
        let others = self.search::<false>(
            board,
            ply,
            (depth - 1) / 2,
            bar - 1,
            bar,
            node.expects_cutoff,
        );
        self.frames[ply].excluded = Packed::NONE;

        if others < bar {
            let doubly = !PV && others < bar - DOUBLY_SINGULAR;
            let triply = doubly && play.is_quiet() && others < bar - TRIPLY_SINGULAR;
            Singularity::Extend(1 + i32::from(doubly) + i32::from(triply))
        } else if !PV && others >= beta && !is_mate(others) {
            Singularity::ManyCutoffs(others)
        } else if entry.value >= beta || node.expects_cutoff {
            Singularity::Extend(-2)
        } else {
            Singularity::Extend(0)
        }
    }

    /// Late move reduction, in plies.
    pub(super) fn reduction<const PV: bool>(
        &self,
        node: &Node,
        candidate: &Candidate,
        next: &Board,
    ) -> i32 {
        if node.depth < 2 || candidate.number <= 1 + usize::from(node.ply == 0) {
            return 0;
        }
        let hash_move_captures = node.entry.mv != Packed::NONE
            && node
                .board
                .colors(next.side_to_move())
                .has(node.entry.mv.to());
        let adjustments = [
            (PV, -PLY / 2),
            (node.was_pv, -PLY * 3 / 4),
            (!next.checkers().is_empty(), -PLY * 3 / 2),
            (node.expects_cutoff, PLY * 3 / 2),
            (!node.improving, PLY / 2),
            (hash_move_captures, PLY * 3 / 4),
            // The replies to this node's other moves have mostly refuted them.
            (self.frames[node.ply + 1].cutoffs > 2, PLY * 3 / 4),
        ];
        let adjustment: i32 = adjustments
            .map(|(applies, by)| i32::from(applies) * by)
            .iter()
            .sum();
        (candidate.reduction + adjustment) / PLY
    }

    /// The extra depth for a reduced move that beat alpha by `surplus`.
    pub(super) fn second_look(surplus: Value, depth: i32) -> i32 {
        i32::from(surplus > 50 + 4 * depth)
    }
}

/// Whether the side to move has more than its king and pawns.
fn has_pieces(board: &Board) -> bool {
    let ours = board.colors(board.side_to_move());
    !ours.is_subset(board.pieces(Piece::Pawn) | board.pieces(Piece::King))
}
