//! Node.js and the packages in `package.json`.

use super::Tools;
use crate::{
    hashed::digest,
    shell::{run, workspace},
};
use anyhow::{Result, ensure};
use std::fs;

const OLDEST_NODE: u32 = 20;

impl Tools {
    pub(crate) fn install_node_packages(&self) -> Result<()> {
        self.install_node()?;
        let wanted = digest(&fs::read(workspace().join("package-lock.json"))?);
        let stamp = workspace().join("node_modules/.rukh-lock");
        if !fs::read_to_string(&stamp).is_ok_and(|installed| installed == wanted) {
            run(self.command("npm").args(["ci", "--no-audit", "--no-fund"]))?;
            fs::write(stamp, wanted)?;
        }
        Ok(())
    }

    fn install_node(&self) -> Result<()> {
        let installed = || self.major_version("node") >= Some(OLDEST_NODE);
        if !installed() {
            self.try_conda(&["nodejs>=22"]);
        }
        ensure!(
            installed(),
            "the browser tests need Node.js {OLDEST_NODE} or later; \
             run `sudo apt-get install nodejs npm` or `brew install node`"
        );
        Ok(())
    }
}
