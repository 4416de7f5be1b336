//! The knight's tour, and its solver.

use crate::{Activity, Input, Mood, Scene, SpotKind, Tool, Wait, scene::placed};
use cozy_chess::get_knight_moves;
use rukh_game::{BitBoard, Move, Piece, Square};
use rukh_text::t;

const STRIDE_MS: u32 = 160;
/// Warnsdorff's rule soon succeeds or strays for good, so many short searches beat a long one.
const ATTEMPTS: usize = 16;
const STEPS_AN_ATTEMPT: u32 = 600;

pub(super) struct Tour {
    is_closed: bool,
    path: Vec<Square>,
    /// A whole tour that begins with `path`, once one is known.
    plan: Vec<Square>,
    is_solving: bool,
    reply: Reply,
}

#[derive(Clone, Copy)]
enum Reply {
    None,
    Refused(Square),
    Hint,
    /// No way on was found, but there is one after so many squares.
    GoBack(usize),
}

impl Tour {
    pub(super) fn new(is_closed: bool) -> Self {
        Self {
            is_closed,
            path: Vec::new(),
            plan: Vec::new(),
            is_solving: false,
            reply: Reply::None,
        }
    }

    /// Plans a tour that keeps as much of the path as it can, and says how many squares that is.
    fn replan(&mut self) -> usize {
        if self.plan.is_empty() || !self.plan.starts_with(&self.path) {
            let mut beginnings = (0..=self.path.len()).rev().map(|kept| &self.path[..kept]);
            let plan = beginnings.find_map(|beginning| complete(beginning, self.is_closed));
            self.plan = plan.unwrap_or_default();
        }
        self.plan
            .iter()
            .zip(&self.path)
            .take_while(|(a, b)| a == b)
            .count()
    }
}

/// The squares that a path has not visited, and those of them that it can go to next.
fn prospects(path: &[Square]) -> (BitBoard, BitBoard) {
    let free = !path.iter().copied().collect::<BitBoard>();
    (
        free,
        path.last().map_or(free, |&at| get_knight_moves(at) & free),
    )
}

fn is_whole(path: &[Square], is_closed: bool) -> bool {
    path.len() == Square::NUM && (!is_closed || get_knight_moves(path[0]).has(path[63]))
}

fn complete(beginning: &[Square], is_closed: bool) -> Option<Vec<Square>> {
    (0..ATTEMPTS).find_map(|attempt| {
        let mut search = Search {
            path: beginning.to_vec(),
            is_closed,
            attempt,
            steps_left: STEPS_AN_ATTEMPT,
        };
        search.extend().then_some(search.path)
    })
}

struct Search {
    path: Vec<Square>,
    is_closed: bool,
    attempt: usize,
    steps_left: u32,
}

impl Search {
    /// Backtracking, in Warnsdorff's order: first the square with the fewest ways on.
    fn extend(&mut self) -> bool {
        let (free, mut onward) = prospects(&self.path);
        if free.is_empty() {
            return is_whole(&self.path, self.is_closed);
        }
        let home = self.path.first().filter(|_| self.is_closed);
        let ways_home = home.map(|&home| get_knight_moves(home) & free);
        if self.steps_left == 0 || ways_home.is_some_and(BitBoard::is_empty) {
            return false;
        }
        self.steps_left -= 1;
        let attempt = self.attempt;
        let rank = |&square: &Square| {
            let is_way_home = ways_home.is_some_and(|ways| ways.has(square));
            let ways_on = (get_knight_moves(square) & free).len() + u32::from(is_way_home);
            // Each attempt breaks ties in an order of its own.
            (ways_on, square as usize * (4 * attempt + 1) % 67)
        };
        while let Some(square) = onward.iter().min_by_key(rank) {
            onward -= square.bitboard();
            self.path.push(square);
            if self.extend() {
                return true;
            }
            self.path.pop();
        }
        false
    }
}

impl Activity for Tour {
    fn take(&mut self, input: Input) {
        let was_solving = std::mem::take(&mut self.is_solving);
        self.reply = Reply::None;
        match input {
            Input::Move(Move { to, .. }) | Input::Square(to) => {
                if prospects(&self.path).1.has(to) {
                    self.path.push(to);
                } else if self.path.last() != Some(&to) {
                    self.reply = Reply::Refused(to);
                }
            }
            Input::Tool(Tool::Undo) => drop(self.path.pop()),
            Input::Tool(Tool::Hint) => {
                let kept = self.replan();
                self.reply = if kept < self.path.len() {
                    Reply::GoBack(kept)
                } else {
                    Reply::Hint
                };
            }
            Input::Tool(Tool::Solve) => {
                let kept = self.replan();
                self.path.truncate(kept);
                self.is_solving = true;
            }
            Input::Tick if was_solving => {
                self.path.extend(self.plan.get(self.path.len()));
                self.is_solving = self.path.len() < self.plan.len();
            }
            _ => {}
        }
    }

    fn scene(&self) -> Scene {
        let knight = self.path.last().copied();
        let mut scene = Scene::of_pieces(placed(Piece::Knight, knight.into_iter().collect()));
        let solver = if self.is_solving {
            Tool::Stop
        } else {
            Tool::Solve
        };
        scene.tools = vec![Tool::Restart, Tool::Undo, Tool::Hint, solver];
        scene.wait = self.is_solving.then_some(Wait::Milliseconds(STRIDE_MS));
        scene.is_solved = is_whole(&self.path, self.is_closed);
        for (index, square) in self.path.iter().enumerate() {
            scene.spot(square.bitboard(), SpotKind::Visited(index + 1));
        }
        let onward = prospects(&self.path).1;
        scene.status = match knight {
            Some(at) => {
                scene.offer(at, onward);
                t!("learn.tour-progress", at = at, count = self.path.len())
            }
            None => t!("learn.tour-start"),
        };
        match (self.reply, self.plan.get(self.path.len())) {
            _ if scene.is_solved => scene.tools.truncate(2),
            (Reply::Hint, Some(&next)) => {
                scene.advise(knight.unwrap_or(next), next);
                scene.say(Mood::Plain, t!("learn.hint-square", square = next));
            }
            (Reply::GoBack(kept), _) => {
                scene.say(Mood::Plain, t!("learn.tour-go-back", number = kept))
            }
            _ if self.path.len() == Square::NUM => scene.say(Mood::Bad, t!("learn.tour-open")),
            _ if onward.is_empty() => scene.say(Mood::Bad, t!("learn.stuck")),
            (Reply::Refused(to), _) => scene.say(Mood::Bad, t!("learn.tour-refused", square = to)),
            _ => {}
        }
        scene
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_is_an_open_and_a_closed_tour_from_every_square() {
        for (start, is_closed) in Square::ALL
            .into_iter()
            .flat_map(|s| [(s, false), (s, true)])
        {
            let tour =
                complete(&[start], is_closed).unwrap_or_else(|| panic!("{start} {is_closed}"));
            assert_eq!(
                (tour[0], tour.len(), prospects(&tour).0),
                (start, 64, BitBoard::EMPTY)
            );
            assert!(
                tour.windows(2)
                    .all(|pair| get_knight_moves(pair[0]).has(pair[1]))
            );
            assert!(!is_closed || get_knight_moves(tour[63]).has(start));
        }
    }

    #[test]
    fn the_solver_backs_out_of_a_dead_end() {
        let mut tour = Tour::new(false);
        for square in [Square::B3, Square::D4, Square::C2, Square::A1] {
            tour.take(Input::Square(square));
        }
        tour.take(Input::Tool(Tool::Hint));
        assert!(matches!(tour.reply, Reply::GoBack(1..=3)));
        tour.take(Input::Tool(Tool::Solve));
        while tour.scene().wait.is_some() {
            tour.take(Input::Tick);
        }
        assert!(tour.scene().is_solved && tour.path[0] == Square::B3);
    }
}
