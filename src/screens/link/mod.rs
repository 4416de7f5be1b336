//! `#/link/…`: a game by correspondence. `#/link` starts one, and `?game=` opens a stored one.

mod desk;
mod exchange;
mod invitation;
mod letter;
mod postbox;
mod sheets;
#[cfg(test)]
mod tests;
mod view;
mod words;

use crate::{
    platform::page,
    route::{Route, Screen},
    ui::use_messages,
};
use desk::Desk;
use invitation::Invitation;
use letter::Letter;
use rukh_text::{Describe, t};
use view::LinkTable;
use yew::{platform::spawn_local, prelude::*};

#[derive(PartialEq)]
enum Showing {
    Nothing,
    Invitation,
    Desk(Box<Desk>),
    Trouble(String),
}

#[derive(PartialEq, Properties)]
pub(crate) struct LinkScreenProps {
    pub(crate) route: Route,
}

#[component]
pub(crate) fn LinkScreen(props: &LinkScreenProps) -> Html {
    let (showing, messages) = (use_state(|| Showing::Nothing), use_messages());
    let shown = match &*showing {
        Showing::Desk(desk) => Some(desk.exchange.clone()),
        _ => None,
    };
    let change = callback!([showing, shown] move |desk: Desk| {
        if shown.as_ref() != Some(&desk.exchange) {
            let (exchange, messages) = (desk.exchange.clone(), messages.clone());
            messages.announce(words::news(&desk));
            spawn_local(async move {
                let address = address_of(&exchange.letter);
                if !postbox::save(exchange).await {
                    messages.warn(t!("link.not-saving"));
                }
                // The address bar always holds the game, so that a copy of it can be sent too.
                if Route::parse(&page::fragment()).screen == Screen::Link {
                    page::redirect(&address);
                }
            });
        }
        showing.set(Showing::Desk(Box::new(desk)));
    });

    let (setter, open) = (showing.setter(), change.clone());
    use_effect_with(props.route.clone(), move |route| {
        let route = route.clone();
        if shown.is_none_or(|shown| shown.letter.encode() != route.path) {
            spawn_local(async move {
                match arrive(&route).await {
                    Showing::Desk(desk) => open.emit(*desk),
                    other => setter.set(other),
                }
            });
        }
    });

    match &*showing {
        Showing::Nothing => Html::default(),
        Showing::Invitation => {
            html! { <Invitation on_start={change.reform(Desk::new)} /> }
        }
        Showing::Desk(desk) => html! { <LinkTable desk={Desk::clone(desk)} on_change={change} /> },
        Showing::Trouble(cause) => html! {
            <div class="page link-page">
                <section class="card stack">
                    <h2>{ t!("link.cannot-open") }</h2>
                    <p role="alert">{ cause }</p>
                    <a class="button plain" href={Screen::Link.address()}>{ t!("link.start-another") }</a>
                </section>
            </div>
        },
    }
}

async fn arrive(route: &Route) -> Showing {
    let desk = match route.parameter("game") {
        Some(id) => postbox::load(&id).await.map(Desk::new),
        None if route.path.is_empty() => return Showing::Invitation,
        None => match Letter::decode(&route.path) {
            Ok(letter) => {
                let stored = postbox::load(&postbox::record_id(letter.id)).await;
                Some(Desk::receiving(stored, letter))
            }
            Err(cause) => return Showing::Trouble(cause.describe()),
        },
    };
    desk.map_or_else(
        || Showing::Trouble(t!("link.not-here")),
        |desk| Showing::Desk(Box::new(desk)),
    )
}

fn address_of(letter: &Letter) -> String {
    format!("{}/{}", Screen::Link.address(), letter.encode())
}
