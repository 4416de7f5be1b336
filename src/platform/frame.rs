//! Putting work off until the browser has painted.

use super::page;
use gloo_timers::future::TimeoutFuture;
use js_sys::Promise;
use std::rc::Rc;
use wasm_bindgen_futures::{JsFuture, spawn_local};

/// Dropping it calls the work off.
pub(crate) struct Pending {
    _wanted: Rc<()>,
}

pub(crate) fn after_paint(work: impl FnOnce() + 'static) -> Pending {
    let wanted = Rc::new(());
    let is_wanted = Rc::downgrade(&wanted);
    spawn_local(async move {
        // A hidden page has no frames.
        if let Some(window) = web_sys::window().filter(|_| !page::is_hidden()) {
            let frame = Promise::new(&mut |begin, _| drop(window.request_animation_frame(&begin)));
            let _ = JsFuture::from(frame).await;
        }
        // A frame's callbacks come before its painting, and the next task after it.
        TimeoutFuture::new(0).await;
        if is_wanted.upgrade().is_some() {
            work();
        }
    });
    Pending { _wanted: wanted }
}
