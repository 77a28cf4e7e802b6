//! Warnings about rules that load, but are probably not what their author meant.
//!
//! A checked rule has slots in place of names, so the lints about names read its tokens.

use rustc_hash::FxHashMap;

use crate::lexer::{self, Spanned, Token};
use crate::program::*;
use crate::{Error, Span};

/// The warnings about `rules`, each with its rule. Duplicates are looked for among them.
pub fn lint(program: &Program, rules: &[RuleId]) -> Vec<(RuleId, Error)> {
    let (mut warnings, mut earlier) = (Vec::new(), FxHashMap::default());
    let mut files = FxHashMap::default();
    for &id in rules {
        let rule = &program[id];
        let file = rule.span.file;
        let tokens = files
            .entry(file)
            .or_insert_with(|| lexer::tokens(&program.sources[file.index()].text, 0));
        let body = body_of(rule, tokens);
        let mut found = unused_variables(rule, body);
        found.extend(never_matches(program, rule));
        let first = *earlier
            .entry((canonical(body), rule.stage as u8))
            .or_insert(id);
        if first != id {
            let message = format!(
                "rule `{}` is a duplicate of `{}`",
                rule.name, program[first].name
            );
            found.push(Error::new(rule.span, message, "remove one of them"));
        }
        warnings.extend(found.into_iter().map(|warning| (id, warning)));
    }
    warnings
}

/// The tokens from the rule's pattern to the end of its result.
fn body_of<'t, 'a>(rule: &Rule, tokens: &'t [Spanned<'a>]) -> &'t [Spanned<'a>] {
    let tokens = &tokens[tokens.partition_point(|token| token.0 < rule.span.end)..];
    let open = tokens.iter().position(|token| token.1 == Token::Mark("{"));
    let (tokens, mut depth) = (&tokens[open.map_or(0, |open| open + 1)..], 1);
    let end = tokens.iter().enumerate().position(|(at, token)| {
        depth += i32::from(token.1 == Token::Mark("{")) - i32::from(token.1 == Token::Mark("}"));
        depth == 0 || matches!(tokens.get(at + 1), Some((_, Token::Block(_), _)))
    });
    let body = &tokens[..end.unwrap_or(tokens.len())];
    match body {
        [rest @ .., (_, Token::Mark(";"), _)] => rest,
        _ => body,
    }
}

fn unused_variables(rule: &Rule, body: &[Spanned]) -> Vec<Error> {
    let mentions = |name: &str| {
        let mentioning = body.iter().filter(|token| match token.1 {
            Token::Variable(other) => other == name,
            Token::String(text) => text.split('$').skip(1).any(|rest| {
                let after = rest.strip_prefix(name);
                after.is_some_and(|after| {
                    !after.starts_with(|c: char| c == '_' || c.is_alphanumeric())
                })
            }),
            _ => false,
        });
        mentioning.count()
    };
    let is_given = |name: &str| name == "root" && rule.stage.is_in_place();
    let unused = body.iter().filter_map(|&(start, token, end)| match token {
        Token::Variable(name)
            if !name.starts_with('_') && !is_given(name) && mentions(name) == 1 =>
        {
            Some(Error::new(
                Span {
                    start,
                    end,
                    ..rule.span
                },
                format!("unused variable `${name}` in rule `{}`", rule.name),
                format!("if that is meant, write `$_` or `$_{name}`"),
            ))
        }
        _ => None,
    });
    unused.collect()
}

/// The tokens, with each variable numbered by its first mention.
fn canonical(body: &[Spanned]) -> Vec<String> {
    let mut names = FxHashMap::default();
    let spell = |token: &Spanned<'_>| match token.1 {
        Token::Doc(_) | Token::Mark(",") => None,
        Token::Variable(name) if name != "_" => {
            let next = names.len();
            Some(names.entry(name.to_string()).or_insert(next).to_string())
        }
        other => Some(format!("{other:?}")),
    };
    body.iter().filter_map(spell).collect()
}

fn never_matches(program: &Program, rule: &Rule) -> Option<Error> {
    let never = |span, why: &str, help| {
        Some(Error::new(
            span,
            format!("rule `{}` can never match: {why}", rule.name),
            help,
        ))
    };
    for clause in &rule.arm.guarded.clauses {
        if let Clause::Where(Expr::Bool(false), span) = clause {
            return never(
                *span,
                "this condition is false",
                "remove the condition, or the rule",
            );
        }
    }
    if rule.stage.is_in_place() {
        return None;
    }
    // A rule may remove an op that has effects but no results.
    let erases = match &rule.arm.result {
        Expr::List(elements) => elements.is_empty(),
        Expr::Call(function, ..) => {
            program[*function].result == crate::Ty::Any || program[*function].generics > 0
        }
        _ => false,
    };
    let (op, span) = hidden_op(program, &rule.arm.guarded.pattern, erases)?;
    let why = format!("rules do not see `{}`", program[op].name);
    never(
        span,
        &why,
        "they see only ops of the class `Pure` that hold no code but small bodies",
    )
}

/// An op that the pattern must match, but that no rule can see.
fn hidden_op(program: &Program, pattern: &Pattern, is_exempt: bool) -> Option<(OpId, Span)> {
    let among = |items: &[Item]| {
        let patterns = items.iter().flat_map(|item| match item {
            Item::One(pattern) => std::slice::from_ref(pattern),
            Item::Either(pair) => &pair[..],
            Item::Run(_) | Item::Each(_) => &[],
        });
        patterns
            .into_iter()
            .find_map(|pattern| hidden_op(program, pattern, false))
    };
    match pattern {
        Pattern::Named(_, inner) => hidden_op(program, inner, is_exempt),
        Pattern::List(items) => among(items),
        Pattern::Op(op) => match op.head {
            HeadPattern::Op(id) if !is_exempt && !is_visible(program, id) => Some((id, op.span)),
            _ => among(&op.operands),
        },
        _ => None,
    }
}

fn is_visible(program: &Program, op: OpId) -> bool {
    let definition = &program[op];
    definition
        .traits
        .iter()
        .any(|&op_trait| program[op_trait].name == "Pure")
        && !definition.has_code()
}
