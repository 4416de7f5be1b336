//! Keeps the game on the device at every change, and brings it back.

use super::{actions::Action, session::Session, state::Play, terms::Terms};
use crate::{
    platform::{
        page,
        storage::{Draft, Record, Shelf, games},
        time::{now, unique_id},
    },
    ui::{Messages, use_messages},
};
use rukh_game::Game;
use rukh_text::t;
use serde::{Deserialize, Serialize};
use std::{cell::RefCell, rc::Rc};
use yew::{platform::spawn_local, prelude::*};

const CURRENT: &str = "current-game";

/// The `play` field of a stored record.
#[derive(Serialize, Deserialize)]
struct Saved {
    terms: Terms,
    /// Milliseconds on each clock.
    left: Option<[u64; 2]>,
    flipped: bool,
}

fn restore(record: &Record) -> Option<Play> {
    let saved: Saved = serde_json::from_value(record.play.clone()?).ok()?;
    let play = Play::resume(saved.terms, Game::from_pgn(&record.pgn).ok()?, saved.left);
    Some(Play {
        flipped: saved.flipped,
        ..play
    })
}

struct Ledger {
    draft: Draft,
    /// Where the last save went, which is elsewhere once another tab has changed the game.
    saved_as: Option<String>,
    has_warned: bool,
}

#[derive(Clone)]
pub(super) struct Keeper {
    ledger: Rc<RefCell<Ledger>>,
    messages: Messages,
    session: Session,
}

impl Keeper {
    /// This tab's last game, or else the last one played in any.
    pub(super) fn current_id() -> Option<String> {
        Shelf::Tab
            .read(CURRENT)
            .or_else(|| Shelf::Device.read(CURRENT))
    }

    pub(super) fn id(&self) -> String {
        let ledger = self.ledger.borrow();
        ledger
            .saved_as
            .clone()
            .unwrap_or_else(|| ledger.draft.id().to_owned())
    }

    pub(super) fn begin(&self, play: Play) {
        self.switch(Draft::new(unique_id()), None, play);
    }

    pub(super) async fn open(&self, id: &str) {
        match games::load(id)
            .await
            .map(|record| (restore(&record), record))
        {
            Ok((Some(play), record)) => {
                remember(id);
                self.switch(Draft::of(record, unique_id()), Some(id.to_owned()), play);
            }
            // A deleted game is simply gone.
            Err(games::StorageError::Missing) => {}
            _ => self.messages.notify(t!("play.cannot-open")),
        }
    }

    fn switch(&self, draft: Draft, saved_as: Option<String>, play: Play) {
        let mut ledger = self.ledger.borrow_mut();
        (ledger.draft, ledger.saved_as) = (draft, saved_as);
        drop(ledger);
        self.session.act.emit(Action::Load(Box::new(play)));
    }

    fn save(&self) {
        let play = &self.session.play;
        let saved = Saved {
            terms: play.terms,
            left: play.times_left(now()),
            flipped: play.flipped,
        };
        let mut ledger = self.ledger.borrow_mut();
        if !ledger
            .draft
            .revise(play.game.to_pgn(), serde_json::to_value(saved).ok(), now())
        {
            return;
        }
        let (draft, keeper) = (ledger.draft.clone(), self.clone());
        drop(ledger);
        remember(&self.id());
        let (id, saving) = (draft.id().to_owned(), games::save(draft));
        spawn_local(async move { keeper.report(&id, saving.await.ok()) });
    }

    fn report(&self, draft_id: &str, saved_as: Option<String>) {
        let expected = self.id();
        let mut ledger = self.ledger.borrow_mut();
        match saved_as {
            None if !std::mem::replace(&mut ledger.has_warned, true) => {
                self.messages.warn(t!("play.not-saving"))
            }
            Some(id) if ledger.draft.id() == draft_id => {
                if id != expected {
                    remember(&id);
                    self.messages.warn(t!("play.saved-as-copy"));
                }
                (ledger.saved_as, ledger.has_warned) = (Some(id), false);
            }
            _ => {}
        }
    }
}

fn remember(id: &str) {
    Shelf::Tab.write(CURRENT, id);
    Shelf::Device.write(CURRENT, id);
}

#[hook]
pub(super) fn use_keeper(session: &Session) -> Keeper {
    let ledger = use_mut_ref(|| Ledger {
        draft: Draft::new(unique_id()),
        saved_as: None,
        has_warned: false,
    });
    let keeper = Keeper {
        ledger,
        messages: use_messages(),
        session: session.clone(),
    };
    let (play, saver) = (&session.play, keeper.clone());
    use_effect_with(
        (play.epoch, play.ending, play.clock, play.flipped),
        move |&(epoch, ending, clock, _)| {
            // The board that greets a visitor is no game until something is done with it.
            if epoch > 0 || ending.is_some() {
                saver.save();
            }
            // A phone may close a hidden tab without another word.
            let leaving = clock.and_then(|clock| clock.running()).map(|_| {
                ["visibilitychange", "pagehide"].map(|event| {
                    let saver = saver.clone();
                    page::on_window(event, move || saver.save())
                })
            });
            || drop(leaving)
        },
    );
    keeper
}
