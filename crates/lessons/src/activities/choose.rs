//! Choosing the squares that answer a question.

use crate::{Activity, Input, Mood, Placement, Scene, SpotKind, Step, Task, Tool};
use rukh_game::{BitBoard, Color, Mark, Square};
use rukh_text::t;

pub(super) struct Choose {
    placement: Placement,
    orientation: Color,
    marks: Vec<Mark>,
    answer: BitBoard,
    left: BitBoard,
    /// The pieces on the answer's squares show only once they are chosen.
    is_placing: bool,
    last: Option<Square>,
    is_hinting: bool,
}

impl Choose {
    pub(super) fn new(step: &Step) -> Self {
        Self {
            placement: step.placement(),
            orientation: step.side(),
            marks: step.marks.clone(),
            answer: step.squares,
            left: step.squares,
            is_placing: step.task == Task::Place,
            last: None,
            is_hinting: false,
        }
    }
}

impl Activity for Choose {
    fn take(&mut self, input: Input) {
        (self.last, self.is_hinting) = (None, input == Input::Tool(Tool::Hint));
        if let Input::Square(square) = input
            && !self.left.is_empty()
        {
            self.left -= square.bitboard();
            self.last = Some(square);
        }
    }

    fn scene(&self) -> Scene {
        let mut placement = self.placement;
        for square in self.left.iter().filter(|_| self.is_placing) {
            placement[square as usize] = None;
        }
        let mut scene = Scene::of_pieces(placement);
        (scene.orientation, scene.advice) = (self.orientation, self.marks.clone());
        let found = self.answer - self.left;
        scene.spot(found, SpotKind::Right);
        scene.tools = vec![Tool::Restart];
        let Some(next) = self.left.next_square() else {
            (scene.is_solved, scene.status) = (true, t!("learn.well-done"));
            return scene;
        };
        scene.tools.push(Tool::Hint);
        scene.status = t!("learn.squares-left", count = self.left.len());
        if let Some(square) = self.last.filter(|&square| !self.answer.has(square)) {
            scene.spot(square.bitboard(), SpotKind::Wrong);
            scene.say(Mood::Bad, t!("learn.not-square", square = square));
        } else if self.is_hinting {
            scene.advise(next, next);
            scene.say(Mood::Plain, t!("learn.hint-square", square = next));
        }
        scene
    }
}
