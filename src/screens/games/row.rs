//! One game in the list, as the player sees it: from their side, and as won or lost.

use crate::{
    features::miniature::miniature,
    store::{
        library::{Entry, Field, Kind},
        own_games::digest_named,
        settings::use_settings,
        table::Shared,
    },
    ui::{Button, Look, route::Screen},
};
use gloo_timers::callback::Timeout;
use rukh_game::{Color, Outcome, Square};
use rukh_player::Digest;
use rukh_records::event;
use rukh_relatives::Variant;
use rukh_text::{Describe, opening_name, t};
use yew::prelude::*;

const TURN_MS: u32 = 25;
const TURNS: u32 = 16;

#[derive(PartialEq, Properties)]
pub(super) struct RowProps {
    pub(super) entry: Shared<Entry>,
    pub(super) index: usize,
    pub(super) count: usize,
    pub(super) digests: Option<Shared<Vec<Digest>>>,
    pub(super) is_leaving: bool,
    pub(super) on_action: Callback<String>,
}

#[component]
pub(super) fn Row(props: &RowProps) -> Html {
    let (
        RowProps {
            entry, is_leaving, ..
        },
        settings,
    ) = (props, use_settings());
    let (summary, id, side) = (
        &entry.summary,
        entry.id.clone(),
        entry.side(&settings.own_names()),
    );
    let (players, event) = (summary.players(), event_name(summary.get(Field::Event)));
    let event = event.as_str();
    let title_with = |name: &dyn Fn(usize) -> String| match (players, event) {
        (["", ""], "") => t!("games.untitled"),
        (["", ""], event) => event.to_owned(),
        _ => t!("games.players", white = name(0), black = name(1)),
    };
    let title = title_with(&|side| full_name(players[side]).to_owned());
    let ratings = entry
        .particulars
        .ratings
        .map(|rating| rating.map_or("?".to_owned(), |rating| rating.to_string()));
    let details = [
        if ratings == ["?", "?"] {
            String::new()
        } else {
            ratings.join("–")
        },
        opening_or_variant(entry),
        if title == event { "" } else { event }.to_owned(),
    ];
    let details = Vec::from_iter(details.into_iter().filter(|part| !part.is_empty()));
    let accuracy = side
        .zip(props.digests.as_ref())
        .and_then(|(side, digests)| {
            let tenths =
                digest_named(digests, &summary.game_key())?.sides[side as usize].accuracy?;
            Some(t!("games.accuracy", percent = (tenths + 5) / 10))
        });
    let (address, call) = destination(entry);
    let (tag, icon, label) = match address {
        Some(_) => ("a", icon!("trash"), t!("games.delete", game = title)),
        None => ("div", icon!("undo"), t!("bin.recover", game = title)),
    };
    html! {
        <li class={is_leaving.then_some("leaving")} aria-posinset={(props.index + 1).to_string()} aria-setsize={props.count.to_string()}>
            <@{tag} class="game-row" href={address}>
                <LastPosition entry={entry.clone()} bottom={side.unwrap_or(Color::White)} index={props.index} />
                <strong><span class="long">{ &title }</span><span class="short">{ title_with(&|side| surname(players[side]).to_owned()) }</span></strong>
                { call.map_or_else(|| view_result(summary.result(), side), |call| html! { <b class="call">{ call }</b> }) }
                <small>{ details.join(" · ") }</small>
                <small>{ summary.get(Field::Date).trim_end_matches(['?', '.']).replace('.', "-") }</small>
                <small>{ accuracy }</small>
            </@>
            <Button look={Look::Icon} {icon} {label} disabled={*is_leaving} onclick={props.on_action.reform(move |()| id.clone())} />
        </li>
    }
}

fn event_name(tag: &str) -> String {
    match tag {
        event::CASUAL => t!("games.casual"),
        event::BY_LINK => t!("games.by-link"),
        event::LIVE => t!("games.live"),
        _ => tag.to_owned(),
    }
}

fn opening_or_variant(entry: &Entry) -> String {
    let name = entry.opening_name();
    match entry.summary.variant() {
        Some(variant) if variant.tag() == name => variant.describe(),
        _ => {
            entry
                .opening
                .strip_suffix(name)
                .unwrap_or_default()
                .to_owned()
                + &opening_name(name)
        }
    }
}

#[derive(PartialEq, Properties)]
struct LastPositionProps {
    entry: Shared<Entry>,
    bottom: Color,
    index: usize,
}

/// A screenful of pieces takes longer than a frame to lay out, so the rows get theirs in turn.
#[component]
fn LastPosition(props: &LastPositionProps) -> Html {
    let (settings, placement) = (use_settings(), use_state_eq(|| Some([None; Square::NUM])));
    let (setter, wait) = (
        placement.setter(),
        TURN_MS * (1 + props.index as u32 % TURNS),
    );
    use_effect_with(props.entry.clone(), move |entry| {
        let entry = entry.clone();
        let timer = Timeout::new(wait, move || {
            setter.set(
                entry
                    .summary
                    .last_position()
                    .map(|last| last.setup().pieces),
            )
        });
        || drop(timer)
    });
    placement.map_or_else(
        || icon!("relatives"),
        |placement| miniature(&placement, props.bottom, &settings),
    )
}

fn view_result(result: Option<Outcome>, side: Option<Color>) -> Html {
    let (class, word) = match result.zip(side) {
        None => (None, None),
        Some((Outcome::Drawn, _)) => (Some("drawn"), Some(t!("games.you-drew"))),
        Some((Outcome::Won(winner), side)) if winner == side => {
            (Some("won"), Some(t!("games.you-won")))
        }
        Some(_) => (Some("lost"), Some(t!("games.you-lost"))),
    };
    let score = result.map(|result| {
        if result == Outcome::Drawn {
            "½–½".into()
        } else {
            result.as_str().replace('-', "–")
        }
    });
    html! { <b {class}>{ word.map(|word| word + " ") }<span>{ score }</span></b> }
}

fn full_name(name: &str) -> &str {
    if name.is_empty() { "?" } else { name }
}

/// PGN puts it first, before a comma. On a phone two full names do not fit.
fn surname(name: &str) -> &str {
    full_name(name.split(',').next().unwrap_or(name))
}

/// Where the game opens, and what it asks of the player.
fn destination(entry: &Entry) -> (Option<String>, Option<String>) {
    let at = |screen: Screen| {
        Some(screen.address_of_game(entry.summary.variant().map(Variant::name), &entry.id))
    };
    match &entry.kind {
        Kind::Played if entry.summary.result().is_none() => {
            (at(Screen::Play), Some(t!("games.resume")))
        }
        Kind::Live(turn) if turn == "over" => (at(Screen::Analyse), None),
        Kind::Link(turn) | Kind::Live(turn) => {
            let call = match turn.as_str() {
                "yours" => Some(t!("games.your-move")),
                "unsent" => Some(t!("games.send-move")),
                "theirs" => Some(t!("games.waiting")),
                _ => None,
            };
            let is_live = matches!(entry.kind, Kind::Live(_));
            (at(if is_live { Screen::Live } else { Screen::Link }), call)
        }
        Kind::Deleted { days_left } => (None, Some(t!("bin.days-left", count = days_left))),
        _ => (at(Screen::Analyse), None),
    }
}
