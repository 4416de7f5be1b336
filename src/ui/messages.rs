//! Telling the player things: aloud through a live region, or in a passing notice.

use super::{Button, Look};
use gloo_timers::callback::Timeout;
use rukh_text::t;
use std::rc::Rc;
use yew::prelude::*;

/// A few, so that a quick reply does not remove a move before it has been spoken.
const ANNOUNCEMENTS_KEPT: usize = 3;
const NOTICE_MS: u32 = 5_000;

#[derive(Clone, PartialEq)]
struct Notice {
    text: String,
    /// It waits to be answered or closed.
    stays: bool,
    offer: Option<(String, Callback<()>)>,
}

#[derive(Clone, Default, PartialEq)]
struct Told {
    /// Numbered, so that the same words twice are a new node, and are spoken twice.
    announcements: Vec<(u32, String)>,
    notice: Option<Notice>,
}

enum Action {
    Announce(String),
    Show(Notice),
    Dismiss,
}

impl Reducible for Told {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut told = Rc::unwrap_or_clone(self);
        match action {
            Action::Announce(text) => told.announce(text),
            Action::Show(notice) => {
                told.announce(notice.text.clone());
                told.notice = Some(notice);
            }
            Action::Dismiss => told.notice = None,
        }
        Rc::new(told)
    }
}

impl Told {
    fn announce(&mut self, text: String) {
        let number = self
            .announcements
            .last()
            .map_or(0, |(number, _)| number + 1);
        self.announcements.push((number, text));
        if self.announcements.len() > ANNOUNCEMENTS_KEPT {
            self.announcements.remove(0);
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
    let dispatcher = told.dispatcher();
    let dismiss = callback!([dispatcher] move |()| dispatcher.dispatch(Action::Dismiss));
    let expire = dismiss.clone();
    use_effect_with(told.notice.clone(), |notice| {
        let passes = notice.as_ref().is_some_and(|notice| !notice.stays);
        let timer = passes.then(|| Timeout::new(NOTICE_MS, move || expire.emit(())));
        || drop(timer)
    });
    html! {
        <ContextProvider<Messages> context={Messages(Some(dispatcher))}>
            { props.children.clone() }
            <div class="visually-hidden" role="log" aria-live="polite">
                { for told.announcements.iter().map(|(number, text)| html! { <p key={*number}>{ text }</p> }) }
            </div>
            if let Some(notice) = &told.notice { { view_notice(notice, dismiss) } }
        </ContextProvider<Messages>>
    }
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
