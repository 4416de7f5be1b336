//! Keeps the screen on, where the browser can.

use super::page;
use gloo_events::EventListener;
use js_sys::{Promise, Reflect};
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::prelude::{JsCast, JsValue, wasm_bindgen};
use wasm_bindgen_futures::{JsFuture, spawn_local};

// web-sys has these only behind its unstable flag.
#[wasm_bindgen]
extern "C" {
    type WakeLock;
    #[wasm_bindgen(method)]
    fn request(this: &WakeLock, kind: &str) -> Promise;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

struct Held(Sentinel);

impl Drop for Held {
    fn drop(&mut self) {
        self.0.release();
    }
}

/// Until the result is dropped. The browser ends a lock when the page is hidden, so it is taken anew.
pub(crate) fn keep_awake() -> Option<EventListener> {
    let lock = Reflect::get(&web_sys::window()?.navigator(), &"wakeLock".into())
        .ok()
        .filter(JsValue::is_object)?;
    let (lock, held) = (
        lock.unchecked_into::<WakeLock>(),
        Rc::new(RefCell::new(None)),
    );
    let take = move || {
        let (asked, held) = (JsFuture::from(lock.request("screen")), Rc::clone(&held));
        spawn_local(async move {
            held.replace(
                asked
                    .await
                    .ok()
                    .map(|sentinel| Held(sentinel.unchecked_into())),
            );
        });
    };
    take();
    page::on_window("visibilitychange", take)
}
