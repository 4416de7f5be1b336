//! Arrows and circles, in an SVG with 100 units to a square.

use super::{Board, BoardProps, geometry::Cell};
use rukh_game::{Color, Mark, MarkColor, Square};
use yew::prelude::*;

/// The colours that lichess's users know from these modifier keys.
pub(super) fn brush(shift: bool, alt: bool) -> MarkColor {
    match (shift, alt) {
        (false, false) => MarkColor::Green,
        (true, false) => MarkColor::Red,
        (false, true) => MarkColor::Blue,
        (true, true) => MarkColor::Yellow,
    }
}

/// Drawing a mark again removes it, and drawing it in another colour repaints it.
pub(super) fn toggled(marks: &[Mark], drawn: Mark) -> Vec<Mark> {
    let others = marks
        .iter()
        .copied()
        .filter(|mark| (mark.from, mark.to) != (drawn.from, drawn.to));
    others
        .chain((!marks.contains(&drawn)).then_some(drawn))
        .collect()
}

impl Board {
    pub(super) fn view_shapes(&self, props: &BoardProps) -> Html {
        let advice = props
            .advice
            .iter()
            .enumerate()
            .map(|(index, mark)| (*mark, index >= props.strong_advice));
        let drawn = props
            .marks
            .iter()
            .chain(&self.own_marks)
            .map(|mark| (*mark, false));
        let marks = advice
            .chain(drawn)
            .chain(self.pointer.sketch().map(|mark| (mark, true)));
        html! {
            <svg class="shapes" viewBox="0 0 800 800" aria-hidden="true">
                { for marks.map(|(mark, is_faint)| view_mark(mark, is_faint, props.orientation)) }
            </svg>
        }
    }
}

fn view_mark(mark: Mark, is_faint: bool, orientation: Color) -> Html {
    let brush = match mark.color {
        MarkColor::Green => "brush-green",
        MarkColor::Red => "brush-red",
        MarkColor::Blue => "brush-blue",
        MarkColor::Yellow => "brush-yellow",
    };
    let class = classes!(brush, is_faint.then_some("faint"));
    if mark.from == mark.to {
        let (x, y) = centre(mark.from, orientation);
        html! { <circle {class} cx={x.to_string()} cy={y.to_string()} r="45" /> }
    } else {
        html! { <polygon {class} points={arrow_points(mark, orientation)} /> }
    }
}

pub(crate) fn centre(square: Square, orientation: Color) -> (i32, i32) {
    let Cell { column, row } = Cell::of(square, orientation);
    (column as i32 * 100 + 50, row as i32 * 100 + 50)
}

/// An outline, where a line with a marker would need an id, and so allow one board a page.
pub(crate) fn arrow_points(mark: Mark, orientation: Color) -> String {
    let ((x, y), (end_x, end_y)) = (centre(mark.from, orientation), centre(mark.to, orientation));
    let (dx, dy) = (end_x - x, end_y - y);
    let length = (dx * dx + dy * dy).isqrt();
    let neck = length - 44;
    let outline = [
        (22, 8),
        (neck, 8),
        (neck, 26),
        (length, 0),
        (neck, -26),
        (neck, -8),
        (22, -8),
    ];
    let points = outline.map(|(along, across)| {
        format!(
            "{},{}",
            x + (along * dx - across * dy) / length,
            y + (along * dy + across * dx) / length
        )
    });
    points.join(" ")
}
