//! The translations and the lessons: written as many files, and shipped as one each.

use crate::{
    hashed,
    shell::{entries, file_name, workspace},
};
use anyhow::Result;
use std::{fs, path::Path};

/// Returns each file's plain name with its hashed one.
pub(crate) fn ship(stage: &Path) -> Result<Vec<(String, String)>> {
    let assets = workspace().join("assets");
    let mut files = vec![("lessons.txt".to_owned(), joined(&assets.join("lessons"))?)];
    for picture in entries(&assets.join("lessons/pictures"))? {
        files.push((file_name(&picture), fs::read_to_string(&picture)?));
    }
    for folder in entries(&assets.join("text"))? {
        // English is built into the app.
        let language = file_name(&folder);
        if language != "en" {
            files.push((format!("text.{language}.txt"), joined(&folder)?));
        }
    }
    let write = |(name, text): (String, String)| {
        let hashed = hashed::write(stage, &name, text.as_bytes())?;
        Ok((name, hashed))
    };
    files.into_iter().map(write).collect()
}

fn joined(folder: &Path) -> Result<String> {
    let mut text = String::new();
    for path in entries(folder)? {
        if file_name(&path).ends_with(".txt") {
            text += &fs::read_to_string(path)?;
            text.push('\n');
        }
    }
    Ok(text)
}
