//! Running other programs, with errors that name them.

use anyhow::{Context, Result, ensure};
use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

pub(crate) fn workspace() -> PathBuf {
    // Read when run, not when compiled, so that a moved or copied checkout builds itself.
    let xtask = std::env::var_os("CARGO_MANIFEST_DIR");
    let mut folder = xtask.map_or_else(|| env!("CARGO_MANIFEST_DIR").into(), PathBuf::from);
    folder.pop();
    folder
}

pub(crate) fn run(command: &mut Command) -> Result<()> {
    let status = command
        .status()
        .with_context(|| format!("cannot start `{}`", spelled(command)))?;
    ensure!(status.success(), "`{}` failed ({status})", spelled(command));
    Ok(())
}

/// What the command prints, which must succeed. Its errors and warnings reach the terminal.
pub(crate) fn output_of(command: &mut Command) -> Result<String> {
    output_hiding(command, |_| false)
}

/// As `output_of`, but without the warnings that are `harmless`.
pub(crate) fn output_hiding(command: &mut Command, harmless: fn(&str) -> bool) -> Result<String> {
    let output =
        (command.output()).with_context(|| format!("cannot start `{}`", spelled(command)))?;
    for line in String::from_utf8_lossy(&output.stderr).lines() {
        if !harmless(line) {
            eprintln!("{line}");
        }
    }
    let (status, text) = (output.status, String::from_utf8_lossy(&output.stdout));
    ensure!(
        status.success(),
        "`{}` failed ({status})\n{text}",
        spelled(command)
    );
    Ok(text.into_owned())
}

/// For asking what is installed: what the command prints, or `None` if it is missing or fails.
pub(crate) fn output(command: &mut Command) -> Option<String> {
    let output = command.stderr(Stdio::null()).output().ok()?;
    let text = String::from_utf8_lossy(&output.stdout);
    output.status.success().then(|| text.trim().to_owned())
}

/// A folder's entries, sorted so that builds repeat exactly.
pub(crate) fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)
        .with_context(|| format!("cannot list {}", folder.display()))?
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// With `\n` line ends, so that a checkout made on Windows gives the same release.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    let text = String::from_utf8(read(path)?);
    let text = text.with_context(|| format!("{} is not UTF-8", path.display()))?;
    Ok(text.replace("\r\n", "\n"))
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

fn spelled(command: &Command) -> String {
    let words = [command.get_program()]
        .into_iter()
        .chain(command.get_args());
    let words: Vec<_> = words.map(|word| word.to_string_lossy()).collect();
    words.join(" ")
}
