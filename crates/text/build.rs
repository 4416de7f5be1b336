//! Joins the English catalogue's files, so that adding one needs no code.

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    let folder = "../../assets/text/en";
    println!("cargo::rerun-if-changed={folder}");
    let mut paths = fs::read_dir(folder)?
        .map(|entry| entry.map(|entry| entry.path()))
        .collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    let mut joined = String::new();
    for path in paths {
        joined += &fs::read_to_string(path)?;
        joined.push('\n');
    }
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(PathBuf::from(out).join("en.txt"), joined)
}
