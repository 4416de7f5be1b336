//! Lints and tests.

use crate::{
    layers,
    shell::run,
    tools::{Tools, WASM_TARGET},
    trunk,
};
use anyhow::Result;

const WASM_PACKAGES: [&str; 4] = [
    "rukh-app",
    "rukh-worker",
    "rukh-engine",
    "rukh-relatives-engine",
];

pub(crate) fn lint(tools: &Tools) -> Result<()> {
    layers::check()?;
    tools.install_wasm_target()?;
    tools.install_node_packages()?;
    tools.install_cargo_deny()?;
    run(tools.command("cargo").args(["fmt", "--all", "--check"]))?;
    run(tools.command("cargo-deny").args([
        "--locked",
        "--workspace",
        "check",
        "licenses",
        "sources",
    ]))?;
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
    run(tools.command("npx").arg("tsc"))?;
    let bin = tools.install_python_checkers()?;
    let python = |program| tools.command(&bin.join(program).to_string_lossy());
    run(python("ruff").arg("check"))?;
    run(&mut python("mypy"))
}

pub(crate) fn test(tools: &Tools) -> Result<()> {
    tools.install_chromium()?;
    tools.install_relay()?;
    run(tools
        .command("cargo")
        .args(["test", "--workspace", "--locked"]))?;
    trunk::build(tools)?;
    run(tools.command("npx").args(["playwright", "test"]))
}

pub(crate) fn test_in_all_browsers(tools: &Tools) -> Result<()> {
    tools.install_chromium()?;
    tools.install_other_engines()?;
    test(tools)?;
    run(tools
        .command("npx")
        .args(["playwright", "test", "--config", "tests/engines"]))
}
