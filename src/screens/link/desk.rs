//! What the link screen holds: the game, what is said about its last letter, and the view of it.

use super::{
    exchange::{Arrival, Deed, Dispute, Exchange, Turn},
    letter::Letter,
};
use rukh_game::{Game, Move, NodeId};
use std::rc::Rc;

/// What the player must know about the link that was opened.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Remark {
    Old,
    Disputed(Dispute, Box<Letter>),
}

#[derive(Clone, PartialEq)]
pub(super) struct Desk {
    pub(super) exchange: Exchange,
    pub(super) game: Rc<Game>,
    pub(super) turn: Turn,
    pub(super) viewed: NodeId,
    pub(super) flipped: bool,
    /// The next move will carry an offer of a draw.
    pub(super) offers_draw: bool,
    pub(super) remark: Option<Remark>,
    /// What a takeback restores, until the link has gone out.
    pub(super) before: Option<Exchange>,
}

impl Desk {
    pub(super) fn new(exchange: Exchange) -> Self {
        let game = Rc::new(exchange.letter.game());
        Self {
            turn: exchange.turn(),
            viewed: game.end(),
            exchange,
            game,
            flipped: false,
            offers_draw: false,
            remark: None,
            before: None,
        }
    }

    pub(super) fn receiving(stored: Option<Exchange>, letter: Letter) -> Self {
        let Some(stored) = stored else {
            return Self::new(Exchange::answering(letter));
        };
        let remark = match stored.meet(&letter) {
            Arrival::News(next) => return Self::new(*next),
            Arrival::Known => None,
            Arrival::Old => Some(Remark::Old),
            Arrival::Disputed(dispute) => Some(Remark::Disputed(dispute, Box::new(letter))),
        };
        Self {
            remark,
            ..Self::new(stored)
        }
    }

    pub(super) fn after(&self, deed: Deed) -> Option<Self> {
        let before = match deed {
            Deed::Sent => None,
            Deed::Rename(_) => self
                .before
                .as_ref()
                .and_then(|before| before.after(deed.clone())),
            Deed::OfferDraw => self.before.clone().or(Some(self.exchange.clone())),
            _ => Some(self.exchange.clone()),
        };
        Some(Self {
            before,
            ..self.showing(self.exchange.after(deed)?)
        })
    }

    pub(super) fn after_move(&self, play: Move) -> Option<Self> {
        let offers_draw = self.offers_draw;
        self.after(Deed::Move { play, offers_draw })
    }

    pub(super) fn showing(&self, exchange: Exchange) -> Self {
        Self {
            flipped: self.flipped,
            ..Self::new(exchange)
        }
    }

    pub(super) fn is_live(&self) -> bool {
        self.game.next(self.viewed).is_none()
    }
}
