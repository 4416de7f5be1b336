//! A game in three facts: how it opened, where it turned, and what to learn from it.

use super::Review;
use crate::{Idea, Severity, Standing};
use rukh_game::{Color, Outcome};

/// The opening is taken to be over after so many plies.
const OPENING_PLIES: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The number of a move, and how things stood before it.
    pub opening: (u32, Standing),
    /// The index of the costliest mistake; in a game that was won, of the loser's.
    pub turning_point: Option<usize>,
    /// A side, the idea behind its costliest mistakes, and how many they were.
    pub lesson: Option<(Color, Idea, usize)>,
}

impl Review {
    /// The lesson is for `reader`, or else for the side that played worse.
    pub fn summary(&self, result: Option<Outcome>, reader: Option<Color>) -> Summary {
        let fall = |at: usize| (self.trail.fall(at) * 10.0) as i32;
        let serious = |side: Option<Color>| {
            let mistakes = self.mistakes.iter();
            mistakes.filter(move |(_, mistake)| {
                mistake.severity >= Severity::Mistake
                    && side.is_none_or(|side| mistake.side() == side)
            })
        };
        let loser = match result {
            Some(Outcome::Won(winner)) => Some(!winner),
            _ => None,
        };
        let costliest = |side| serious(side).map(|&(at, _)| at).max_by_key(|&at| fall(at));
        let weaker = Color::ALL
            .into_iter()
            .min_by_key(|&side| self.accuracy(side).unwrap_or(u16::MAX));
        let pupil = reader.or(weaker);
        let toll = |&idea: &Idea| {
            let own = serious(pupil).filter(|(_, mistake)| mistake.ideas().first() == Some(&idea));
            let (cost, count) = own.fold((0, 0), |(cost, count), &(at, _)| {
                (cost + fall(at), count + 1)
            });
            (count > 0).then_some((cost, idea, count))
        };
        let worst = Idea::ALL.iter().filter_map(toll).max();
        let at = OPENING_PLIES.min(self.plies() / 4 * 2);
        Summary {
            opening: (
                self.trail.stops[at].position.fullmove(),
                Standing::of(Color::White, self.chances()[at]),
            ),
            turning_point: costliest(loser).or_else(|| costliest(None)),
            lesson: pupil
                .zip(worst)
                .map(|(side, (_, idea, count))| (side, idea, count)),
        }
    }
}
