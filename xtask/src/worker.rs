//! Builds the engine's worker, always optimised.

use crate::{
    hashed,
    shell::{run, workspace},
    slim,
    template::{fill, source},
    tools::{Tools, WASM_TARGET},
};
use anyhow::Result;
use std::{fs, path::Path};

/// The deepest search needs more stack than the default megabyte, and `slim` needs the symbols.
const RUSTFLAGS: &str = "-Clink-arg=-zstack-size=4194304 -Clink-arg=--emit-relocs";
const WASM_OPT: [&str; 8] = [
    "--enable-simd",
    "--strip-debug",
    "--strip-producers",
    // Inlining here would pull fast code into the functions that Asyncify slows.
    "--one-caller-inline-max-function-size=0",
    "--asyncify",
    "--pass-arg=asyncify-imports@host.listen",
    // No indirect call leads to `listen`. Assuming that one might would slow every function.
    "--pass-arg=asyncify-ignore-indirect",
    "-O3",
];

/// Writes `engine.js` and the files that it loads. Returns the name of the hashed module.
pub(crate) fn build(tools: &Tools, out: &Path) -> Result<String> {
    write(out, &compile(tools, "simd128")?)
}

/// Writes the worker alone to `target/engine/<variant>`: `simd128` as it is shipped, or `scalar`
/// to show what vectors are worth.
pub(crate) fn build_alone(tools: &Tools, variant: &str) -> Result<()> {
    tools.install_for_build()?;
    let out = workspace().join("target/engine").join(variant);
    if out.exists() {
        fs::remove_dir_all(&out)?;
    }
    write(&out, &compile(tools, variant)?).map(drop)
}

fn write(out: &Path, wasm: &[u8]) -> Result<String> {
    fs::create_dir_all(out)?;
    let wasm = hashed::write(out, "engine.wasm", wasm)?;
    let module = script("worker.js", "engine.wasm", &wasm)?;
    let module = hashed::write(out, "engine.js", module.as_bytes())?;
    fs::write(
        out.join("engine.js"),
        script("engine.js", "worker.js", &module)?,
    )?;
    Ok(module)
}

/// One of the worker's scripts, with the file that it loads given its hashed name.
fn script(name: &str, loaded: &str, hashed: &str) -> Result<String> {
    let script = source(&format!("crates/worker/js/{name}"))?;
    fill(&script, &format!("{loaded:?}"), &format!("{hashed:?}"))
}

fn compile(tools: &Tools, variant: &str) -> Result<Vec<u8>> {
    let feature = if variant == "scalar" {
        "-simd128"
    } else {
        "+simd128"
    };
    // A folder of its own, since other flags would make Cargo rebuild everything in a shared one.
    let target = workspace().join("target/worker").join(variant);
    run(tools
        .command("cargo")
        .env(
            "RUSTFLAGS",
            format!("{RUSTFLAGS} -Ctarget-feature={feature}"),
        )
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .args(["build", "--release", "--package", "rukh-worker"])
        .args(["--target", WASM_TARGET, "--target-dir"])
        .arg(&target))?;

    let compiled = target.join(WASM_TARGET).join("release/rukh_worker.wasm");
    let (optimised, stamp) = (target.join("engine.wasm"), target.join("engine.stamp"));
    let compiled = fs::read(compiled)?;
    let input = hashed::digest(&compiled) + &slim::FEATURES.concat() + &WASM_OPT.concat();
    if !optimised.exists() || !fs::read_to_string(&stamp).is_ok_and(|done| done == input) {
        let slimmed = target.join("slim.wasm");
        fs::write(&slimmed, slim::without_table(&compiled)?)?;
        run(tools
            .command("wasm-opt")
            .args(slim::FEATURES)
            .args(WASM_OPT)
            .arg(&slimmed)
            .arg("-o")
            .arg(&optimised))?;
        fs::write(stamp, input)?;
    }
    Ok(fs::read(optimised)?)
}
