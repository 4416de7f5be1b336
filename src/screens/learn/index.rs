//! Every lesson by name, with how far the reader has come.

use super::lesson_address;
use crate::{
    features::{
        glossary,
        miniature::{MiniaturePieces, close_up},
    },
    platform::files,
    store::{lessons::Progress, settings::Settings},
};
use rukh_game::Position;
use rukh_lessons::{Chapter, Course, Lesson};
use rukh_text::t;
use yew::prelude::*;

pub(super) fn view(course: &Course, progress: &Progress) -> Html {
    let latest = progress.latest_lesson();
    let (next, settings) = (progress.lesson_from(course, latest), Settings::load());
    html! {
        <div class="page stack course">
            <header class="card stack">
                <h2>{ t!("learn.heading") }</h2>
                <p>{ t!("learn.welcome") }</p>
                <div class="row">
                    if let Some(next) = next {
                        <a class="button primary" href={lesson_address(next)}>
                            { match latest {
                                Some(_) => t!("learn.continue", lesson = next.title),
                                None => t!("learn.begin", lesson = next.title),
                            } }
                        </a>
                    }
                    <a class="button plain" href={glossary::address()}>{ t!("glossary.all") }</a>
                </div>
            </header>
            { for course.chapters.iter().map(|chapter| view_chapter(chapter, progress, &settings)) }
            <MiniaturePieces />
        </div>
    }
}

fn view_chapter(chapter: &Chapter, progress: &Progress, settings: &Settings) -> Html {
    let lessons = || chapter.lessons.iter();
    let done = lessons()
        .filter(|lesson| progress.next_step(lesson).is_none())
        .count();
    html! {
        <section class="card chapter">
            <h2>{ &chapter.title }</h2>
            <span class="muted">{ t!("learn.lessons-done", done = done, count = lessons().len()) }</span>
            <progress max={lessons().len().to_string()} value={done.to_string()} aria-hidden="true" />
            <p class="muted">{ &chapter.summary }</p>
            <ol>{ for lessons().map(|lesson| view_lesson(lesson, progress, settings)) }</ol>
        </section>
    }
}

/// Its first drawing, or else its first position.
fn picture(lesson: &Lesson, settings: &Settings) -> Html {
    if let Some((name, _)) = lesson.steps.iter().find_map(|step| step.picture.as_ref()) {
        return html! { <img src={files::address(name)} alt="" /> };
    }
    let placement = lesson.steps.iter().find_map(|step| step.showpiece());
    close_up(
        &placement.unwrap_or(Position::standard().setup().pieces),
        settings,
    )
}

fn view_lesson(lesson: &Lesson, progress: &Progress, settings: &Settings) -> Html {
    let (done, count) = (progress.steps_done(lesson), lesson.steps.len());
    let state = match done {
        0 => String::new(),
        _ if done == count => t!("learn.lesson-done"),
        _ => t!("learn.steps-done", done = done, count = count),
    };
    html! {
        <li class={classes!((done == count).then_some("done"))}>
            { picture(lesson, settings) }
            <a href={lesson_address(lesson)}>{ &lesson.title }</a>
            <small>{ state }</small>
        </li>
    }
}
