//! Runs the commands of one file: satura's in this process, and FileCheck as a child.
//!
//! The first command that reads the file is the one that its snapshot and its claims are about.

use std::io::{self, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{self, Stdio};

use super::case::{self, Case, Invocation};
use super::header::Header;
use super::libraries::Libraries;
use super::lit::{self, Command, Pipeline};
use crate::cli::failure::Failure;
use crate::render::File;
use crate::{files, split};

/// LLVM's own, and the port on PyPI. Either stands in for the other.
const FILE_CHECKS: [&str; 2] = ["FileCheck", "filecheck"];

/// What a command has written, and how it ended.
#[derive(Default)]
pub struct Transcript {
    pub output: String,
    pub errors: String,
    pub has_failed: bool,
}

struct Script<'s> {
    file: &'s File,
    /// Absolute, as `%s` gives it.
    path: PathBuf,
    /// As the user gave it. Paths in commands are relative to it.
    folder: &'s Path,
    default_sets: &'s [PathBuf],
    libraries: &'s Libraries,
    /// Those of the command that the snapshot holds, once it has run.
    cases: Option<Vec<Case>>,
    /// What the other commands have found.
    others: Case,
}

pub fn run(
    path: &Path,
    default_sets: &[PathBuf],
    libraries: &Libraries,
) -> Result<Vec<Case>, Failure> {
    let file = files::read(path)?;
    let mut script = Script {
        file: &file,
        path: std::path::absolute(path).unwrap_or_else(|_| path.into()),
        folder: path.parent().unwrap_or(Path::new("")),
        default_sets,
        libraries,
        cases: None,
        others: Case::default(),
    };
    let pipelines = lit::pipelines(&file, &script.path)?;
    for pipeline in &pipelines {
        script.pipeline(pipeline).map_err(|failure| match failure {
            Failure::Usage(message) => {
                Failure::Diagnostics(file.message(pipeline.range.clone(), "error", &message))
            }
            diagnostics => diagnostics,
        })?;
    }
    let mut cases = script.cases.ok_or_else(|| {
        let message = "no command runs satura on this case; name it with `%s`";
        Failure::Diagnostics(file.message(pipelines[0].range.clone(), "error", message))
    })?;
    script.others.warnings = unread_comments(&file, &pipelines);
    cases[0].absorb(script.others);
    Ok(cases)
}

impl Script<'_> {
    fn pipeline(&mut self, pipeline: &Pipeline) -> Result<(), Failure> {
        let (mut piped, mut unpiped_errors) = (None, String::new());
        for command in &pipeline.commands {
            let program = command.words[0].as_str();
            let had_cases = self.cases.is_some();
            let transcript = match program {
                "satura" => self.satura(command, piped)?,
                _ if FILE_CHECKS.contains(&program) => self.file_check(command, piped)?,
                _ => {
                    return Err(Failure::Usage(format!(
                        "cannot run `{program}`: a case's commands are `satura` and `FileCheck`"
                    )));
                }
            };
            // The snapshot holds the errors of its own command, so they need no `not`.
            let is_recorded = !had_cases && self.cases.is_some();
            let complaint = match (transcript.has_failed, command.is_negated) {
                (true, false) if !is_recorded => Some(format!("`{program}` fails")),
                (false, true) => Some(format!(
                    "`{program}` succeeds, and `not` says that it must fail"
                )),
                _ => None,
            };
            if let Some(complaint) = complaint {
                let mut fault = self
                    .file
                    .message(pipeline.range.clone(), "error", &complaint);
                fault += &(unpiped_errors + &transcript.errors);
                self.others.faults.push(fault);
                return Ok(());
            }
            piped = Some(match command.pipes_errors {
                true => transcript.output + &transcript.errors,
                false => {
                    unpiped_errors += &transcript.errors;
                    transcript.output
                }
            });
        }
        Ok(())
    }

    fn satura(&mut self, command: &Command, piped: Option<String>) -> Result<Transcript, Failure> {
        let header = Header::parse(&command.words, self.folder, self.default_sets)?;
        let named = Some(&header.input().path).filter(|path| *path != "-");
        let path = named
            .or(command.input.as_ref())
            .map(|path| self.folder.join(path));
        let is_case = |path: &PathBuf| path.canonicalize().ok() == self.path.canonicalize().ok();
        let other = match (path, piped) {
            (Some(path), _) if !is_case(&path) => {
                Some(crate::loading::read(&path, &header.input().rules.sets)?)
            }
            (None, Some(text)) => Some(File::new("<stdin>".into(), text)),
            _ => None,
        };
        let is_recorded = other.is_none() && self.cases.is_none();
        let invocation = Invocation {
            file: other.as_ref().unwrap_or(self.file),
            name: named.map_or("<stdin>".into(), |path| path.display().to_string()),
            has_claims: is_recorded,
            is_negated: command.is_negated,
            header,
        };
        let keeps_going = invocation.header.writes_after_errors();
        let cases = case::run_all(invocation, self.libraries)?;

        let parts = || cases.iter().map(|case| &case.transcript);
        let has_failed = parts().any(|part| part.has_failed);
        let outputs = parts().map(|part| part.output.as_str());
        let outputs = outputs.filter(|output| !output.is_empty() && (keeps_going || !has_failed));
        let transcript = Transcript {
            output: Vec::from_iter(outputs).join(&format!("{}\n", split::MARKER)),
            errors: parts().map(|part| part.errors.as_str()).collect(),
            has_failed,
        };
        match is_recorded {
            true => self.cases = Some(cases),
            false => cases.into_iter().for_each(|case| self.others.absorb(case)),
        }
        Ok(transcript)
    }

    fn file_check(&self, command: &Command, piped: Option<String>) -> Result<Transcript, Failure> {
        let input = match &command.input {
            Some(path) => files::read(&self.folder.join(path))?.text,
            None => piped.unwrap_or_default(),
        };
        let (program, arguments) = (command.words[0].as_str(), &command.words[1..]);
        let folder = self.path.parent().unwrap_or(&self.path);
        let names = [program].into_iter().chain(FILE_CHECKS);
        let mut attempts = names.map(|name| run_child(name, arguments, folder, &input));
        let is_missing = |error: &io::Error| error.kind() == io::ErrorKind::NotFound;
        let why = match attempts.find(|attempt| !attempt.as_ref().is_err_and(is_missing)) {
            Some(Ok(transcript)) => return Ok(transcript),
            Some(Err(error)) => error.to_string(),
            None => "neither `FileCheck` nor `filecheck` is on the PATH; `pip install filecheck` brings one".into(),
        };
        Err(Failure::Usage(format!("could not run `{program}`: {why}")))
    }
}

fn run_child(
    name: &str,
    arguments: &[String],
    folder: &Path,
    input: &str,
) -> io::Result<Transcript> {
    let mut child = process::Command::new(name)
        .args(arguments)
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    let mut pipe = child.stdin.take().expect("its input is piped");
    let ended = std::thread::scope(|scope| {
        // A child that stops early closes the pipe, and its status says why.
        scope.spawn(move || pipe.write_all(input.as_bytes()));
        child.wait_with_output()
    })?;
    if ended.status.code().is_none() {
        return Err(io::Error::other(format!("it ended with {}", ended.status)));
    }
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ok(Transcript {
        output: text(&ended.stdout),
        errors: text(&ended.stderr),
        has_failed: !ended.status.success(),
    })
}

/// A warning for each kind of comment that looks like a part of the test, and that nothing reads.
fn unread_comments(file: &File, pipelines: &[Pipeline]) -> Vec<String> {
    let commands = pipelines.iter().flat_map(|pipeline| &pipeline.commands);
    let has_word = |wanted: &[&str]| {
        let mut words = commands.clone().flat_map(|command| &command.words);
        words.any(|word| wanted.contains(&word.as_str()))
    };
    let first = |starts: &[&str]| -> Option<Range<u32>> {
        let mut comments = lit::comments(&file.text);
        let is_it = |(range, text): &(Range<u32>, &str)| {
            range.end as usize != lit::header_length(&file.text)
                && starts.iter().any(|start| text.starts_with(start))
        };
        Some(comments.find(is_it)?.0)
    };
    let unread = [
        (
            first(&["CHECK:", "CHECK-"]).filter(|_| !has_word(&FILE_CHECKS)),
            "nothing checks this line, since no `RUN` line pipes to FileCheck",
        ),
        (
            first(&["expected-error"]).filter(|_| !has_word(&["--verify-diagnostics"])),
            "nothing checks this line, since no command has `--verify-diagnostics`",
        ),
        (
            first(&["satura opt", "satura verify"]),
            "this command does not run: past the first line, a command starts with `RUN:`",
        ),
    ];
    let warnings = unread.into_iter();
    let warnings = warnings.filter_map(|(range, text)| Some(file.message(range?, "warning", text)));
    warnings.collect()
}
