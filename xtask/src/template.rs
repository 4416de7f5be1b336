//! The sources in `web/` and `styles/`, and filling in their blanks.

use crate::shell::{entries, workspace};
use anyhow::{Context, Result, ensure};
use std::fs;

pub(crate) fn source(path: &str) -> Result<String> {
    fs::read_to_string(workspace().join(path)).with_context(|| format!("cannot read {path}"))
}

/// One sheet, one request. The tokens and the base come first, for the rest to override.
pub(crate) fn joined_styles(folders: &[&str]) -> Result<String> {
    let styles = workspace().join("styles");
    let mut sheets = vec![styles.join("tokens.css"), styles.join("base.css")];
    for folder in folders {
        sheets.extend(entries(&styles.join(folder))?);
    }
    sheets
        .iter()
        .map(|sheet| Ok(fs::read_to_string(sheet)?))
        .collect()
}

/// Without the comments and indents.
pub(crate) fn compact_styles(styles: &str) -> String {
    let mut pieces = styles.split("/*");
    let first = pieces.next().unwrap_or_default();
    let rules = pieces.filter_map(|piece| Some(piece.split_once("*/")?.1));
    let rules: String = [first].into_iter().chain(rules).collect();
    rules.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(crate) fn object_literal(files: &[(String, String)]) -> String {
    let pairs: Vec<_> = files
        .iter()
        .map(|(name, file)| format!("{name:?}: {file:?}"))
        .collect();
    format!("{{ {} }}", pairs.join(", "))
}

pub(crate) fn fill(template: &str, blank: &str, value: &str) -> Result<String> {
    ensure!(
        template.contains(blank),
        "a template has lost its `{blank}`"
    );
    Ok(template.replace(blank, value))
}
