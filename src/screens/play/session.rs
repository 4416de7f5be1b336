//! The effects of a game in progress: the engine, the flag's timer, sounds and announcements.

use super::{
    actions::Action,
    state::{Event, Play, Purpose, Question},
    words,
};
use crate::{
    platform::{
        engine::{FULL_STRENGTH, Limit, Reply, Request, Search},
        page,
        sound::{self, Sound},
        time::{now, random_below},
    },
    settings::use_settings,
    table::{move_sound, request_at},
    ui::use_messages,
};
use gloo_timers::callback::Timeout;
use rukh_game::NodeId;
use rukh_text::t;
use std::cell::RefCell;
use yew::prelude::*;

/// The computer waits at least this long, and up to half as long again, so that its move is seen.
const PAUSE_MS: u32 = 450;
const UNTIMED_REPLY_MS: u64 = 1_500;
const ADVICE_MS: u64 = 400;
/// `setTimeout` fires at once when asked to wait for more than 24 days.
const LONGEST_WAIT_MS: u64 = 86_400_000;

#[derive(Clone)]
pub(crate) struct Session {
    pub(crate) play: UseReducerHandle<Play>,
    pub(crate) act: Callback<Action>,
}

impl PartialEq for Session {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq::<Play>(&*self.play, &*other.play)
    }
}

impl Session {
    pub(super) fn on(&self, action: impl Fn() -> Action + 'static) -> Callback<()> {
        self.act.reform(move |()| action())
    }
}

#[hook]
pub(crate) fn use_session(first: fn() -> Play) -> Session {
    let play = use_reducer(first);
    let dispatcher = play.dispatcher();
    let act = use_callback((), move |action, ()| dispatcher.dispatch((action, now())));
    let session = Session { play, act };
    let (act, settings) = (session.act.clone(), use_settings());
    use_effect_with(settings.claim_draws, move |&by_claim| {
        act.emit(Action::ClaimDraws(by_claim))
    });
    use_engine(&session);
    use_deadline(&session);
    use_commentary(&session);
    session
}

#[hook]
fn use_engine(session: &Session) {
    let Session { play, act } = session.clone();
    use_effect_with(play.question(), move |&question| {
        let search = question.map(|question| ask(&play, question, act));
        || drop(search)
    });
}

fn ask(play: &Play, question: Question, act: Callback<Action>) -> Search {
    let left = play.times_left(now());
    let (limit, level, pause) = match (question.purpose, left.zip(play.terms.time)) {
        (Purpose::Reply, clocks) => {
            let pause = u64::from(PAUSE_MS + random_below(PAUSE_MS / 2));
            let own_time = left.map_or(u64::MAX, |left| left[play.position.turn() as usize]);
            let limit = clocks.map_or(Limit::Milliseconds(UNTIMED_REPLY_MS), |(left, time)| {
                Limit::Clocks {
                    left,
                    bonus: time.bonus,
                }
            });
            (limit, play.terms.level(), pause.min(own_time / 60))
        }
        _ => (Limit::Milliseconds(ADVICE_MS), None, 0),
    };
    let level = level.unwrap_or(FULL_STRENGTH);
    let request = Request {
        level,
        ..request_at(&play.game, play.game.end(), limit)
    };
    let (due, line, waiting) = (now() + pause, RefCell::new(None), RefCell::new(None));
    let on_reply = move |reply| match reply {
        Reply::Line(latest) => *line.borrow_mut() = Some(latest),
        Reply::Failed => act.emit(Action::EngineFailed(question)),
        Reply::Best(best) => {
            let (act, answer) = (act.clone(), Action::Answer(question, best, line.take()));
            let wait = due.saturating_sub(now()).min(pause) as u32;
            *waiting.borrow_mut() = Some(Timeout::new(wait, move || act.emit(answer)));
        }
    };
    Search::start(request, on_reply.into())
}

/// One timer, for the next moment at which the clock matters. It is set again on every change.
#[hook]
fn use_deadline(session: &Session) {
    use_effect_with(session.clone(), |session| {
        let tick = session.on(|| Action::Tick);
        let alarms = session.play.next_deadline(now()).map(|wait| {
            let on_return = tick.clone();
            (
                Timeout::new(wait.min(LONGEST_WAIT_MS) as u32, move || tick.emit(())),
                page::on_window("visibilitychange", move || on_return.emit(())),
            )
        });
        || drop(alarms)
    });
}

#[hook]
fn use_commentary(session: &Session) {
    let (settings, messages, told) = (use_settings(), use_messages(), use_mut_ref(|| 0));
    let (play, retry) = (session.play.clone(), session.on(|| Action::RetryEngine));
    use_effect_with(play.last_event, move |&last| {
        let told = told.replace(last);
        for &(_, event) in play.events.iter().filter(|(number, _)| *number > told) {
            let words = words::event(&play, event);
            match event {
                Event::EngineFailed => messages.offer(words, t!("table.try-again"), retry.clone()),
                Event::Evaluated(_) => messages.notify(words),
                _ => messages.announce(words),
            }
            if let Some(sound) = sound_of(&play, event).filter(|_| settings.sound) {
                sound::play(sound);
            }
        }
    });
}

fn sound_of(play: &Play, event: Event) -> Option<Sound> {
    match event {
        Event::Viewed(NodeId::ROOT) => None,
        Event::Moved(node) | Event::Viewed(node) => Some(move_sound(&play.game, node)),
        Event::Ended(_) => Some(Sound::End),
        Event::LowTime(_) => Some(Sound::LowTime),
        _ => None,
    }
}
