//! `#/games`: every game played or imported.

mod bin;
mod bulk;
mod list;
mod notes;
mod row;
mod search;

use crate::{
    features::{
        collect::games_tabs,
        glossary::Explained,
        import::{Arrival, OpenDialog, file_button},
    },
    platform::page,
    store::{
        games::bin::sweep,
        library::{Entry, Filter, Library, use_library},
    },
    ui::{
        Button, Dialog, Look,
        route::{Route, Screen},
    },
};
use bin::Bin;
use bulk::{Task, use_bulk};
use list::List;
use rukh_club::MAX_CHAPTERS;
use rukh_player::Site;
use rukh_text::{grouped, t};
use std::rc::Rc;
use yew::{platform::spawn_local, prelude::*};

#[derive(Clone, PartialEq)]
enum Sheet {
    Open(Arrival),
    More,
    /// Asks before many games go, since the notice that undoes it is easily missed.
    Delete,
}

#[derive(PartialEq, Properties)]
pub(crate) struct GamesScreenProps {
    pub(crate) route: Route,
}

#[component]
pub(crate) fn GamesScreen(props: &GamesScreenProps) -> Html {
    use_effect_with((), |()| spawn_local(sweep()));
    match props.route.path == bin::PATH {
        true => html! { <Bin /> },
        false => html! { <Games route={props.route.clone()} /> },
    }
}

#[component]
fn Games(GamesScreenProps { route }: &GamesScreenProps) -> Html {
    let (library, sheet, bulk) = (use_library(), use_state_eq(|| None), use_bulk());
    let filter = search::use_filter();
    let found = use_memo(
        (library.clone(), Filter::clone(&filter)),
        |(library, filter)| {
            library
                .as_ref()
                .map_or_else(Vec::new, |library| filter.apply(&library.entries))
        },
    );
    let show = callback!([sheet] move |next| sheet.set(Some(next)));
    let notes = notes::use_notes(library.as_ref(), &bulk.start, show.reform(Sheet::Open));
    let on_close = callback!([sheet] move |()| sheet.set(None));
    let opener = show.clone();
    use_effect_with(route.clone(), move |route| {
        let named = route.parameter("from");
        if let Some(site) = Site::ALL
            .into_iter()
            .find(|site| named.as_deref() == Some(site.id()))
        {
            opener.emit(Sheet::Open(Arrival {
                account: Some((site, route.parameter("user"))),
                ..Arrival::default()
            }));
            // Or the same link would do nothing a second time.
            page::redirect(&Screen::Games.address());
        }
    });
    let total = library.as_ref().map(|library| library.entries.len());
    html! {
        <div class="page games">
            { games_tabs(Screen::Games) }
            <header class="row">
                <p class="count" role="status">{ match total {
                    None => t!("games.loading"),
                    Some(total) if total == found.len() => t!("games.count", count = grouped(total)),
                    Some(total) => t!("games.found", found = grouped(found.len()), total = grouped(total)),
                } }</p>
                <Button look={Look::Primary} icon={icon!("plus")} label={t!("games.import")} onclick={show.reform(|()| Sheet::Open(Arrival::default()))} />
                <Button look={Look::Icon} icon={icon!("more")} label={t!("games.more")} onclick={show.reform(|()| Sheet::More)} />
            </header>
            { notes }
            { match total {
                None => html! { <progress aria-label={t!("games.loading")} /> },
                Some(0) => view_empty(),
                Some(_) => html! {
                    <>
                        { search::view(&filter) }
                        if found.is_empty() {
                            <p class="card empty">{ t!("games.none-found") }</p>
                        } else {
                            <List entries={Rc::clone(&found)} filter={Some(Filter::clone(&filter))} on_action={bulk.start.reform(|id| Task::Delete(vec![id]))} />
                        }
                    </>
                },
            } }
            { match (Option::clone(&sheet), &library, bulk.progress) {
                (.., Some(progress)) => progress,
                (Some(Sheet::Open(arrival)), ..) => html! { <OpenDialog {arrival} {on_close} /> },
                (Some(Sheet::More), Some(library), _) => view_menu(library, &found, &bulk.start, &show, on_close),
                (Some(Sheet::Delete), ..) => view_delete(&found, &bulk.start, on_close),
                _ => Html::default(),
            } }
        </div>
    }
}

fn view_empty() -> Html {
    html! {
        <div class="card empty stack">
            { icon!("games") }
            <p><Explained text={t!("games.empty")} /></p>
            <a class="button plain" href={Screen::Play.address()}>{ t!("games.play") }</a>
            <a href={Screen::Games.address_with("from", Site::Lichess.id())}>{ t!("games.fetch") }</a>
        </div>
    }
}

type Found = Rc<Vec<Rc<Entry>>>;

fn ids(found: &Found) -> Vec<String> {
    found.iter().map(|entry| entry.id.clone()).collect()
}

/// Closes the dialog, and starts the task.
fn starting(start: &Callback<Task>, on_close: &Callback<()>) -> Callback<Task> {
    callback!([start, on_close] move |task| {
        on_close.emit(());
        start.emit(task);
    })
}

fn view_menu(
    library: &Library,
    found: &Found,
    start: &Callback<Task>,
    show: &Callback<Sheet>,
    on_close: Callback<()>,
) -> Html {
    let (start, found) = (starting(start, &on_close), Rc::clone(found));
    let (count, total, disabled) = (
        grouped(found.len()),
        library.entries.len(),
        found.is_empty(),
    );
    let (export, delete) = match found.len() == total {
        true => (t!("games.export-all"), t!("games.delete-all")),
        false => (
            t!("games.export-found", count = count),
            t!("games.delete-found", count = count),
        ),
    };
    let look = Look::Item;
    html! {
        <Dialog title={t!("games.more")} {on_close}>
            <div class="menu">
                <Button {look} icon={icon!("export")} label={export} {disabled} onclick={callback!([start, found] move |()| start.emit(Task::Export(ids(&found))))} />
                <Button {look} icon={icon!("list")} label={t!("games.collect")} disabled={disabled || found.len() > MAX_CHAPTERS}
                    onclick={callback!([start, found] move |()| start.emit(Task::Collect(ids(&found))))} />
                <Button {look} icon={icon!("backup")} label={t!("games.back-up")} onclick={start.reform(move |()| Task::BackUp(total))} />
                { file_button(t!("games.restore"), icon!("undo"), show.reform(Sheet::Open)) }
                <a class="button item" href={Screen::Games.address_of(bin::PATH)}>{ icon!("rematch") }<span>{ t!("bin.title") }</span></a>
                <Button {look} icon={icon!("trash")} label={delete} {disabled} onclick={show.reform(|()| Sheet::Delete)} />
            </div>
        </Dialog>
    }
}

fn view_delete(found: &Found, start: &Callback<Task>, on_close: Callback<()>) -> Html {
    let (label, found) = (
        t!("games.delete-found", count = grouped(found.len())),
        Rc::clone(found),
    );
    let onclick = starting(start, &on_close).reform(move |()| Task::Delete(ids(&found)));
    html! {
        <Dialog title={label.clone()} on_close={&on_close}>
            <footer>
                <Button label={t!("ui.cancel")} onclick={on_close} />
                <Button look={Look::Primary} {label} {onclick} />
            </footer>
        </Dialog>
    }
}
