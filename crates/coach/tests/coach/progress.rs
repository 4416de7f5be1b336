use crate::{puzzle, shipped};
use rukh_coach::{Choice, Log, LogError, Outcome, Progress, Record, Theme};

const DAY: u64 = 86_400;
const FORK: &str = "a,r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 1,h6 Nc7+ Kd7 Nxa8,1500,,,,fork";

#[test]
fn only_a_first_unaided_try_is_rated() {
    let rating_after = |outcomes: &[Outcome]| {
        let mut log = Log::default();
        for (&outcome, time) in outcomes.iter().zip(0..) {
            log.record(&puzzle(FORK), outcome, time);
        }
        Progress::new(&log).rating()
    };
    assert_eq!(rating_after(&[Outcome::Solved]), 1675);
    assert_eq!(rating_after(&[Outcome::Missed, Outcome::Solved]), 1325);
    assert_eq!(rating_after(&[Outcome::Helped, Outcome::Solved]), 1500);
}

#[test]
fn a_missed_puzzle_returns_at_growing_intervals_until_it_is_known() {
    let (fork, mut log, mut now) = (puzzle(FORK), Log::default(), 0);
    log.record(&fork, Outcome::Missed, now);
    log.record(&fork, Outcome::Solved, 5);
    let mut hours = Vec::new();
    while let Some(due) = Progress::new(&log).due(&fork) {
        hours.push((due - now) / 3600);
        now = due;
        log.record(&fork, Outcome::Solved, now);
    }
    assert_eq!(hours, [0, 20, 68, 164, 500]);
}

#[test]
fn the_next_puzzle_is_a_due_repeat_or_else_new_and_near_the_rating() {
    let shipped = shipped();
    let (all, mut log): (Vec<_>, _) = (shipped.iter().collect(), Log::default());
    let first = Progress::new(&log)
        .choose(&all, Choice::Theme(Theme::Skewer), None, 0, 7)
        .unwrap();
    assert!(first.themes.has(Theme::Skewer) && first.rating.unwrap().abs_diff(1500) < 100);
    assert_eq!(
        Progress::new(&log).choose(&all, Choice::Repeats, None, 0, 7),
        None
    );

    log.record(first, Outcome::Missed, 0);
    let progress = Progress::new(&log);
    let soon = progress.choose(&all, Choice::Mixed, None, 60, 7).unwrap();
    assert!(soon != first && soon.rating.unwrap().abs_diff(progress.rating()) < 100);
    assert_ne!(
        progress.choose(&all, Choice::Mixed, None, 60, 8),
        Some(soon)
    );
    assert_eq!(
        progress.choose(&all, Choice::Mixed, None, DAY, 7),
        Some(first)
    );
    assert_ne!(
        progress.choose(&all, Choice::Mixed, Some(first.key()), DAY, 7),
        Some(first)
    );
}

#[test]
fn the_weakest_themes_are_those_missed_most() {
    let mut log = Log::default();
    for (theme, solved) in [(Theme::Fork, 3), (Theme::Pin, 1), (Theme::Skewer, 4)] {
        let alone = shipped()
            .into_iter()
            .filter(|puzzle| puzzle.themes.iter().eq([theme]));
        for (puzzle, number) in alone.zip(0..4) {
            log.record(
                &puzzle,
                if number < solved {
                    Outcome::Solved
                } else {
                    Outcome::Missed
                },
                0,
            );
        }
    }
    let record = |solved| Record { tried: 4, solved };
    assert_eq!(
        Progress::new(&log).weakest(5),
        [(Theme::Pin, record(1)), (Theme::Fork, record(3))]
    );
}

/// What the first release wrote. It must always load.
const FIRST_VERSION: &str = "rukh-puzzle-log 1\n\
    5 missed 581a7b72f0c768c0 1500 fork\n\
    9 own own,3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1,d8d2 e1e8,,,,,\n";

#[test]
fn a_log_is_saved_loaded_and_merged_without_loss_or_doubling() {
    let own = puzzle("own,3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1,Rd2 Re8#");
    let (mut here, mut there) = (Log::default(), Log::default());
    assert!(here.add_own(own.clone(), 9) && !here.add_own(own.clone(), 10));
    there.record(&puzzle(FORK), Outcome::Missed, 5);
    here.merge(there.clone());
    here.merge(there);
    assert_eq!(here.save(), FIRST_VERSION);
    assert_eq!(Progress::new(&here).due(&own), Some(609));
    assert_eq!(Log::load(FIRST_VERSION), Ok(here));
}

#[test]
fn a_newer_or_damaged_log_is_refused() {
    assert_eq!(Log::load("rukh-puzzle-log 2\n"), Err(LogError::Newer));
    assert_eq!(
        Log::load(&FIRST_VERSION.replace("e1e8", "e1")),
        Err(LogError::Damaged(3))
    );
}
