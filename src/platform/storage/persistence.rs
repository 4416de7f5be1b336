//! Asks the browser not to clear the games when it is short of space.

use js_sys::Reflect;
use wasm_bindgen_futures::JsFuture;

/// Whether the browser has promised it.
pub(crate) async fn ask() -> bool {
    let answer = async {
        let navigator = web_sys::window()?.navigator();
        // Absent on plain HTTP.
        Reflect::get(&navigator, &"storage".into())
            .ok()
            .filter(|storage| storage.is_object())?;
        JsFuture::from(navigator.storage().persist().ok()?)
            .await
            .ok()?
            .as_bool()
    };
    answer.await == Some(true)
}
