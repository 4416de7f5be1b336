//! What each level is like, and which one a player's last results point to.

use crate::platform::{engine::FULL_STRENGTH, storage::Shelf};
use rukh_text::t;
use serde::{Deserialize, Serialize};

const NAME: &str = "recent-results";
const VERSION: u32 = 1;
const RESULTS_KEPT: usize = 4;

/// Of levels 1 to 9, on Lichess's scale. `docs/levels.md` has the method.
const RATINGS: [u32; 9] = [500, 950, 1250, 1550, 1750, 2000, 2200, 2400, 2650];

pub(super) fn description(level: u8) -> String {
    match RATINGS.get(usize::from(level).wrapping_sub(1)) {
        Some(rating) => t!(
            "level.rated",
            description = character(level),
            rating = rating
        ),
        None => character(level),
    }
}

fn character(level: u8) -> String {
    match level {
        ..=1 => t!("level.first"),
        2 => t!("level.beginner"),
        3..=4 => t!("level.casual"),
        5..=6 => t!("level.club"),
        7..=9 => t!("level.strong"),
        _ => t!("level.full"),
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct GameResult {
    pub(super) game: String,
    pub(super) level: u8,
    /// For the player: 1 a win, 0 a draw, -1 a loss.
    pub(super) score: i8,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct Results {
    version: u32,
    /// The latest last.
    results: Vec<GameResult>,
}

impl Results {
    pub(super) fn load() -> Self {
        Shelf::Device
            .read(NAME)
            .and_then(|json| serde_json::from_str(&json).ok())
            .unwrap_or_default()
    }

    pub(super) fn record(result: GameResult) {
        let mut stored = Self::load();
        if stored.version <= VERSION {
            stored.add(result);
            Shelf::Device.write(NAME, &serde_json::to_string(&stored).unwrap_or_default());
        }
    }

    /// A game that ends again after a takeback counts once.
    fn add(&mut self, result: GameResult) {
        self.version = VERSION;
        self.results.retain(|earlier| earlier.game != result.game);
        self.results.push(result);
        self.results
            .drain(..self.results.len().saturating_sub(RESULTS_KEPT));
    }

    /// The next level up after two more wins than losses at the last level played, and the reverse.
    pub(super) fn suggestion(&self) -> Option<u8> {
        let level = self.results.last()?.level;
        let run = self
            .results
            .iter()
            .rev()
            .take_while(|result| result.level == level);
        let step = match run.map(|result| i32::from(result.score)).sum() {
            2.. => 1,
            ..=-2 => -1,
            _ => return None,
        };
        level
            .checked_add_signed(step)
            .filter(|next| (1..=FULL_STRENGTH).contains(next))
    }
}

#[test]
fn a_level_is_suggested_after_a_run_of_results_at_one_level() {
    let after = |games: &[(&str, u8, i8)]| {
        let mut results = Results::default();
        for &(game, level, score) in games {
            results.add(GameResult {
                game: game.into(),
                level,
                score,
            });
        }
        results.suggestion()
    };
    assert_eq!(after(&[("a", 3, 1), ("b", 3, 0), ("c", 3, 1)]), Some(4));
    assert_eq!(after(&[("a", 3, -1), ("b", 3, -1)]), Some(2));
    assert_eq!(after(&[("a", 2, 1), ("b", 3, 1)]), None);
    assert_eq!(after(&[("a", 3, 1), ("a", 3, 1)]), None);
    assert_eq!(after(&[("a", 1, -1), ("b", 1, -1)]), None);
}
