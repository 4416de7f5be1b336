//! The promotion picker. It covers the squares and changes none, so cancelling restores nothing.

use super::{Board, BoardProps, Input, geometry::Cell, selection::Selection, square_selector};
use crate::platform::page;
use rukh_game::{Color, Piece};
use rukh_text::{Describe, t};
use yew::prelude::*;

const CHOICES: [Piece; 4] = [Piece::Queen, Piece::Knight, Piece::Rook, Piece::Bishop];

impl Board {
    /// `None` cancels.
    pub(super) fn promote(&mut self, piece: Option<Piece>, props: &BoardProps) {
        if let Some(chosen) = piece.and_then(|piece| self.selection.promote(piece)) {
            props.on_move.emit(chosen);
        }
        self.selection = Selection::Nothing;
    }

    /// Moves the focus into the picker when `change` opens it, and back when it closes.
    pub(super) fn changing_selection<R>(&mut self, change: impl FnOnce(&mut Self) -> R) -> R {
        let is_open = |board: &Self| matches!(board.selection, Selection::Promoting(_));
        let was_open = is_open(self);
        let result = change(self);
        if is_open(self) && !was_open {
            self.focus_next = Some(".promotion button".to_owned());
        } else if was_open && !is_open(self) {
            let by_keyboard = page::focused_element()
                .is_some_and(|focused| focused.matches(".promotion :focus-visible") == Ok(true));
            self.focus_next = by_keyboard.then(|| square_selector(self.cursor));
        }
        result
    }

    pub(super) fn view_promotion(&self, context: &Context<Self>) -> Html {
        let Selection::Promoting(target) = self.selection else {
            return Html::default();
        };
        let props = context.props();
        let color = props.placement[target.play.from as usize].map_or(Color::White, |man| man.0);
        let edge = Cell::of(target.square, props.orientation);
        let place = |index: usize| {
            Cell {
                row: edge.row.abs_diff(index),
                ..edge
            }
            .classes()
        };
        let option = |(index, piece): (usize, Piece)| {
            html! {
                <button type="button" class={place(index)} data-promotion={piece.to_string()} aria-label={piece.describe()}>
                    { props.settings.pieces.draw((color, piece)) }
                </button>
            }
        };
        let onkeydown = context.link().batch_callback(|event: KeyboardEvent| {
            // The screen's own keys wait until the choice is made.
            event.stop_propagation();
            match event.key().to_lowercase().as_str() {
                "escape" => Some(Input::Promote(None)),
                key => key
                    .parse()
                    .ok()
                    .filter(|piece| CHOICES.contains(piece))
                    .map(Some)
                    .map(Input::Promote),
            }
        });
        html! {
            <div class="promotion" role="dialog" aria-label={t!("board.promote")} {onkeydown}>
                { for CHOICES.into_iter().enumerate().map(option) }
                <button type="button" class={place(CHOICES.len())} aria-label={t!("ui.cancel")}>{ icon!("close") }</button>
            </div>
        }
    }
}
