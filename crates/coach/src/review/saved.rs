//! A review as text, to keep beside its game. The words are left out, and made anew on reading.
//!
//! After the version, each position has a row: the move played (`-` for none), the evaluation
//! (`35` or `#-2`), `!` where the best move is clear and `.` otherwise, and the engine's line.

use super::{Review, Trail};
use rukh_game::{Eval, Game, Move};

const VERSION: &str = "rukh-review 1";

impl Review {
    pub fn save(&self) -> String {
        let mut text = VERSION.to_owned();
        for (at, stop) in self.trail.stops.iter().enumerate() {
            let eval = match stop.analysis.eval {
                Eval::Centipawns(score) => score.to_string(),
                Eval::Mate(moves) => format!("#{moves}"),
            };
            text += &format!(
                "\n{} {eval} {}",
                played(stop.mv),
                if stop.is_clear { '!' } else { '.' }
            );
            let is_told = self
                .mistakes
                .iter()
                .any(|&(own, _)| own == at || own + 1 == at);
            for mv in stop
                .analysis
                .line
                .iter()
                .take(if is_told { usize::MAX } else { 1 })
            {
                text += &format!(" {mv}");
            }
        }
        text
    }

    /// `None` if the text is of another game or version, or damaged.
    pub fn load(game: &Game, text: &str) -> Option<Self> {
        let mut rows = text.lines();
        rows.next().filter(|&version| version == VERSION)?;
        let mut trail = Trail::new(game);
        for stop in &mut trail.stops {
            let mut words = rows.next()?.split(' ');
            words.next().filter(|&word| word == played(stop.mv))?;
            let eval = words.next()?;
            stop.analysis.eval = match eval.strip_prefix('#') {
                Some(moves) => Eval::Mate(moves.parse().ok()?),
                None => Eval::Centipawns(eval.parse().ok()?),
            };
            stop.is_clear = words.next()? == "!";
            stop.analysis.line = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        }
        rows.next().is_none().then(|| Self::new(trail))
    }
}

fn played(mv: Option<Move>) -> String {
    mv.map_or_else(|| "-".to_owned(), |mv| mv.to_string())
}
