//! z3 as a child process.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

/// Ends each reply.
const END: &str = "end of reply";

/// Where z3 is, and how long it may be silent.
#[derive(Clone, Debug)]
pub struct Solver {
    pub path: PathBuf,
    /// Queries have resource limits, so that verdicts repeat. This is only for a solver that ignores them.
    pub patience: Duration,
}

impl Solver {
    /// Why it is of no use, if it cannot decide two trivial queries.
    pub fn fault(&self) -> Option<String> {
        let reply = Process::start(self)
            .and_then(|mut process| process.ask("(check-sat)\n(assert false)\n(check-sat)\n"));
        match reply {
            Ok(reply) if reply.split_whitespace().eq(["sat", "unsat"]) => None,
            Ok(_) => Some("the solver does not answer as z3 does".into()),
            Err(why) => Some(why),
        }
    }
}

pub struct Process {
    child: Child,
    /// Threads write and read, so that a full pipe cannot hold the prover up.
    requests: Sender<String>,
    lines: Receiver<String>,
    patience: Duration,
}

fn spawn(path: &Path) -> std::io::Result<Child> {
    Command::new(path)
        .args(["-in", "-smt2"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
}

impl Process {
    pub fn start(solver: &Solver) -> Result<Process, String> {
        let mut child = spawn(&solver.path)
            .map_err(|error| format!("the solver cannot be started: {error}"))?;
        let (mut input, output) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .expect("both are piped");
        let ((requests, pending), (replies, lines)) = (channel::<String>(), channel());
        std::thread::spawn(move || {
            pending
                .iter()
                .try_for_each(|text| input.write_all(text.as_bytes()))
        });
        std::thread::spawn(move || {
            BufReader::new(output)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| replies.send(line))
        });
        Ok(Process {
            child,
            requests,
            lines,
            patience: solver.patience,
        })
    }

    pub fn ask(&mut self, commands: &str) -> Result<String, String> {
        let (mut reply, end) = (String::new(), std::time::Instant::now() + self.patience);
        _ = self.requests.send(format!("{commands}(echo \"{END}\")\n"));
        loop {
            let left = end.checked_duration_since(std::time::Instant::now());
            match left.map_or(Err(RecvTimeoutError::Timeout), |left| {
                self.lines.recv_timeout(left)
            }) {
                Ok(line) if line.trim_matches('"') == END => return Ok(reply),
                Ok(line) => reply.extend([&line, "\n"]),
                Err(RecvTimeoutError::Timeout) => {
                    return Err(format!(
                        "the solver gave no answer in {:?}, and was stopped",
                        self.patience
                    ));
                }
                Err(RecvTimeoutError::Disconnected) => return Err("the solver died".into()),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
