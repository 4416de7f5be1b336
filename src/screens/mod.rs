mod analyse;
mod games;
mod learn;
mod play;
mod puzzles;
mod settings;

pub(crate) use analyse::AnalyseScreen;
pub(crate) use games::GamesScreen;
pub(crate) use learn::LearnScreen;
pub(crate) use play::PlayScreen;
pub(crate) use puzzles::{PuzzlesScreen, schedule_mistakes};
pub(crate) use settings::SettingsScreen;
