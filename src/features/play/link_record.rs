//! Keeps a game with a friend far away among the saved games.

use super::playable::Playable;
use crate::{
    features::autosave::Autosave,
    platform::time::{now, random_below, today, unique_id},
    store::games,
};
use rukh_game::{Color, Game};
use rukh_pgn::to_text;
use rukh_play::link::{GameId, LinkPayload, LinkState, Notice, short_name};
use rukh_records::{Draft, event};

pub(crate) fn record_id(id: GameId) -> String {
    let number = id.iter().fold(0, |sum, &byte| sum << 8 | u64::from(byte));
    format!("link-{number:012x}")
}

/// A game by link that `sender` begins on this device, perhaps with some moves played already.
pub(crate) fn invite<R: Playable>(
    start: R,
    moves: Vec<R::Move>,
    sender: Color,
    names: [&str; 2],
) -> LinkState<R> {
    let id = std::array::from_fn(|_| random_below(256) as u8);
    LinkState::inviting(LinkPayload {
        id,
        names: names.map(short_name),
        start,
        moves,
        sender,
        notice: Notice::Nothing,
    })
}

pub(crate) fn save<R: Playable>(autosave: &Autosave, link: &LinkState<R>) {
    let id = record_id(link.payload().id);
    if autosave.id() != id {
        autosave.begin_as(id);
    }
    autosave.save(
        pgn_of(link.payload(), &autosave.pgn()),
        Some(R::keep_link(link)),
    );
}

/// Saves a game that no screen has open. False if that fails.
pub(crate) async fn save_new<R: Playable>(link: &LinkState<R>) -> bool {
    let mut draft = Draft::new(record_id(link.payload().id), unique_id());
    draft.revise(pgn_of(link.payload(), ""), Some(R::keep_link(link)), now());
    games::save(draft).await.is_ok()
}

/// Keeps a game that is about to be replaced, as an ordinary one.
pub(crate) async fn save_copy<R: Playable>(payload: &LinkPayload<R>) -> bool {
    let stored = games::load(&record_id(payload.id)).await;
    let mut draft = Draft::new(unique_id(), unique_id());
    draft.revise(
        stored.map_or_else(|_| pgn_of(payload, ""), |record| record.pgn),
        None,
        now(),
    );
    games::save(draft).await.is_ok()
}

/// The payload is the truth. The stored PGN follows it, and keeps its tags.
fn pgn_of<R: Playable>(payload: &LinkPayload<R>, stored: &str) -> String {
    let stored = R::read_pgn(stored).filter(|game| *game.start() == payload.start);
    let mut game = stored.unwrap_or_else(|| {
        let mut game = Game::new(payload.start.clone());
        game.set_tag("Event", event::BY_LINK);
        game.set_tag("Site", "Rukh");
        game.set_tag("Date", &today());
        game
    });
    payload.write_into(&mut game);
    to_text(&game)
}
