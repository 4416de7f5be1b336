//! All that a run needs to go on exactly where it was stopped.
//!
//! A file has four lines of text: the layers, the rest of the recipe, the steps taken, and the shards
//! still to come in this pass. The weights and the optimiser's two means follow, as 32-bit floats.

use crate::model::{Model, layers};
use anyhow::{Context, Result, ensure};
use std::{fs, path::Path};

#[derive(Default)]
pub(crate) struct Progress {
    /// A run goes on only from a checkpoint with its own recipe.
    pub(crate) recipe: String,
    pub(crate) steps: usize,
    pub(crate) shards: Vec<String>,
}

pub(crate) fn write(path: &Path, model: &Model, progress: &Progress) -> Result<()> {
    let Progress {
        recipe,
        steps,
        shards,
    } = progress;
    let mut bytes = format!(
        "{}\n{recipe}\n{steps}\n{}\n",
        layers(model.shape),
        shards.join("/")
    )
    .into_bytes();
    let numbers = [&model.weights, &model.means, &model.squares]
        .into_iter()
        .flatten()
        .flatten();
    bytes.extend(numbers.flat_map(|number| number.to_le_bytes()));
    crate::write_whole(path, &bytes)
}

pub(crate) fn read(path: &Path, model: &mut Model) -> Result<Progress> {
    let name = path.display();
    let bytes = fs::read(path).with_context(|| format!("cannot read {name}"))?;
    let parts: Vec<&[u8]> = bytes.splitn(5, |&byte| byte == b'\n').collect();
    let (lines, numbers) = parts
        .split_first_chunk()
        .with_context(|| format!("{name} is not a checkpoint"))?;
    let [its_layers, recipe, steps, shards] = lines.map(String::from_utf8_lossy);
    let steps = steps
        .parse()
        .ok()
        .with_context(|| format!("{name} is not a checkpoint"))?;
    ensure!(
        its_layers == layers(model.shape),
        "{name} has other layers: {its_layers}"
    );

    let (numbers, count) = (
        numbers.concat(),
        3 * model.weights.iter().map(Vec::len).sum::<usize>(),
    );
    ensure!(
        numbers.len() == count * size_of::<f32>(),
        "{name} is cut short"
    );
    let places = [&mut model.weights, &mut model.means, &mut model.squares]
        .into_iter()
        .flatten()
        .flatten();
    for (place, bytes) in places.zip(numbers.as_chunks().0) {
        *place = f32::from_le_bytes(*bytes);
    }
    model.round();
    Ok(Progress {
        recipe: recipe.into(),
        steps,
        shards: shards.split_terminator('/').map(str::to_owned).collect(),
    })
}
