//! Completes what Trunk has staged: the engine, the styles, the data and the loader.

use crate::{
    embed, hashed, notices, offline,
    shell::{entries, file_name, workspace},
    slim,
    tools::Tools,
    worker,
};
use anyhow::{Context, Result, ensure};
use std::{
    env, fs,
    path::{Path, PathBuf},
};

pub(crate) fn finish(tools: &Tools) -> Result<()> {
    let stage = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").context("only Trunk runs this")?);

    let mut files = vec![("engine".to_owned(), worker::build(tools, &stage)?)];
    files.extend(slim::finish(tools, &stage, "app")?);
    files.extend(copy_hashed("assets/data", &stage)?);
    files.extend(copy_hashed("web/modules", &stage)?);
    files.push(join_openings(&stage)?);
    files.extend(crate::texts::ship(&stage)?);

    let loader = source("web/boot.js")?;
    let loader = fill(&loader, "{/* files */}", &object_literal(&files))?;
    let loader = hashed::write(&stage, "boot.js", loader.as_bytes())?;
    let styles = hashed::write(
        &stage,
        "styles.css",
        joined_styles(&["components", "screens"])?.as_bytes(),
    )?;

    notices::write(tools, &stage, &styles)?;
    let touch_icon = offline::write_manifest(&stage)?;
    fs::write(stage.join("refresh.js"), source("web/refresh.js")?)?;

    let index = stage.join("index.html");
    let page = fill(&fs::read_to_string(&index)?, "boot.js", &loader)?;
    let page = fill(&page, "styles.css", &styles)?;
    fs::write(index, fill(&page, offline::TOUCH_ICON, &touch_icon)?)?;

    let pages: [(_, &[&str]); 2] = [
        ("index.html", &[&loader, &styles]),
        ("notices.html", &[&styles]),
    ];
    offline::write_service_worker(&stage, &pages)?;
    embed::write(tools, &stage, &files)
}

pub(crate) fn source(path: &str) -> Result<String> {
    fs::read_to_string(workspace().join(path)).with_context(|| format!("cannot read {path}"))
}

/// Ships every file of a folder, and gives each one's hashed name by its plain one.
pub(crate) fn copy_hashed(folder: &str, stage: &Path) -> Result<Vec<(String, String)>> {
    let folder = workspace().join(folder);
    let paths = if folder.is_dir() {
        entries(&folder)?
    } else {
        Vec::new()
    };
    let copy = |path: &PathBuf| {
        let name = file_name(path);
        let hashed = hashed::write(stage, &name, &fs::read(path)?)?;
        Ok((name, hashed))
    };
    paths.iter().map(copy).collect()
}

fn join_openings(stage: &Path) -> Result<(String, String)> {
    let mut rows = Vec::new();
    for path in entries(&workspace().join("assets/openings"))? {
        if path.extension().is_some_and(|extension| extension == "tsv") {
            rows.extend(fs::read(path)?);
        }
    }
    Ok((
        "openings.tsv".to_owned(),
        hashed::write(stage, "openings.tsv", &rows)?,
    ))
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
