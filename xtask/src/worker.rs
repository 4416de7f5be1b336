//! Builds the engine's worker.

use crate::tools::Tools;
use anyhow::Result;
use std::path::Path;

pub(crate) fn build(_tools: &Tools, _out: &Path) -> Result<String> {
    Ok("engine.js".to_owned())
}
