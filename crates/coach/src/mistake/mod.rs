//! What is wrong with a move: by a rule of draws, by mate, by material, or for a quiet reason.

mod draws;
mod material;

use crate::{
    Idea,
    line::{Line, Ply},
    material::Loss,
    quiet::{self, Flaw, Ground, Lines},
    reason::{Point, Reason, line_from, threats},
    score::{Analysis, Score, Severity, Standing},
};
use rukh_game::{Color, Mark, MarkColor, Move, Position, San};

const NEAR_PLIES: usize = 7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub severity: Severity,
    /// Before the move and after it.
    pub standings: [Standing; 2],
    pub played: (Move, San),
    pub finding: Finding,
    pub flaw: Option<Flaw>,
    /// The engine's choice, from the position before the move.
    pub better: Reason,
    /// The engine's answer, unless there is none to show.
    pub answer: Option<Reason>,
    /// The move played with its answer ends this much worse than the better line.
    pub loss: Option<Loss>,
}

/// Which of a mistake's moves tells its story.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The answer: something was allowed.
    Allows,
    /// The better move: something was missed.
    Misses,
    /// The move played, by its flaw; or none, if it has no flaw with a name.
    Worsens,
}

struct Story {
    finding: Finding,
    flaw: Option<Flaw>,
    better: Reason,
    answer: Option<Reason>,
    loss: Option<Loss>,
}

impl Mistake {
    /// Judges a move from the analyses of the positions before and after it; a good one gives
    /// `None`. `last` is the opponent's move before it, with the position it was played in.
    pub fn find(
        last: Option<(&Position, Move)>,
        position: &Position,
        mv: Move,
        before: &Analysis,
        after: &Analysis,
    ) -> Option<Self> {
        Self::in_game(&[], last, (position, mv), before, after)
    }

    /// The same, knowing the keys of the game's positions up to this one.
    pub(crate) fn in_game(
        earlier: &[u64],
        last: Option<(&Position, Move)>,
        (position, mv): (&Position, Move),
        before: &Analysis,
        after: &Analysis,
    ) -> Option<Self> {
        let side = position.turn();
        let (had, has) = (before.score(side), after.score(!side).flipped());
        let severity = Severity::of(had, has).filter(|_| before.line.first() != Some(&mv))?;
        let ply = Ply::new(position, mv)?;
        let lines = Lines {
            played: Line::new(position, &[&[mv], &after.line[..]].concat()),
            answer: Line::answering(ply.clone(), &after.line),
            better: line_from(position, last, &before.line),
        };
        let story = Story::of(&lines, earlier, had, has)?;
        Some(Self {
            severity,
            standings: [had, has].map(|score| Standing::of(side, score.chance())),
            played: (mv, position.notate(mv)?),
            finding: story.finding,
            flaw: story.flaw,
            better: story.better.seen_after(&ply),
            answer: story.answer,
            loss: story.loss,
        })
    }

    pub fn side(&self) -> Color {
        self.better.side
    }

    /// The named reasons, the chief one first. None, if only a line and a count can be given.
    pub fn ideas(&self) -> Vec<Idea> {
        // A good exchange for the opponent is a bad one for the mover.
        let turned = |idea| {
            if idea == Idea::GoodExchange {
                Idea::BadExchange
            } else {
                idea
            }
        };
        let answer = self
            .answer
            .iter()
            .flat_map(Reason::ideas)
            .map(turned)
            .collect();
        let told = match self.finding {
            Finding::Misses => [self.better.ideas(), answer],
            _ => [answer, self.better.ideas()],
        };
        let mut ideas = told.concat();
        match self.flaw {
            Some(Flaw::LosingCapture(_)) => ideas = vec![Idea::BadExchange],
            flaw => ideas.extend(flaw.and_then(Flaw::idea)),
        }
        ideas.dedup();
        ideas
    }

    /// The move played, and what follows.
    pub fn line(&self) -> Vec<Move> {
        let answer = self.answer.iter().flat_map(|answer| &answer.line);
        [&self.played]
            .into_iter()
            .chain(answer)
            .map(|&(mv, _)| mv)
            .collect()
    }

    /// Arrows for the board after the move: the better move in green, the answer in red.
    pub fn marks(&self) -> Vec<Mark> {
        let mut marks = self.better.marks(MarkColor::Green);
        if self.finding != Finding::Misses {
            marks.truncate(1);
        }
        marks.extend(self.threat_marks());
        marks
    }

    /// The arrows that do not give the better move away.
    pub fn threat_marks(&self) -> Vec<Mark> {
        let answer = self
            .answer
            .as_ref()
            .filter(|_| self.finding == Finding::Allows);
        answer.map_or_else(Vec::new, |answer| answer.marks(MarkColor::Red))
    }
}

impl Story {
    /// The scores are the mover's, before and after.
    fn of(lines: &Lines, earlier: &[u64], had: Score, has: Score) -> Option<Self> {
        let plain = Self {
            finding: Finding::Worsens,
            flaw: None,
            better: Reason::quiet(&lines.better)?,
            answer: Reason::quiet(&lines.answer),
            loss: None,
        };
        let draw = |line| Some(Point::Draws(draws::in_line(line, earlier)?));
        if has.is_draw() {
            if let Some(rule) = draws::by_move(lines.played.plies.first()?, earlier) {
                return Some(plain.by(Ground::Played(Flaw::Draws(rule))));
            } else if let Some(point) = draw(&lines.answer) {
                return Some(plain.by(Ground::Answer(0, point)));
            }
        }
        if let Some(answer) = Reason::mating(&lines.answer, Some(has.flipped())) {
            let flaw = material::cause(lines, &answer);
            return Some(Self {
                finding: Finding::Allows,
                flaw,
                answer: Some(answer),
                ..plain
            });
        }
        if let Some(better) = Reason::mating(&lines.better, Some(had)) {
            return Some(Self {
                finding: Finding::Misses,
                better,
                ..plain
            });
        }
        if let Some(point) = draw(&lines.better).filter(|_| had.is_draw()) {
            return Some(plain.by(Ground::Better(0, point)));
        }

        let fall = had.centipawns() - has.centipawns();
        let counted = match material::story(lines, fall) {
            Some(story) if story.has_point() => return Some(story),
            counted => counted,
        };
        // Nothing quiet explains the loss of a piece, unless it is a matter of a king or a passer.
        let points = counted
            .as_ref()
            .and_then(|story| story.loss.as_ref())
            .map_or(0, |loss| loss.points);
        let fall = if points >= 2 { i32::MAX } else { fall };
        // A threat of mate is worth telling even if the better move would have to meet it too.
        let threat = || {
            Some(Ground::Answer(0, threats::mate(&lines.answer, 0)?)).filter(|_| counted.is_none())
        };
        let Some(ground) = quiet::find(lines, fall, material::plain_capture(lines)).or_else(threat)
        else {
            // A pawn that falls at the far end of a line is no reason for its first move.
            let is_near = |story: &Self| {
                points > 1
                    || story
                        .answer
                        .iter()
                        .chain([&story.better])
                        .all(|reason| reason.line.len() <= NEAR_PLIES)
            };
            return Some(counted.filter(is_near).unwrap_or(plain));
        };
        let mut story = plain.by(ground);
        if let Some(answer) = story
            .answer
            .as_ref()
            .filter(|_| story.finding == Finding::Allows)
        {
            story.flaw = material::cause(lines, answer);
        }
        Some(story)
    }

    fn by(mut self, ground: Ground) -> Self {
        match (ground, &mut self.answer) {
            (Ground::Played(flaw), _) => self.flaw = Some(flaw),
            (Ground::Answer(at, point), Some(answer)) => {
                (self.finding, answer.point) = (Finding::Allows, Some((at, point)))
            }
            (Ground::Answer(..), None) => {}
            (Ground::Better(at, point), _) => {
                (self.finding, self.better.point) = (Finding::Misses, Some((at, point)))
            }
        }
        self
    }

    fn has_point(&self) -> bool {
        self.answer
            .iter()
            .chain([&self.better])
            .any(|reason| reason.point.is_some())
    }
}
