//! The command line.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Args, Parser, Subcommand};
use satura_bytecode::Version;
use satura_dsl::program::{Stage, TargetId};
use satura_ir::Style;
use satura_ops::Library;
use satura_passes::InputShapes;
use satura_saturate::{Optimizer, Options};

use crate::error::Error;
use crate::rule_files::{self, Needs};

/// Rewrites MLIR by equality saturation, with rules in a DRR-like language.
#[derive(Parser)]
#[command(
    name = "satura",
    version,
    after_help = "\
Examples:
  satura opt model.mlir -o small.mlir   optimize with the built-in rules
  satura check mine.rules               look for a counterexample to each rule
  satura test cases --update            write the snapshots of a folder of cases
  satura help opt                       the flags and examples of one command"
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Optimize a program
    #[command(after_help = "\
Examples:
  satura opt model.mlir -o small.mlir
  satura opt model.mlir --rules simplify --rules mine.rules --explain
  satura opt model.mlir --target xla --report report.html
  satura opt model.mlir --why-not add_zero -o /dev/null")]
    Opt(Box<Opt>),

    /// Check a program's ops and structure
    #[command(after_help = "\
Examples:
  satura verify model.mlir --target xla
  satura verify cases.mlir --split-input-file --verify-diagnostics")]
    Verify(Verify),

    /// Run @main on the reference interpreter
    #[command(after_help = "\
Examples:
  satura run model.mlir --seed 7
  satura run model.mlir --inputs in.npz -o out.npz")]
    Run(Run),

    /// Test that rules are well formed and true, by looking for counterexamples
    #[command(after_help = "\
Examples:
  satura check mine.rules
  satura check simplify --rule add_zero --seed 7")]
    Check(Check),

    /// Prove rules for all values, with the solver z3
    #[command(after_help = "\
Each rule is proved, bounded (proved for small sizes), tested only, or refuted.

Examples:
  satura prove mine.rules
  satura prove simplify --rule slice_of_slice --solver ~/bin/z3")]
    Prove(Prove),

    /// Compare what rules do to .mlir cases with their snapshots
    #[command(after_help = "\
A case's first line may give its command, as in `// satura opt --rules mine.rules`.
So may lit's lines, as in `// RUN: satura opt %s | FileCheck %s`.

Examples:
  satura test cases --update
  satura test cases --filter transpose
  satura test cases --rules mine.rules")]
    Test(Test),

    /// Measure what optimizing costs, by phase and by rule
    #[command(after_help = "\
Examples:
  satura bench model.mlir --rules simplify --rules mine.rules
  satura bench model.mlir --json > old.json
  satura bench model.mlir --baseline old.json")]
    Bench(Bench),

    /// List the sets, targets and rules, or show one
    #[command(after_help = "\
Examples:
  satura rules
  satura rules transpose_of_transpose
  satura rules --rules mine.rules")]
    Rules(ListRules),

    /// Turn a dialect's ODS definitions into a .rules file
    #[command(after_help = "\
Examples:
  satura import MyOps.td -I llvm/include -o my.rules
  llvm-tblgen --dump-json MyOps.td -I llvm/include -o my.json && satura import my.json")]
    Import(Import),
    /// Lay out .rules files in the usual way
    #[command(after_help = "\
Examples:
  satura fmt mine.rules
  satura fmt --check .")]
    Fmt(Fmt),

    /// Serve an editor on standard input and output, by the Language Server Protocol
    #[command(after_help = "\
Example, for Neovim 0.11:
  vim.filetype.add({ extension = { rules = 'satura' } })
  vim.lsp.config('satura', { cmd = { 'satura', 'lsp' }, filetypes = { 'satura' } })
  vim.lsp.enable('satura')")]
    Lsp {
        /// Some editors pass this to every server
        #[arg(long, hide = true)]
        stdio: bool,
    },

    /// Print a script that completes satura's commands and flags in a shell
    #[command(after_help = "\
Examples:
  satura completions bash > ~/.local/share/bash-completion/completions/satura
  satura completions fish > ~/.config/fish/completions/satura.fish")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Opt {
    #[command(flatten)]
    pub input: Input,

    /// Write here in place of standard output, as bytecode if the name ends in `.mlirbc`; the file is replaced only on
    /// success
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,

    #[command(flatten)]
    pub rewriting: Rewriting,

    /// Run each public function before and after on seeded data, and name the rule at fault if they differ
    #[arg(long)]
    pub validate: bool,

    /// Write the program even after an error; the exit status is still 1
    #[arg(long)]
    pub keep_going: bool,

    /// Treat the parts between `// -----` lines as separate programs
    #[arg(long, conflicts_with_all = ["report", "dump_egraph"])]
    pub split_input_file: bool,

    /// Succeed only if the diagnostics are those that `expected-error` comments describe
    #[arg(long)]
    pub verify_diagnostics: bool,

    /// Print every op in the generic form, which any version of MLIR reads
    #[arg(long)]
    pub mlir_print_op_generic: bool,

    /// Write a portable artifact for this version of StableHLO, such as 1.12.0, in place of the input's
    #[arg(long, value_name = "VERSION", value_parser = artifact_version)]
    pub artifact_version: Option<Version>,
    #[command(flatten)]
    pub inspection: Inspection,
}

fn artifact_version(text: &str) -> Result<Version, String> {
    let version = text.parse()?;
    crate::stored::TABLE
        .objection(version)
        .map_or(Ok(version), Err)
}

impl Opt {
    pub fn writes_bytecode(&self) -> bool {
        let name = self
            .output
            .as_deref()
            .unwrap_or("".as_ref())
            .to_string_lossy();
        self.artifact_version.is_some() || name.trim_end_matches(".gz").ends_with(".mlirbc")
    }
    pub fn style(&self) -> Style {
        if self.mlir_print_op_generic {
            Style::Generic
        } else {
            Style::Custom
        }
    }
}

#[derive(Args)]
pub struct Rewriting {
    /// Lower to this target, and report what it does not allow; repeat for several
    #[arg(long = "target", value_name = "NAME")]
    pub targets: Vec<String>,

    /// Keep only this function, by its own or its exported name, and call it @main
    #[arg(long, value_name = "NAME")]
    pub entry: Option<String>,

    /// The shapes of @main's arguments: all, as in `1,224,224,3:?,10`, or some, as in `32=2,16,32`
    #[arg(long, value_name = "SHAPES", allow_hyphen_values = true)]
    pub input_shapes: Option<InputShapes>,

    /// Assume no_signed_zeros, reassociate and reciprocal
    #[arg(long)]
    pub fast_math: bool,

    /// Let rules assume no_signed_zeros, reassociate, reciprocal, finite, or what a rule file declares; repeat for several
    #[arg(long, value_name = "NAME")]
    pub assume: Vec<String>,

    /// `reference` saturates with egg's own runner and takes no shortcut: the same result, far more slowly
    #[arg(long, value_name = "NAME", default_value = "default")]
    pub engine: Engine,
}

impl Rewriting {
    pub fn needs(&self) -> Needs {
        Needs {
            rewrites: true,
            ..Needs::definitions(&self.targets)
        }
    }

    pub fn optimizer<'l>(&self, library: &'l Library, targets: &[TargetId]) -> Optimizer<'l> {
        match self.engine {
            Engine::Default => Optimizer::new(library, targets),
            Engine::Reference => Optimizer::reference(library, targets),
        }
    }

    pub fn options(&self, library: &Library) -> Result<Options, Error> {
        Ok(Options {
            granted: rule_files::granted(&library.program, &self.assume, self.fast_math)?,
            input_shapes: self.input_shapes.clone(),
            entry: self.entry.clone(),
        })
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Engine {
    Default,
    Reference,
}

#[derive(Args)]
#[command(next_help_heading = "Looking inside")]
pub struct Inspection {
    /// Print op counts, time by phase, e-graph size and matches by rule
    #[arg(long)]
    pub stats: bool,

    /// Print each op that changed, the rules that changed it, and what it became
    #[arg(long)]
    pub explain: bool,

    /// Print the ops that this rule came nearest to changing, and what stopped it
    #[arg(long, value_name = "RULE")]
    pub why_not: Option<String>,

    /// Write a page with the program before and after, the rules behind each change, and plots
    #[arg(long, value_name = "OUT.html")]
    pub report: Option<PathBuf>,

    /// Write the e-graphs: for Graphviz if OUT ends in .dot or .gv, for egraph-serialize if in .json
    #[arg(long, value_name = "OUT", value_parser = crate::cli::egraph_dump::path)]
    pub dump_egraph: Option<PathBuf>,

    /// Print the program after this stage; repeat for several
    #[arg(long, value_name = "STAGE", value_parser = stage_names())]
    pub print_after: Vec<String>,
}

#[derive(Args)]
pub struct Test {
    /// Cases, or folders that are searched for .mlir and .rules files
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,

    /// Write the snapshots that differ or are missing
    #[arg(long)]
    pub update: bool,

    /// Run only the cases whose path, and the examples whose rule's name, holds this text; repeat for several
    #[arg(long = "filter", value_name = "TEXT")]
    pub filters: Vec<String>,

    /// The rules for cases that name none: a built-in set or a .rules file; repeat to add more
    #[arg(long = "rules", value_name = "SET|FILE")]
    pub sets: Vec<PathBuf>,

    /// Also list the files that pass, every function that cannot be validated, and every rule that no case fires
    #[arg(short, long)]
    pub verbose: bool,
}

#[derive(Args)]
pub struct Bench {
    /// MLIR text or bytecode, a portable artifact or a serialized JAX export, or the same as .gz
    #[arg(value_name = "FILE", required = true)]
    pub paths: Vec<PathBuf>,

    #[command(flatten)]
    pub rules: Rules,

    #[command(flatten)]
    pub rewriting: Rewriting,

    /// How many timed runs each file gets, after one to warm up
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    pub runs: u32,

    /// Write JSON in place of the tables
    #[arg(long)]
    pub json: bool,

    /// Also show what changed since `--json` wrote this file
    #[arg(long, value_name = "OLD.json")]
    pub baseline: Option<PathBuf>,
}

#[derive(Args)]
pub struct ListRules {
    /// A set, target, rule, op or function
    #[arg(value_name = "NAME")]
    pub name: Option<String>,

    /// List only this built-in set or .rules file; repeat for several
    #[arg(long = "rules", value_name = "SET|FILE")]
    pub sets: Vec<PathBuf>,

    /// Write the list as a reference page
    #[arg(long, conflicts_with = "name")]
    pub markdown: bool,
}

#[derive(Args)]
pub struct Import {
    /// A .td file, or the .json that `llvm-tblgen --dump-json` wrote for one
    #[arg(value_name = "FILE")]
    pub path: PathBuf,
    /// A folder in which to look for included .td files; repeat for several
    #[arg(short = 'I', long = "include", value_name = "FOLDER")]
    pub includes: Vec<PathBuf>,
    /// Import only this dialect; repeat for several. By default, all that have ops
    #[arg(long = "dialect", value_name = "NAME")]
    pub dialects: Vec<String>,
    /// The program that reads TableGen
    #[arg(long, value_name = "PATH", default_value = "llvm-tblgen")]
    pub tblgen: PathBuf,
    /// Write here in place of standard output; the file is replaced only on success
    #[arg(short, long, value_name = "OUT.rules")]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
pub struct Fmt {
    /// Files, or folders that are searched for .rules files; `-` goes from standard input to standard output
    #[arg(value_name = "PATH", default_value = ".")]
    pub paths: Vec<PathBuf>,

    /// Change nothing, and fail with a diff if a file would change
    #[arg(long)]
    pub check: bool,
}

#[derive(Args)]
pub struct Verify {
    #[command(flatten)]
    pub input: Input,

    /// Also report what this target does not allow; repeat for several
    #[arg(long = "target", value_name = "NAME")]
    pub targets: Vec<String>,

    /// Treat the parts between `// -----` lines as separate programs
    #[arg(long)]
    pub split_input_file: bool,

    /// Succeed only if the diagnostics are those that `expected-error` comments describe
    #[arg(long)]
    pub verify_diagnostics: bool,
}

#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    pub input: Input,

    /// The function to run, by its own or its exported name; by default @main, or the only one that is exported
    #[arg(long, value_name = "NAME")]
    pub entry: Option<String>,

    /// The arguments, as arrays named arg0, arg1, ...; without it they are made from the seed
    #[arg(long, value_name = "IN.npz")]
    pub inputs: Option<PathBuf>,

    /// Write the results, as arrays named out0, out1, ...
    #[arg(short, long, value_name = "OUT.npz")]
    pub output: Option<PathBuf>,

    /// For made-up arguments, and for the draws of `rng`
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
}

#[derive(Args)]
pub struct Check {
    /// The built-in sets or .rules files whose rules to check; by default, all that are built in
    #[arg(value_name = "SET|FILE")]
    pub sets: Vec<PathBuf>,

    /// Load this too, for its definitions; repeat for several
    #[arg(long = "rules", value_name = "SET|FILE")]
    pub definitions: Vec<PathBuf>,

    /// Check only the rule, or the arms of the fact, of this name; repeat for several
    #[arg(long = "rule", value_name = "NAME")]
    pub names: Vec<String>,

    /// Also take instances from the rules' matches in this program; repeat for several
    #[arg(long = "on", value_name = "MODEL")]
    pub models: Vec<PathBuf>,

    /// Another seed tries other instances
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,

    /// List the rules that pass too
    #[arg(short, long)]
    pub verbose: bool,
}

#[derive(Args)]
pub struct Prove {
    /// The built-in sets or .rules files whose rules to prove; by default, all that are built in
    #[arg(value_name = "SET|FILE")]
    pub sets: Vec<PathBuf>,

    /// Load this too, for its definitions; repeat for several
    #[arg(long = "rules", value_name = "SET|FILE")]
    pub definitions: Vec<PathBuf>,

    /// Prove only the rule, or the arms of the fact, of this name; repeat for several
    #[arg(long = "rule", value_name = "NAME")]
    pub names: Vec<String>,

    /// The z3 to run; by default, the one on the PATH or beside satura
    #[arg(long, value_name = "PATH")]
    pub solver: Option<PathBuf>,
}

#[derive(Args)]
pub struct Input {
    /// MLIR text or bytecode, a portable artifact or a serialized JAX export, or the same as .gz; `-` is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    pub path: PathBuf,

    #[command(flatten)]
    pub rules: Rules,

    /// Report at most this many errors; 0 means all
    #[arg(long, value_name = "N", default_value_t = 20)]
    pub max_errors: usize,
}

#[derive(Args)]
pub struct Rules {
    /// A built-in set or a .rules file, in place of `simplify`; repeat to add more; `none` for no rewriting
    #[arg(long = "rules", value_name = "SET|FILE")]
    pub sets: Vec<PathBuf>,
}

fn stage_names() -> PossibleValuesParser {
    let stages = Stage::NAMED.iter().map(|stage| stage.0);
    PossibleValuesParser::new(["inline"].into_iter().chain(stages))
}
