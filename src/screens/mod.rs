mod analyse;
mod games;
mod learn;
mod link;
mod play;
mod puzzles;
mod settings;

pub(crate) use analyse::{Action as StudyAction, AnalyseScreen, Study, StudyHandle, StudyTable};
pub(crate) use games::GamesScreen;
pub(crate) use learn::LearnScreen;
pub(crate) use link::LinkScreen;
pub(crate) use play::{GuestTable, PlayScreen, use_guest_session};
pub(crate) use puzzles::{PuzzlesScreen, schedule_mistakes};
pub(crate) use settings::SettingsScreen;
