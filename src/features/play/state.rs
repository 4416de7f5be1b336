//! A match at its table: what is in view, and what the engine is asked. `actions.rs` changes it.

use crate::{
    board::Shape,
    table::{Mover, OnBoard, shape},
};
use rukh_game::{Color, Eval, Game, Mark, NodeId, Position};
use rukh_play::{Match, Opponent, Seat, Seating, Terms};
use rukh_text::t;
use std::ops::Deref;

/// Something that happened, for the edge to sound and announce.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    Started,
    Match(rukh_play::Event),
    Viewed(NodeId),
    Paused,
    Resumed,
    Premoved,
    Advised,
    Evaluated(Eval),
    DrawDeclined,
    EngineFailed,
}

/// Why the engine is asked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Purpose {
    Reply,
    DrawOffer,
    /// With `whole`, the last step is wanted at once.
    Hint {
        whole: bool,
    },
    /// The coach looks at the move just played, before the computer answers it.
    Judgement,
    Evaluation,
}

/// An answer counts only while its question is still the one being asked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Question {
    pub(crate) purpose: Purpose,
    epoch: u64,
}

/// A sentence of the coach's, with its arrows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Advice {
    pub(crate) text: String,
    pub(crate) shapes: Vec<Shape>,
}

impl Advice {
    pub(super) fn marked(text: String, marks: Vec<Mark>) -> Self {
        Self {
            text,
            shapes: marks.into_iter().map(shape).collect(),
        }
    }
}

/// The settings that bear on the course of a game.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct HouseRules {
    pub(crate) claim_draws: bool,
    pub(crate) coach: bool,
}

/// All that lapses with the position.
#[derive(Clone, Default)]
pub(crate) struct Turn {
    pub(crate) asked: Option<Purpose>,
    /// The step being shown, then those still to come.
    pub(crate) hints: Vec<Advice>,
    /// The game waits until the player takes the move back or plays on.
    pub(crate) warning: Option<Advice>,
    pub(crate) draw_declined: bool,
    pub(crate) engine_failed: bool,
}

#[derive(Clone)]
pub(crate) struct PlayState<R: OnBoard = Position> {
    pub(crate) terms: Terms,
    pub(super) game: Match<R>,
    pub(crate) rules: HouseRules,
    /// The position on the board.
    pub(crate) viewed: NodeId,
    pub(crate) flipped: bool,
    pub(crate) turn: Turn,
    /// Counts the positions that have stood at the end of a game, through takebacks and new games.
    pub(crate) epoch: u64,
    /// The last few, numbered: several actions may come between two renders.
    pub(crate) events: Vec<(u64, Event)>,
    pub(crate) last_event: u64,
}

impl<R: OnBoard> Deref for PlayState<R> {
    type Target = Match<R>;

    fn deref(&self) -> &Match<R> {
        &self.game
    }
}

pub(crate) fn player_name(terms: &Terms, start: &impl OnBoard, side: Color) -> String {
    match terms.seats()[side as usize] {
        Seat::Engine { level } => t!("play.computer-name", level = level),
        _ if terms.computer().is_some() => t!("play.your-name"),
        _ => start.side_name(side),
    }
}

impl<R: OnBoard> PlayState<R> {
    pub(crate) fn new(terms: Terms, start: R, date: &str) -> Self {
        let mut game = Game::new(start.clone());
        game.set_tag("Event", rukh_records::event::CASUAL);
        game.set_tag("Site", "Rukh");
        game.set_tag("Date", date);
        game.set_tag("White", &player_name(&terms, &start, Color::White));
        game.set_tag("Black", &player_name(&terms, &start, Color::Black));
        for (name, value) in terms.time.iter().flat_map(|time| time.tags()) {
            game.set_tag(name, &value);
        }
        Self::resume(terms, game, None)
    }

    /// With the clocks stopped.
    pub(crate) fn resume(terms: Terms, game: Game<R>, left: Option<[u64; 2]>) -> Self {
        let viewed = game.end();
        let mut game = Match::new(game, terms.seats(), terms.time);
        left.into_iter().for_each(|left| game.set_times_left(left));
        Self {
            terms,
            game,
            viewed,
            rules: HouseRules::default(),
            flipped: false,
            turn: Turn::default(),
            epoch: 0,
            events: Vec::new(),
            last_event: 0,
        }
    }

    pub(crate) fn is_live(&self) -> bool {
        self.game().next(self.viewed).is_none()
    }

    pub(crate) fn is_computers_turn(&self) -> bool {
        matches!(self.seat(self.turn()), Seat::Engine { .. })
    }

    /// The person who acts: against the computer always the same, otherwise whoever is to move.
    pub(crate) fn player(&self) -> Color {
        self.terms
            .computer()
            .map_or(self.turn(), |computer| !computer)
    }

    pub(crate) fn orientation(&self) -> Color {
        let near = match self.terms.opponent {
            Opponent::Friend(Seating::FaceToFace) => Color::White,
            _ => self.player(),
        };
        if self.flipped { !near } else { near }
    }

    pub(crate) fn mover(&self, premoves: bool) -> Mover {
        match self.is_computers_turn() {
            _ if self.is_over() || !self.is_live() => Mover::Nobody,
            false => Mover::SideToMove,
            true if premoves => Mover::Premove,
            true => Mover::Nobody,
        }
    }

    pub(crate) fn question(&self) -> Option<Question> {
        let waits = self.is_paused() || self.turn.warning.is_some();
        let reply = (self.is_computers_turn() && !waits).then_some(Purpose::Reply);
        let purpose = self
            .turn
            .asked
            .or(reply)
            .filter(|_| !self.is_over() && !self.turn.engine_failed)?;
        Some(Question {
            purpose,
            epoch: self.epoch,
        })
    }

    pub(crate) fn advice(&self) -> Option<&Advice> {
        self.turn.warning.as_ref().or(self.turn.hints.first())
    }

    /// Whose move a takeback undoes: the last that a person made.
    pub(super) fn taking_back(&self) -> Color {
        self.terms
            .computer()
            .map_or(!self.turn(), |computer| !computer)
    }

    pub(super) fn can_take_back(&self) -> bool {
        self.takeback_target(self.taking_back()).is_some()
    }
}
