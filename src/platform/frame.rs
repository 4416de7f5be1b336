//! Putting work off until the browser has painted.

use super::page;
use gloo_timers::future::TimeoutFuture;
use js_sys::Promise;
use std::{cell::OnceCell, rc::Rc};
use wasm_bindgen_futures::{JsFuture, spawn_local};

/// No frame comes if the page is hidden meanwhile, or is an embed that is scrolled out of sight.
const LONGEST_WAIT_MS: i32 = 100;

/// Dropping it calls the work off, or drops what the work returned.
pub(crate) struct Pending<T> {
    _result: Rc<OnceCell<T>>,
}

pub(crate) fn after_paint<T: 'static>(work: impl FnOnce() -> T + 'static) -> Pending<T> {
    let result = Rc::new(OnceCell::new());
    let wanted = Rc::downgrade(&result);
    spawn_local(async move {
        painted().await;
        if let Some(result) = wanted.upgrade() {
            result.get_or_init(work);
        }
    });
    Pending { _result: result }
}

pub(crate) async fn painted() {
    // A hidden page has no frames, and its timers come late.
    let Some(window) = web_sys::window().filter(|_| !page::is_hidden()) else {
        return;
    };
    let frame = Promise::new(&mut |begin, _| {
        let _ = window.request_animation_frame(&begin);
        let _ =
            window.set_timeout_with_callback_and_timeout_and_arguments_0(&begin, LONGEST_WAIT_MS);
    });
    let _ = JsFuture::from(frame).await;
    // A frame's callbacks come before its painting, and the next task after it.
    TimeoutFuture::new(0).await;
}
