//! `#/homework`: the teacher's list, `?new=` the form, `?set=ID` a table of results. A link's code
//! in the path opens homework for a pupil, or hands in a result.

mod gather;
mod pupil;
mod setting;
mod table;
mod words;

use crate::{
    features::document::view_header,
    platform::page,
    store::table::use_table,
    ui::{
        route::{Route, Screen},
        use_messages,
    },
};
use gather::{Gather, hand_in};
use pupil::Pupil;
use rukh_club::{HomeworkLink, HomeworkResult};
use rukh_records::{HandedIn, SetHomework};
use rukh_text::t;
use setting::Setting;
use std::{cmp::Reverse, collections::BTreeMap, rc::Rc};
use table::Results;
use words::results_address;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(crate) struct HomeworkScreenProps {
    pub(crate) route: Route,
}

#[component]
pub(crate) fn HomeworkScreen(HomeworkScreenProps { route }: &HomeworkScreenProps) -> Html {
    if !route.path.is_empty() {
        return match HomeworkLink::read(&route.path) {
            Ok(HomeworkLink::Set(homework)) => {
                html! { <Pupil key={route.path.clone()} homework={Rc::new(homework)} /> }
            }
            Ok(HomeworkLink::Result(result)) => html! { <Arriving {result} /> },
            Err(fault) => html! { <p class="trouble" role="alert">{ words::fault(fault) }</p> },
        };
    }
    match (
        route.parameter("set").and_then(|id| id.parse::<u32>().ok()),
        route.parameter("new"),
    ) {
        (Some(id), _) => html! { <Results key={id} {id} /> },
        (None, Some(source)) => {
            html! { <Setting collection={Some(source).filter(|id| !id.is_empty())} /> }
        }
        (None, None) => html! { <List /> },
    }
}

#[derive(PartialEq, Properties)]
struct ArrivingProps {
    result: HomeworkResult,
}

#[component]
fn Arriving(props: &ArrivingProps) -> Html {
    let messages = use_messages();
    use_effect_with(props.result.clone(), move |result| {
        messages.notify(t!("homework.arrived", name = result.pupil));
        hand_in(result.clone());
        page::redirect(&results_address(result.homework));
    });
    Html::default()
}

#[component]
fn List() -> Html {
    let (set, handed_in) = (use_table::<SetHomework>(), use_table::<HandedIn>());
    // Each has a title, a time and a count of results. One that was set elsewhere has only results.
    let mut rows = BTreeMap::new();
    for own in set.iter().flat_map(|set| set.iter()) {
        if let Ok(HomeworkLink::Set(homework)) = HomeworkLink::read(&own.code) {
            rows.insert(own.id, (homework.title().to_owned(), own.time, 0));
        }
    }
    for HandedIn { result, time } in handed_in.iter().flat_map(|all| all.iter()) {
        rows.entry(result.homework)
            .or_insert((result.title.clone(), *time, 0))
            .2 += 1;
    }
    let mut rows = Vec::from_iter(rows);
    rows.sort_by_key(|&(_, (_, time, _))| Reverse(time));
    html! {
        <div class="page club">
            { view_header(Screen::More.address(), t!("club.back"), t!("app.homework"), Html::default()) }
            <div class="row actions">
                <a class="button primary" href={Screen::Homework.address_with("new", "")}>{ icon!("plus") }<span>{ t!("homework.set") }</span></a>
            </div>
            if !rows.is_empty() {
                <ul class="link-list">
                    for (id, (title, _, count)) in rows {
                        <li><div><a href={results_address(id)}>{ words::title(&title) }</a><small>{ t!("homework.results", count = count) }</small></div></li>
                    }
                </ul>
            } else if set.is_some() && handed_in.is_some() {
                <p class="card empty">{ t!("homework.none") }</p>
            }
            <Gather />
        </div>
    }
}
