//! The package managers that tools come from.

use super::Tools;
use crate::shell::{file_name, output, run};
use anyhow::Result;
use std::{fs, path::Path};

impl Tools {
    /// Does nothing without micromamba. A failure is only a warning, as there are other sources.
    pub(super) fn try_conda(&self, packages: &[&str]) {
        if !self.has("micromamba") {
            return;
        }
        let (names, prefix) = (packages.join(", "), self.folder.join("conda"));
        eprintln!("Installing {names} into {}", self.folder.display());
        let exists = prefix.join("conda-meta").is_dir();
        let installed = run(self
            .command("micromamba")
            .arg(if exists { "install" } else { "create" })
            .args(["--yes", "--quiet", "--override-channels"])
            .args(["--channel", "conda-forge", "--prefix"])
            .arg(prefix)
            .args(packages));
        if let Err(error) = installed {
            eprintln!("warning: {error:#}");
        }
    }

    /// Does nothing unless this is root on a system with apt, as in a container.
    pub(super) fn try_apt(&self, packages: &[&str]) {
        let is_root = output(self.command("id").arg("-u")).is_some_and(|id| id == "0");
        if !(is_root && self.has("apt-get")) {
            return;
        }
        let apt = |task: &[&str], packages: &[&str]| {
            run(self
                .command("apt-get")
                .env("DEBIAN_FRONTEND", "noninteractive")
                .arg("-qq")
                .args(task)
                .args(packages))
        };
        let installed = apt(&["update"], &[]).and_then(|()| apt(&["install", "--yes"], packages));
        if let Err(error) = installed {
            eprintln!("warning: {error:#}");
        }
    }

    pub(super) fn cargo_install(&self, arguments: &[&str]) -> Result<()> {
        eprintln!("Installing {} into {}", arguments[0], self.folder.display());
        run(self
            .command("cargo")
            // Optimising would add minutes to the first run, to save seconds on later ones.
            .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0")
            .env("CARGO_PROFILE_RELEASE_LTO", "off")
            .args(["install", "--force", "--root"])
            .arg(&self.folder)
            .args(arguments))
    }

    /// Links a program into `bin`, the one folder that plain `trunk serve` needs on its path.
    pub(super) fn expose(&self, program: &Path) -> Result<()> {
        let bin = self.folder.join("bin");
        fs::create_dir_all(&bin)?;
        let link = bin.join(file_name(program));
        if link.is_symlink() || link.exists() {
            fs::remove_file(&link)?;
        }
        #[cfg(unix)]
        std::os::unix::fs::symlink(program, link)?;
        Ok(())
    }
}
