//! Translates the C++ idioms of ODS into expressions of the rule language. Any other C++ gives `None`.

use crate::records::Records;

const MAX_NESTING: usize = 64;

/// What the names in a piece of C++ stand for.
#[derive(Clone)]
pub struct Names<'r> {
    pub records: &'r Records,
    /// Each name, such as `$_self`, with its expression. A later one hides an earlier.
    pub bound: Vec<(String, String)>,
}

impl Names<'_> {
    pub fn with(&self, name: &str, expression: &str) -> Self {
        let mut names = self.clone();
        names.bound.push((name.into(), expression.into()));
        names
    }

    pub fn translate(&self, cpp: &str) -> Option<String> {
        let text = squeeze(cpp);
        let mut reader = Reader {
            names: self,
            rest: &text,
            depth: 0,
        };
        reader.expression(0).filter(|_| reader.rest.is_empty())
    }

    /// The dialect's type that has this C++ class, unless several have.
    fn dialect_type(&self, class: &str) -> Option<crate::records::Record<'_>> {
        let is_it = |own: &crate::records::Record| {
            let full = squeeze(own.text("cppType"));
            own.dialect() != "builtin" && (full == class || full.ends_with(&format!("::{class}")))
        };
        let mut found = self.records.instances("TypeDef").filter(is_it);
        found.next().filter(|_| found.next().is_none())
    }

    /// `isa<class>(ty)`. The language's questions are about the element type, so a scalar must not be shaped.
    fn is_a(&self, class: &str, ty: &str) -> Option<String> {
        Some(match class {
            "TensorType" => format!("is_tensor({ty})"),
            "RankedTensorType" => format!("(is_tensor({ty}) && is_known(rank({ty})))"),
            "UnrankedTensorType" => format!("(is_tensor({ty}) && !is_known(rank({ty})))"),
            "BaseMemRefType" => format!("is_memref({ty})"),
            "MemRefType" => format!("(is_memref({ty}) && is_known(rank({ty})))"),
            "UnrankedMemRefType" => format!("(is_memref({ty}) && !is_known(rank({ty})))"),
            "VectorType" => format!("is_vector({ty})"),
            "ShapedType" => format!("is_shaped({ty})"),
            "TupleType" => format!("is_tuple({ty})"),
            "IndexType" => format!("{ty} == index"),
            "FloatType" => scalar(ty, &format!("is_any_float({ty})")),
            "ComplexType" => scalar(ty, &format!("is_complex({ty})")),
            "IntegerType" => scalar(ty, &format!("(is_integer({ty}) || is_bool({ty}))")),
            "quant::QuantizedType" => scalar(
                ty,
                &format!("(is_quantized({ty}) || starts_with(type_name({ty}), \"quant.\"))"),
            ),
            _ => match named_float(class.strip_suffix("Type").unwrap_or_default()) {
                Some(float) => format!("{ty} == {float}"),
                None => format!(
                    "type_name({ty}) == \"{}\"",
                    self.dialect_type(class)?.full_name()
                ),
            },
        })
    }

    fn function(&self, name: &str, classes: &[&str], arguments: &[String]) -> Option<String> {
        Some(match (name, arguments) {
            ("isa", [ty]) => self.is_any(classes, ty)?,
            ("cast" | "dyn_cast", [value]) => value.clone(),
            ("getElementTypeOrSelf", [ty]) => format!("element({ty})"),
            ("getI1SameShape", [ty]) => format!("with_element({ty}, i1)"),
            ("SmallVector", [count, item]) => format!("repeat({item}, {count})"),
            ("IndexType::get", [_]) => "index".into(),
            ("IntegerType::get", [_, width]) => format!("i{}", width.parse::<u32>().ok()?),
            ("ComplexType::get", [part]) => format!("complex_of({part})"),
            ("RankedTensorType::get", [shape, element]) => format!("tensor({shape}, {element})"),
            ("VectorType::get", [shape, element]) => format!("vector({shape}, {element})"),
            (_, [context]) if context == CONTEXT => self.plain_type(name.strip_suffix("::get")?)?,
            _ => return None,
        })
    }

    fn method(
        &self,
        on: &str,
        name: &str,
        classes: &[&str],
        arguments: &[String],
    ) -> Option<String> {
        if name == "getContext" {
            return Some(CONTEXT.into());
        }
        if on == BUILDER {
            return self.built_type(name, classes, arguments);
        }
        let width = |letters: &str, width: &str| {
            Some(format!("{on} == {letters}{}", width.parse::<u32>().ok()?))
        };
        Some(match (name, arguments) {
            ("isa", []) => self.is_any(classes, on)?,
            ("cast" | "dyn_cast" | "getInt" | "getValue", []) => on.into(),
            ("getType" | "getTypes", []) => format!("type({on})"),
            ("getElementType", []) if on.starts_with("element(") => format!("real_of({on})"),
            ("getElementType", []) => format!("element({on})"),
            ("getShape", []) => format!("shape({on})"),
            ("getRank", []) => format!("rank({on})"),
            ("getNumElements", []) => format!("size({on})"),
            (
                "getIntOrFloatBitWidth"
                | "getWidth"
                | "getElementTypeBitWidth"
                | "getStorageTypeIntegralWidth",
                [],
            ) => format!("bit_width({on})"),
            ("clone", [element]) if !element.starts_with(['[', 's']) => {
                format!("with_element({on}, {element})")
            }
            ("hasRank", []) => format!("is_known(rank({on}))"),
            ("hasStaticShape", []) => format!("is_static({on})"),
            ("hasTrait", []) if classes == ["ValueSemantics"] => {
                format!("(is_tensor({on}) || is_vector({on}))")
            }
            ("isIndex", []) => format!("{on} == index"),
            ("isSignlessInteger", []) => scalar(on, &format!("is_signless({on})")),
            ("isUnsignedInteger", []) => scalar(on, &format!("is_unsigned({on})")),
            ("isSignedInteger", []) => scalar(
                on,
                &format!("is_integer({on}) && !is_signless({on}) && !is_unsigned({on})"),
            ),
            ("isSignlessIntOrIndex", []) => {
                scalar(on, &format!("(is_signless({on}) || is_index({on}))"))
            }
            ("isSignlessInteger", [bits]) => width("i", bits)?,
            ("isSignedInteger", [bits]) => width("si", bits)?,
            ("isUnsignedInteger", [bits]) => width("ui", bits)?,
            ("isInteger", [bits]) => format!(
                "({} || {} || {})",
                width("i", bits)?,
                width("si", bits)?,
                width("ui", bits)?
            ),
            ("size", []) => format!("len({on})"),
            ("isNegative", []) => format!("({on} < 0)"),
            ("isStrictlyPositive", []) => format!("({on} > 0)"),
            (_, []) => format!("{on} == {}", named_float(name.strip_prefix("is")?)?),
            _ => return None,
        })
    }

    fn is_any(&self, classes: &[&str], ty: &str) -> Option<String> {
        let each = classes
            .iter()
            .map(|class| self.is_a(class, ty))
            .collect::<Option<Vec<_>>>()?;
        Some(if each.len() == 1 {
            each.concat()
        } else {
            format!("({})", each.join(" || "))
        })
    }

    /// A method of `$_builder` that gives a type.
    fn built_type(&self, name: &str, classes: &[&str], arguments: &[String]) -> Option<String> {
        let stem = name.strip_prefix("get")?.strip_suffix("Type")?;
        match (stem, classes, arguments) {
            ("Index", ..) => Some("index".into()),
            ("Integer", _, [width]) => Some(format!("i{width}")),
            ("Integer", _, [width, is_signed]) => Some(format!(
                "{}i{width}",
                if is_signed == "true" { 's' } else { 'u' }
            )),
            ("", [class], []) => self.plain_type(class),
            (_, [], [])
                if stem
                    .strip_prefix('I')
                    .is_some_and(|width| width.parse::<u32>().is_ok()) =>
            {
                Some(stem.to_lowercase())
            }
            (_, [], []) => named_float(stem),
            _ => None,
        }
    }

    /// The one type of a class without parameters.
    fn plain_type(&self, class: &str) -> Option<String> {
        named_float(class.strip_suffix("Type").unwrap_or_default()).or_else(|| {
            let own = self
                .dialect_type(class)
                .filter(|own| own.arguments("parameters").next().is_none())?;
            Some(format!("!{}", own.full_name()))
        })
    }

    /// A getter of a dialect's type, for its parameter if it has one alone.
    fn parameter(&self, class: &str, ty: &str, getter: &str) -> Option<String> {
        let own = self.dialect_type(class)?;
        let [only] = &Vec::from_iter(own.arguments("parameters"))[..] else {
            return None;
        };
        let is_it = getter
            .strip_prefix("get")?
            .eq_ignore_ascii_case(&only.name?.replace('_', ""));
        let cpp = squeeze(
            only.record
                .map_or(only.text, |parameter| parameter.text("cppType")),
        );
        match &*cpp {
            "Type" if is_it => Some(format!("contents({ty})")),
            _ if is_it && crate::data::is_declarable(own) => Some(format!(
                "(match {ty} {{ !{}<$parameter> => $parameter }})",
                own.full_name()
            )),
            _ => None,
        }
    }
}

// No expression of the rule language is spelled like these.
const BUILDER: &str = "<builder>";
const CONTEXT: &str = "<context>";

fn scalar(ty: &str, condition: &str) -> String {
    match ty.starts_with("element(") || ty.starts_with("real_of(") {
        true => format!("({condition})"),
        false => format!("(!is_shaped({ty}) && {condition})"),
    }
}

/// `f32` for `F32` or `Float32`, and so on.
fn named_float(name: &str) -> Option<String> {
    let known = [
        "f16",
        "f32",
        "f64",
        "f80",
        "f128",
        "bf16",
        "tf32",
        "f8E4M3",
        "f8E4M3FN",
        "f8E5M2",
        "f8E3M4",
        "f8E4M3FNUZ",
        "f8E5M2FNUZ",
        "f8E4M3B11FNUZ",
        "f8E8M0FNU",
        "f6E2M3FN",
        "f6E3M2FN",
        "f4E2M1FN",
    ];
    let short = name.replace("FloatTF", "TF").replace("Float", "F");
    known
        .into_iter()
        .find(|own| own.eq_ignore_ascii_case(&short))
        .map(String::from)
}

/// The C++ without spaces, comments, and the namespaces of MLIR and LLVM.
pub fn squeeze(cpp: &str) -> String {
    let mut parts = cpp.split("/*");
    let code = parts
        .next()
        .into_iter()
        .chain(parts.map(|part| part.split_once("*/").map_or("", |(_, after)| after)));
    let text: String = code.flat_map(str::split_whitespace).collect();
    ["::mlir::", "mlir::", "::llvm::", "llvm::"]
        .iter()
        .fold(text, |text, namespace| text.replace(namespace, ""))
}

struct Reader<'a> {
    names: &'a Names<'a>,
    rest: &'a str,
    depth: usize,
}

/// Binary operators, loosest first.
const OPERATORS: [&[&str]; 3] = [&["||"], &["&&"], &["==", "!=", "<=", ">=", "<", ">"]];

impl<'a> Reader<'a> {
    fn eat(&mut self, token: &str) -> bool {
        self.rest
            .strip_prefix(token)
            .map(|rest| self.rest = rest)
            .is_some()
    }

    fn expression(&mut self, level: usize) -> Option<String> {
        let Some(operators) = OPERATORS.get(level) else {
            return self.operand();
        };
        let mut text = self.expression(level + 1)?;
        while let Some(operator) = operators.iter().find(|operator| self.eat(operator)) {
            text = format!("({text} {operator} {})", self.expression(level + 1)?);
        }
        Some(text)
    }

    fn operand(&mut self) -> Option<String> {
        self.depth = Some(self.depth + 1).filter(|&depth| depth < MAX_NESTING)?;
        let text = match self.eat("!") {
            true => format!("!({})", self.operand()?),
            false => self.chain()?,
        };
        self.depth -= 1;
        Some(text)
    }

    /// A value, and the methods that are called on it.
    fn chain(&mut self) -> Option<String> {
        let (mut text, mut classes) = self.atom()?;
        while self.eat(".") {
            let (name, own) = (self.word(), self.classes());
            let arguments = self.arguments("(", ")")?;
            let parameter = classes
                .first()
                .and_then(|class| self.names.parameter(class, &text, name));
            text = match parameter {
                Some(parameter) => parameter,
                None if name == "getElementType" && classes == ["ComplexType"] => {
                    format!("real_of({text})")
                }
                // A getter of a dialect's type may share its name with one of a shaped type.
                None if classes
                    .first()
                    .is_some_and(|class| self.names.dialect_type(class).is_some()) =>
                {
                    return None;
                }
                None => self.names.method(&text, name, &own, &arguments)?,
            };
            classes = own;
        }
        Some(text)
    }

    /// With the classes in its angle brackets.
    fn atom(&mut self) -> Option<(String, Vec<&'a str>)> {
        if self.eat("(") {
            return self
                .expression(0)
                .filter(|_| self.eat(")"))
                .map(|text| (text, Vec::new()));
        }
        if self.rest.starts_with('{') {
            return Some((
                format!("[{}]", self.arguments("{", "}")?.join(", ")),
                Vec::new(),
            ));
        }
        let (sign, word) = (if self.eat("-") { "-" } else { "" }, self.word());
        let bound = self.names.bound.iter().rev().find(|own| own.0 == word);
        let text = match word {
            _ if word.parse::<i64>().is_ok() => format!("{sign}{word}"),
            _ if !sign.is_empty() => return None,
            _ if bound.is_some() => bound?.1.clone(),
            "true" | "false" => word.into(),
            "$_builder" => BUILDER.into(),
            "$_ctxt" => CONTEXT.into(),
            _ => {
                let (classes, arguments) = (self.classes(), self.arguments("(", ")")?);
                return Some((self.names.function(word, &classes, &arguments)?, classes));
            }
        };
        Some((text, Vec::new()))
    }

    fn word(&mut self) -> &'a str {
        let word;
        let length = self
            .rest
            .find(|c: char| !c.is_alphanumeric() && !"_:$".contains(c));
        (word, self.rest) = self.rest.split_at(length.unwrap_or(self.rest.len()));
        word.trim_start_matches("::")
    }

    fn classes(&mut self) -> Vec<&'a str> {
        let inside = self
            .rest
            .strip_prefix('<')
            .and_then(|rest| rest.split_once('>'));
        inside.map_or(Vec::new(), |(classes, rest)| {
            self.rest = rest;
            classes
                .split(',')
                .map(|class| class.trim_start_matches("::"))
                .collect()
        })
    }

    fn arguments(&mut self, open: &str, close: &str) -> Option<Vec<String>> {
        let mut arguments = self.eat(open).then(Vec::new)?;
        while !self.eat(close) {
            arguments.push(self.expression(0)?);
            self.eat(",");
        }
        Some(arguments)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn idioms_are_translated_and_other_code_is_not() {
        let records = Records::parse(r#"{"!instanceof": {}}"#).unwrap();
        let names = Names {
            records: &records,
            bound: vec![("$_self".into(), "$t".into())],
        };
        for (cpp, expected) in [
            (
                "::llvm::cast<MemRefType>($_self).getElementType()",
                Some("element($t)"),
            ),
            (
                "$_self.cast<::mlir::ComplexType>().getElementType()",
                Some("real_of($t)"),
            ),
            ("::getI1SameShape($_self)", Some("with_element($t, i1)")),
            (
                "$_builder.getIntegerType(32, /*isSigned=*/false)",
                Some("ui32"),
            ),
            (
                "cast<ShapedType>($_self).getRank() >= 2",
                Some("(rank($t) >= 2)"),
            ),
            ("$_self.isBF16()", Some("$t == bf16")),
            ("isTiled($_self)", None),
            ("$_self.getRank() + 1", None),
            (&"(".repeat(10_000), None),
        ] {
            assert_eq!(names.translate(cpp).as_deref(), expected, "{cpp}");
        }
    }
}
