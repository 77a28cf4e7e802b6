//! Writes the definition of one op.

use crate::attributes::Form;
use crate::cpp::squeeze;
use crate::data::Declarations;
use crate::records::{Argument, Record};
use crate::spelling::{self, comment, doc};
use crate::traits::{Group, Traits};

/// The directives that stand for helpers of MLIR and StableHLO, under their C++ names. A dialect's own helper
/// may share its name with another of the language's directives, so no other is taken.
const DIRECTIVES: [&str; 20] = [
    "DynamicIndexList",
    "SwitchOpCases",
    "SwitchCases",
    "GlobalMemrefOpTypeAndInitialValue",
    "VariableOpTypeOrInitialValue",
    "SameOperandsAndResultType",
    "VariadicSameOperandsAndResultType",
    "ComplexOpType",
    "SelectOpType",
    "TupleOpType",
    "PairwiseOpType",
    "VariadicOperandWithAttribute",
    "CustomCallTarget",
    "DotDimensionNumbers",
    "ConvolutionDimensions",
    "WindowAttributes",
    "SliceRanges",
    "ExponentMantissa",
    "DimSizes",
    "TypedValue",
];

pub struct Op {
    pub name: String,
    pub text: String,
    pub has_declarative_format: bool,
    /// Why it is written in the generic form, though it has a custom one.
    pub why_generic: Option<String>,
    /// Whether it accepts programs that MLIR refuses.
    pub is_looser: bool,
}

/// What to do without, since a definition with it did not load.
#[derive(Clone, Default)]
pub struct Omissions {
    /// With the error that it gave.
    pub format: Option<String>,
    pub checks: bool,
}

#[derive(Default)]
struct Parts<'r> {
    groups: Vec<Group<'r>>,
    /// Attributes, regions and successors.
    others: Vec<String>,
    checks: Vec<String>,
    forms: Vec<(String, Form)>,
    /// What ODS constrains in C++.
    unchecked: Vec<String>,
    has_effects: bool,
    /// A variadic group of variadic operands, and the attribute that holds their lengths.
    nested: Option<(String, &'r str)>,
}

impl<'r> Declarations<'r> {
    pub fn op(&mut self, op: Record<'r>, omissions: &Omissions) -> Op {
        let (traits, name) = (Traits::of(op), op.full_name());
        let mut parts = self.parts(op, &traits);
        let mut declared = Vec::new();
        for (position, group) in parts.groups.iter().enumerate() {
            let (kind, is_exact) = if omissions.checks {
                ("value".into(), false)
            } else {
                self.kind(group.constraint)
            };
            parts
                .unchecked
                .extend((!is_exact).then(|| format!("the type of `${}`", group.name)));
            let implied = self
                .implied_type(position, &parts, &traits, op)
                .filter(|_| !omissions.checks);
            declared.push(format!(
                "${}: {kind}{}{}",
                group.name,
                group.arity,
                implied.map_or(String::new(), |ty| format!(" = {ty}"))
            ));
        }
        let results =
            declared.split_off(parts.groups.iter().filter(|group| !group.is_result).count());
        let (checks, unchecked) = traits.checks(op, &parts.groups, &self.names());
        parts.checks.extend(checks);
        parts.checks.retain(|_| !omissions.checks);
        parts.unchecked.extend(
            unchecked
                .into_iter()
                .map(|summary| format!("\"{summary}\"")),
        );
        parts.unchecked.extend(
            (op.is_set("hasVerifier") || op.is_set("hasRegionVerifier"))
                .then(|| "its verifier".into()),
        );

        let format = omissions
            .format
            .clone()
            .map_or_else(|| format(op, &parts), Err);
        let why_generic = format.as_ref().err().cloned();
        let mut notes = String::new();
        notes.extend(
            why_generic
                .iter()
                .map(|why| comment("//", &format!("It keeps the generic form: {why}."))),
        );
        notes.extend((!parts.unchecked.is_empty()).then(|| {
            comment(
                "//",
                &format!(
                    "Not checked in full, since ODS has them in C++: {}.",
                    parts.unchecked.join(", ")
                ),
            )
        }));
        let members = String::from_iter(format.into_iter().flatten().chain(parts.checks));

        let (parameters, classes) = (
            [declared, parts.others].concat(),
            traits.classes(op, &parts.groups, parts.has_effects),
        );
        let mut text = format!(
            "{notes}{}op {}{}",
            doc(op.text("summary")),
            spelling::name(&name),
            listed(&parameters)
        );
        let gap = if text.ends_with("\n)") { ' ' } else { '\n' };
        text.extend((!results.is_empty()).then(|| format!("{gap}-> {}", listed(&results))));
        text.extend((!classes.is_empty()).then(|| format!(" : {}", classes.join(", "))));
        text += &if members.is_empty() {
            ";\n".into()
        } else {
            format!(" {{\n{members}}}\n")
        };
        Op {
            name,
            text,
            has_declarative_format: !op.text("assemblyFormat").is_empty(),
            why_generic,
            is_looser: !parts.unchecked.is_empty(),
        }
    }

    fn parts(&mut self, op: Record<'r>, traits: &Traits) -> Parts<'r> {
        let mut parts = Parts::default();
        for (field, noun) in [("arguments", "operand"), ("results", "result")] {
            for (position, Argument { name, record, .. }) in op.arguments(field).enumerate() {
                let Some(outer) = record else { continue };
                parts.has_effects |= outer.records("decorators").next().is_some();
                let own = outer
                    .record("constraint")
                    .filter(|_| outer.is_a("OpVariable"))
                    .unwrap_or(outer);
                let name = name.map_or_else(|| format!("{noun}{position}"), String::from);
                if own.is_a("TypeConstraint") {
                    let arity = if own.is_a("Variadic") {
                        "..."
                    } else if own.is_a("Optional") {
                        "?"
                    } else {
                        ""
                    };
                    let constraint = own
                        .record("baseType")
                        .filter(|_| !arity.is_empty())
                        .unwrap_or(own);
                    parts.nested = parts.nested.or(own
                        .is_a("VariadicOfVariadic")
                        .then(|| (name.clone(), own.text("segmentAttrName"))));
                    parts.groups.push(Group {
                        name,
                        constraint,
                        arity,
                        is_result: field == "results",
                    });
                    continue;
                }
                let attribute = self.attribute(&name, own);
                parts
                    .others
                    .push(format!("${name}: {}", attribute.declared));
                parts.checks.extend(attribute.checks);
                parts
                    .unchecked
                    .extend((!attribute.is_exact).then(|| format!("the attribute `${name}`")));
                parts.forms.push((name, attribute.form));
            }
        }
        // The language shares results out evenly, so groups of several lengths become one.
        if traits.has("AttrSizedResultSegments") {
            let any = self
                .records
                .instances("Type")
                .find(|own| own.name() == "AnyType");
            parts.groups.retain(|group| !group.is_result);
            parts.groups.extend(any.map(|constraint| Group {
                name: "results".into(),
                constraint,
                arity: "...",
                is_result: true,
            }));
            parts
                .others
                .push("$resultSegmentSizes: [int] as i32".into());
        }
        let terminator = traits
            .implicit_terminator()
            .and_then(|class| self.op_with_class(class, op.dialect()));
        for (position, Argument { name, record, .. }) in op.arguments("regions").enumerate() {
            let ty = match record {
                Some(own) if own.is_a("VariadicRegion") => "region...",
                Some(own) if has_one_block(own) => "region",
                _ if traits.has("SingleBlock") || terminator.is_some() => "region?",
                _ => "blocks",
            };
            let end = terminator
                .as_ref()
                .map_or(String::new(), |name| format!(" as {name}"));
            parts.others.push(format!(
                "${}: {ty}{end}",
                name.map_or_else(|| format!("region{position}"), String::from)
            ));
        }
        for Argument { name, record, .. } in op.arguments("successors") {
            let dots = if record.is_some_and(|own| own.is_a("VariadicSuccessor")) {
                "..."
            } else {
                ""
            };
            parts
                .others
                .push(format!("${}: successor{dots}", name.unwrap_or("successor")));
        }
        parts
    }

    /// ODS names an op's C++ class by what follows the first underscore in the name of its record.
    fn op_with_class(&self, class: &str, dialect: &str) -> Option<String> {
        let class = class.rsplit("::").next()?;
        let is_it = |op: &Record| {
            op.dialect() == dialect
                && op
                    .name()
                    .split_once('_')
                    .map_or(op.name(), |(_, rest)| rest)
                    == class
        };
        self.records
            .instances("Op")
            .find(is_it)
            .map(Record::full_name)
    }

    /// The type of a result, if it is the only one that its constraint has, or follows from another.
    fn implied_type(
        &self,
        position: usize,
        parts: &Parts,
        traits: &Traits,
        op: Record,
    ) -> Option<String> {
        let groups = &parts.groups;
        let group =
            Some(&groups[position]).filter(|group| group.is_result && group.arity.is_empty())?;
        let format = squeeze(op.text("assemblyFormat"));
        let is_stated = |own: &Group| format.contains(&format!("type(${})", own.name));
        let links = traits.links(groups, &self.names());
        // Another result serves only if the text states it. An operand whose type it states may be defined later.
        let usable = links.into_iter().filter(|link| {
            link.to.name == group.name
                && (!link.from.is_result || is_stated(link.from) && !is_stated(group))
        });
        let built = self.names().translate(group.constraint.text("builderCall"));
        built
            .or(usable
                .min_by_key(|link| !is_stated(link.from))
                .map(|link| link.ty))
            .or_else(|| {
                let holds_elements = |name: &&str| {
                    parts.others.iter().any(|own| {
                        own.starts_with(&format!("${name}: elements")) && !own.contains('?')
                    })
                };
                Some(format!(
                    "type(${})",
                    traits.of_one_type_with(&group.name).find(holds_elements)?
                ))
            })
    }
}

/// The member `format`, if the op has a custom form, or why it cannot have it.
fn format(op: Record, parts: &Parts) -> Result<Option<String>, String> {
    let mut format = op.text("assemblyFormat").to_string();
    if format.is_empty() {
        return if op.is_set("hasCustomAssemblyFormat") {
            Err("its custom form is written in C++".into())
        } else {
            Ok(None)
        };
    }
    let mut directives = format
        .split("custom<")
        .skip(1)
        .filter_map(|rest| rest.split('>').next());
    if let Some(name) = directives.find(|name| !DIRECTIVES.contains(name)) {
        return Err(format!("its directive `custom<{name}>` is written in C++"));
    }
    // The language has one list where ODS has a list of lists, and only this directive knows of the difference.
    if let Some((name, segments)) = &parts.nested {
        let end = format!("type(${name}))");
        match format.contains("custom<SwitchOpCases>") && format.contains(&end) {
            true => format = format.replace(&end, &format!("type(${name}), ${segments})")),
            false => return Err(format!("`${name}` is a list of lists")),
        }
    }
    for (name, form) in parts.forms.iter().filter(|own| own.1 != Form::Declared) {
        let variable = format!("${name}");
        let is_whole = |&at: &usize| {
            !format[at + variable.len()..].starts_with(|c: char| c.is_alphanumeric() || c == '_')
        };
        let found = format
            .match_indices(&variable)
            .map(|found| found.0)
            .find(is_whole);
        match (
            found.filter(|&at| !format[..at].ends_with("qualified(")),
            form,
        ) {
            (None, _) => {}
            (Some(at), Form::Stripped(start)) => format.replace_range(
                at..at + variable.len(),
                &format!("custom<Stripped>({variable}, \"{start}\")"),
            ),
            _ => {
                return Err(format!(
                    "the language has no type that is spelled as `{variable}` is"
                ));
            }
        }
    }
    Ok(Some(spelling::format(&format)))
}

/// In parentheses, and one to a line if they are long.
fn listed(items: &[String]) -> String {
    match items.iter().map(String::len).sum::<usize>() < 80 {
        true => format!("({})", items.join(", ")),
        false => format!("(\n{},\n)", items.join(",\n")),
    }
}

/// Older versions of ODS keep a sized region's number of blocks only in its predicate.
fn has_one_block(region: Record) -> bool {
    let predicate = region.record("predicate");
    predicate.is_some_and(|own| own.text("predExpr").ends_with("hasNItems($_self, 1))"))
}
