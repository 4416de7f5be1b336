//! Telling the player things: aloud through a live region, or in a passing notice.

use super::{Button, Look};
use gloo_timers::callback::Timeout;
use rukh_text::t;
use std::{
    rc::Rc,
    sync::atomic::{AtomicU32, Ordering},
};
use yew::prelude::*;

/// A few, so that a quick reply does not remove a move before it has been spoken.
const ANNOUNCEMENTS_KEPT: usize = 3;
const NOTICE_MS: u32 = 5_000;

/// Where something is told: in a dialog, or with `None` on the page.
type Place = Option<u32>;

#[derive(Clone, PartialEq)]
struct Announcement {
    /// So that the same words twice are a new node, and are spoken twice.
    number: u32,
    text: String,
    place: Place,
}

#[derive(Clone, PartialEq)]
struct Notice {
    text: String,
    /// It waits to be answered or closed.
    stays: bool,
    offer: Option<(String, Callback<()>)>,
}

#[derive(Clone, Default, PartialEq)]
struct Told {
    announcements: Vec<Announcement>,
    notice: Option<Notice>,
    notice_place: Place,
    /// Those that are open, the frontmost last.
    dialogs: Vec<u32>,
}

enum Action {
    Announce(String),
    Show(Notice),
    Dismiss,
    DialogOpened(u32),
    DialogClosed(u32),
}

impl Reducible for Told {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut told = Rc::unwrap_or_clone(self);
        match action {
            Action::Announce(text) => told.announce(text),
            Action::Show(notice) => {
                told.announce(notice.text.clone());
                (told.notice, told.notice_place) = (Some(notice), told.front());
            }
            Action::Dismiss => told.notice = None,
            Action::DialogOpened(dialog) => told.dialogs.push(dialog),
            Action::DialogClosed(dialog) => {
                told.dialogs.retain(|&open| open != dialog);
                if told.notice_place == Some(dialog) {
                    told.notice_place = told.front();
                }
            }
        }
        Rc::new(told)
    }
}

impl Told {
    fn front(&self) -> Place {
        self.dialogs.last().copied()
    }

    fn announce(&mut self, text: String) {
        self.announcements.push(Announcement {
            number: self.announcements.last().map_or(0, |last| last.number + 1),
            text,
            place: self.front(),
        });
        if self.announcements.len() > ANNOUNCEMENTS_KEPT {
            self.announcements.remove(0);
        }
    }

    /// The page's live region has everything, for what is said just as a dialog closes.
    fn view(&self, place: Place, messages: Messages) -> Html {
        let is_here = |said: &&Announcement| place.is_none() || said.place == place;
        let heard = self.announcements.iter().filter(is_here);
        let dismiss = Callback::from(move |()| messages.send(Action::Dismiss));
        html! {
            <>
                <div class="visually-hidden" role={place.is_none().then_some("log")} aria-live="polite">
                    { for heard.map(|said| html! { <p key={said.number}>{ &said.text }</p> }) }
                </div>
                if let Some(notice) = self.notice.as_ref().filter(|_| self.notice_place == place) {
                    { view_notice(notice, dismiss) }
                }
            </>
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Messages(Option<UseReducerDispatcher<Told>>);

impl Messages {
    /// For screen readers only: what others see on the screen.
    pub(crate) fn announce(&self, text: String) {
        self.send(Action::Announce(text));
    }

    /// Shown for a few seconds, and announced.
    pub(crate) fn notify(&self, text: String) {
        self.send(Action::Show(Notice {
            text,
            stays: false,
            offer: None,
        }));
    }

    /// Shown until it is closed.
    pub(crate) fn warn(&self, text: String) {
        self.send(Action::Show(Notice {
            text,
            stays: true,
            offer: None,
        }));
    }

    /// A notice with a button, such as Undo.
    pub(crate) fn offer(&self, text: String, label: String, accept: Callback<()>) {
        self.send(Action::Show(Notice {
            text,
            stays: true,
            offer: Some((label, accept)),
        }));
    }

    fn send(&self, action: Action) {
        if let Some(told) = &self.0 {
            told.dispatch(action);
        }
    }
}

#[hook]
pub(crate) fn use_messages() -> Messages {
    use_context().unwrap_or_default()
}

#[derive(PartialEq, Properties)]
pub(crate) struct MessageProviderProps {
    pub(crate) children: Html,
}

#[component]
pub(crate) fn MessageProvider(props: &MessageProviderProps) -> Html {
    let told = use_reducer(Told::default);
    let messages = Messages(Some(told.dispatcher()));

    let expiring = messages.clone();
    use_effect_with(told.notice.clone(), |notice| {
        let passes = notice.as_ref().is_some_and(|notice| !notice.stays);
        let timer = passes.then(|| Timeout::new(NOTICE_MS, move || expiring.send(Action::Dismiss)));
        || drop(timer)
    });

    html! {
        <ContextProvider<Messages> context={messages.clone()}>
            <ContextProvider<Told> context={Told::clone(&told)}>{ props.children.clone() }</ContextProvider<Told>>
            { told.view(None, messages) }
        </ContextProvider<Messages>>
    }
}

/// A modal dialog silences and covers the page, so it needs a live region and notices of its own.
#[component]
pub(super) fn DialogMessages() -> Html {
    static DIALOGS: AtomicU32 = AtomicU32::new(0);
    let dialog = *use_memo((), |()| DIALOGS.fetch_add(1, Ordering::Relaxed));
    let (told, messages) = (use_context::<Told>(), use_messages());
    let host = messages.clone();
    use_effect_with((), move |()| {
        host.send(Action::DialogOpened(dialog));
        move || host.send(Action::DialogClosed(dialog))
    });
    told.unwrap_or_default().view(Some(dialog), messages)
}

fn view_notice(notice: &Notice, dismiss: Callback<()>) -> Html {
    html! {
        <aside class="notice" aria-label={t!("ui.notice")}>
            <p>{ &notice.text }</p>
            if let Some((label, accept)) = &notice.offer {
                <Button label={label.clone()} onclick={callback!([accept, dismiss] move |()| {
                    dismiss.emit(());
                    accept.emit(());
                })} />
            }
            <Button look={Look::Icon} icon={icon!("close")} label={t!("ui.close")} onclick={dismiss} />
        </aside>
    }
}
