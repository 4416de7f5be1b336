//! Every margin of the search, with the range in which it may be tuned.
//!
//! A build with the feature `tune` offers each as a UCI option; in any other they are constants.
//! Scores are `Value`s (half centipawns), exchanges hundredths of a pawn, and the reductions of late
//! moves and null moves 1,024ths of a ply.

use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

pub(crate) const IS_TUNING: bool = cfg!(feature = "tune");

#[derive(Clone, Copy)]
pub(crate) struct Param {
    pub(crate) name: &'static str,
    pub(crate) default: i32,
    pub(crate) min: i32,
    pub(crate) max: i32,
    index: usize,
}

/// How far each has been moved from its default, for the whole process.
static OFFSETS: [AtomicI32; ALL.len()] = [const { AtomicI32::new(0) }; ALL.len()];

impl Param {
    #[inline(always)]
    pub(super) fn get(self) -> i32 {
        match IS_TUNING {
            true => self.default + OFFSETS[self.index].load(Relaxed),
            false => self.default,
        }
    }

    pub(crate) fn set(self, value: i32) {
        OFFSETS[self.index].store(value - self.default, Relaxed);
    }
}

/// The total of those that apply.
#[inline(always)]
pub(super) fn sum<const N: usize>(terms: [(bool, Param); N]) -> i32 {
    terms
        .iter()
        .map(|(applies, term)| i32::from(*applies) * term.get())
        .sum()
}

macro_rules! params {
    ($($(#[$doc:meta])* $name:ident = $default:literal in $min:literal..=$max:literal;)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Index { $($name),* }
        $(
            $(#[$doc])*
            pub(super) const $name: Param = Param {
                name: stringify!($name),
                default: $default,
                min: $min,
                max: $max,
                index: Index::$name as usize,
            };
            const _: () = assert!($min <= $name.default && $name.default <= $max);
        )*
        pub(crate) const ALL: &[Param] = &[$($name),*];
    };
}

params! {
    ASPIRATION_DEPTH = 4 in 2..=8;
    /// Either side of the last iteration's value, plus that value over the divisor.
    ASPIRATION_WINDOW = 21 in 6..=50;
    ASPIRATION_DIVISOR = 25 in 8..=96;

    /// Nearer the horizon than this, a hash entry ends a node only with the result that was expected.
    SURPRISE_CUTOFF_DEPTH = 2 in 0..=7;

    /// With a window this far from level, no node is cut short, and no check of the winner is pruned.
    DECIDED = 1000 in 700..=2500;
    REVERSE_FUTILITY_DEPTH = 9 in 4..=14;
    REVERSE_FUTILITY_PER_PLY = 64 in 10..=140;
    /// Without it, a side that has accepted a sacrifice is taken to be safe however deep the search.
    REVERSE_FUTILITY_PER_SQUARED_PLY = 12 in 0..=24;
    REVERSE_FUTILITY_IMPROVING = 43 in 0..=180;
    /// If the last move lowered its own side's static score.
    REVERSE_FUTILITY_WORSENING = 12 in -20..=60;
    /// In 64ths of the correction, which is large where the network is unreliable.
    REVERSE_FUTILITY_DOUBT = 36 in 0..=128;
    /// The share of the surplus over beta that is returned, in sixteenths.
    REVERSE_FUTILITY_SURPLUS = 8 in 0..=16;
    RAZOR_MARGIN = 235 in 0..=600;
    RAZOR_PER_SQUARED_PLY = 191 in 30..=400;

    NULL_MOVE_DEPTH = 3 in 1..=6;
    /// The static score must beat beta by the margin, less so much for each ply.
    NULL_MOVE_MARGIN = 109 in -100..=400;
    NULL_MOVE_MARGIN_PER_PLY = 17 in 0..=40;
    NULL_MOVE_REDUCTION = 4212 in 2048..=7168;
    NULL_MOVE_REDUCTION_PER_PLY = 313 in 128..=512;
    /// One more if the score exceeds beta by this. More than one would hide mating threats.
    NULL_MOVE_SURPLUS = 206 in 50..=400;
    NULL_MOVE_VERIFICATION_DEPTH = 13 in 8..=18;

    PROBCUT_DEPTH = 5 in 3..=8;
    PROBCUT_MARGIN = 227 in 120..=450;
    PROBCUT_IMPROVING = 55 in 0..=110;
    PROBCUT_SEE_DIVISOR = 3 in 1..=6;
    /// A shallower hash entry that beats beta by this is taken at its word.
    PROBCUT_HASH_MARGIN = 484 in 200..=900;

    /// Internal iterative reduction.
    IIR_DEPTH = 5 in 2..=8;
    /// A change in the static score that makes the last move look better than its reduction.
    HINDSIGHT_MARGIN = 104 in 0..=300;
    HINDSIGHT_REDUCTION = 3 in 1..=5;

    /// How many moves are tried, in sixteenths: the base, and so many for each squared ply.
    LATE_MOVE_BASE = 30 in 8..=72;
    LATE_MOVE_PER_SQUARED_PLY = 9 in 2..=18;
    LATE_MOVE_IMPROVING_BASE = 53 in 16..=112;
    LATE_MOVE_IMPROVING_PER_SQUARED_PLY = 17 in 6..=32;
    FUTILITY_DEPTH = 9 in 4..=14;
    FUTILITY_MARGIN = 81 in 0..=300;
    FUTILITY_PER_PLY = 74 in 30..=250;
    /// For each 1,024 of the move's history.
    FUTILITY_HISTORY = 4 in 0..=24;
    /// A capture's gain counts for so many sixteenths.
    FUTILITY_GAIN = 34 in 12..=52;
    HISTORY_PRUNING_DEPTH = 5 in 2..=8;
    HISTORY_PRUNING_PER_PLY = 2528 in 500..=6000;
    /// What a move may lose by exchange, and still be searched.
    SEE_QUIET_PER_SQUARED_PLY = 21 in 2..=40;
    SEE_NOISY_PER_PLY = 97 in 20..=180;
    SEE_CHECK_PER_PLY = 88 in 10..=180;
    /// A capture that has often worked may lose more: its history over this.
    SEE_HISTORY_DIVISOR = 58 in 16..=128;

    SINGULAR_DEPTH = 6 in 4..=9;
    /// In sixteenths, for each ply of depth.
    SINGULAR_MARGIN = 18 in 6..=48;
    DOUBLE_EXTENSION_MARGIN = 17 in 0..=70;
    TRIPLE_EXTENSION_MARGIN = 89 in 20..=250;
    /// Nearer the horizon, a hash move counts as singular if the static score is this far below alpha.
    SHALLOW_SINGULAR_MARGIN = 101 in 0..=400;
    /// In plies, for a hash move that is not the only good one.
    NEGATIVE_EXTENSION = 2 in 1..=3;

    /// Late move reductions: the base, plus ln(depth) × ln(move number) over the divisor.
    LMR_BASE = 934 in -400..=2000;
    LMR_DIVISOR = 2358 in 1400..=4000;
    /// This much history is worth a ply.
    LMR_HISTORY_PER_PLY = 6190 in 2500..=12000;
    LMR_NOISY_HISTORY_PER_PLY = 5626 in 2000..=12000;
    /// These reduce less.
    LMR_NOISY = 1041 in -500..=2560;
    LMR_PV = 685 in -500..=2048;
    LMR_WAS_PV = 752 in -500..=2048;
    LMR_CHECK = 1293 in 0..=2560;
    LMR_DEEP_ENTRY = 201 in -700..=1500;
    /// For each point of the correction, up to `LMR_POINTS`.
    LMR_DOUBT = 4 in 0..=16;
    /// These reduce more. Unlike the base, the first has no part in pruning.
    LMR_CONSTANT = 388 in -1000..=1400;
    LMR_CUT_NODE = 1327 in 0..=3072;
    LMR_NOT_IMPROVING = 572 in -500..=2048;
    LMR_HASH_CAPTURE = 688 in -500..=2048;
    LMR_MANY_CUTOFFS = 629 in -500..=2048;
    LMR_ALPHA_RAISED = 411 in -700..=1800;
    /// For each point that the static score lacks to alpha, likewise. A surplus counts up to half as far.
    LMR_SHORTFALL = 1 in -2..=6;
    LMR_POINTS = 256 in 64..=512;
    /// A reduced move that beats alpha by this much is searched again a ply deeper.
    DEEPER_MARGIN = 57 in 0..=150;
    DEEPER_PER_PLY = 4 in 0..=12;
    /// One that beats it by less is searched a ply less deep.
    SHALLOWER_MARGIN = 9 in -5..=30;

    /// This far below alpha, an even trade cannot help.
    QUIESCENCE_FUTILITY = 152 in 20..=400;
    /// Further below, the exchange must win so many 64ths of what lacks.
    QUIESCENCE_SHORTFALL = 11 in 0..=36;
    /// After this many captures, only recaptures are tried.
    QUIESCENCE_CAPTURES = 2 in 1..=4;

    HISTORY_BONUS_PER_PLY = 197 in 50..=400;
    HISTORY_BONUS_OFFSET = 59 in -100..=160;
    HISTORY_BONUS_MAX = 1381 in 600..=3000;
    HISTORY_MALUS_PER_PLY = 183 in 50..=500;
    HISTORY_MALUS_OFFSET = 84 in -100..=160;
    HISTORY_MALUS_MAX = 1243 in 500..=3000;
    /// Each table's share of a bonus, in sixteenths.
    MAIN_HISTORY_SHARE = 19 in 4..=32;
    NOISY_HISTORY_SHARE = 18 in 4..=40;
    REPLY_HISTORY_SHARE = 15 in 4..=40;
    FOLLOW_UP_HISTORY_SHARE = 17 in 4..=40;
    PLAN_HISTORY_SHARE = 18 in 0..=36;
    /// The share of a bonus for the move before a node that fails low: if that is a surprise, if the
    /// move came late, and if the value is well below the static score.
    CAUSE_SURPRISE_SHARE = 15 in 0..=36;
    CAUSE_LATE_SHARE = 7 in -8..=28;
    CAUSE_DROP_SHARE = 7 in -8..=28;
    CAUSE_LATE_MOVES = 6 in 2..=12;
    CAUSE_DROP = 100 in 0..=300;
    /// The share of a malus for a first move that is refuted, and of either after a second search.
    REFUTED_SHARE = 7 in 0..=24;
    RESEARCH_SHARE = 9 in 0..=28;
    /// What is left of the quiet moves' history when a search begins, in sixteenths.
    HISTORY_KEPT = 13 in 4..=16;
    /// The bonus for a quiet move, from the change in the static score that it makes.
    EVAL_HISTORY_SLOPE = 5 in 0..=12;
    EVAL_HISTORY_OFFSET = 160 in -100..=500;
    EVAL_HISTORY_MAX_MALUS = 398 in 50..=1200;
    EVAL_HISTORY_MAX_BONUS = 490 in 50..=1200;
    /// What each kind of correction counts for, in 4,096ths.
    PAWN_CORRECTION = 23 in 0..=80;
    PIECE_CORRECTION = 32 in 0..=80;
    MOVE_CORRECTION = 30 in 0..=80;
    /// How fast corrections are learnt, in sixteenths.
    CORRECTION_RATE = 17 in 4..=40;
    /// The static score would fade to nothing after this many plies without a capture or pawn move.
    FIFTY_MOVE_FADE = 200 in 110..=300;

    /// Move ordering, in history points: for a safe check, for the last quiet move that failed high at
    /// this ply, and for leaving a cheaper piece's attack.
    CHECK_BONUS = 5564 in 0..=14000;
    KILLER_BONUS = 4011 in 0..=12000;
    MINOR_ESCAPE_BONUS = 3900 in 0..=12000;
    ROOK_ESCAPE_BONUS = 7198 in 0..=14000;
    QUEEN_ESCAPE_BONUS = 8160 in 0..=18000;
    /// For each hundredth of a pawn that is taken, against a quarter of the capture's history.
    VICTIM_BONUS = 8 in 1..=14;

    /// With no control ahead, time is spent as if this many moves were always left.
    TIME_MOVES_TO_GO = 22 in 12..=40;
    TIME_INCREMENT_PERCENT = 50 in 25..=100;
    /// The hard limit, as a percentage of a move's share.
    TIME_MAX_PERCENT = 400 in 200..=700;
}
