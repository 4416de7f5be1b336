//! Lints, tests and benchmarks.

use crate::{
    browser,
    shell::{entries, file_name, run, workspace},
    tools::{Tools, WASM_TARGET},
    trunk,
};
use anyhow::{Result, ensure};

const WASM_PACKAGES: [&str; 3] = ["rukh-app", "rukh-worker", "rukh-engine"];

pub(crate) fn lint(tools: &Tools) -> Result<()> {
    tools.install_wasm_target()?;
    browser::install_packages(tools)?;
    run(tools.command("cargo").args(["fmt", "--all", "--check"]))?;
    let clippy = ["clippy", "--locked", "--all-targets"];
    let deny = ["--", "-D", "warnings"];
    run(tools
        .command("cargo")
        .args(clippy)
        .arg("--workspace")
        .args(deny))?;
    run(tools
        .command("cargo")
        // As the worker is built, so that its vector code is checked too.
        .env("RUSTFLAGS", "-Ctarget-feature=+simd128")
        .args(clippy)
        .args(["--target", WASM_TARGET])
        .args(WASM_PACKAGES.map(|package| format!("--package={package}")))
        .args(deny))?;
    run(tools
        .command("npx")
        .args(["eslint", "--max-warnings=0", "."]))?;
    run(tools.command("npx").arg("tsc"))
}

pub(crate) fn test(tools: &Tools) -> Result<()> {
    browser::install(tools)?;
    run(tools
        .command("cargo")
        .args(["test", "--workspace", "--locked"]))?;
    trunk::build(tools)?;
    run(tools.command("npx").args(["playwright", "test"]))
}

/// Each `bench/NAME.js` is a benchmark that prints its figures, and fails past a target.
pub(crate) fn bench(tools: &Tools, names: &[&str]) -> Result<()> {
    let files = entries(&workspace().join("bench"))?;
    let files: Vec<String> = files.iter().map(|path| file_name(path)).collect();
    let known: Vec<&str> = files
        .iter()
        .filter_map(|file| file.strip_suffix(".js"))
        .collect();
    for name in names {
        ensure!(
            known.contains(name),
            "no benchmark `{name}`; choose from {}",
            known.join(", ")
        );
    }
    browser::install(tools)?;
    trunk::build(tools)?;
    run(tools
        .command("cargo")
        .args(["build", "--release", "--package", "rukh-cli"]))?;

    let mut failed = Vec::new();
    for name in if names.is_empty() { &known } else { names } {
        println!("\n== {name} ==");
        if run(tools.command("node").arg(format!("bench/{name}.js"))).is_err() {
            failed.push(*name);
        }
    }
    ensure!(
        failed.is_empty(),
        "failed or short of a target: {}",
        failed.join(", ")
    );
    Ok(())
}
