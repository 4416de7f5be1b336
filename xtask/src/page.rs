//! Completes what Trunk has staged: the engine, the styles, the data and the loader.

use crate::{
    hashed,
    shell::{entries, file_name, workspace},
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

    let mut files = vec![
        ("engine".to_owned(), worker::build(tools, &stage)?),
        ("app.js".to_owned(), staged(&stage, "app-", ".js")?),
        ("app.wasm".to_owned(), staged(&stage, "app-", ".wasm")?),
    ];
    files.extend(copy_data(&stage)?);

    let loader = fs::read_to_string(workspace().join("web/boot.js"))?;
    let loader = fill(&loader, "{/* files */}", &object_literal(&files))?;
    let loader = hashed::write(&stage, "boot.js", loader.as_bytes())?;
    let styles = hashed::write(&stage, "styles.css", joined_styles()?.as_bytes())?;

    let index = stage.join("index.html");
    let page = fill(&fs::read_to_string(&index)?, "boot.js", &loader)?;
    Ok(fs::write(index, fill(&page, "styles.css", &styles)?)?)
}

fn staged(stage: &Path, prefix: &str, suffix: &str) -> Result<String> {
    let names = entries(stage)?.into_iter().map(|path| file_name(&path));
    names
        .into_iter()
        .find(|name| name.starts_with(prefix) && name.ends_with(suffix))
        .with_context(|| format!("Trunk wrote no {prefix}*{suffix}"))
}

/// Every file of `assets/data` is shipped, and the app asks for it by its plain name.
fn copy_data(stage: &Path) -> Result<Vec<(String, String)>> {
    let folder = workspace().join("assets/data");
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

/// One sheet, one request. The tokens and the base come first, for the rest to override.
fn joined_styles() -> Result<String> {
    let styles = workspace().join("styles");
    let mut sheets = vec![styles.join("tokens.css"), styles.join("base.css")];
    sheets.extend(entries(&styles.join("components"))?);
    sheets.extend(entries(&styles.join("screens"))?);
    sheets
        .iter()
        .map(|sheet| Ok(fs::read_to_string(sheet)?))
        .collect()
}

fn object_literal(files: &[(String, String)]) -> String {
    let pairs: Vec<_> = files
        .iter()
        .map(|(name, file)| format!("{name:?}: {file:?}"))
        .collect();
    format!("{{ {} }}", pairs.join(", "))
}

fn fill(template: &str, blank: &str, value: &str) -> Result<String> {
    ensure!(
        template.contains(blank),
        "a template has lost its `{blank}`"
    );
    Ok(template.replace(blank, value))
}
