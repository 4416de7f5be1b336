//! Fits the network to the shards with AdamW.

use crate::{
    model::{LARGEST_WEIGHT, Model},
    sample::Sample,
};
use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use std::{
    fs,
    path::{Path, PathBuf},
    time::Instant,
};

const BATCH: usize = 8192;
/// This many samples are never trained on, and measure the loss.
const HELD_OUT: usize = 200_000;
const WARM_UP_STEPS: f32 = 200.0;
const REPORTS: usize = 20;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The folder of shards
    folder: PathBuf,
    /// The network to write. Its unrounded weights go beside it, ending in `.weights`.
    network: PathBuf,
    /// How many millions of samples to learn from, counting repeats
    #[arg(long)]
    millions: usize,
    /// The learning rate at the start, from which it falls in a line to nothing
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    /// Unrounded weights to start from
    #[arg(long)]
    from: Option<PathBuf>,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let mut rng = Rng::with_seed(0);
    let mut model = match &options.from {
        Some(path) => read_weights(path)?,
        None => Model::random(&mut rng),
    };
    let mut samples = read_shards(&options.folder)?;
    ensure!(samples.len() >= HELD_OUT + BATCH, "too few samples");
    println!("{} samples", samples.len());
    let (held_out, samples) = samples.split_at_mut(HELD_OUT);

    let (mut gradient, mut optimiser) = (Model::zero(), Adam::new());
    let steps = options.millions * 1_000_000 / BATCH;
    let start = Instant::now();
    for step in 0..steps {
        let batch = step % (samples.len() / BATCH);
        if batch == 0 {
            rng.shuffle(samples);
        }
        for sample in &samples[batch * BATCH..][..BATCH] {
            model.learn(sample, &mut gradient);
        }
        let warmth = ((step + 1) as f32 / WARM_UP_STEPS).min(1.0);
        let rate = options.rate * warmth * (1.0 - step as f32 / steps as f32);
        optimiser.step(&mut model, &mut gradient, rate);

        if (step + 1) * REPORTS / steps > step * REPORTS / steps {
            let loss: f64 = held_out.iter().map(|s| f64::from(model.loss(s))).sum();
            let (seen, seconds) = ((step + 1) * BATCH, start.elapsed().as_secs());
            println!(
                "{seen} seen, {seconds} s, loss {:.6}",
                loss / HELD_OUT as f64
            );
            fs::write(&options.network, model.quantise())?;
            write_weights(&options.network.with_extension("weights"), &mut model)?;
        }
    }
    Ok(())
}

struct Adam {
    mean: Model,
    mean_square: Model,
}

impl Adam {
    const MEAN_DECAY: f32 = 0.9;
    const SQUARE_DECAY: f32 = 0.995;
    const WEIGHT_DECAY: f32 = 0.01;
    /// Keeps the moments of weights that nothing touches out of the slow subnormal range.
    const FLOOR: f32 = 1e-12;

    fn new() -> Self {
        Self {
            mean: Model::zero(),
            mean_square: Model::zero(),
        }
    }

    /// Moves the weights against the gradient, and clears it.
    fn step(&mut self, model: &mut Model, gradient: &mut Model, rate: f32) {
        let moments = self.mean.rows().zip(self.mean_square.rows());
        for ((weights, slopes), (means, squares)) in model.rows().zip(gradient.rows()).zip(moments)
        {
            for i in 0..weights.len() {
                let slope = std::mem::take(&mut slopes[i]) + Self::FLOOR;
                means[i] += (1.0 - Self::MEAN_DECAY) * (slope - means[i]);
                squares[i] += (1.0 - Self::SQUARE_DECAY) * (slope * slope - squares[i]);
                let change =
                    means[i] / (squares[i].sqrt() + 1e-6) + Self::WEIGHT_DECAY * weights[i];
                weights[i] = (weights[i] - rate * change).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            }
        }
    }
}

fn read_shards(folder: &Path) -> Result<Vec<Sample>> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths = entries
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "shard"));
    paths.sort();
    let mut samples = Vec::new();
    for path in paths {
        let bytes = fs::read(&path)?;
        let (records, rest) = bytes.as_chunks();
        ensure!(rest.is_empty(), "{} ends within a sample", path.display());
        samples.extend(records.iter().copied().map(Sample::from_bytes));
    }
    Ok(samples)
}

fn write_weights(path: &Path, model: &mut Model) -> Result<()> {
    let bytes: Vec<u8> = model
        .rows()
        .flatten()
        .flat_map(|w| w.to_le_bytes())
        .collect();
    Ok(fs::write(path, bytes)?)
}

fn read_weights(path: &Path) -> Result<Model> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut model = Model::zero();
    let expected = model.rows().flatten().count() * size_of::<f32>();
    ensure!(
        bytes.len() == expected,
        "{} has another shape",
        path.display()
    );
    for (weight, bytes) in model.rows().flatten().zip(bytes.as_chunks().0) {
        *weight = f32::from_le_bytes(*bytes);
    }
    Ok(model)
}
