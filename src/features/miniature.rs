//! Small pictures of positions. A page may have dozens, so the pieces are drawn once, and used by name.

use crate::{
    store::settings::{Settings, use_settings},
    table::Placement,
};
use rukh_game::{Color, Piece, Square};
use std::fmt::Write;
use yew::prelude::*;

/// Every other file and rank, which the even-odd rule turns into a chequer.
const DARK_SQUARES: &str =
    "M1 0h1v8H1zM3 0h1v8H3zM5 0h1v8H5zM7 0h1v8H7zM0 1h8v1H0zM0 3h8v1H0zM0 5h8v1H0zM0 7h8v1H0z";

/// Once on any page that has miniatures.
#[component]
pub(crate) fn MiniaturePieces() -> Html {
    let set = use_settings().pieces;
    let men = Color::ALL
        .into_iter()
        .flat_map(|side| Piece::ALL.map(|piece| (side, piece)));
    let drawings = men.map(|(side, piece)| {
        let named = format!(r#"<svg id="small-{side}{piece}" width="1" height="1" "#);
        set.svg((side, piece)).replacen("<svg ", &named, 1)
    });
    let svg = format!(
        r#"<svg class="visually-hidden" aria-hidden="true"><defs>{}</defs></svg>"#,
        String::from_iter(drawings)
    );
    Html::from_html_unchecked(svg.into())
}

/// It is decoration: the words beside it say what it is.
pub(crate) fn miniature(placement: &Placement, bottom: Color, settings: &Settings) -> Html {
    drawn(placement, bottom, (0, 0, 8), settings)
}

/// Only the part of the board that has men on it, so that a few of them are large enough to see.
pub(crate) fn close_up(placement: &Placement, settings: &Settings) -> Html {
    let span = |along: fn(Square) -> i32| {
        let occupied = Square::ALL
            .into_iter()
            .filter(|&square| placement[square as usize].is_some());
        let places = occupied.map(|square| along(square.flip_rank()));
        (
            places.clone().min().unwrap_or(0),
            places.max().map_or(8, |last| last + 1),
        )
    };
    let (files, ranks) = (span(|at| at.file() as i32), span(|at| at.rank() as i32));
    let size = (files.1 - files.0).max(ranks.1 - ranks.0).max(3);
    let start = |(from, to): (i32, i32)| ((from + to - size) / 2).clamp(0, 8 - size);
    drawn(
        placement,
        Color::White,
        (start(files), start(ranks), size),
        settings,
    )
}

fn drawn(
    placement: &Placement,
    bottom: Color,
    (left, top, size): (i32, i32, i32),
    settings: &Settings,
) -> Html {
    let mut svg = format!(
        r#"<svg class="miniature {}" viewBox="{left} {top} {size} {size}" aria-hidden="true"><path d="{DARK_SQUARES}"/>"#,
        settings.board.class()
    );
    for square in Square::ALL {
        if let Some((side, piece)) = placement[square as usize] {
            let seen = if bottom == Color::White {
                square.flip_rank()
            } else {
                square.flip_file()
            };
            let (x, y) = (seen.file() as u8, seen.rank() as u8);
            let _ = write!(
                svg,
                r##"<use href="#small-{side}{piece}" x="{x}" y="{y}"/>"##
            );
        }
    }
    Html::from_html_unchecked((svg + "</svg>").into())
}
