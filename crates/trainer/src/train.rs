//! Fits a network to the shards, a few of them at a time.

use crate::{
    checkpoint::{self, Progress},
    gradient, measure,
    model::{self, Model, Parts},
    sample::Sample,
    shards,
};
use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use rayon::prelude::*;
use rukh_engine::shape::Shape;
use std::{fs, num::NonZero, path::PathBuf, time::Instant};

const WARM_UP_STEPS: f32 = 200.0;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The folder of shards. The first is held out, to measure the loss
    folder: PathBuf,
    /// The network to write. A run goes on from the `.checkpoint` beside it
    network: PathBuf,
    /// How many millions of samples to learn from, counting repeats
    #[arg(long)]
    millions: f64,
    /// The first layer's values for each side
    #[arg(long, default_value_t = 512)]
    width: usize,
    /// Sets of weights by the king's place: 1, 2, 4 or 8
    #[arg(long, default_value_t = 1)]
    king_buckets: usize,
    /// The features' weights are multiples of this many 255ths
    #[arg(long, default_value_t = 3)]
    step: usize,
    /// The learning rate at the start, from which it falls in a line to nothing
    #[arg(long, default_value_t = 0.005)]
    rate: f32,
    /// Samples to a step
    #[arg(long, default_value = "8192")]
    batch: NonZero<usize>,
    /// How many shards are shuffled together, and so held in memory
    #[arg(long, default_value = "40")]
    window: NonZero<usize>,
    /// A network (`.nnue`) or another run's checkpoint, whose weights to start from
    #[arg(long)]
    from: Option<PathBuf>,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let mut run = Run::start(options)?;
    while run.progress.steps < run.steps {
        let (start, before) = (Instant::now(), run.progress.steps);
        run.learn_window()?;
        let millions = |steps| (steps * options.batch.get()) as f64 / 1e6;
        let rate = millions(run.progress.steps - before) / start.elapsed().as_secs_f64();
        println!(
            "{:.0} million, {rate:.2} a second, {}",
            millions(run.progress.steps),
            run.save()?
        );
    }
    Ok(())
}

struct Run<'a> {
    options: &'a Options,
    model: Model,
    progress: Progress,
    steps: usize,
    held_out: (String, Vec<Sample>),
    /// One for each thread.
    gradients: Vec<Parts>,
}

impl<'a> Run<'a> {
    fn start(options: &'a Options) -> Result<Self> {
        let &Options {
            millions,
            width,
            king_buckets,
            step,
            rate,
            batch,
            ..
        } = options;
        let shape = Shape {
            width,
            king_buckets,
            step,
        }
        .check()?;
        let steps = (millions * 1e6) as usize / batch;
        ensure!(
            steps > 0 && rate > 0.0,
            "--millions must fill a batch, and --rate be above 0"
        );

        let first = shards::list(&options.folder)?.into_iter().next();
        let mut held_out = (
            first.with_context(|| format!("{} has no shard", options.folder.display()))?,
            Vec::new(),
        );
        shards::read(&options.folder.join(&held_out.0), &mut held_out.1)?;

        let mut model = Model::random(shape, &mut Rng::with_seed(0));
        let recipe = format!(
            "--millions {millions} --step {step} --rate {rate} --batch {batch}, holding out {}",
            held_out.0
        );
        let mut progress = Progress {
            recipe: recipe.clone(),
            ..Progress::default()
        };
        let own = options.network.with_extension("checkpoint");
        if own.exists() {
            progress = checkpoint::read(&own, &mut model)?;
            ensure!(
                progress.recipe == recipe,
                "{} is of another run: {}",
                own.display(),
                progress.recipe
            );
        } else if let Some(other) = &options.from {
            if other.extension() == Some("nnue".as_ref()) {
                let file = fs::read(other).map_err(Into::into);
                (file.and_then(|file| model.load(&file)))
                    .with_context(|| format!("cannot start from {}", other.display()))?;
            } else {
                checkpoint::read(other, &mut model)?;
            }
        }
        let gradients = vec![model::zeros(shape); rayon::current_num_threads()];
        Ok(Self {
            options,
            model,
            progress,
            steps,
            held_out,
            gradients,
        })
    }

    /// The next shards, shuffled together. Each pass takes in those that have been made meanwhile.
    fn next_window(&mut self) -> Result<Vec<Sample>> {
        let Options {
            folder,
            window,
            batch,
            ..
        } = self.options;
        let (queue, mut rng) = (
            &mut self.progress.shards,
            Rng::with_seed(self.progress.steps as u64),
        );
        if queue.is_empty() {
            *queue = shards::list(folder)?;
            queue.retain(|name| *name != self.held_out.0);
            rng.shuffle(queue);
        }
        // The windows of a pass are equal, since a small last one would be poorly mixed.
        let count = queue
            .len()
            .div_ceil(queue.len().div_ceil(window.get()).max(1));
        let mut samples = Vec::new();
        for name in queue.drain(..count) {
            shards::read(&folder.join(name), &mut samples)?;
        }
        ensure!(
            samples.len() >= batch.get(),
            "too few samples for a batch, beside the held-out shard"
        );
        rng.shuffle(&mut samples);
        Ok(samples)
    }

    fn learn_window(&mut self) -> Result<()> {
        let samples = self.next_window()?;
        let batches = samples.chunks_exact(self.options.batch.get());
        for (batch, step) in batches.zip(self.progress.steps..self.steps) {
            let shares = batch.par_chunks(batch.len().div_ceil(self.gradients.len()));
            let used = shares.len();
            (shares.zip(&mut self.gradients))
                .for_each(|(share, sum)| gradient::compute(&self.model, share, sum, drop));
            let warmth = ((step + 1) as f32 / WARM_UP_STEPS).min(1.0);
            let rate = self.options.rate * warmth * (1.0 - step as f32 / self.steps as f32);
            self.model.step(&mut self.gradients[..used], rate);
            self.progress.steps = step + 1;
        }
        Ok(())
    }

    /// Returns the network's loss and size.
    fn save(&self) -> Result<String> {
        let (file, network) = (self.model.file(), &self.options.network);
        crate::write_whole(network, &file)?;
        checkpoint::write(
            &network.with_extension("checkpoint"),
            &self.model,
            &self.progress,
        )?;
        measure::describe(&file, &self.held_out.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Command, sample::by_material};
    use clap::Parser;
    use std::path::Path;

    fn options(folder: &Path, name: &str, more: &str) -> Options {
        let paths = [folder.to_owned(), folder.join(name)].map(|path| path.display().to_string());
        let recipe = format!("--millions 0.001 --batch 50 --window 2 --king-buckets 2 {more}");
        let words = ["", "train", &paths[0], &paths[1]]
            .into_iter()
            .chain(recipe.split(' '));
        let Command::Train(options) = Command::parse_from(words) else {
            unreachable!();
        };
        options
    }

    #[test]
    fn a_stopped_run_ends_as_an_unbroken_one_does_and_never_learns_the_held_out_shard() {
        let folder = std::env::temp_dir().join(format!("rukh-trainer-{}", std::process::id()));
        fs::create_dir_all(&folder).unwrap();
        let samples = by_material(600);
        let write = |number, samples: &[Sample]| {
            let bytes: Vec<u8> = samples.iter().copied().flat_map(Sample::bytes).collect();
            fs::write(folder.join(format!("{number}.shard")), bytes).unwrap();
        };
        (0..)
            .zip(samples.chunks(100))
            .for_each(|(number, samples)| write(number, samples));
        run(&options(&folder, "whole.nnue", "--width 128")).unwrap();

        write(0, &samples[..7]);
        let broken = options(&folder, "broken.nnue", "--width 128");
        let mut stopped = Run::start(&broken).unwrap();
        stopped
            .learn_window()
            .and_then(|()| stopped.save())
            .unwrap();
        assert_eq!(Run::start(&broken).unwrap().progress.steps, 4);
        run(&broken).unwrap();
        assert!(fs::read(folder.join("whole.nnue")).unwrap() == fs::read(&broken.network).unwrap());

        let from = format!("--from {}", broken.network.display());
        let further = |width| options(&folder, "further.nnue", &format!("--width {width} {from}"));
        let first_weights = |width| Run::start(&further(width)).map(|run| run.model.file());
        assert!(first_weights(128).unwrap() == fs::read(&broken.network).unwrap());
        let other_width = format!("{:#}", first_weights(256).unwrap_err());
        assert!(other_width.contains("has other layers: --width 128"));

        let refusal = |more| {
            run(&options(&folder, "broken.nnue", more))
                .unwrap_err()
                .to_string()
        };
        assert!(refusal("--width 256").contains("has other layers: --width 128"));
        assert!(refusal("--width 128 --step 2").contains("is of another run"));
        assert!(refusal("--width 100").contains("multiple of 128"));
        fs::write(folder.join("0.shard"), [0xff; Sample::BYTES]).unwrap();
        assert!(refusal("--width 128").contains("0.shard: sample 1 is damaged"));
        fs::remove_dir_all(folder).unwrap();
    }
}
