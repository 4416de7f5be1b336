//! What the browser tests need: Node, its packages and a Chromium.

use crate::{
    hashed::digest,
    shell::{output, run, workspace},
    tools::Tools,
};
use anyhow::{Context, Result, ensure};
use std::fs;

const OLDEST_NODE: u32 = 20;

pub(crate) fn install(tools: &Tools) -> Result<()> {
    install_packages(tools)?;
    install_chromium(tools)
}

pub(crate) fn install_packages(tools: &Tools) -> Result<()> {
    install_node(tools)?;
    let wanted = digest(&fs::read(workspace().join("package-lock.json"))?);
    let stamp = workspace().join("node_modules/.rukh-lock");
    if !fs::read_to_string(&stamp).is_ok_and(|installed| installed == wanted) {
        run(tools.command("npm").args(["ci", "--no-audit", "--no-fund"]))?;
        fs::write(stamp, wanted)?;
    }
    Ok(())
}

fn install_node(tools: &Tools) -> Result<()> {
    let installed = || {
        let version = tools.version("node").unwrap_or_default();
        let major = version.trim_start_matches('v').split('.').next();
        major
            .and_then(|major| major.parse().ok())
            .is_some_and(|major: u32| major >= OLDEST_NODE)
    };
    if !installed() && tools.version("micromamba").is_some() {
        let prefix = tools.folder().join("conda");
        run(tools
            .command("micromamba")
            .arg(if prefix.is_dir() { "install" } else { "create" })
            .args([
                "--yes",
                "--quiet",
                "--override-channels",
                "-c",
                "conda-forge",
            ])
            .args(["nodejs>=22", "--prefix"])
            .arg(prefix))?;
    }
    ensure!(
        installed(),
        "the browser tests need Node.js {OLDEST_NODE} or later; \
         run `sudo apt-get install nodejs npm` or `brew install node`"
    );
    Ok(())
}

fn install_chromium(tools: &Tools) -> Result<()> {
    // The tests' own search decides, so that the two cannot disagree.
    let probe = "import('./tests/support/browser.js').then((browser) => browser.findChromium())";
    let installed = || output(tools.command("node").args(["--eval", probe])).is_some();
    let is_root = || output(tools.command("id").arg("-u")).is_some_and(|id| id == "0");
    let advice = "the browser tests need Chromium; run `sudo apt-get install chromium` or \
                  `npx playwright install chromium`, or set CHROMIUM to its path";
    if !installed() && is_root() && tools.version("apt-get").is_some() {
        let apt = |task: &[&str]| {
            let mut apt = tools.command("apt-get");
            run(apt
                .env("DEBIAN_FRONTEND", "noninteractive")
                .arg("-qq")
                .args(task))
        };
        apt(&["update"]).context(advice)?;
        apt(&[
            "install",
            "--yes",
            "chromium-headless-shell",
            "fonts-dejavu-core",
        ])
        .or_else(|_| apt(&["install", "--yes", "chromium"]))
        .context(advice)?;
    }
    ensure!(installed(), advice);
    Ok(())
}
