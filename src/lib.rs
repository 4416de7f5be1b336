//! Rukh's interface. `docs/architecture.md` has the map.

#[macro_use]
mod macros;

mod app;
mod board;
mod deferred;
mod explorer;
mod import;
mod keeper;
mod language;
mod library;
mod offline;
mod openings;
mod platform;
mod review;
mod route;
mod screens;
mod settings;
mod table;
mod ui;

/// Runs the app in the page's `.app` element. `addresses` says where each of its files is.
pub fn start_app(addresses: js_sys::Object) {
    platform::page::show_notice_on_panic();
    platform::lean::restore_table();
    platform::files::register(addresses);
    let root = platform::page::document().and_then(|page| page.query_selector(".app").ok()?);
    if let Some(root) = root {
        yew::platform::spawn_local(async {
            settings::Settings::load().adopt_language().await;
            yew::Renderer::<app::App>::with_root(root).render();
        });
    }
}
