use yew::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Look {
    #[default]
    Plain,
    /// The one next step on a screen.
    Primary,
    /// Only the icon shows; the label is its name and its tooltip.
    Icon,
    /// In a toolbar: the label is small, under the icon.
    Tool,
    /// A row of a menu.
    Item,
}

#[derive(PartialEq, Properties)]
pub(crate) struct ButtonProps {
    pub(crate) label: AttrValue,
    pub(crate) onclick: Callback<()>,
    #[prop_or_default]
    pub(crate) icon: Html,
    #[prop_or_default]
    pub(crate) look: Look,
    #[prop_or_default]
    pub(crate) disabled: bool,
    #[prop_or_default]
    pub(crate) pressed: Option<bool>,
    #[prop_or_default]
    pub(crate) class: Classes,
}

#[component]
pub(crate) fn Button(props: &ButtonProps) -> Html {
    let ButtonProps {
        label,
        onclick,
        disabled,
        ..
    } = props;
    let look = match props.look {
        Look::Plain => "plain",
        Look::Primary => "primary",
        Look::Icon => "icon-only",
        Look::Tool => "tool",
        Look::Item => "item",
    };
    let name = (props.look == Look::Icon).then(|| label.clone());
    // `aria-disabled`, since a truly disabled button drops the keyboard's focus.
    html! {
        <button
            type="button"
            class={classes!("button", look, props.class.clone())}
            aria-label={name.clone()}
            title={name.clone()}
            aria-disabled={disabled.then_some("true")}
            aria-pressed={props.pressed.map(|pressed| pressed.to_string())}
            onclick={(!disabled).then(|| onclick.reform(|_| ()))}
        >
            { props.icon.clone() }
            if name.is_none() { <span>{ label }</span> }
        </button>
    }
}

/// A toolbar's button, which is disabled without `onclick`. An urged one is the next step.
pub(crate) fn tool(
    icon: Html,
    label: String,
    onclick: Option<Callback<()>>,
    is_urged: bool,
) -> Html {
    let (disabled, class) = (onclick.is_none(), classes!(is_urged.then_some("urged")));
    html! { <Button look={Look::Tool} {class} {icon} {label} {disabled} onclick={onclick.unwrap_or_default()} /> }
}

pub(crate) fn menu_item(icon: Html, label: String, onclick: Callback<()>) -> Html {
    html! { <Button look={Look::Item} {icon} {label} {onclick} /> }
}
