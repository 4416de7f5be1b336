//! What a move does, in a form that can be put into words and drawn.

use crate::{
    Idea,
    quiet::Aim,
    sight::Man,
    tactics::{MatePattern, Tactic},
};
use rukh_game::{Piece, Square};

/// Men are named where they stand as it happens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Point {
    Tactic(Tactic),
    /// A capture that needs no trick.
    Takes {
        man: Man,
        exposure: Exposure,
    },
    TakesBack,
    ThreatensMate {
        square: Square,
        on_back_rank: bool,
    },
    /// Two men can be won next move, by different attackers or the same.
    DoubleAttack {
        first: Man,
        second: Man,
    },
    /// The guard is attacked and leaves, and its ward falls.
    Chases {
        guard: Man,
        ward: Man,
    },
    /// It threatens to win this man.
    Attacks {
        man: Man,
    },
    /// The line goes on to give check after check.
    Checks,
    Draws(Draw),
    Quiet(Aim),
}

/// Why a man can simply be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exposure {
    Undefended,
    ToLesser(Piece),
    Outnumbered,
    /// It has a defender, which the engine does not dare to use.
    Tactically,
}

/// The rule by which a game is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draw {
    Stalemate,
    Repetition,
    PerpetualCheck,
    FiftyMoves,
    InsufficientMaterial,
}

impl Draw {
    pub(crate) fn idea(self) -> Idea {
        match self {
            Self::Stalemate => Idea::Stalemate,
            Self::Repetition => Idea::Repetition,
            Self::PerpetualCheck => Idea::PerpetualCheck,
            Self::FiftyMoves => Idea::FiftyMoves,
            Self::InsufficientMaterial => Idea::InsufficientMaterial,
        }
    }
}

impl Point {
    pub fn idea(&self) -> Idea {
        match self {
            Self::Tactic(tactic) => idea_of(tactic),
            Self::Takes { .. } => Idea::HangingPiece,
            Self::TakesBack => Idea::Recapture,
            Self::ThreatensMate {
                on_back_rank: true, ..
            } => Idea::BackRank,
            Self::ThreatensMate { .. } => Idea::MateThreat,
            Self::DoubleAttack { .. } => Idea::DoubleAttack,
            Self::Chases { .. } => Idea::RemovedDefender,
            Self::Attacks { .. } => Idea::Threat,
            Self::Checks => Idea::KingAttack,
            Self::Draws(rule) => rule.idea(),
            Self::Quiet(aim) => aim.idea(),
        }
    }

    /// From and to; a square alone is ringed.
    pub(super) fn arrows(&self) -> Vec<(Square, Square)> {
        let ring = |man: Man| (man.square, man.square);
        match *self {
            Self::Tactic(ref tactic) => arrows_of(tactic),
            Self::Takes { man, .. }
            | Self::Attacks { man }
            | Self::Quiet(Aim::GainsTime(man) | Aim::HuntsBishop(man)) => {
                vec![ring(man)]
            }
            Self::ThreatensMate { square, .. } | Self::Quiet(Aim::KeepsOut(_, square)) => {
                vec![(square, square)]
            }
            Self::DoubleAttack { first, second } => vec![ring(first), ring(second)],
            Self::Chases { guard, ward } => vec![(guard.square, ward.square)],
            Self::Quiet(Aim::Pins { pinned, behind } | Aim::PilesOn { pinned, behind }) => {
                vec![ring(pinned), ring(behind)]
            }
            Self::TakesBack | Self::Checks | Self::Draws(_) | Self::Quiet(_) => Vec::new(),
        }
    }
}

fn idea_of(tactic: &Tactic) -> Idea {
    match tactic {
        Tactic::Fork { .. } => Idea::Fork,
        Tactic::Pin { .. } => Idea::Pin,
        Tactic::Skewer { .. } => Idea::Skewer,
        Tactic::Discovered { .. } => Idea::DiscoveredAttack,
        Tactic::DoubleCheck { .. } => Idea::DoubleCheck,
        Tactic::InBetween { .. } => Idea::InBetweenMove,
        Tactic::DefenderRemoved { .. } => Idea::RemovedDefender,
        Tactic::Deflection {
            overloaded: true, ..
        } => Idea::Overloading,
        Tactic::Deflection { .. } => Idea::Deflection,
        Tactic::Sacrifice { .. } => Idea::Sacrifice,
        Tactic::Hanging { .. } => Idea::HangingPiece,
        Tactic::Trapped { .. } => Idea::TrappedPiece,
        Tactic::Promotion { .. } => Idea::Promotion,
        Tactic::Mate {
            pattern: Some(MatePattern::BackRank),
            ..
        } => Idea::BackRank,
        Tactic::Mate { .. } => Idea::Mate,
    }
}

fn arrows_of(tactic: &Tactic) -> Vec<(Square, Square)> {
    match *tactic {
        Tactic::Fork { by, ref targets } => {
            targets.iter().map(|man| (by.square, man.square)).collect()
        }
        Tactic::Pin {
            by,
            pinned: front,
            behind,
            ..
        }
        | Tactic::Skewer { by, front, behind } => {
            vec![(by.square, behind.square), (front.square, front.square)]
        }
        Tactic::Discovered { by, target } => vec![(by.square, target.square)],
        Tactic::DoubleCheck { by, king } => by.map(|man| (man.square, king.square)).into(),
        Tactic::DefenderRemoved { guard, ward } | Tactic::Deflection { guard, ward, .. } => {
            vec![(guard.square, ward)]
        }
        Tactic::InBetween { target: man }
        | Tactic::Sacrifice { man }
        | Tactic::Hanging { man }
        | Tactic::Trapped { man }
        | Tactic::Mate { king: man, .. } => vec![(man.square, man.square)],
        Tactic::Promotion { .. } => Vec::new(),
    }
}
