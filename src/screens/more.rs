//! `#/more`: the screens that have no entry of their own in the navigation.

use crate::ui::route::Screen;
use rukh_text::t;
use yew::prelude::*;

#[component]
pub(crate) fn MoreScreen() -> Html {
    let row = |href: String, icon: Html, name: String, note: String| {
        html! { <li>{ icon }<div><a {href}>{ name }</a><small>{ note }</small></div></li> }
    };
    html! {
        <div class="page">
            <ul class="link-list">
                { row(Screen::Live.address(), icon!("live"), t!("play.live"), t!("more.live")) }
                { row(Screen::Play.address_for(Some("")), icon!("relatives"), t!("play.other-games"), t!("more.relatives")) }
                { row(Screen::Tournaments.address(), icon!("trophy"), t!("app.tournaments"), t!("more.tournaments")) }
                { row(Screen::Worksheets.address(), icon!("print"), t!("app.worksheets"), t!("more.worksheets")) }
                { row(Screen::Homework.address(), icon!("edit"), t!("app.homework"), t!("more.homework")) }
                { row(Screen::Settings.address(), icon!("settings"), t!("app.settings"), t!("more.settings")) }
            </ul>
        </div>
    }
}
