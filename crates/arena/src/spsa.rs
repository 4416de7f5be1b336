//! `tune`: simultaneous perturbation stochastic approximation (Spall, 1992).
//!
//! In each pair of games, every margin is moved up for one player and down for the other, at random.
//! All then take a small step towards the winner's.

use crate::{
    game::Game,
    journal::{self, Journal},
    player::{Player, Spin},
    schedule::{self, Organiser, Schedule},
};
use anyhow::{Result, ensure};
use fastrand::Rng;
use serde::{Deserialize, Serialize};

/// The exponents by which Spall has the steps and the perturbations shrink.
const STEP_DECAY: f64 = 0.602;
const PERTURBATION_DECAY: f64 = 0.101;
/// The last perturbation, as a share of a margin's range. A smaller one is lost in the games' noise.
const PERTURBATION: f64 = 0.15;
const PAIRS_BETWEEN_REPORTS: usize = 500;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A tuning build, then any options, as in ./rukh,Hash=64
    engine: String,
    /// How many pairs of games to play
    #[arg(long)]
    pairs: usize,
    /// Tunes only the margins whose names begin with one of these
    #[arg(long, value_delimiter = ',')]
    only: Vec<String>,
    /// The last step for a game's lead in a pair, as a share of the perturbation
    #[arg(long, default_value_t = 0.005)]
    rate: f64,
    #[command(flatten)]
    schedule: Schedule,
}

#[derive(Deserialize, Serialize)]
struct Entry {
    pair: usize,
    /// Of the player whose margins had the perturbation added.
    half_points: usize,
}

/// The margins' values as they are tuned.
struct Spsa {
    margins: Vec<(Spin, f64)>,
    pairs: usize,
    rate: f64,
    seed: u64,
}

impl Spsa {
    /// How much larger the perturbations are for this pair than for the last.
    fn spread(&self, pair: usize) -> f64 {
        (self.pairs as f64 / (pair + 1) as f64).powf(PERTURBATION_DECAY)
    }

    /// For each margin, the pair's perturbation, and a fraction for rounding.
    fn perturbations(&self, pair: usize) -> Vec<(f64, f64)> {
        let mut rng = Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ pair as u64);
        let draw = |(spin, _): &(Spin, f64)| {
            // Any less, and the two players would often get the same whole number.
            let size = (PERTURBATION * f64::from(spin.max - spin.min)).max(0.5) * self.spread(pair);
            (if rng.bool() { size } else { -size }, rng.f64())
        };
        self.margins.iter().map(draw).collect()
    }

    /// Each margin for the two players. Rounding at random keeps their averages right.
    fn trial(&self, pair: usize) -> Vec<[i32; 2]> {
        let margins = self.margins.iter().zip(self.perturbations(pair));
        let trial = margins.map(|((spin, value), (by, fraction))| {
            [by, -by].map(|by| ((value + by + fraction).floor() as i32).clamp(spin.min, spin.max))
        });
        trial.collect()
    }

    fn learn(&mut self, &Entry { pair, half_points }: &Entry) {
        // The tenth keeps the first steps from being wild.
        let (all, tenth) = (self.pairs as f64, self.pairs as f64 / 10.0);
        let gain = ((all + tenth) / ((pair + 1) as f64 + tenth)).powf(STEP_DECAY);
        let step = self.rate * gain / self.spread(pair).powi(2) * (half_points as f64 - 2.0);
        let perturbations = self.perturbations(pair);
        for ((spin, value), (by, _)) in self.margins.iter_mut().zip(perturbations) {
            *value = (*value + step * by).clamp(spin.min.into(), spin.max.into());
        }
    }

    /// The margins that have moved, as `match` takes options.
    fn options(&self) -> String {
        let rounded = self
            .margins
            .iter()
            .map(|(spin, value)| (spin, value.round() as i32));
        let moved = rounded.filter(|(spin, value)| spin.default != *value);
        moved
            .map(|(spin, value)| format!(",{}={value}", spin.name))
            .collect()
    }
}

struct Tuning {
    spsa: Spsa,
    journal: Journal,
    remaining: Vec<usize>,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let Options {
        engine,
        pairs,
        only,
        rate,
        schedule,
    } = options;
    // A tuning build writes its margins in capitals, unlike its other options.
    let is_wanted = |spin: &Spin| {
        spin.name == spin.name.to_uppercase()
            && (only.is_empty() || only.iter().any(|start| spin.name.starts_with(start)))
    };
    let player = Player::start(engine)?;
    let margins = player
        .spins()
        .filter(is_wanted)
        .map(|spin| (spin.default.into(), spin));
    let margins: Vec<(Spin, f64)> = margins.map(|(value, spin)| (spin, value)).collect();
    drop(player);
    ensure!(
        !margins.is_empty(),
        "{engine} offers no such margin; is it built with the feature tune?"
    );

    let openings = schedule.openings()?;
    let starts: String = margins
        .iter()
        .map(|(spin, _)| format!(" {}={}", spin.name, spin.default))
        .collect();
    let heading = format!(
        "{engine} for {pairs} pairs at rate {rate}, {}, from{starts}",
        schedule.describe()
    );
    let (journal, entries) = Journal::open::<Entry>(schedule.journal.as_deref(), &heading)?;
    let mut tuning = Tuning {
        spsa: Spsa {
            margins,
            pairs: *pairs,
            rate: *rate,
            seed: schedule.seed,
        },
        journal,
        remaining: journal::remaining(*pairs, entries.iter().map(|entry| entry.pair)),
    };
    entries.iter().for_each(|entry| tuning.spsa.learn(entry));
    schedule.run([engine, engine], &openings, &mut tuning)?;
    println!("{engine}{}", tuning.spsa.options());
    Ok(())
}

impl Organiser for Tuning {
    fn next_pair(&mut self, players: &mut [Player; 2]) -> Result<Option<usize>> {
        let Some(pair) = self.remaining.pop() else {
            return Ok(None);
        };
        for ((spin, _), values) in self.spsa.margins.iter().zip(self.spsa.trial(pair)) {
            for (player, value) in players.iter_mut().zip(values) {
                player.set(&spin.name, &value.to_string())?;
            }
        }
        Ok(Some(pair))
    }

    fn record(&mut self, pair: usize, games: [Game; 2]) -> Result<()> {
        let entry = Entry {
            pair,
            half_points: schedule::half_points(&games),
        };
        self.spsa.learn(&entry);
        if (pair + 1).is_multiple_of(PAIRS_BETWEEN_REPORTS) {
            eprintln!("After {} pairs{}", pair + 1, self.spsa.options());
        }
        self.journal.add(&entry)
    }
}

#[test]
fn margins_find_their_best_values_through_noisy_games() {
    let best = [60, 200, 5];
    let spins = [(120, 0, 200), (200, 100, 300), (8, 2, 10)];
    let margin = |(default, min, max)| {
        (
            Spin {
                name: String::new(),
                default,
                min,
                max,
            },
            f64::from(default),
        )
    };
    let mut spsa = Spsa {
        margins: spins.map(margin).into(),
        pairs: 30_000,
        rate: 0.005,
        seed: 1,
    };
    let mut rng = Rng::with_seed(2);
    for pair in 0..spsa.pairs {
        // A margin that is out by a third of its range loses three points in a hundred.
        let cost = |player: usize| -> f64 {
            let errors = spsa.trial(pair).into_iter().zip(best).zip(spins);
            errors
                .map(|((values, best), (_, min, max))| {
                    0.27 * (f64::from(values[player] - best) / f64::from(max - min)).powi(2)
                })
                .sum()
        };
        let chance = 0.5 + cost(1) - cost(0);
        let half_points = (0..4).filter(|_| rng.f64() < chance).count();
        spsa.learn(&Entry { pair, half_points });
    }
    for ((spin, value), best) in spsa.margins.iter().zip(best) {
        assert!(
            (value - f64::from(best)).abs() < 0.1 * f64::from(spin.max - spin.min),
            "{value} for {best}"
        );
    }
}
