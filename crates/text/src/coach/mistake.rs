//! What is wrong with a move, and why another works.

use super::{Branch, Speech, hint::idea, material::name, speech::QUOTED_PLIES};
use crate::{Describe, t};
use rukh_coach::{Exposure, Finding, Flaw, Mistake, Point, Reason, Standing};
use rukh_game::Color;

/// What is wrong with the move and what was better, said to the player of one side.
pub fn explain(mistake: &Mistake, reader: Color) -> Speech {
    let (mut speech, better) = (Speech::to(Some(reader)), &mistake.better);
    if mistake.finding != Finding::Misses {
        speech.harm(mistake);
        let moves = speech.quote(better, Branch::Instead, 0..1);
        speech.say(t!("coach.better", moves = moves));
        return speech;
    }
    let you = speech.side(better.side);
    speech.tell(better, Branch::Instead, 0, |moves| match better.point {
        Some((_, Point::Quiet(_) | Point::Attacks { .. })) if mistake.loss.is_none() => {
            t!("coach.better", moves = moves)
        }
        _ => t!("coach.missed", you = you, moves = moves),
    });
    if let Some((loss, gain)) = mistake
        .loss
        .as_ref()
        .and_then(|loss| Some((loss, name(&loss.gain)?)))
    {
        speech.say(match loss.is_relative {
            true => t!("coach.wins-more", gain = gain),
            false => t!("coach.wins", gain = gain),
        });
    }
    if let Some(answer) = &mistake.answer
        && let Some((_, Point::ThreatensMate { square, .. })) = answer.point
    {
        let moves = speech.quote(answer, Branch::Answer, 0..1);
        speech.say(t!("coach.now-mate-threat", moves = moves, square = square));
    }
    speech
}

/// What a mistake leads to, without giving the better move away.
pub fn consequence(mistake: &Mistake) -> String {
    let mut speech = Speech::to(Some(mistake.side()));
    if mistake.finding == Finding::Misses {
        speech.say(t!("coach.stronger"));
        speech.say(idea(&mistake.better).unwrap_or_default());
    } else {
        speech.harm(mistake);
    }
    speech.text
}

/// How a move is answered, and what the answer wins.
pub fn refutation(answer: &Reason) -> String {
    let mut speech = Speech::to(Some(!answer.side));
    if answer.is_bare() {
        return t!(
            "coach.answered",
            moves = speech.quote(answer, Branch::Answer, 0..1)
        );
    }
    speech.allowed(answer, None);
    if let Some(gain) = answer.wins.as_ref().and_then(name) {
        speech.say(t!(
            "coach.costs",
            you = speech.side(!answer.side),
            gain = gain
        ));
    }
    speech.text
}

/// Why a move that was found is right: empty for a line with no point.
pub fn point(reason: &Reason) -> String {
    let mut speech = Speech::to(Some(reason.side));
    if !reason.is_bare() {
        speech.tell(reason, Branch::Instead, 0, |moves| {
            t!("coach.point", moves = moves)
        });
        speech.gain(reason);
    }
    speech.text
}

impl Speech {
    pub(super) fn gain(&mut self, reason: &Reason) {
        if let Some(gain) = reason.wins.as_ref().and_then(name) {
            self.say(t!("coach.wins", gain = gain));
        }
    }

    fn harm(&mut self, mistake: &Mistake) {
        let you = self.side(mistake.side());
        let is_told = match (mistake.finding, &mistake.answer) {
            (Finding::Allows, Some(answer)) if mistake.flaw == Some(Flaw::LoosensKing) => {
                let sentence = self.flaw(mistake, Flaw::LoosensKing);
                self.say(sentence);
                self.tell(answer, Branch::Answer, 0, |moves| {
                    t!("coach.then", moves = moves)
                });
                true
            }
            (Finding::Allows, Some(answer)) => self.allowed(answer, mistake.flaw),
            (_, Some(answer)) if mistake.flaw.is_none() => {
                let moves = self.quote(answer, Branch::Answer, 0..QUOTED_PLIES);
                self.say(match mistake.standings {
                    [had, has] if had == has => t!("coach.worsens", you = you, moves = moves),
                    [_, Standing::Level] => t!("coach.levels", you = you, moves = moves),
                    [_, Standing::Better(side)] if side == mistake.side() => {
                        t!("coach.shrinks", you = you, moves = moves)
                    }
                    [_, Standing::Better(side)] => {
                        t!("coach.turns", side = side.describe(), moves = moves)
                    }
                    [_, Standing::Winning(side)] => {
                        t!("coach.loses", side = side.describe(), moves = moves)
                    }
                });
                true
            }
            _ => false,
        };
        if let Some(flaw) = mistake.flaw.filter(|_| !is_told) {
            let sentence = self.flaw(mistake, flaw);
            self.say(sentence);
        }
        if let Some((loss, gain)) = mistake
            .loss
            .as_ref()
            .and_then(|loss| Some((loss, name(&loss.gain)?)))
        {
            self.say(match loss.is_relative {
                true => t!("coach.costs-more", you = you, gain = gain),
                false => t!("coach.costs", you = you, gain = gain),
            });
        }
    }

    /// Tells the answer, and says whether that told the flaw too.
    fn allowed(&mut self, answer: &Reason, flaw: Option<Flaw>) -> bool {
        let Some((
            0,
            Point::Takes {
                man,
                exposure:
                    exposure @ (Exposure::Undefended | Exposure::ToLesser(_) | Exposure::Outnumbered),
            },
        )) = answer.point
        else {
            self.tell(answer, Branch::Answer, 0, |moves| {
                t!("coach.allows", moves = moves)
            });
            return false;
        };
        let (side, moves) = (!answer.side, self.quote(answer, Branch::Answer, 0..1));
        let man = self.man(side, man);
        self.say(match (flaw, exposure) {
            (Some(Flaw::IgnoresThreat), _) => t!("coach.was-attacked", man = man, moves = moves),
            (Some(Flaw::Abandons(guard)), _) => t!(
                "coach.abandons",
                guard = self.unplaced(side, guard),
                man = man,
                moves = moves
            ),
            (Some(Flaw::OpensLine), _) => t!("coach.opens-line", man = man, moves = moves),
            (Some(Flaw::LosingCapture(piece)), _) => t!(
                "coach.losing-capture",
                piece = piece.describe(),
                man = man,
                moves = moves
            ),
            (_, Exposure::Undefended) => t!("coach.leaves-undefended", man = man, moves = moves),
            (_, Exposure::ToLesser(piece)) => t!(
                "coach.leaves-to-lesser",
                man = man,
                piece = piece.describe(),
                moves = moves
            ),
            _ => t!("coach.leaves-outnumbered", man = man, moves = moves),
        });
        true
    }
}
