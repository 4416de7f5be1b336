//! Finds the build tools, and installs the missing ones into the project's own folder.

use crate::shell::{output, run, workspace};
use anyhow::{Context, Result, ensure};
use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

pub(crate) const WASM_TARGET: &str = "wasm32-unknown-unknown";
const TRUNK: &str = "0.21.14";
const BINARYEN: u32 = 121;
/// The oldest wasm-opt that reads what current Rust writes.
const OLDEST_BINARYEN: u32 = 116;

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

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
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

    pub(crate) fn version(&self, program: &str) -> Option<String> {
        output(self.command(program).arg("--version"))
    }

    pub(crate) fn install_for_build(&self) -> Result<()> {
        self.install_wasm_target()?;
        if !(self.has_trunk() && self.has_wasm_opt()) && self.version("micromamba").is_some() {
            // The other registries below make up for a failure here.
            if let Err(error) = self.install_from_conda() {
                eprintln!("warning: {error:#}");
            }
        }
        if !self.has_trunk() {
            self.cargo_install(&["trunk", "--version", TRUNK, "--locked"])?;
        }
        if !self.has_wasm_opt() {
            self.install_wasm_opt()?;
        }
        self.install_wasm_bindgen()
    }

    pub(crate) fn install_wasm_target(&self) -> Result<()> {
        let query = ["--print", "target-libdir", "--target", WASM_TARGET];
        if output(self.command("rustc").args(query)).is_some_and(|dir| Path::new(&dir).is_dir()) {
            return Ok(());
        }
        run(self.command("rustup").args(["target", "add", WASM_TARGET])).with_context(|| {
            format!("Rust's {WASM_TARGET} target is missing; run `rustup target add {WASM_TARGET}`")
        })
    }

    fn has_trunk(&self) -> bool {
        self.version("trunk")
            .is_some_and(|version| version.starts_with("trunk 0.21."))
    }

    fn has_wasm_opt(&self) -> bool {
        let version = self.version("wasm-opt").unwrap_or_default();
        let number = version
            .split_whitespace()
            .find_map(|word| word.parse::<u32>().ok());
        number.is_some_and(|number| number >= OLDEST_BINARYEN)
    }

    fn install_from_conda(&self) -> Result<()> {
        eprintln!(
            "Installing Trunk and wasm-opt into {}",
            self.folder.display()
        );
        let prefix = self.folder.join("conda");
        run(self
            .command("micromamba")
            .args([
                "create",
                "--yes",
                "--quiet",
                "--override-channels",
                "-c",
                "conda-forge",
            ])
            .args([format!("trunk={TRUNK}"), format!("binaryen={BINARYEN}")])
            .arg("--prefix")
            .arg(&prefix))?;
        self.expose(&prefix.join("bin/trunk"))?;
        self.expose(&prefix.join("bin/wasm-opt"))
    }

    fn install_wasm_opt(&self) -> Result<()> {
        if cfg!(windows) || self.version("npm").is_none() {
            return self
                .cargo_install(&["wasm-opt", "--locked"])
                .context("building wasm-opt needs a C++ compiler; or install binaryen yourself");
        }
        let prefix = self.folder.join("binaryen");
        run(self
            .command("npm")
            .args(["install", "--no-audit", "--no-fund", "--prefix"])
            .arg(&prefix)
            .arg(format!("binaryen@{BINARYEN}")))?;
        self.expose(&prefix.join("node_modules/binaryen/bin/wasm-opt"))
    }

    /// The command's version must equal the library's.
    fn install_wasm_bindgen(&self) -> Result<()> {
        let lockfile = fs::read_to_string(workspace().join("Cargo.lock"))?;
        let version = locked_version(&lockfile, "wasm-bindgen")
            .context("Cargo.lock does not name wasm-bindgen")?;
        let installed = || {
            self.version("wasm-bindgen")
                .is_some_and(|v| v.ends_with(version))
        };
        if !installed() {
            self.cargo_install(&[
                "wasm-bindgen-cli",
                "--version",
                version,
                "--bin=wasm-bindgen",
            ])?;
            ensure!(
                installed(),
                "wasm-bindgen {version} was installed, but does not run"
            );
        }
        Ok(())
    }

    fn cargo_install(&self, arguments: &[&str]) -> Result<()> {
        eprintln!("Installing {} into {}", arguments[0], self.folder.display());
        run(self
            .command("cargo")
            // Halves the wait; these tools then take a fraction of a second longer.
            .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "1")
            .env("CARGO_PROFILE_RELEASE_LTO", "off")
            .args(["install", "--force", "--root"])
            .arg(&self.folder)
            .args(arguments))
    }

    /// Links a program into `bin`, the one folder that plain `trunk serve` needs on its path.
    fn expose(&self, program: &Path) -> Result<()> {
        let bin = self.folder.join("bin");
        fs::create_dir_all(&bin)?;
        let link = bin.join(crate::shell::file_name(program));
        if link.is_symlink() || link.exists() {
            fs::remove_file(&link)?;
        }
        #[cfg(unix)]
        std::os::unix::fs::symlink(program, link)?;
        Ok(())
    }
}

fn locked_version<'a>(lockfile: &'a str, package: &str) -> Option<&'a str> {
    let name = format!("name = \"{package}\"");
    let line = lockfile.lines().skip_while(|line| *line != name).nth(1)?;
    line.strip_prefix("version = \"")?.strip_suffix('"')
}

#[test]
fn the_locked_version_is_that_of_the_exact_package() {
    let lockfile = "name = \"a-b\"\nversion = \"1.0.0\"\n\nname = \"a\"\r\nversion = \"0.2.7\"\r\n";
    assert_eq!(locked_version(lockfile, "a"), Some("0.2.7"));
    assert_eq!(locked_version(lockfile, "b"), None);
}
