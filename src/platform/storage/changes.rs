//! Which games have changed since the list last looked, here or in another tab.

use super::Shelf;
use crate::platform::time::unique_id;
use std::{
    cell::RefCell,
    mem::take,
    rc::{Rc, Weak},
};

/// Every tab writes a new value here whenever it changes a game.
pub(super) const STAMP: &str = "games-changed";

/// What a reader of all games must read again.
#[derive(Default)]
pub(crate) enum Changed {
    #[default]
    Everything,
    Only(Vec<String>),
}

#[derive(Default)]
struct Log {
    changed: Changed,
    stamp: Option<String>,
    watchers: Vec<Weak<dyn Fn()>>,
}

thread_local! {
    static LOG: RefCell<Log> = RefCell::default();
}

impl Log {
    fn look_for_other_tabs(&mut self) {
        let stamp = Shelf::Device.read(STAMP);
        if stamp != self.stamp {
            (self.changed, self.stamp) = (Changed::Everything, stamp);
        }
    }
}

pub(super) fn note(ids: Vec<String>) {
    // Past this many, reading the games in order is quicker than picking them out.
    const MOST: usize = 2_000;
    let watchers = LOG.with_borrow_mut(|log| {
        log.look_for_other_tabs();
        Shelf::Device.write(STAMP, &unique_id());
        log.stamp = Shelf::Device.read(STAMP);
        match &mut log.changed {
            Changed::Only(known) if known.len() + ids.len() <= MOST => known.extend(ids),
            changed => *changed = Changed::Everything,
        }
        log.watchers.retain(|watcher| watcher.strong_count() > 0);
        log.watchers.clone()
    });
    watchers
        .iter()
        .filter_map(Weak::upgrade)
        .for_each(|watcher| watcher());
}

/// The changes since the last call.
pub(crate) fn collect() -> Changed {
    LOG.with_borrow_mut(|log| {
        log.look_for_other_tabs();
        let changed = take(&mut log.changed);
        log.changed = Changed::Only(Vec::new());
        changed
    })
}

/// Calls `watcher` after each of this tab's changes, for as long as the caller keeps it.
pub(crate) fn watch(watcher: &Rc<dyn Fn()>) {
    LOG.with_borrow_mut(|log| log.watchers.push(Rc::downgrade(watcher)));
}
