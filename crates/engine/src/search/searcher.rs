//! The state of one search, and the bookkeeping that every kind of node shares.

use super::{
    Limits, Pv, Watcher,
    history::{CONTINUATION_PLIES, Context, History, PieceTo},
    reductions::Reductions,
    table::{Bound, Entry, Table},
    threads::{Job, ThreadData},
};
use crate::{
    endgame::{self, BasicMates},
    moves::{LegalMove, PackedMove, has_legal_move},
    nnue::Evaluator,
    score::{MAX_PLY, UNKNOWN, Value, is_mate, plies_to_mate},
};
use arrayvec::ArrayVec;
use cozy_chess::{BitBoard, Board, Color, Move};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const NODES_BETWEEN_POLLS: u64 = 1024;

/// What a node leaves for its neighbours on the line to read.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// The corrected static score; `UNKNOWN` in check.
    pub(super) eval: Value,
    /// The move being searched, and its circumstances. A null move has none.
    pub(super) mv: Option<LegalMove>,
    pub(super) piece_to: PieceTo,
    pub(super) context: Context,
    /// How many moves have been tried here.
    pub(super) tried: usize,
    /// By how many plies the move being searched is reduced.
    pub(super) reduction: i32,
    /// The move left out, while the search asks whether any other is nearly as good.
    pub(super) excluded: PackedMove,
    /// How often the nodes at this ply have failed high, since their grandparent began.
    pub(super) cutoffs: u32,
    /// The last quiet move that failed high at this ply, since the parent began.
    pub(super) killer: PackedMove,
    /// The first ply on the line after its latest null move, or 0.
    pub(super) after_null_move: usize,
}

#[derive(Default)]
pub(super) struct Root {
    pub(super) depth: i32,
    /// The moves that the line being sought may begin with, and the one to try first.
    pub(super) moves: Vec<Move>,
    pub(super) first: Option<Move>,
    pub(super) best: Option<Pv>,
    pub(super) nodes_by_move: Vec<(Move, u64)>,
}

pub(super) struct Searcher<'a, W> {
    pub(super) table: &'a Table,
    pub(super) basic_mates: &'a BasicMates,
    pub(super) history: &'a mut History,
    evaluator: &'a mut Evaluator,
    pub(super) watcher: &'a mut W,
    pub(super) root: Root,
    pub(super) frames: [Frame; MAX_PLY + 3],
    /// The best line found from each ply.
    pub(super) pvs: Vec<ArrayVec<PackedMove, MAX_PLY>>,
    pub(super) reductions: Reductions,
    /// Nearer the root than this ply, no null move is tried: one is being verified.
    pub(super) null_move_min_ply: usize,
    pub(super) nodes: u64,
    pub(super) seldepth: usize,
    pub(super) stopped: bool,
    /// The keys of the game's positions, then from `root_index` those of the line.
    keys: Vec<u64>,
    root_index: usize,
    /// The nodes of all threads, and how many of this one's are among them.
    all_nodes: &'a AtomicU64,
    counted_nodes: u64,
    next_poll: u64,
    max_nodes: u64,
    deadline: u64,
}

impl<'a, W: Watcher> Searcher<'a, W> {
    pub(super) fn new(
        job: &'a Job,
        data: &'a mut ThreadData,
        limits: &Limits,
        watcher: &'a mut W,
    ) -> Self {
        let position = job.position;
        data.evaluator.set_root(&position.board);
        data.history.fade();
        let frame = Frame {
            eval: UNKNOWN,
            mv: None,
            piece_to: PieceTo::NONE,
            context: Context {
                side: Color::White,
                attacked: BitBoard::EMPTY,
                earlier: [PieceTo::NONE; CONTINUATION_PLIES.len()],
                killer: PackedMove::NONE,
            },
            tried: 0,
            reduction: 0,
            excluded: PackedMove::NONE,
            cutoffs: 0,
            killer: PackedMove::NONE,
            after_null_move: 0,
        };
        Self {
            table: job.table,
            basic_mates: job.basic_mates,
            history: &mut data.history,
            evaluator: &mut data.evaluator,
            all_nodes: &job.nodes,
            counted_nodes: 0,
            watcher,
            root: Root::default(),
            frames: [frame; MAX_PLY + 3],
            pvs: vec![ArrayVec::new(); MAX_PLY + 2],
            reductions: Reductions::new(),
            null_move_min_ply: 0,
            nodes: 0,
            seldepth: 0,
            stopped: false,
            keys: [&position.earlier[..], &[0; MAX_PLY + 1]].concat(),
            root_index: position.earlier.len(),
            next_poll: 0,
            max_nodes: limits.nodes.unwrap_or(u64::MAX),
            deadline: limits.deadline().unwrap_or(u64::MAX),
        }
    }

    /// The first iteration always ends, so that there is a move to play.
    #[inline]
    pub(super) fn should_stop(&mut self) -> bool {
        self.stopped || (self.nodes >= self.next_poll && self.root.depth > 1 && self.poll())
    }

    #[inline(never)]
    pub(super) fn poll(&mut self) -> bool {
        let nodes_left = self.max_nodes.saturating_sub(self.count_nodes());
        self.next_poll = self.nodes + nodes_left.min(NODES_BETWEEN_POLLS);
        self.stopped = self.stopped
            || nodes_left == 0
            || self.watcher.should_stop()
            || self.watcher.elapsed() >= self.deadline;
        self.stopped
    }

    /// Adds this thread's new nodes to those of all threads, and returns the sum.
    pub(super) fn count_nodes(&mut self) -> u64 {
        let new = self.nodes - std::mem::replace(&mut self.counted_nodes, self.nodes);
        self.all_nodes.fetch_add(new, Relaxed) + new
    }

    pub(super) fn percent_spent_on(&self, mv: Move) -> u64 {
        let spent = self.root.nodes_by_move.iter().filter(|spent| spent.0 == mv);
        100 * spent.map(|spent| spent.1).sum::<u64>() / self.nodes.max(1)
    }

    /// Notes the position on the line, and says whether the laws make it a draw.
    ///
    /// One repetition within the search is enough, since whatever was best once is best again.
    /// A position from the game itself must come a third time.
    #[inline]
    pub(super) fn is_drawn(&mut self, board: &Board, key: u64, ply: usize) -> bool {
        let here = self.root_index + ply;
        self.keys[here] = key;
        let clock = usize::from(board.halfmove_clock());
        if clock >= 100 {
            return board.checkers().is_empty() || has_legal_move(board);
        }
        let reach = match self.frames[ply].after_null_move {
            0 => clock.min(here),
            first => clock.min(ply - first),
        };
        let (mut back, mut seen) = (4, false);
        while back <= reach {
            if self.keys[here - back] == key {
                if seen || back < ply {
                    return true;
                }
                seen = true;
            }
            back += 2;
        }
        endgame::is_dead(board)
    }

    /// A draw is scored a hair either side of zero, which keeps the search from settling on the
    /// first repetition that it finds.
    pub(super) fn draw_value(&self) -> Value {
        (self.nodes & 2) as Value - 1
    }

    /// The table's entry, less its move if that is another position's and illegal here.
    #[inline]
    pub(super) fn probe(&self, board: &Board, key: u64, ply: usize) -> Entry {
        let mut entry = self.table.probe(key, ply);
        // The fifty-move rule may come before a mate that was found with another clock.
        if is_mate(entry.value)
            && Value::from(board.halfmove_clock()) + plies_to_mate(entry.value) > 100 + ply as Value
        {
            entry.bound = Bound::None;
        }
        if entry.mv == PackedMove::NONE || board.is_legal(entry.mv.unpack()) {
            entry
        } else {
            Entry::MISSING
        }
    }

    /// The network's score, and that score corrected. Both are `UNKNOWN` in check.
    #[inline]
    pub(super) fn evaluate(&mut self, board: &Board, ply: usize, entry: &Entry) -> (Value, Value) {
        if !board.checkers().is_empty() {
            return (UNKNOWN, UNKNOWN);
        }
        let raw = match entry.eval {
            UNKNOWN => self.evaluator.evaluate(board, ply),
            stored => stored,
        };
        (
            raw,
            self.history.corrected(board, self.last_moves(ply), raw),
        )
    }

    #[inline]
    pub(super) fn frame_before(&self, ply: usize, plies: usize) -> Option<&Frame> {
        self.frames.get(ply.wrapping_sub(plies))
    }

    #[inline]
    fn piece_to_before(&self, ply: usize, plies: usize) -> PieceTo {
        self.frame_before(ply, plies)
            .map_or(PieceTo::NONE, |frame| frame.piece_to)
    }

    #[inline]
    pub(super) fn last_moves(&self, ply: usize) -> [PieceTo; 2] {
        [1, 2].map(|plies| self.piece_to_before(ply, plies))
    }

    #[inline]
    pub(super) fn context(&self, board: &Board, ply: usize, attacked: BitBoard) -> Context {
        Context {
            side: board.side_to_move(),
            attacked,
            earlier: CONTINUATION_PLIES.map(|plies| self.piece_to_before(ply, plies)),
            killer: self.frames[ply].killer,
        }
    }

    /// The position after `mv`, with all made ready to search it at the next ply.
    #[inline(always)]
    pub(super) fn make(&mut self, board: &Board, ply: usize, mv: LegalMove) -> Board {
        // The copy is the caller's own, or it would be copied once more.
        let mut next = board.clone();
        self.play(&mut next, ply, mv);
        next
    }

    #[inline(never)]
    fn play(&mut self, board: &mut Board, ply: usize, mv: LegalMove) {
        self.note(board, ply, Some(mv));
        board.play_unchecked(mv.packed.unpack());
        self.table.prefetch(board.hash_without_ep());
    }

    /// Notes the move, or the null move, that leads to the next ply.
    #[inline]
    pub(super) fn note(&mut self, board: &Board, ply: usize, mv: Option<LegalMove>) {
        self.nodes += 1;
        self.evaluator.note(board, ply, mv);
        let frame = &mut self.frames[ply];
        frame.mv = mv;
        frame.piece_to = mv.map_or(PieceTo::NONE, |mv| PieceTo::new(board.side_to_move(), mv));
        self.frames[ply + 1].after_null_move = if mv.is_some() {
            frame.after_null_move
        } else {
            ply + 1
        };
    }

    /// Makes `mv`, then the best line after it, the best line from `ply`.
    pub(super) fn update_pv(&mut self, ply: usize, mv: PackedMove) {
        let (here, after) = self.pvs.split_at_mut(ply + 1);
        here[ply].clear();
        here[ply].push(mv);
        here[ply].extend(after[0].iter().copied());
    }
}
