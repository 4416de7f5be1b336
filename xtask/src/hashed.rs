//! Files named by their content, which a cache may keep for ever.

use crate::shell::{entries, file_name, workspace};
use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use std::{fs, path::Path};

pub(crate) fn digest(content: &[u8]) -> String {
    let hash = Sha256::digest(content);
    hash[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Writes `boot.js` as `boot-<hash>.js`, and returns that name.
pub(crate) fn write(folder: &Path, name: &str, content: &[u8]) -> Result<String> {
    let (stem, extension) = name
        .rsplit_once('.')
        .context("a file name has an extension")?;
    let hashed = format!("{stem}-{}.{extension}", digest(content));
    fs::write(folder.join(&hashed), content).with_context(|| format!("cannot write {hashed}"))?;
    Ok(hashed)
}

/// Ships every file of a folder, and gives each one's plain name with its hashed one.
pub(crate) fn copy_folder(folder: &str, stage: &Path) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for path in entries(&workspace().join(folder))? {
        let name = file_name(&path);
        let hashed = write(stage, &name, &fs::read(&path)?)?;
        files.push((name, hashed));
    }
    Ok(files)
}
