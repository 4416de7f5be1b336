//! Opens whatever is dropped on the app, or pasted outside its fields.

use super::Arrival;
use crate::{
    deferred,
    platform::{
        lean::{Rest, use_rest},
        transfer,
    },
};
use yew::prelude::*;

#[component]
pub(crate) fn DropTarget() -> Html {
    let arrival = use_state(|| None);
    let setter = arrival.setter();
    use_effect_with((), |()| {
        let listeners = transfer::on_arrival(move |files, text| {
            if !files.is_empty() || !text.trim().is_empty() {
                setter.set(Some(Arrival { files, text }));
            }
        });
        || drop(listeners)
    });
    let on_close = callback!([arrival] move |()| arrival.set(None));
    let rest = use_rest(arrival.is_some());
    match (rest, Option::clone(&arrival)) {
        (Rest::Here, Some(arrival)) => deferred::open_dialog(arrival, on_close),
        _ => Html::default(),
    }
}
