//! Finds the programs that the tasks run, and installs the missing ones into the project's own folder.

mod browsers;
mod build;
mod installers;
mod node;
mod python;

pub(crate) use build::WASM_TARGET;

use crate::shell::{output, workspace};
use std::{env, path::PathBuf, process::Command};

pub(crate) struct Tools {
    folder: PathBuf,
}

impl Tools {
    /// `.tools` in the checkout, unless `RUKH_TOOLS` names another folder.
    pub(crate) fn locate() -> Self {
        let folder = env::var_os("RUKH_TOOLS").map_or(".tools".into(), PathBuf::from);
        Self {
            folder: workspace().join(folder),
        }
    }

    /// A command that runs in the checkout and finds our tools before the system's.
    pub(crate) fn command(&self, program: &str) -> Command {
        let system = env::var_os("PATH").unwrap_or_default();
        let ours = ["bin", "conda/bin", "conda/Library/bin"].map(|bin| self.folder.join(bin));
        let path = env::join_paths(ours.into_iter().chain(env::split_paths(&system)));
        let is_script = cfg!(windows) && matches!(program, "npm" | "npx");
        let mut command = Command::new(format!("{program}{}", if is_script { ".cmd" } else { "" }));
        command
            .current_dir(workspace())
            .env("PATH", path.unwrap_or(system))
            .env("RUKH_TOOLS", &self.folder);
        // What `cargo run` says of xtask would make build scripts that watch it run again.
        for (name, _) in env::vars_os() {
            let text = name.to_string_lossy();
            if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
                command.env_remove(&name);
            }
        }
        command
    }

    fn version(&self, program: &str) -> Option<String> {
        output(self.command(program).arg("--version"))
    }

    /// The first number in what `--version` prints: 20 for `v20.1.0`.
    fn major_version(&self, program: &str) -> Option<u32> {
        let version = self.version(program)?;
        let mut numbers = version.split(|letter: char| !letter.is_ascii_digit());
        numbers.find_map(|digits| digits.parse().ok())
    }

    fn has(&self, program: &str) -> bool {
        self.version(program).is_some()
    }
}
