//! A saved game. Games have a database to themselves, in the format of the first release.

mod draft;
pub mod event;
mod merge;

pub use draft::{Draft, Verdict};

use crate::Unreadable;
use rukh_play::{
    Terms,
    link::{LinkState, Turn},
};
use serde::{Deserialize, Serialize};

pub const GAME_VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    version: u64,
    pub id: String,
    /// Rises with every save.
    revision: u32,
    /// Names the opening of the game, in one tab, that made this save.
    writer: String,
    /// Milliseconds since 1970.
    pub updated: u64,
    pub pgn: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub play: Option<Play>,
}

/// For a game played here: what PGN cannot say, and resuming needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "PlayFields", into = "PlayFields")]
pub enum Play {
    Local {
        terms: Terms,
        /// Milliseconds on each clock.
        left: Option<[u64; 2]>,
        flipped: bool,
    },
    Link(Box<LinkState>),
    Remote(Remote),
}

/// A game with a friend far away, whose state only its own screen can read: a live game, or one of
/// chess's relatives by link. So saving any game needs none of their code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remote {
    /// For a live game: it rises with all that either player does, takebacks too.
    pub progress: Option<u32>,
    pub turn: Turn,
    pub state: String,
}

impl SavedGame {
    pub fn from_json(json: &str) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        match serde_json::from_str(json) {
            Ok(Versioned {
                version: GAME_VERSION,
            }) => serde_json::from_str(json).map_err(|_| Unreadable::Damaged),
            Ok(Versioned { version }) if version > GAME_VERSION => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn link(&self) -> Option<&LinkState> {
        match &self.play {
            Some(Play::Link(link)) => Some(link),
            _ => None,
        }
    }

    pub fn remote(&self) -> Option<&Remote> {
        match &self.play {
            Some(Play::Remote(remote)) => Some(remote),
            _ => None,
        }
    }

    /// Whether a friend has a copy, so that its id must stay as it is.
    pub fn is_shared(&self) -> bool {
        self.link().is_some() || self.remote().is_some()
    }

    /// The same game under another id. A link leads to one game only, so this is an ordinary one.
    #[must_use]
    pub fn copied_as(self, id: String) -> Self {
        let play = self.play.filter(|play| matches!(play, Play::Local { .. }));
        Self { id, play, ..self }
    }

    pub fn has_content_of(&self, other: &Self) -> bool {
        self.pgn == other.pgn && self.play == other.play
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct PlayFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    terms: Option<Terms>,
    left: Option<[u64; 2]>,
    flipped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<Box<LinkState>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    remote: Option<Remote>,
}

impl From<Play> for PlayFields {
    fn from(play: Play) -> Self {
        match play {
            Play::Local {
                terms,
                left,
                flipped,
            } => Self {
                terms: Some(terms),
                left,
                flipped,
                ..Self::default()
            },
            Play::Link(link) => Self {
                link: Some(link),
                ..Self::default()
            },
            Play::Remote(remote) => Self {
                remote: Some(remote),
                ..Self::default()
            },
        }
    }
}

impl TryFrom<PlayFields> for Play {
    type Error = &'static str;

    fn try_from(
        PlayFields {
            terms,
            left,
            flipped,
            link,
            remote,
        }: PlayFields,
    ) -> Result<Self, Self::Error> {
        match (link, remote, terms) {
            (Some(link), ..) => Ok(Self::Link(link)),
            (_, Some(remote), _) => Ok(Self::Remote(remote)),
            (.., Some(terms)) => Ok(Self::Local {
                terms,
                left,
                flipped,
            }),
            _ => Err("neither terms nor a link"),
        }
    }
}
