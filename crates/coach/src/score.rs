//! An engine's verdicts, and Lichess's formulas for what a move threw away.

use rukh_game::{Color, Eval, Glyph, Move, Position};

/// What an engine thinks of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// From White's side. `Mate(0)` means that the side to move is mated.
    pub eval: Eval,
    pub line: Vec<Move>,
}

impl Analysis {
    /// The verdict on a position in which the game is over, so that no engine need be asked.
    pub fn of_finished(position: &Position) -> Option<Self> {
        let ending = position.status().filter(|ending| !ending.needs_claim())?;
        let eval = match ending {
            rukh_game::Ending::Checkmate { .. } => Eval::Mate(0),
            _ => Eval::Centipawns(0),
        };
        Some(Self {
            eval,
            line: Vec::new(),
        })
    }

    /// The same line and verdict, from the position before the move that `mover` made to reach it.
    pub(crate) fn before(&self, mover: Color, mv: Move) -> Self {
        let sign = if mover == Color::White { 1 } else { -1 };
        Self {
            eval: match self.score(!mover) {
                Score::Mated(moves) => Eval::Mate(sign * (moves.min(999) as i32 + 1)),
                _ => self.eval,
            },
            line: [&[mv], &self.line[..]].concat(),
        }
    }

    /// The verdict from the side of `turn`, the side to move in the position analysed.
    pub(crate) fn score(&self, turn: Color) -> Score {
        let sign = if turn == Color::White { 1 } else { -1 };
        match self.eval {
            Eval::Centipawns(score) => Score::Centipawns(score.clamp(-100_000, 100_000) * sign),
            Eval::Mate(moves) if moves.signum() == sign => Score::Mates(moves.unsigned_abs()),
            Eval::Mate(moves) => Score::Mated(moves.unsigned_abs()),
        }
    }
}

/// A verdict from one player's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    Centipawns(i32),
    Mates(u32),
    Mated(u32),
}

impl Score {
    pub(crate) fn flipped(self) -> Self {
        match self {
            Self::Centipawns(score) => Self::Centipawns(-score),
            Self::Mates(moves) => Self::Mated(moves),
            Self::Mated(moves) => Self::Mates(moves),
        }
    }

    /// Any mate counts as a little more than any material.
    pub(crate) fn centipawns(self) -> i32 {
        match self {
            Self::Centipawns(score) => score,
            Self::Mates(moves) => 200_000 - moves.min(999) as i32,
            Self::Mated(moves) => -200_000 + moves.min(999) as i32,
        }
    }

    /// The engine scores a draw a hair either side of zero.
    pub(crate) fn is_draw(self) -> bool {
        self.centipawns().abs() <= 2
    }

    /// The chance of winning, from 0 to 100.
    pub(crate) fn chance(self) -> f64 {
        let centipawns = self.centipawns().clamp(-1000, 1000);
        100.0 / (1.0 + (-0.003_682_08 * f64::from(centipawns)).exp())
    }
}

/// Who is ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Level,
    Better(Color),
    Winning(Color),
}

impl Standing {
    /// From one side's chance of winning.
    pub(crate) fn of(side: Color, chance: f64) -> Self {
        let leader = if chance > 50.0 { side } else { !side };
        match (chance - 50.0).abs() {
            27.0.. => Self::Winning(leader),
            8.0.. => Self::Better(leader),
            _ => Self::Level,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Severity {
    pub fn glyph(self) -> Glyph {
        match self {
            Self::Inaccuracy => Glyph::DUBIOUS,
            Self::Mistake => Glyph::MISTAKE,
            Self::Blunder => Glyph::BLUNDER,
        }
    }

    /// Both scores are from the mover's side.
    pub(crate) fn of(before: Score, after: Score) -> Option<Self> {
        // In a game that is decided without it, the score beside a long mate is most often a mate
        // too, beyond the search's reach: a longer defence, or a slower win.
        let by_margin = |margin, moves| match (margin, moves) {
            (..=700, _) => Some(Self::Blunder),
            (..1000, ..=3) => Some(Self::Mistake),
            _ => None,
        };
        match (before, after) {
            (Score::Centipawns(score), Score::Mated(moves)) => by_margin(-score, moves),
            (Score::Mates(moves), Score::Centipawns(score)) => by_margin(score, moves),
            _ => match before.chance() - after.chance() {
                15.0.. => Some(Self::Blunder),
                10.0.. => Some(Self::Mistake),
                5.0.. => Some(Self::Inaccuracy),
                _ => None,
            },
        }
    }
}

fn move_accuracy(fall: f64) -> f64 {
    (103.1668 * (-0.043_544 * fall.max(0.0)).exp() - 2.1669).clamp(0.0, 100.0)
}

/// One side's accuracy, from White's chances in every position of a game that `first` begins.
pub(crate) fn game_accuracy(chances: &[f64], first: Color, side: Color) -> Option<f64> {
    let plies = chances.len().checked_sub(1)?;
    let width = (plies / 10).clamp(2, 8);
    let sign = if side == Color::White { 1.0 } else { -1.0 };
    let (mut count, mut inverses, mut weighted, mut weights) = (0.0, 0.0, 0.0, 0.0);
    for ply in (usize::from(side != first)..plies).step_by(2) {
        let accuracy = move_accuracy(sign * (chances[ply] - chances[ply + 1]));
        // The window ends with the move, except for the first moves, which share the first window.
        let window = &chances[(ply + 2).saturating_sub(width)..][..width];
        let weight = deviation(window).clamp(0.5, 12.0);
        count += 1.0;
        inverses += 1.0 / accuracy.max(1.0);
        weighted += weight * accuracy;
        weights += weight;
    }
    (count > 0.0).then(|| (count / inverses + weighted / weights) / 2.0)
}

fn deviation(values: &[f64]) -> f64 {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    (values
        .iter()
        .map(|value| (value - mean).powi(2))
        .sum::<f64>()
        / count)
        .sqrt()
}

#[cfg(test)]
mod tests {
    use super::{
        Score::{Centipawns, Mated, Mates},
        *,
    };

    fn assert_near(value: f64, expected: f64) {
        assert!(
            (value - expected).abs() < 0.006,
            "{value} is not {expected}"
        );
    }

    #[test]
    fn the_formulas_give_their_published_values() {
        assert_near(Centipawns(100).chance(), 59.10);
        assert_near(Centipawns(300).chance(), 75.11);
        assert_near(Mates(3).chance(), Centipawns(5000).chance());
        assert_near(move_accuracy(5.0), 80.82);
        assert_near(move_accuracy(15.0), 51.52);
        assert_near(move_accuracy(-3.0), 100.0);
        assert_near(move_accuracy(95.0), 0.0);
    }

    #[test]
    fn a_fall_is_judged_by_its_size_and_a_mate_by_what_was_left() {
        for (before, after, severity) in [
            (Centipawns(0), Centipawns(-54), None),
            (Centipawns(0), Centipawns(-55), Some(Severity::Inaccuracy)),
            (Centipawns(0), Centipawns(-111), Some(Severity::Mistake)),
            (Centipawns(0), Centipawns(-169), Some(Severity::Blunder)),
            (Centipawns(-700), Mated(2), Some(Severity::Blunder)),
            (Centipawns(-701), Mated(2), Some(Severity::Mistake)),
            (Centipawns(-701), Mated(8), None),
            (Centipawns(-1000), Mated(2), None),
            (Mates(9), Centipawns(800), None),
            (Mates(2), Centipawns(800), Some(Severity::Mistake)),
            (Mates(2), Mated(1), Some(Severity::Blunder)),
            (Mates(2), Mates(9), None),
            (Mated(9), Mated(1), None),
        ] {
            assert_eq!(
                Severity::of(before, after),
                severity,
                "{before:?} to {after:?}"
            );
        }
    }

    #[test]
    fn game_accuracy_averages_the_harmonic_and_the_weighted_mean() {
        let chances = [50.0, 50.0, 50.0, 35.0];
        let harmonic = 2.0 / (1.0 / 100.0 + 1.0 / 51.521);
        let weighted = (0.5 * 100.0 + 7.5 * 51.521) / 8.0;
        let accuracy = |side| game_accuracy(&chances, Color::White, side).unwrap();
        assert_near(accuracy(Color::White), (harmonic + weighted) / 2.0);
        assert_near(accuracy(Color::Black), 100.0);
        assert_eq!(
            game_accuracy(&[50.0, 40.0], Color::White, Color::Black),
            None
        );
    }
}
