//! Keeps a game by correspondence among the saved games.

use super::{
    exchange::{Exchange, Turn},
    letter::{GameId, Letter},
};
use crate::platform::{
    storage::{
        Draft, Record,
        games::{self, StorageError},
    },
    time::{now, today, unique_id},
};
use rukh_game::{Color, Game};
use serde_json::json;

pub(super) fn record_id(id: GameId) -> String {
    let number = id.iter().fold(0, |sum, &byte| sum << 8 | u64::from(byte));
    format!("link-{number:012x}")
}

/// The letter is the truth. The record's PGN follows it, and may gain notes in analysis.
fn restore(record: &Record) -> Option<Exchange> {
    let link = &record.play.as_ref()?["link"];
    Some(Exchange {
        letter: Letter::decode(link["letter"].as_str()?).ok()?,
        side: Color::ALL[usize::from(link["side"] == "black")],
        is_sent: link["turn"] != "unsent",
    })
}

pub(super) async fn load(id: &str) -> Option<Exchange> {
    restore(&games::load(id).await.ok()?)
}

/// False if it could not be saved.
pub(super) async fn save(exchange: Exchange) -> bool {
    let Exchange { letter, side, .. } = &exchange;
    let id = record_id(letter.id);
    let (mut draft, stored) = match games::load(&id).await {
        Ok(record) => {
            let game = Game::from_pgn(&record.pgn).ok();
            (Draft::of(record, unique_id()), game)
        }
        Err(StorageError::Missing) => (Draft::new(id), None),
        Err(_) => return false,
    };
    let stored = stored.filter(|game| *game.start() == letter.start);
    let turn = match exchange.turn() {
        Turn::Yours => "yours",
        Turn::Unsent => "unsent",
        Turn::Theirs => "theirs",
        Turn::Over => "over",
    };
    let side = if *side == Color::White {
        "white"
    } else {
        "black"
    };
    let play = json!({ "link": { "letter": letter.encode(), "side": side, "turn": turn } });
    !draft.revise(pgn_of(letter, stored), Some(play), now()) || games::save(draft).await.is_ok()
}

/// Keeps a game that is about to be replaced, as an ordinary one.
pub(super) async fn save_copy(letter: &Letter) -> bool {
    let stored = games::load(&record_id(letter.id)).await;
    let pgn = stored.map_or_else(|_| pgn_of(letter, None), |record| record.pgn);
    let mut draft = Draft::new(unique_id());
    draft.revise(pgn, None, now());
    games::save(draft).await.is_ok()
}

fn pgn_of(letter: &Letter, stored: Option<Game>) -> String {
    let mut game = stored.unwrap_or_else(|| {
        let mut game = Game::new(letter.start.clone());
        game.set_tag("Event", "Correspondence game");
        game.set_tag("Site", "Rukh");
        game.set_tag("Date", &today());
        game
    });
    letter.write_into(&mut game);
    game.to_pgn()
}
