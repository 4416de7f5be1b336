//! `rukh uci`: the engine on standard input and output.

use crate::Verdict;
use rukh_engine::Host;
use std::{
    hash::{BuildHasher, RandomState},
    io::{self, BufRead, Write},
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
    time::Instant,
};

/// Room for the deepest search, which a main thread on Windows lacks.
const STACK_BYTES: usize = 16 << 20;

pub(crate) fn run() -> io::Result<Verdict> {
    let (sender, receiver) = mpsc::channel();
    // Reading has its own thread, so that `stop` is heard during a search.
    thread::spawn(move || {
        let lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
        let mut lines = lines.map(|line| String::from_utf8_lossy(&line).into_owned());
        lines.try_for_each(|line| sender.send(line))
    });
    serve(receiver)
}

/// Runs the engine on these commands, with its answers on standard output.
pub(crate) fn serve(commands: Receiver<String>) -> io::Result<Verdict> {
    let mut terminal = Terminal {
        commands,
        started: Instant::now(),
        is_closed: false,
        failure: None,
    };
    let engine = thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(move || {
            rukh_engine::serve(&mut terminal, RandomState::new().hash_one(()));
            terminal.failure.map_or(Ok(Verdict::Done), Err)
        })?;
    engine
        .join()
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

struct Terminal {
    commands: Receiver<String>,
    started: Instant,
    is_closed: bool,
    /// Once nobody reads the answers, the engine is told to quit.
    failure: Option<io::Error>,
}

impl Host for Terminal {
    fn now(&mut self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }

    fn send(&mut self, line: &str) {
        if let Err(error) = writeln!(io::stdout(), "{line}") {
            self.failure = Some(error);
        }
    }

    fn wait(&mut self) -> Option<String> {
        self.poll().or_else(|| self.commands.recv().ok())
    }

    fn poll(&mut self) -> Option<String> {
        if self.failure.is_some() {
            return Some("quit".to_owned());
        }
        let line = self.commands.try_recv();
        self.is_closed = line == Err(TryRecvError::Disconnected);
        line.ok()
    }

    fn is_closed(&self) -> bool {
        self.is_closed
    }
}
