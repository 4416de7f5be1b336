//! The files that commands read, where `-` is standard input.

use crate::{Verdict, refuse};
use rukh_text::t;
use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

/// A file's bytes, up to `limit` of them. One that cannot be read is refused.
pub(crate) fn read(path: &Path, limit: usize) -> Result<Vec<u8>, Verdict> {
    bytes(path, limit as u64).map_err(|cause| {
        refuse(t!(
            "command.unreadable",
            file = path.display(),
            cause = cause
        ))
    })
}

fn bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if path == "-" {
        io::stdin().take(limit).read_to_end(&mut bytes)?;
    } else {
        let file = File::open(path)?;
        bytes.try_reserve(file.metadata()?.len().min(limit) as usize)?;
        file.take(limit).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
