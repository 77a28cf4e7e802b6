//! Says why a rule does not fire at a node, in words and with the values that the rule saw.

use egg::Id;
use satura_dsl::Span;
use satura_dsl::program::{Assumption, Program, RuleId};
use satura_ops::{Drafted, Miss, Node, Operator, Part, Value};

use satura_ops::{Exactness, check_results, exactness};
use satura_saturate::{EGraph, Maker, with_evaluator};

use crate::SourceNames;

/// A value is shown with at most this many characters.
const MAX_SHOWN: usize = 160;

pub enum Answer {
    /// The rule's root is another op.
    Elsewhere,
    Fires,
    Fails(Reason),
}

#[derive(Clone, Debug)]
pub struct Reason {
    pub rule: RuleId,
    /// Higher for a nearer miss.
    pub progress: u32,
    /// Whether the whole pattern matched.
    pub has_matched: bool,
    /// Places in the rules. A text's first line is its message, and each further one a value.
    pub notes: Vec<(Span, String)>,
}

/// The flags that would grant what the rule assumes beyond `granted`.
pub(crate) fn lacking_flags(program: &Program, rule: RuleId, granted: &[Assumption]) -> String {
    let is_lacking =
        |one: &Assumption| program[rule].assumptions.contains(one) && !granted.contains(one);
    let lacking = program
        .named_assumptions()
        .filter(|(_, one)| is_lacking(one));
    Vec::from_iter(lacking.map(|(name, _)| format!("--assume {name}"))).join(" ")
}

pub fn why(egraph: &EGraph, names: &SourceNames, id: RuleId, class: Id, node: &Node) -> Answer {
    let (analysis, library) = (&egraph.analysis, egraph.analysis.optimizer.library);
    let rule = &library.program[id];
    let mut refusal = None;
    let mut fires = false;
    let searched = with_evaluator(egraph, |evaluator| {
        evaluator.search(id, class, node, &mut |found| {
            let lacking = lacking_flags(&library.program, id, analysis.granted);
            refusal = Some(
                match (
                    exactness(library, &rule.assumptions, &found),
                    check_results(node, &found),
                ) {
                    (Exactness::False, _) => {
                        "its assumptions are about floats, and do not make it true of integers or quantized values"
                            .into()
                    }
                    (Exactness::Assumed, _) if !lacking.is_empty() => {
                        format!("it needs `{lacking}`")
                    }
                    (_, Err(message)) => message,
                    (_, Ok(None)) => {
                        "its result's type says more or less of the shape than the op's does".into()
                    }
                    (_, Ok(Some(_))) => return fires = true,
                },
            );
        })
    });
    let whole = |text: &str| {
        Answer::Fails(Reason {
            rule: id,
            progress: u32::MAX,
            has_matched: true,
            notes: vec![(
                rule.span,
                format!("rule `{}` matches this op, but {text}", rule.name),
            )],
        })
    };
    match (searched, refusal) {
        _ if fires => Answer::Fires,
        (Err(fault), _) => whole(&format!("fails: {}", fault.message)),
        (_, Some(refusal)) => whole(&refusal),
        _ => match with_evaluator(egraph, |evaluator| evaluator.miss(id, class, node)) {
            Ok(Some(miss)) => Answer::Fails(reason(&library.program, id, miss, &|value| {
                describe(egraph, names, value)
            })),
            Ok(None) => Answer::Elsewhere,
            Err(fault) => whole(&format!("fails: {}", fault.message)),
        },
    }
}

/// Puts a miss into words. `show` describes a value.
pub fn reason(
    program: &Program,
    rule: RuleId,
    miss: Miss,
    show: &dyn Fn(&Value) -> String,
) -> Reason {
    let mut values = Vec::new();
    for (span, value) in &miss.variables {
        let line = format!("{} is {}", quote(program, *span), show(value));
        values.extend((!values.contains(&line)).then_some(line));
    }
    let obstacle = match &miss.part {
        Part::Operand(value) => format!("this part of its pattern does not match {}", show(value)),
        Part::Operands(operands) => {
            let lines = operands.iter().enumerate();
            values.extend(lines.map(|(at, value)| format!("operand #{at} is {}", show(value))));
            "the operands are not of this form".into()
        }
        Part::Attribute(name, value, true) => {
            format!(
                "`{name}` is {}, and a pattern that leaves it out asks for its default",
                show(value)
            )
        }
        Part::Attribute(name, value, false) => {
            format!("`{name}` is {}, which does not match", show(value))
        }
        Part::ResultType(ty) => format!("the result type is {ty}, which does not match"),
        Part::Condition { within, is_unknown } => {
            let verdict = if *is_unknown {
                "not known to be true"
            } else {
                "false"
            };
            format!("`{}` is {verdict}", quote(program, *within))
        }
        Part::Result => {
            "a part of its result is unknown: it may need a static shape or a constant".into()
        }
    };
    let has_matched = matches!(miss.part, Part::Condition { .. } | Part::Result);
    let how = if has_matched {
        "matches this op"
    } else {
        "has this root"
    };
    let mut notes = vec![(
        miss.span,
        format!("rule `{}` {how}, but {obstacle}", program[rule].name),
    )];
    if let Part::Condition { within, .. } = miss.part
        && within != miss.span
    {
        notes.push((within, "the condition stands here".into()));
    }
    let last = notes.len() - 1;
    notes[last]
        .1
        .extend(values.iter().map(|line| format!("\n{line}")));
    Reason {
        rule,
        progress: miss.progress,
        has_matched,
        notes,
    }
}

/// The text of a span, on one line.
fn quote(program: &Program, span: Span) -> String {
    let text = &program.sources[span.file.index()].text[span.start as usize..span.end as usize];
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn describe(egraph: &EGraph, names: &SourceNames, value: &Value) -> String {
    let optimizer = egraph.analysis.optimizer;
    let text = match value {
        Value::Ssa(id, ty) if Drafted::position(*id).is_none() => {
            match egraph.analysis.constant(&egraph[*id].data) {
                Some(elements) => format!("the constant {}", shortened(elements.to_string())),
                None => format!(
                    "{}, of type {}",
                    origin(egraph, names, *id),
                    shortened(ty.to_string())
                ),
            }
        }
        Value::List(items) if items.iter().any(|item| item.as_ssa().is_some()) => {
            let parts: Vec<_> = items
                .iter()
                .take(8)
                .map(|item| describe(egraph, names, item))
                .collect();
            format!(
                "[{}{}]",
                parts.join("; "),
                if items.len() > 8 { "; ..." } else { "" }
            )
        }
        Value::Op(head) => format!(
            "'{}'",
            optimizer
                .library
                .name(optimizer.workspace.borrow().head(*head).op)
        ),
        Value::Unknown => "unknown".into(),
        other => shortened(other.to_string()),
    };
    text.replace('\n', " ")
}

fn shortened(mut text: String) -> String {
    if let Some((end, _)) = text.char_indices().nth(MAX_SHOWN) {
        text.replace_range(end.., "...");
    }
    text
}

/// Where a class comes from. A cast that a target has put on an argument is looked through.
fn origin(egraph: &EGraph, names: &SourceNames, class: Id) -> String {
    let (analysis, optimizer) = (&egraph.analysis, egraph.analysis.optimizer);
    let earliest = |class: Id| egraph[class].nodes.iter().min_by_key(|node| node.serial);
    let mut node = earliest(class).expect("a class has a node");
    if let (Operator::Op(op, _), [child]) = (node.operator, &node.children[..])
        && optimizer.targets.is_conversion_cast(op)
    {
        node = earliest(*child).unwrap_or(node);
    }
    let record = analysis.record(node);
    let place = names.at(analysis.locations[record.source as usize].span);
    match (node.operator, record.maker) {
        (Operator::Input(input), _) => names.input(analysis.inputs[input as usize].id).into(),
        (Operator::Op(op, _), Maker::Rule(rule)) => {
            let (op, rule) = (
                optimizer.library.name(op),
                &optimizer.library.program[rule].name,
            );
            format!("the result of a '{op}' that rule `{rule}` built{place}")
        }
        _ => format!(
            "the result of '{}'{place}",
            analysis.names[record.source as usize]
        ),
    }
}
