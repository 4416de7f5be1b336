//! Keeps a live game among the saved games. Each rematch is a game of its own.

use crate::{
    features::{autosave::Autosave, play::Playable},
    platform::time::{now, today},
    store::games,
};
use rukh_game::{Color, Game};
use rukh_live::{Invitation, Party, Standing};
use rukh_play::link::Turn;
use rukh_records::{Play, Remote, SavedGame, event};

/// All that a reload needs.
#[derive(Clone, PartialEq)]
pub(super) struct Kept {
    pub(super) party: Party,
    /// How many of the player's deeds some relay has taken.
    pub(super) relayed: usize,
    /// When the position appeared on this device, by its date.
    pub(super) since: u64,
}

impl Kept {
    pub(super) fn new(party: Party) -> Self {
        Self {
            party,
            relayed: 0,
            since: now(),
        }
    }

    pub(super) fn of(record: &SavedGame) -> Option<Self> {
        let (party, relayed, since): (String, _, _) =
            serde_json::from_str(&record.remote()?.state).ok()?;
        Some(Self {
            party: Party::from_text(&party)?,
            relayed,
            since,
        })
    }

    pub(super) fn is_relayed(&self) -> bool {
        self.relayed >= self.party.progress().0 || self.party.is_delivered()
    }
}

pub(super) fn record_id(invitation: &Invitation, round: u16) -> String {
    format!("live-{}", Party::game_id(invitation, round))
}

pub(super) async fn load(id: &str) -> Option<(Kept, SavedGame)> {
    let record = games::load(id).await.ok()?;
    Some((Kept::of(&record)?, record))
}

/// The last of an invitation's games that this device has.
pub(super) async fn latest(invitation: &Invitation) -> Option<(Kept, SavedGame)> {
    // The player may have deleted some of the earlier ones.
    const MOST_MISSING: u16 = 8;
    let (mut found, mut round, mut missing) = (None, 0, 0);
    while missing < MOST_MISSING && round < u16::MAX {
        let stored = load(&record_id(invitation, round)).await;
        missing = if stored.is_some() { 0 } else { missing + 1 };
        (found, round) = (stored.or(found), round + 1);
    }
    found
}

pub(super) fn save<R: Playable>(autosave: &Autosave, kept: &Kept, standing: &Standing<R>) {
    let (party, game) = (&kept.party, &standing.game);
    let id = record_id(&party.invitation, party.round());
    if autosave.id() != id {
        autosave.begin_as(id);
    }
    let turn = match party.side() {
        _ if !kept.is_relayed() => Turn::Unsent,
        _ if game.is_over() => Turn::Over,
        Some(side) if side == game.turn() => Turn::Yours,
        _ => Turn::Theirs,
    };
    let state =
        serde_json::to_string(&(party.to_text(), kept.relayed, kept.since)).unwrap_or_default();
    let remote = Remote {
        progress: Some(party.progress().1 as u32),
        turn,
        state,
    };
    let mut game = Game::clone(game.game());
    let date = rukh_pgn::read_tags(&autosave.pgn())
        .0
        .tag("Date")
        .map_or_else(today, str::to_owned);
    let [white, black] = Color::ALL.map(|side| party.name(side));
    let tags = [
        ("Event", event::LIVE.to_owned()),
        ("Site", "Rukh".to_owned()),
        ("Date", date),
        ("White", white),
        ("Black", black),
    ];
    let times = party
        .invitation
        .terms
        .time()
        .into_iter()
        .flat_map(|time| time.tags());
    for (name, value) in tags
        .into_iter()
        .chain(times)
        .filter(|(_, value)| !value.is_empty())
    {
        game.set_tag(name, &value);
    }
    autosave.save(rukh_pgn::to_text(&game), Some(Play::Remote(remote)));
}
