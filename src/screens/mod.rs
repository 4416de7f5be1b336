mod analyse;
mod play;
mod settings;

pub(crate) use analyse::AnalyseScreen;
pub(crate) use play::PlayScreen;
pub(crate) use settings::SettingsScreen;
