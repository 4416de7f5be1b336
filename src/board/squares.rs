//! The squares, which carry the names and the marks, and the pieces drawn above them.

use super::{
    Board, BoardProps, Input, geometry::Cell, keyboard, pieces::Change, selection::Selection,
};
use rukh_game::{BitBoard, Square};
use rukh_text::{Describe, t};
use yew::prelude::*;

impl Board {
    pub(super) fn view_squares(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let (orientation, placement) = (props.orientation, props.placement);
        let onkeydown = context.link().batch_callback(move |event: KeyboardEvent| {
            let (square, key) = (square_of(&event)?, event.key());
            let is_ours = matches!(key.as_str(), "Enter" | " " | "Escape")
                || keyboard::destination(&key, square, orientation, &placement).is_some();
            (is_ours && !(event.ctrl_key() || event.meta_key() || event.alt_key())).then(|| {
                event.prevent_default();
                Input::Key(square, event)
            })
        });
        let onfocusin = context
            .link()
            .batch_callback(|event: FocusEvent| square_of(&event).map(Input::Focus));
        html! {
            <div class="squares" role="grid" aria-label={t!("board.name")} {onkeydown} {onfocusin}>
                for row in 0..8 {
                    // Keyed by rank and square, so that the focus stays on its square when the board turns.
                    <div role="row" key={Cell { column: 0, row }.square(orientation).rank() as usize}>
                        { for (0..8).map(|column| self.view_square(Cell { column, row }, props)) }
                    </div>
                }
            </div>
        }
    }

    fn view_square(&self, cell: Cell, props: &BoardProps) -> Html {
        let square = cell.square(props.orientation);
        let (man, offer) = (props.placement[square as usize], props.offer());
        let is_selected = self.selection.square() == Some(square);
        let is_target = matches!(self.selection, Selection::Piece(from) if offer.target(from, square).is_some());
        let is_target = is_target && props.settings.legal_moves;
        let highlights = || {
            props
                .highlights
                .iter()
                .filter(|highlight| highlight.square == square)
        };
        let class = classes!(
            "square",
            BitBoard::DARK_SQUARES.has(square).then_some("dark"),
            man.map(|_| "occupied"),
            (man.is_some() && !props.targets.is_empty()).then_some("grip"),
            offer.can_lift(square).then_some("liftable"),
            is_selected.then_some("selected"),
            is_target.then_some("target"),
            self.pointer.is_over(square).then_some("hovered"),
            highlights()
                .map(|highlight| highlight.class)
                .collect::<Classes>(),
        );
        let name = match man {
            Some(man) => t!("board.square", square = square, piece = man.describe()),
            None => t!("board.empty-square", square = square),
        };
        let mut notes: Vec<_> = highlights()
            .map(|highlight| highlight.description.clone())
            .collect();
        notes.extend(is_target.then(|| t!("board.target")));
        let coordinate = |shown: bool, name: char| {
            (shown && props.settings.coordinates).then(|| name.to_string())
        };
        html! {
            <div
                key={square as usize}
                {class}
                role="gridcell"
                data-square={square.to_string()}
                data-rank-name={coordinate(cell.column == 0, square.rank().into())}
                data-file-name={coordinate(cell.row == 7, square.file().into())}
                aria-label={name}
                aria-description={(!notes.is_empty()).then(|| notes.join(", "))}
                aria-selected={is_selected.then_some("true")}
                tabindex={if square == self.cursor { "0" } else { "-1" }}
            >
                { for highlights().map(|highlight| highlight.content.clone()) }
            </div>
        }
    }

    pub(super) fn view_pieces(&self, props: &BoardProps) -> Html {
        let dragged = self
            .selection
            .square()
            .filter(|_| self.pointer.is_dragging());
        let pieces = self.pieces.all.iter().map(|piece| {
            let state = match piece.change {
                Change::Left => Some("left"),
                _ if dragged == Some(piece.square) => Some("dragged"),
                Change::Moved => Some("moved"),
                Change::Stayed => None,
            };
            let far = (piece.man.0 != props.orientation).then_some("far");
            let place = Cell::of(piece.square, props.orientation).classes();
            html! {
                <div key={piece.id} class={classes!("piece", place, state, far)}>
                    { props.settings.pieces.draw(piece.man) }
                </div>
            }
        });
        pieces.collect()
    }
}

fn square_of(event: &Event) -> Option<Square> {
    event
        .target_dyn_into::<web_sys::Element>()?
        .get_attribute("data-square")?
        .parse()
        .ok()
}
