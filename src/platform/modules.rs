//! The scripts of `web/modules`, each fetched when it is first called.

use super::files;
use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::prelude::{JsCast, JsValue, wasm_bindgen};
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    fn import(address: &str) -> Promise;
}

/// What the function returns or promises; `None` if it throws, or its module cannot be had.
pub(super) async fn call(module: &str, function: &str, arguments: &[JsValue]) -> Option<JsValue> {
    let module = JsFuture::from(import(&files::address(module)?))
        .await
        .ok()?;
    let function: Function = Reflect::get(&module, &function.into())
        .ok()?
        .unchecked_into();
    let result = function.apply(&JsValue::NULL, &Array::from_iter(arguments));
    JsFuture::from(Promise::resolve(&result.ok()?)).await.ok()
}
