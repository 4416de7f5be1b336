//! Programs from PyPI, each set in a virtual environment of its own.

use super::Tools;
use crate::shell::{output, run};
use anyhow::{Context, Result};
use std::path::PathBuf;

impl Tools {
    /// The Nostr relay that the tests of live games start on loopback.
    pub(crate) fn install_relay(&self) -> Result<()> {
        self.pip_install("relay", "nostr_relay", &["nostr-relay==1.14"])
            .map(drop)
    }

    /// Returns the folder of `ruff` and `mypy`.
    pub(crate) fn install_python_checkers(&self) -> Result<PathBuf> {
        self.pip_install("checkers", "ruff, mypy", &["ruff==0.17.8", "mypy==2.5.0"])
    }

    /// Unless the `modules` are there already. Returns the folder of the programs.
    fn pip_install(&self, name: &str, modules: &str, packages: &[&str]) -> Result<PathBuf> {
        let folder = self.folder.join(name);
        let bin = folder.join(if cfg!(windows) { "Scripts" } else { "bin" });
        let python = || std::process::Command::new(bin.join("python"));
        if output(python().args(["-c", &format!("import {modules}")])).is_some() {
            return Ok(bin);
        }
        let has_venv =
            || output(self.command("python3").args(["-c", "import ensurepip"])).is_some();
        if !has_venv() {
            self.try_apt(&["python3-venv"]);
        }
        if !has_venv() {
            self.try_conda(&["python=3.11"]);
        }
        eprintln!(
            "Installing {} into {}",
            packages.join(", "),
            folder.display()
        );
        run(self.command("python3").args(["-m", "venv"]).arg(&folder))
            .context("this needs Python 3.10 or later; run `sudo apt-get install python3-venv`")?;
        run(python()
            .args(["-m", "pip", "install", "--quiet"])
            .args(packages))?;
        Ok(bin)
    }
}
