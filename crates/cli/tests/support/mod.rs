//! Runs the command as a shell does.

use std::{
    io::Write,
    process::{Child, Command, Stdio},
};

pub(crate) fn start(args: &[&str], input: &str) -> Child {
    let mut child = Command::new(env!("CARGO_BIN_EXE_rukh"))
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    child
}

/// The exit code, standard output and standard error.
pub(crate) fn rukh(args: &[&str], input: &str) -> (i32, String, String) {
    let output = start(args, input).wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}
