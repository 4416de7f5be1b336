//! The element, its frame page and the example post.

use crate::{
    hashed,
    page::{fill, joined_styles, object_literal, source},
    slim,
    tools::Tools,
};
use anyhow::Result;
use std::{fs, path::Path};

/// `shared` has the files that the app loads too.
pub(crate) fn write(tools: &Tools, stage: &Path, shared: &[(String, String)]) -> Result<()> {
    // Trunk builds a second binary only as a worker, and does not hash a worker's files.
    for (staged, name) in [
        ("viewer.js", "viewer.js"),
        ("viewer_bg.wasm", "viewer.wasm"),
    ] {
        hashed::write(stage, name, &fs::read(stage.join(staged))?)?;
        fs::remove_file(stage.join(staged))?;
    }
    let mut files = slim::finish(tools, stage, "viewer")?;
    let is_language = |(name, _): &&(String, String)| name.starts_with("text.");
    files.extend(shared.iter().filter(is_language).cloned());

    let styles = joined_styles()? + &source("styles/embed.css")?;
    let element = fill(
        &source("web/element.js")?,
        "{/* files */}",
        &object_literal(&files),
    )?;
    let element = fill(&element, "\"/* styles */\"", &format!("{styles:?}"))?;
    let element = hashed::write(stage, "element.js", element.as_bytes())?;

    let loader = fill(
        &source("web/embed.js")?,
        "\"element.js\"",
        &format!("{element:?}"),
    )?;
    fs::write(stage.join("embed.js"), loader)?;
    Ok(fs::write(
        stage.join("embed.html"),
        source("web/embed.html")?,
    )?)
}

/// What the app itself never loads, and so stays out of the offline copy.
pub(crate) fn write_extras(stage: &Path) -> Result<()> {
    let post = fill(&source("examples/post.html")?, "../dist/", "")?;
    fs::write(stage.join("example.html"), post)?;
    Ok(fs::write(
        stage.join("embed.d.ts"),
        source("web/embed.d.ts")?,
    )?)
}
