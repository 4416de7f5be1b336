//! The element, its frame page and the example post.

use crate::{
    hashed, slim,
    template::{compact_styles, fill, joined_styles, object_literal, source},
    tools::Tools,
};
use anyhow::Result;
use std::{fs, path::Path};

/// Trunk builds a second binary only as a worker, and does not hash a worker's files.
pub(crate) const STAGED: [(&str, &str); 2] = [
    ("viewer.js", "viewer.js"),
    ("viewer_bg.wasm", "viewer.wasm"),
];

/// `shared` has the files that the app loads too.
pub(crate) fn write(tools: &Tools, stage: &Path, shared: &[(String, String)]) -> Result<()> {
    for (staged, name) in STAGED {
        hashed::write(stage, name, &fs::read(stage.join(staged))?)?;
        fs::remove_file(stage.join(staged))?;
    }
    let mut files = slim::finish(tools, stage, "viewer")?;
    let is_language = |(name, _): &&(String, String)| name.starts_with("text.");
    files.extend(shared.iter().filter(is_language).cloned());

    let styles = joined_styles(&["components"])?
        + &source("styles/screens/play.css")?
        + &source("styles/embed.css")?;
    let element = fill(
        &source("web/element.js")?,
        "{/* files */}",
        &object_literal(&files),
    )?;
    let element = fill(
        &element,
        "\"/* styles */\"",
        &format!("{:?}", compact_styles(&styles)),
    )?;
    let element = hashed::write(stage, "element.js", element.as_bytes())?;

    let loader = fill(
        &source("web/embed.js")?,
        "\"element.js\"",
        &format!("{element:?}"),
    )?;
    fs::write(stage.join("embed.js"), loader)?;
    for name in ["embed.html", "embed.d.ts"] {
        fs::write(stage.join(name), source(&format!("web/{name}"))?)?;
    }
    let post = fill(&source("examples/post.html")?, "../dist/", "")?;
    Ok(fs::write(stage.join("example.html"), post)?)
}
