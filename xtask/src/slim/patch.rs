//! Edits to wasm-bindgen's output, whose memory is laid out as the linker's was.

use super::linked::{Datum, Linked, Segment};
use anyhow::{Context, Result, bail};
use cozy_chess_types::SLIDING_MOVE_TABLE_SIZE;
use wasmparser::{Parser, Payload};

const TABLE_BYTES: usize = SLIDING_MOVE_TABLE_SIZE * size_of::<u64>();

/// Blanks the table, and writes its address where the app looks for it. The linker's own sections
/// go too, as they no longer describe this module.
pub(super) fn without_table(wasm: &[u8], linked: &Linked) -> Result<Vec<u8>> {
    let table = only(linked, "sliding-piece table", |datum| {
        datum.size == TABLE_BYTES
    })?;
    let note = only(linked, "BLANKED_TABLE", |datum| {
        datum.name.contains("BLANKED_TABLE")
    })?;
    let (mut patched, mut segments, mut kept, mut section_start) =
        (wasm.to_vec(), Vec::new(), Vec::new(), 0);
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        let Some((_, range)) = payload.as_section() else {
            continue;
        };
        match payload {
            Payload::CustomSection(ref section) if section.name() != "name" => {}
            _ => kept.push(section_start..range.end as usize),
        }
        if let Payload::DataSection(data) = payload {
            segments = Segment::read_all(data)?;
        }
        section_start = range.end as usize;
    }
    let place = |datum: &Datum| {
        let holds = |segment: &&Segment| {
            (segment.address..segment.address + segment.in_file.len()).contains(&datum.address)
        };
        let segment = segments
            .iter()
            .find(holds)
            .with_context(|| format!("{} is in no segment", datum.name))?;
        let start = segment.in_file.start + datum.address - segment.address;
        anyhow::Ok(start..start + datum.size)
    };
    patched[place(table)?].fill(0);
    patched[place(note)?].copy_from_slice(&u32::try_from(table.address)?.to_le_bytes());
    Ok(kept
        .into_iter()
        .flat_map(|range| &patched[range])
        .copied()
        .collect())
}

fn only<'a>(linked: &'a Linked, what: &str, is_it: fn(&Datum) -> bool) -> Result<&'a Datum<'a>> {
    match linked
        .data
        .iter()
        .filter(|datum| is_it(datum))
        .collect::<Vec<_>>()[..]
    {
        [datum] => Ok(datum),
        ref found => bail!(
            "the module should hold one {what}, and holds {}",
            found.len()
        ),
    }
}
