//! The browsers that the tests drive.

use super::Tools;
use crate::shell::output;
use anyhow::{Result, ensure};

const GECKODRIVER: &str = "0.37.1";

/// Debian's packages, each with the programs of which any one shows that it is there.
const OTHER_ENGINES: [(&str, &[&str]); 5] = [
    ("chromium-driver", &["chromedriver"]),
    ("firefox-esr", &["firefox-esr", "firefox"]),
    ("webkit2gtk-driver", &["WebKitWebDriver"]),
    ("xvfb", &["xvfb-run"]),
    ("xauth", &["xauth"]),
];

impl Tools {
    /// With Node and its packages, which drive it.
    pub(crate) fn install_chromium(&self) -> Result<()> {
        self.install_node_packages()?;
        if !self.tests_find("findChromium()") {
            self.try_apt(&["chromium-headless-shell", "fonts-dejavu-core"]);
        }
        if !self.tests_find("findChromium()") {
            self.try_apt(&["chromium"]);
        }
        ensure!(
            self.tests_find("findChromium()"),
            "the browser tests need Chromium; run `sudo apt-get install chromium` or \
             `npx playwright install chromium`, or set CHROMIUM to its path"
        );
        Ok(())
    }

    /// Firefox, WebKitGTK and the three WebDriver servers. Chromium must be there already.
    pub(crate) fn install_other_engines(&self) -> Result<()> {
        let missing = || {
            let lacks = |programs: &[&str]| !self.tests_find(&format!("findProgram({programs:?})"));
            let missing = OTHER_ENGINES.iter().filter(|(_, programs)| lacks(programs));
            missing.map(|(package, _)| *package).collect::<Vec<_>>()
        };
        if !missing().is_empty() {
            self.try_apt(&missing());
        }
        ensure!(
            missing().is_empty(),
            "--all-browsers needs Linux, for WebKitGTK, and more programs; \
             on Debian, run `sudo apt-get install {}`",
            missing().join(" ")
        );
        if !self.has("geckodriver") {
            self.try_conda(&[&format!("geckodriver={GECKODRIVER}")]);
        }
        if !self.has("geckodriver") {
            self.cargo_install(&["geckodriver", "--version", GECKODRIVER, "--locked"])?;
        }
        Ok(())
    }

    /// The tests' own search decides, so that the two cannot disagree.
    fn tests_find(&self, call: &str) -> bool {
        let probe =
            format!("import('./tests/support/browser.js').then((browser) => browser.{call})");
        output(self.command("node").args(["--eval", &probe])).is_some()
    }
}
