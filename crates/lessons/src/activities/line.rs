//! A line of moves with notes: stepped through, or played for one side.

use crate::{Activity, Input, Mood, Scene, Step, Task, Tool, Wait};
use rukh_game::{Check, Color, Game, Glyph, Move, NodeId};
use rukh_text::{Describe, lettered, t};
use std::rc::Rc;

const REPLY_MS: u32 = 600;
/// Long enough to see a wrong move before it is taken back.
const MISTAKE_MS: u32 = 900;

pub(super) struct Line {
    game: Rc<Game>,
    node: NodeId,
    is_study: bool,
    orientation: Color,
    /// The side whose moves the reader is to find.
    guessing: Option<Color>,
    /// The wrong move last tried here. While it is also `node`, it is still on the board.
    mistake: Option<NodeId>,
    hints: u8,
    /// The reader's moves so far, and those of them found at once and unaided.
    asked: u32,
    found: u32,
    has_slipped: bool,
}

impl Line {
    pub(super) fn new(step: &Step) -> Self {
        Self {
            game: Rc::clone(&step.game),
            node: NodeId::ROOT,
            is_study: step.task == Task::Study,
            orientation: step.side(),
            guessing: (step.task == Task::Find).then(|| step.side()),
            mistake: None,
            hints: 0,
            asked: 0,
            found: 0,
            has_slipped: false,
        }
    }

    fn is_showing_mistake(&self) -> bool {
        self.mistake == Some(self.node)
    }

    fn is_over(&self) -> bool {
        self.game.next(self.node).is_none() && !self.is_showing_mistake()
    }

    /// The move that the reader is to find now.
    fn wanted(&self) -> Option<NodeId> {
        let is_readers_turn = self.guessing == Some(self.game.position(self.node).turn());
        self.game.next(self.node).filter(|_| is_readers_turn)
    }

    fn go(&mut self, node: NodeId) {
        (self.node, self.mistake, self.hints, self.has_slipped) = (node, None, 0, false);
    }

    fn attempt(&mut self, play: Move) -> Option<()> {
        let wanted = self.wanted()?;
        let san = self.game.position(self.node).notate(play)?;
        let tried = Rc::make_mut(&mut self.game).play(self.node, play).ok()?;
        let is_as_good = san.check == Some(Check::Mate) || self.is_alternative(tried);
        if tried == wanted || is_as_good {
            self.asked += 1;
            self.found += u32::from(!self.has_slipped);
            self.go(tried);
        } else {
            (self.node, self.mistake, self.has_slipped) = (tried, Some(tried), true);
        }
        Some(())
    }

    fn is_alternative(&self, node: NodeId) -> bool {
        self.game.notes(node).glyphs.contains(&Glyph::GOOD)
    }

    fn tick(&mut self) -> Option<()> {
        if self.is_showing_mistake() {
            self.node = self.game.parent(self.node)?;
        } else if self.guessing.is_some() && self.wanted().is_none() {
            self.go(self.game.next(self.node)?);
        }
        Some(())
    }

    /// "12… Nf6", and its note.
    fn commentary(&self, node: NodeId) -> Option<String> {
        let before = self.game.position(self.game.parent(node)?);
        let dots = if before.turn() == Color::White {
            "."
        } else {
            "…"
        };
        let san = lettered(&before.san(self.game.move_at(node)?));
        let note = self.game.notes(node).text();
        Some(match (self.guessing, note.is_empty()) {
            (None, true) => format!("{}{dots} {san}", before.fullmove()),
            (None, false) => format!("{}{dots} {san} · {note}", before.fullmove()),
            (Some(_), _) => note,
        })
    }

    /// The reply comes too soon for the note on the reader's move to be read, so that one stays.
    fn note(&self) -> String {
        let has_replied = self.guessing == Some(self.game.position(self.node).turn());
        let own = self.game.parent(self.node).filter(|_| has_replied);
        let notes = [own, Some(self.node)].map(|node| self.commentary(node?));
        let [own, last] = notes.map(Option::unwrap_or_default);
        format!("{own}\n{last}").trim().to_owned()
    }

    fn status(&self) -> String {
        match self.guessing {
            Some(_) if self.is_over() && self.is_study => {
                t!("learn.guessed", found = self.found, count = self.asked)
            }
            Some(_) if self.is_over() => t!("learn.well-done"),
            Some(side) => t!("learn.your-move", side = side.describe()),
            None if self.game.end() == NodeId::ROOT => String::new(),
            None if self.is_over() => t!("learn.last-move"),
            None if self.is_study => t!("learn.step-through"),
            None => t!("learn.press-go-on"),
        }
    }
}

impl Activity for Line {
    fn take(&mut self, input: Input) {
        match input {
            Input::Move(play) if self.guessing.is_some() => drop(self.attempt(play)),
            Input::Move(play) => {
                let next = self.game.next(self.node);
                match next.filter(|&next| self.game.move_at(next) == Some(play)) {
                    Some(next) => self.go(next),
                    None => self.hints = 2,
                }
            }
            Input::Go(node) if self.guessing.is_none() => self.go(node),
            Input::Tick => drop(self.tick()),
            Input::Tool(Tool::Hint) if self.wanted().is_some() => {
                (self.hints, self.mistake, self.has_slipped) =
                    ((self.hints + 1).min(2), None, true);
            }
            Input::Tool(Tool::Guess(side)) if self.is_study => {
                (self.guessing, self.orientation, self.asked, self.found) =
                    (Some(side), side, 0, 0);
                self.go(if self.is_over() {
                    NodeId::ROOT
                } else {
                    self.node
                });
            }
            Input::Tool(Tool::Watch) if self.is_study => {
                // A wrong guess is no part of the game.
                let is_astray = !self.game.is_mainline(self.node);
                let parent = self.game.parent(self.node).filter(|_| is_astray);
                self.guessing = None;
                self.go(parent.unwrap_or(self.node));
            }
            _ => {}
        }
    }

    fn scene(&self) -> Scene {
        let is_watching = self.guessing.is_none();
        let is_movable = self.wanted().is_some() || (is_watching && !self.is_over());
        let mut scene = Scene::of_game(&self.game, self.node, self.orientation, is_movable);
        (scene.status, scene.is_solved) = (self.status(), self.is_over());
        scene.can_step = is_watching && self.game.end() != NodeId::ROOT;
        scene.tools = match (self.is_study, is_watching) {
            (true, true) => Color::ALL.map(Tool::Guess).into(),
            (true, false) => vec![Tool::Watch, Tool::Hint],
            (false, true) => Vec::new(),
            (false, false) if self.is_over() => vec![Tool::Restart],
            (false, false) => vec![Tool::Restart, Tool::Hint],
        };
        if self.is_showing_mistake() {
            scene.wait = Some(Wait::Milliseconds(MISTAKE_MS));
        } else if !is_movable && !self.is_over() {
            scene.wait = Some(Wait::Milliseconds(REPLY_MS));
        }
        let next = self
            .game
            .next(self.node)
            .and_then(|next| self.game.move_at(next));
        match (self.mistake.map(|node| self.game.notes(node).text()), next) {
            (Some(why), _) if !why.is_empty() => scene.say(Mood::Bad, why),
            (Some(_), _) if self.is_study => scene.say(Mood::Bad, t!("learn.not-played")),
            (Some(_), _) => scene.say(Mood::Bad, t!("learn.not-that")),
            (None, Some(next)) if self.hints > 0 => scene.hint(next, self.hints > 1),
            (None, _) if is_watching || self.is_study => scene.say(Mood::Plain, self.note()),
            (None, _) => scene.say(Mood::Good, self.note()),
        }
        scene
    }
}
