//! Help in three steps.

use super::{Branch, Speech};
use crate::{Describe, t};
use rukh_coach::{Aim, Exposure, Gain, Hint, HintStep, Idea, Point, Reason};

/// The hint's present step.
impl Describe for Hint {
    fn describe(&self) -> String {
        let (reason, mut speech) = (&self.reason, Speech::default());
        let first = reason.line.first().map(|&(_, san)| san);
        // What is under attack comes before any quiet plan.
        let is_urgent = self.defends && reason.wins.is_none();
        match self.step {
            HintStep::Idea => idea(reason)
                .filter(|_| !is_urgent)
                .unwrap_or_else(|| match first {
                    Some(san) if san.captures => t!("hint.capture"),
                    _ if reason.wins.is_some() => t!("hint.material"),
                    _ if self.defends => t!("hint.defend"),
                    Some(san) if san.check.is_some() => t!("hint.check"),
                    _ => t!("hint.quiet"),
                }),
            HintStep::Piece => t!("hint.piece", man = speech.man(reason.side, self.man)),
            HintStep::Move => {
                speech = Speech::to(Some(reason.side));
                let moves = speech.quote(reason, Branch::Instead, 0..1);
                speech.say(t!("hint.move", moves = moves));
                if reason.point.is_some() || reason.wins.is_some() {
                    speech.tell(reason, Branch::Instead, 1, |moves| {
                        t!("coach.then", moves = moves)
                    });
                    speech.gain(reason);
                }
                speech.text
            }
        }
    }
}

/// What to look for, without the move.
pub(super) fn idea(reason: &Reason) -> Option<String> {
    if let Some(Gain::Mate(moves)) = reason.wins {
        return Some(t!("hint.mate", count = moves));
    }
    let (_, point) = reason.point.as_ref()?;
    Some(match point.idea() {
        _ if matches!(point, Point::Quiet(Aim::KeepsOut(..))) => t!("hint.prevent"),
        Idea::Fork => t!("hint.fork"),
        Idea::Pin => t!("hint.pin"),
        Idea::Skewer => t!("hint.skewer"),
        Idea::DiscoveredAttack => t!("hint.discovered"),
        Idea::DoubleCheck => t!("hint.double-check"),
        Idea::InBetweenMove => t!("hint.in-between"),
        Idea::RemovedDefender => t!("hint.defender-removed"),
        Idea::Deflection | Idea::Overloading => t!("hint.deflection"),
        Idea::Sacrifice => t!("hint.sacrifice"),
        Idea::TrappedPiece => t!("hint.trapped"),
        Idea::Promotion => t!("hint.promotion"),
        _ if matches!(
            point,
            Point::Takes {
                exposure: Exposure::Undefended,
                ..
            }
        ) =>
        {
            t!("hint.hanging")
        }
        _ if *point == Point::Quiet(Aim::Castles) => t!("hint.castle"),
        Idea::Threat | Idea::DoubleAttack | Idea::Tempo => t!("hint.threat"),
        Idea::MateThreat
        | Idea::BackRank
        | Idea::KingAttack
        | Idea::KingShelter
        | Idea::KingInCentre => t!("hint.attack"),
        Idea::Centre => t!("hint.centre"),
        Idea::Development | Idea::Activity => t!("hint.activity"),
        Idea::PassedPawn | Idea::PawnSquare | Idea::RookBehindPawn => t!("hint.passed-pawn"),
        Idea::Opposition | Idea::ActiveKing => t!("hint.king"),
        _ => return None,
    })
}
