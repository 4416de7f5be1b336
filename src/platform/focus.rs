//! Keeps the keyboard's place when the control that had it is removed.

use super::page;
use gloo_events::EventListener;
use std::{cell::RefCell, iter::successors, rc::Rc};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, FocusOptions, HtmlElement, MutationObserver, MutationObserverInit};

/// No field, which would raise a phone's keyboard, and no square, which would take the arrow keys.
const HEIRS: &str = "a[href], button:not([tabindex='-1'])";

/// The focused element and each of its ancestors, with its place among its siblings.
type Trail = Vec<(Element, usize)>;

pub(crate) struct Guard {
    observer: MutationObserver,
    _on_change: Closure<dyn Fn()>,
    _on_focus: EventListener,
}

impl Drop for Guard {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// Until the result is dropped, a focus that is lost within `root` goes to what took its place.
pub(crate) fn guard(root: &Element) -> Option<Guard> {
    let trail = Rc::new(RefCell::new(Trail::new()));
    let noted = Rc::clone(&trail);
    let on_focus = EventListener::new(root, "focusin", move |_| {
        let ancestors = successors(page::focused_element(), |element| element.parent_element());
        let place = |element: Element| {
            let before = successors(Some(element.clone()), Element::previous_element_sibling);
            (element, before.count() - 1)
        };
        noted.replace(ancestors.map(place).collect());
    });
    let on_change = Closure::<dyn Fn()>::new(move || {
        let focused = page::focused_element();
        if trail.borrow().first().map(|(last, _)| last) != focused.as_ref() {
            let trail = trail.take();
            if focused.is_none_or(|focused| focused.tag_name() == "BODY") {
                heir(&trail).inspect(give);
            }
        }
    });

    let observer = MutationObserver::new(on_change.as_ref().unchecked_ref()).ok()?;
    let options = MutationObserverInit::new();
    options.set_child_list(true);
    options.set_subtree(true);
    observer.observe_with_options(root, &options).ok()?;
    Some(Guard {
        observer,
        _on_change: on_change,
        _on_focus: on_focus,
    })
}

/// The nearest control to where the trail is broken or, if a whole screen went, the page's heading.
fn heir(trail: &Trail) -> Option<Element> {
    let kept = trail
        .iter()
        .position(|(element, _)| element.is_connected())?;
    let broken = &trail[kept.checked_sub(1)?..];
    broken.windows(2).find_map(|pair| {
        let (place, parent) = (pair[0].1, &pair[1].0);
        if parent.tag_name() == "MAIN" {
            return parent.query_selector("h1").ok()?;
        }
        let children = successors(parent.first_element_child(), Element::next_element_sibling);
        let controls = children.enumerate().filter_map(|(index, child)| {
            let control = match child.matches(HEIRS) {
                Ok(true) => child,
                _ => child.query_selector(HEIRS).ok()??,
            };
            Some((index, control))
        });
        let nearest = controls.min_by_key(|&(index, _)| (index < place, index.abs_diff(place)));
        nearest.map(|(_, control)| control)
    })
}

/// Without scrolling.
pub(crate) fn give(element: &Element) {
    let stay = FocusOptions::new();
    stay.set_prevent_scroll(true);
    if let Some(element) = element.dyn_ref::<HtmlElement>() {
        let _ = element.focus_with_options(&stay);
    }
}
