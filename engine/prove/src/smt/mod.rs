//! Asks z3 whether a formula can hold on a path.

mod model;
mod process;
mod script;
mod words;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use self::process::Process;
pub use self::process::Solver;
pub use self::script::Encoding;
use self::script::Script;
use crate::path::Path;
use crate::stop::{Step, Stop};
use crate::terms::{Op, Term, Terms};

/// What a query costs besides its resources, in [work](Terms::work).
const QUERY_WORK: u64 = 6_000;

/// Decides a query without unbounded numbers. It counts its resources in smaller units than the default does.
const BY_BITS: &str = "(check-sat-using (then simplify fpa2bv simplify propagate-values ackermannize_bv simplify bit-blast sat))";
const LEAST_BITS_LIMIT: u64 = 3_000_000;

/// z3 counts no resources while it reads a query and makes bits of it, so a larger one is not asked.
const MAX_CIRCUITS: u64 = 16;
const MAX_SCRIPT: usize = 1 << 18;

#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    Unsat,
    /// `is_loose` if the other encoding could still rule the model out.
    Sat {
        is_loose: bool,
    },
    Unknown,
}

#[derive(Clone, Copy)]
pub struct Query {
    pub formula: Term,
    pub encoding: Encoding,
    /// z3's `rlimit`.
    pub limit: u64,
    /// Whether to bring the conditions that share no symbol with the formula too, and to read the model.
    pub wants_model: bool,
}

/// One solver, which starts at the first query.
pub struct Session<'s> {
    solver: &'s Solver,
    process: Option<Process>,
    /// By script. Most paths of a rule ask the same.
    answers: FxHashMap<String, Answer>,
    resources: u64,
    /// That of the latest query that wanted one, by variable and element.
    pub model: Vec<(Term, Term)>,
}

impl<'s> Session<'s> {
    pub fn new(solver: &'s Solver) -> Self {
        Session {
            solver,
            process: None,
            answers: FxHashMap::default(),
            resources: 0,
            model: Vec::new(),
        }
    }

    fn send(&mut self, commands: &str) -> Step<String> {
        let process = match &mut self.process {
            Some(process) => process,
            none => {
                let process = none.insert(Process::start(self.solver).map_err(Stop::Solver)?);
                process
                    .ask("(declare-sort Element 0)\n")
                    .map_err(Stop::Solver)?;
                process
            }
        };
        process.ask(commands).map_err(Stop::Solver)
    }

    pub fn ask(&mut self, terms: &mut Terms, path: &Path, query: Query) -> Step<Answer> {
        let assumptions = path.assumptions(terms).into_iter();
        let conditions =
            Vec::from_iter(assumptions.map(|condition| (condition, leaves(terms, condition))));
        let mut script = Script::new(terms, path, query.encoding);
        script.assert_with(query.formula, conditions.clone(), query.wants_model);
        if script.has_numbers && script.has_floats {
            script = Script::new(terms, path, query.encoding);
            script.hides_floats = true;
            script.assert_with(query.formula, conditions, query.wants_model);
        }
        if script.circuits > MAX_CIRCUITS || script.text.len() > MAX_SCRIPT {
            terms.work += script.text.len() as u64;
            return Ok(Answer::Unknown);
        }
        let atoms = script.atoms.clone();
        let names = Vec::from_iter(atoms.iter().map(|&atom| script.term(atom))).join(" ");
        // A unit of z3's resources takes the longer, the larger the circuit is.
        let weight = 1 + script.circuits / 4;
        let (check, limit, overhead) = match script.has_numbers {
            true => ("(check-sat)", query.limit, QUERY_WORK),
            false => (
                BY_BITS,
                query.limit.max(LEAST_BITS_LIMIT) / weight,
                8 * QUERY_WORK,
            ),
        };
        let (is_loose, size) = (script.is_loose, script.text.len() as u64);
        let text = format!(
            "(push)\n(set-option :rlimit {})\n{}{check}\n(set-option :rlimit 0)\n(get-info :rlimit)\n",
            limit, script.text
        );
        terms.work += size / 4;
        if let Some(&known) = self
            .answers
            .get(&text)
            .filter(|&&known| !query.wants_model || known == Answer::Unsat)
        {
            // Two formulas may read alike and differ in what that leaves out.
            return Ok(if let Answer::Sat { .. } = known {
                Answer::Sat { is_loose }
            } else {
                known
            });
        }
        let reply = self.send(
            &[
                text.as_str(),
                if query.wants_model { "" } else { "(pop)\n" },
            ]
            .concat(),
        )?;
        let answer = match reply.lines().next().unwrap_or_default() {
            "unsat" if !reply.contains("(error") => Answer::Unsat,
            "sat" => Answer::Sat { is_loose },
            "unknown" => Answer::Unknown,
            // z3 reports an exhausted limit as an error if it strikes before the search.
            line if line.contains("resource limit") || line.contains("canceled") => {
                (self.process, self.resources) = (None, 0);
                terms.work += query.limit;
                self.answers.insert(text, Answer::Unknown);
                return Ok(Answer::Unknown);
            }
            line => return Err(Stop::Solver(format!("the solver answered `{line}`"))),
        };
        let used = reply
            .rsplit(' ')
            .next()
            .and_then(|last| last.trim_end_matches([')', '\n']).parse().ok());
        let used: u64 = used.unwrap_or(self.resources);
        let spent = used.saturating_sub(std::mem::replace(&mut self.resources, used));
        terms.work += overhead
            + if check == BY_BITS {
                weight * spent
            } else {
                2 * spent
            };
        if query.wants_model {
            let has_values = matches!(answer, Answer::Sat { .. }) && !atoms.is_empty();
            let request = if has_values {
                format!("(get-value ({names}))\n(pop)\n")
            } else {
                "(pop)\n".into()
            };
            self.model = model::read(terms, &self.send(&request)?, &atoms);
        }
        self.answers.insert(text, answer);
        Ok(answer)
    }
}

/// The variables and elements in a term, but for those that only say which element is meant.
pub fn leaves(terms: &Terms, term: Term) -> Vec<Term> {
    let (mut seen, mut next) = (IndexSet::<_, FxBuildHasher>::from_iter([term]), 0);
    while let Some(&part) = seen.get_index(next) {
        if !matches!(terms.op(part), Op::Read(_)) {
            seen.extend(terms.arguments(part));
        }
        next += 1;
    }
    seen.into_iter()
        .filter(|&part| matches!(terms.op(part), Op::Variable(..) | Op::Read(_)))
        .collect()
}
