//! Takes the sentences that a module never asks for out of its English catalogue. A board in a blog
//! needs about half of them.

use anyhow::{Context, Result};

/// `catalogue` must be in `wasm`, as `crates/text/build.rs` joined it. The module keeps its length.
pub(super) fn drop_unused(wasm: &mut [u8], catalogue: &str) -> Result<()> {
    let start = (0..wasm.len())
        .find(|&at| wasm[at..].starts_with(catalogue.as_bytes()))
        .context("the module does not hold the English catalogue")?;
    let place = start..start + catalogue.len();
    wasm[place.clone()].fill(0);

    // `t!` takes a literal, which the linker keeps only if the code that uses it is kept.
    let is_in_key = |byte: &u8| byte.is_ascii_alphanumeric() || b".-_".contains(byte);
    let runs = wasm.split(|byte| !is_in_key(byte));
    let literals = runs.filter(|run| run.contains(&b'.')).collect::<Vec<_>>();
    let literals = String::from_utf8(literals.join(&b' '))?;
    let is_used = |line: &&str| {
        line.split_once(" = ").is_some_and(|(key, _)| {
            !key.starts_with('#') && literals.contains(key.trim_end_matches(".one"))
        })
    };
    let kept: String = catalogue.split_inclusive('\n').filter(is_used).collect();
    wasm[place][..kept.len()].copy_from_slice(kept.as_bytes());
    Ok(())
}

#[test]
fn only_the_keys_that_the_module_names_keep_their_sentences() {
    let catalogue = "# a.b = note\na.b = Many\na.b.one = One\nc.d = Unused\n";
    let mut wasm = format!("\0xa.by{catalogue}end").into_bytes();
    let length = wasm.len();
    drop_unused(&mut wasm, catalogue).unwrap();
    assert_eq!(wasm.len(), length);
    wasm.retain(|&byte| byte != 0);
    assert_eq!(wasm, b"xa.bya.b = Many\na.b.one = One\nend");
    assert!(drop_unused(&mut wasm, catalogue).is_err());
}
