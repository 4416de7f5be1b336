//! binaryen's optimiser.

use crate::{shell::output_hiding, tools::Tools};
use anyhow::Result;
use std::path::Path;

/// What current Rust emits, and every browser that has the engine's SIMD runs.
const FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

/// Returns what the passes print.
pub(crate) fn run(tools: &Tools, passes: &[&str], input: &Path, output: &Path) -> Result<String> {
    output_hiding(
        tools
            .command("wasm-opt")
            .args(FEATURES)
            .args(passes)
            .args([
                "--strip-debug",
                "--strip-producers",
                "--strip-target-features",
            ])
            .arg(input)
            .arg("-o")
            .arg(output),
        // It cannot read the names of labels, in each of a hundred parts. They are stripped anyway.
        |line| line.starts_with("warning: unknown name subsection"),
    )
}
