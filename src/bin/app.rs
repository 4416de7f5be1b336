//! The page's wasm module. `web/boot.js` calls [`start`].

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn start(addresses: js_sys::Object) {
    rukh_app::start_app(addresses);
}

fn main() {}
