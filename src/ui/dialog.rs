use super::{Button, Look, messages::DialogMessages};
use crate::platform::page;
use rukh_text::t;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(crate) struct DialogProps {
    pub(crate) title: AttrValue,
    pub(crate) on_close: Callback<()>,
    pub(crate) children: Html,
    #[prop_or_default]
    pub(crate) class: Classes,
}

/// Modal for as long as it is rendered. The browser keeps the focus inside; it starts on Close,
/// which raises no on-screen keyboard, and goes back where it was.
#[component]
pub(crate) fn Dialog(props: &DialogProps) -> Html {
    let DialogProps {
        title, on_close, ..
    } = props;
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let opener =
            page::focused_element().and_then(|element| element.dyn_into::<HtmlElement>().ok());
        let dialog = node
            .cast::<HtmlDialogElement>()
            .inspect(|dialog| drop(dialog.show_modal()));
        move || {
            dialog.inspect(HtmlDialogElement::close);
            opener.inspect(|opener| drop(opener.focus()));
        }
    });
    // The backdrop's events come from the dialog itself, and all others from within its body.
    let onmousedown = callback!([node, on_close] move |event: MouseEvent| {
        if event.target().as_deref() == node.get().as_deref().map(|target| &**target) {
            event.prevent_default();
            on_close.emit(());
        }
    });
    html! {
        <dialog
            ref={node}
            class={classes!("dialog", props.class.clone())}
            aria-label={title}
            oncancel={on_close.reform(|_| ())}
            {onmousedown}
        >
            <div class="dialog-body">
                <header>
                    <h2>{ title }</h2>
                    <Button look={Look::Icon} icon={icon!("close")} label={t!("ui.close")} onclick={on_close} />
                </header>
                { props.children.clone() }
            </div>
            <DialogMessages />
        </dialog>
    }
}
