//! Standard error as a person sees it: colour and progress, both only on a terminal.

use std::fmt::Display;
use std::io::Write;
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};
use similar::{ChangeTag, TextDiff};

use crate::parallel::Progress;

pub const BAD: Style = AnsiColor::Red.on_default();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const ASIDE: Style = AnsiColor::Cyan.on_default();

const LEVELS: [(&str, Style); 4] = [
    ("error:", BAD.bold()),
    ("warning:", AnsiColor::Yellow.on_default().bold()),
    ("note:", ASIDE.bold()),
    ("help:", GOOD.bold()),
];

fn has_colour() -> bool {
    AutoStream::choice(&std::io::stderr()) != ColorChoice::Never
}

/// `text` in this style, if standard error shows colour.
pub fn paint(style: Style, text: impl Display) -> String {
    match has_colour() {
        true => format!("{style}{text}{style:#}"),
        false => text.to_string(),
    }
}

/// If standard error is closed, there is nowhere left to say so.
pub fn report(text: &str) {
    let _ = match has_colour() {
        true => {
            let lines: String = text.split_inclusive('\n').map(paint_level).collect();
            anstream::stderr().write_all(lines.as_bytes())
        }
        false => std::io::stderr().write_all(text.as_bytes()),
    };
}

/// The level of a diagnostic starts its line, or follows its place.
fn paint_level(line: &str) -> String {
    let after_place = line.find(' ').filter(|&at| line[..at].ends_with(':'));
    for start in [0].into_iter().chain(after_place.map(|at| at + 1)) {
        for (level, style) in LEVELS {
            if let Some(rest) = line[start..].strip_prefix(level) {
                return format!("{}{style}{level}{style:#}{rest}", &line[..start]);
            }
        }
    }
    line.into()
}

/// The lines that differ, with a few around them.
pub fn diff(old: &str, new: &str) -> String {
    let (diff, mut text) = (TextDiff::from_lines(old, new), String::new());
    for hunk in diff.unified_diff().iter_hunks() {
        text += &(paint(ASIDE, hunk.header()) + "\n");
        for change in hunk.iter_changes() {
            let line = format!("{}{}", change.tag(), change.value().trim_end_matches('\n'));
            text += &match change.tag() {
                ChangeTag::Delete => paint(BAD, line),
                ChangeTag::Insert => paint(GOOD, line),
                ChangeTag::Equal => line,
            };
            text.push('\n');
        }
    }
    text
}

/// A bar that goes away when it is dropped. indicatif draws only on a terminal.
pub fn progress(verb: &str) -> ProgressBar {
    let template = format!("{verb} {{bar:30}} {{pos}}/{{len}} {{wide_msg}}");
    let style = ProgressStyle::with_template(&template).expect("the template is valid");
    ProgressBar::no_length().with_style(style)
}

impl Progress for ProgressBar {
    fn start_job(&self, name: String, total: usize) {
        self.set_length(total as u64);
        self.set_message(name);
    }

    fn finish_job(&self) {
        self.inc(1);
    }
}

/// The same for work that cannot be counted.
pub fn spinner(message: String) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}");
    let spinner = ProgressBar::new_spinner()
        .with_style(style.expect("the template is valid"))
        .with_message(message);
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(100));
    }
    spinner
}
