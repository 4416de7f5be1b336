//! A game by correspondence, put into words.

use super::{
    desk::Desk,
    exchange::{Dispute, Turn},
    letter::{Letter, Unreadable, Word},
};
use crate::table::spoken_move;
use rukh_game::Color;
use rukh_text::{Describe, lettered, t};

impl Describe for Unreadable {
    fn describe(&self) -> String {
        match self {
            Self::Truncated => t!("link.truncated"),
            Self::Damaged => t!("link.damaged"),
            Self::Newer => t!("link.newer"),
        }
    }
}

pub(super) fn name(desk: &Desk, side: Color) -> String {
    match desk.exchange.letter.names[side as usize].as_str() {
        "" if side == desk.exchange.side => t!("play.your-name"),
        "" => t!("link.friend"),
        name => name.to_owned(),
    }
}

pub(super) fn status(desk: &Desk) -> String {
    let Desk { exchange, game, .. } = desk;
    let has_offered = exchange.letter.word == Word::OffersDraw;
    match (game.ending(), desk.turn) {
        (Some(ending), _) => ending.describe(),
        _ if !desk.is_live() => t!("play.looking-back"),
        _ if exchange.is_offered_draw() => t!("link.offered", name = name(desk, !exchange.side)),
        (_, Turn::Yours) if desk.offers_draw => t!("link.offering"),
        (_, Turn::Yours) if game.position(game.end()).in_check() => t!("play.your-check"),
        (_, Turn::Yours) => t!("play.your-move"),
        (_, Turn::Unsent) if has_offered => t!("link.send-offer"),
        (_, Turn::Unsent) => t!("link.send-now"),
        _ => t!("link.waiting"),
    }
}

/// The last move, and how things stand after it.
pub(super) fn news(desk: &Desk) -> String {
    match spoken_move(&desk.game, desk.game.end()) {
        Some(said) => t!("link.news", said = said, status = status(desk)),
        None => status(desk),
    }
}

pub(super) fn dispute(dispute: Dispute, own: &Letter, told: &Letter) -> String {
    match dispute {
        Dispute::OtherStart => t!("link.other-start"),
        Dispute::OtherEnding => t!("link.other-ending"),
        Dispute::Changed(index) => t!(
            "link.changed",
            theirs = numbered_move(told, index),
            ours = numbered_move(own, index)
        ),
        Dispute::MovedForYou(index) => {
            t!("link.moved-for-you", theirs = numbered_move(told, index))
        }
    }
}

/// `12… Nf6`
fn numbered_move(letter: &Letter, index: usize) -> String {
    let mut position = letter.start.clone();
    for &play in &letter.moves[..index] {
        position = position.after(play).unwrap_or(position);
    }
    let dots = if position.turn() == Color::White {
        "."
    } else {
        "…"
    };
    let san = position
        .notate(letter.moves[index])
        .map(|san| lettered(&san.to_string()));
    format!("{}{dots} {}", position.fullmove(), san.unwrap_or_default())
}
