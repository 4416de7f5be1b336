mod play;
mod settings;

pub(crate) use play::PlayScreen;
pub(crate) use settings::SettingsScreen;
