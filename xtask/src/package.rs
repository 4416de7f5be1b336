//! The release as one archive.

use crate::{
    shell::{entries, file_name, run, workspace},
    tools::Tools,
    trunk,
};
use anyhow::Result;
use std::fs;

const LICENCES: [&str; 2] = ["LICENSE-APACHE", "LICENSE-MIT"];

/// It unpacks to one folder, `rukh`, which any static host can serve.
pub(crate) fn write(tools: &Tools) -> Result<()> {
    trunk::build(tools)?;
    let out = workspace().join("target/package");
    let folder = out.join("rukh");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    let mut files = entries(&workspace().join("dist"))?;
    files.extend(LICENCES.map(|name| workspace().join(name)));
    for path in files.iter().filter(|path| path.is_file()) {
        fs::copy(path, folder.join(file_name(path)))?;
    }

    let archive = format!("rukh-{}.tar.gz", env!("CARGO_PKG_VERSION"));
    run(tools
        .command("tar")
        .current_dir(&out)
        // Or macOS adds a `._` twin of each file.
        .env("COPYFILE_DISABLE", "1")
        .args(["-czf", &archive, "rukh"]))?;
    println!("{}", out.join(archive).display());
    Ok(())
}
