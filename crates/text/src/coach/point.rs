//! What a move does, said straight after the move is quoted.

use super::{Branch, Speech, speech::QUOTED_PLIES};
use crate::{Describe, t};
use rukh_coach::{Aim, Draw, Exposure, Gain, MatePattern, PinEffect, Point, Reason, Tactic};
use rukh_game::Piece;

/// A longer mate may not be the shortest, so it is not counted aloud.
const COUNTED_MATE: u32 = 3;

impl Describe for Draw {
    fn describe(&self) -> String {
        match self {
            Self::Stalemate => t!("coach.stalemate"),
            Self::Repetition => t!("coach.repetition"),
            Self::PerpetualCheck => t!("coach.perpetual-check"),
            Self::FiftyMoves => t!("coach.fifty-moves"),
            Self::InsufficientMaterial => t!("coach.insufficient-material"),
        }
    }
}

/// How many of a line's moves lead up to what is said of it.
pub(super) fn lead_up(reason: &Reason) -> usize {
    let plies = match (&reason.point, &reason.wins) {
        (Some((at, Point::Tactic(Tactic::Promotion { .. }))), _) if *at >= QUOTED_PLIES => 1,
        (_, Some(Gain::Mate(_))) | (Some((0, Point::Checks | Point::Draws(_))), _) => QUOTED_PLIES,
        (
            Some((
                at,
                Point::Quiet(
                    Aim::Doubles(_)
                    | Aim::Isolates(_)
                    | Aim::OpensKing
                    | Aim::StopsCastling
                    | Aim::DisplacesKing
                    | Aim::Simplifies(_)
                    | Aim::EndsAttack
                    | Aim::WinsBishopPair,
                ),
            )),
            _,
        ) => at + 2,
        (Some((at, Point::Quiet(Aim::ReachesPawnEnding(plies)))), _) => at + plies,
        (Some((at, _)), _) => at + 1,
        (None, _) => QUOTED_PLIES,
    };
    plies.min(reason.line.len())
}

impl Speech {
    /// Quotes a line from the index `from` up to its point, beginning with `lead`, and makes the point.
    pub(super) fn tell(
        &mut self,
        reason: &Reason,
        branch: Branch,
        from: usize,
        lead: impl FnOnce(String) -> String,
    ) {
        let plies = lead_up(reason);
        let first = plies.min(from + QUOTED_PLIES);
        if from < first {
            let moves = self.quote(reason, branch, from..first);
            self.say(lead(moves));
        }
        if first < plies {
            let moves = self.quote(reason, branch, first..plies);
            self.say(t!("coach.then", moves = moves));
        }
        let point = reason
            .point
            .as_ref()
            .map(|(at, point)| self.point(reason, *at, point));
        let point = point.unwrap_or_default();
        match reason.wins {
            Some(Gain::Mate(1)) if point.is_empty() => self.say(t!("coach.checkmate")),
            Some(Gain::Mate(count @ 2..=COUNTED_MATE)) => {
                self.say(t!("coach.mate-in", count = count))
            }
            Some(Gain::Mate(2..)) => self.say(t!("coach.forced-mate")),
            _ => {}
        }
        self.say(point);
    }

    fn point(&self, reason: &Reason, at: usize, point: &Point) -> String {
        let victim = |man| self.seen(reason, !reason.side, man);
        match *point {
            Point::Tactic(Tactic::Promotion { .. }) if at >= QUOTED_PLIES => {
                t!("coach.will-promote")
            }
            Point::Tactic(ref tactic) => self.tactic(reason, tactic),
            Point::Takes { man, exposure } => match exposure {
                Exposure::Undefended => t!("coach.takes-undefended", man = victim(man)),
                Exposure::ToLesser(piece) => t!(
                    "coach.takes-with-lesser",
                    man = victim(man),
                    piece = piece.describe()
                ),
                Exposure::Tactically => t!("coach.takes-safely", man = victim(man)),
                Exposure::Outnumbered => t!("coach.takes-outnumbered", man = victim(man)),
            },
            Point::TakesBack => t!("coach.takes-back"),
            Point::ThreatensMate {
                square,
                on_back_rank: true,
            } => t!("coach.back-rank-threat", square = square),
            Point::ThreatensMate { square, .. } => t!("coach.mate-threat", square = square),
            Point::DoubleAttack { first, second } => t!(
                "coach.double-attack",
                first = victim(first),
                second = victim(second)
            ),
            Point::Chases { guard, ward } => {
                t!("coach.chases", guard = victim(guard), man = victim(ward))
            }
            Point::Attacks { man } => t!("coach.attacks", man = victim(man)),
            Point::Checks => t!("coach.checks", king = self.piece(!reason.side, Piece::King)),
            Point::Draws(rule) => t!("coach.leads-to-draw", rule = rule.describe()),
            Point::Quiet(aim) => self.aim(reason, aim),
        }
    }

    /// A plain mate needs no words of its own.
    fn tactic(&self, reason: &Reason, tactic: &Tactic) -> String {
        let victim = |man| self.seen(reason, !reason.side, man);
        let own = |man| self.seen(reason, reason.side, man);
        match *tactic {
            Tactic::Fork { by, ref targets } => {
                t!(
                    "coach.fork",
                    piece = by.piece.describe(),
                    first = victim(targets[0]),
                    second = victim(targets[1])
                )
            }
            Tactic::Pin {
                pinned,
                behind,
                effect,
                ..
            } => {
                let (is_absolute, pinned, behind) =
                    (behind.piece == Piece::King, victim(pinned), victim(behind));
                match effect {
                    PinEffect::CannotFlee(_) => t!("coach.pin", pinned = pinned, behind = behind),
                    PinEffect::CannotTake(man) if is_absolute => t!(
                        "coach.pin-cannot-take",
                        pinned = pinned,
                        behind = behind,
                        square = man.square
                    ),
                    PinEffect::CannotTake(man) => t!(
                        "coach.pin-should-not-take",
                        pinned = pinned,
                        behind = behind,
                        square = man.square
                    ),
                }
            }
            Tactic::Skewer { by, front, behind } => t!(
                "coach.skewer",
                piece = by.piece.describe(),
                front = victim(front),
                behind = victim(behind)
            ),
            Tactic::Discovered { by, target } if target.piece == Piece::King => {
                t!("coach.discovered-check", by = own(by))
            }
            Tactic::Discovered { by, target } => {
                t!("coach.discovered", by = own(by), target = victim(target))
            }
            Tactic::DoubleCheck { .. } => t!("coach.double-check"),
            Tactic::InBetween { target } => t!("coach.in-between", man = victim(target)),
            Tactic::DefenderRemoved { guard, ward } => {
                t!("coach.defender-removed", guard = victim(guard), ward = ward)
            }
            Tactic::Deflection {
                guard,
                ward,
                overloaded: true,
            } => t!("coach.overloaded", guard = victim(guard), ward = ward),
            Tactic::Deflection { guard, ward, .. } => {
                t!("coach.deflection", guard = victim(guard), ward = ward)
            }
            Tactic::Sacrifice { man } => t!("coach.sacrifice", piece = man.piece.describe()),
            Tactic::Hanging { man } => t!("coach.takes-undefended", man = victim(man)),
            Tactic::Trapped { man } => t!("coach.trapped", man = victim(man)),
            Tactic::Promotion { .. } => t!("coach.promotion"),
            Tactic::Mate {
                pattern: Some(MatePattern::BackRank),
                ..
            } => t!("coach.back-rank-mate"),
            Tactic::Mate {
                pattern: Some(MatePattern::Smothered),
                ..
            } => t!("coach.smothered-mate"),
            Tactic::Mate { pattern: None, .. } => String::new(),
        }
    }
}
