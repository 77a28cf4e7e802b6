//! Declares the enums, records, types and kinds that the ops use, each once.

use indexmap::IndexMap;

use crate::cpp::{Names, squeeze};
use crate::predicates::condition;
use crate::records::{Argument, Record, Records};
use crate::spelling::{self, comment, doc, snake_case};

/// The words that mean something else where a kind may stand.
const RESERVED: [&str; 14] = [
    "bool",
    "int",
    "float",
    "string",
    "type",
    "value",
    "elements",
    "attribute",
    "body",
    "op",
    "tensor",
    "region",
    "blocks",
    "successor",
];

/// A kind is named after at most this many words of its summary.
const NAME_WORDS: usize = 6;

pub struct Declarations<'r> {
    pub records: &'r Records,
    /// The text of each enum, record and type, by its name.
    pub data: IndexMap<String, String>,
    /// The name and the text of each kind, by its condition and its summary.
    pub kinds: IndexMap<(String, String), (String, String)>,
    /// The types and attributes whose parameters rules cannot see, each with the reason.
    pub opaque: IndexMap<String, &'static str>,
}

impl<'r> Declarations<'r> {
    pub fn new(records: &'r Records) -> Self {
        Declarations {
            records,
            data: IndexMap::new(),
            kinds: IndexMap::new(),
            opaque: IndexMap::new(),
        }
    }

    pub fn names(&self) -> Names<'r> {
        Names {
            records: self.records,
            bound: Vec::new(),
        }
    }

    /// The kind for a type constraint, and whether it asks for all that the constraint does.
    pub fn kind(&mut self, constraint: Record) -> (String, bool) {
        if constraint.is_a("TypeDef")
            && let Some(name) = self.definition(constraint)
        {
            return (name, true);
        }
        let found = condition(
            constraint.record("predicate"),
            &self.names().with("$_self", "$t"),
        );
        let Some(text) = found.text else {
            return ("value".into(), found.is_exact);
        };
        let key = (text, spelling::string(constraint.text("summary")));
        if !self.kinds.contains_key(&key) {
            let name = self.fresh_name(constraint);
            let remark = if found.is_exact {
                ""
            } else {
                "// Looser than in ODS, which says more in C++.\n"
            };
            let item = format!("{remark}kind {name}($t) = {} else {};\n", key.0, key.1);
            self.kinds.insert(key.clone(), (name, item));
        }
        (self.kinds[&key].0.clone(), found.is_exact)
    }

    fn fresh_name(&self, constraint: Record) -> String {
        let words = snake_case(if constraint.is_anonymous() {
            constraint.text("summary")
        } else {
            constraint.name()
        });
        let mut stem = Vec::from_iter(words.split('_').take(NAME_WORDS)).join("_");
        if RESERVED.contains(&&*stem) || !stem.starts_with(|c: char| c.is_ascii_alphabetic()) {
            stem = format!("a_{stem}");
        }
        let mut names = (1..).map(|number| {
            if number == 1 {
                stem.clone()
            } else {
                format!("{stem}_{number}")
            }
        });
        names
            .find(|name| self.kinds.values().all(|own| own.0 != *name))
            .unwrap_or_default()
    }

    /// Declares a `TypeDef` or an `AttrDef`, unless C++ has a say in how it is written. Returns its name.
    pub fn definition(&mut self, own: Record) -> Option<String> {
        let name = own.full_name();
        if own.dialect() == "builtin"
            || own.text("mnemonic").is_empty()
            || spelling::name(&name) != name
        {
            return None;
        }
        if let Some(cases) = own.record("enum").filter(|_| own.is_a("EnumAttr")) {
            let Some(spelled) = enum_spelling(own, cases) else {
                self.opaque
                    .insert(format!("#{name}"), "its format is more than its case");
                return None;
            };
            return Some(self.enumeration(cases, name, Some(spelled)));
        }
        let (is_type, format) = (own.is_a("TypeDef"), own.text("assemblyFormat"));
        let sigil = if is_type { '!' } else { '#' };
        let fields: Option<Vec<_>> = own
            .arguments("parameters")
            .map(|parameter| self.field(&parameter))
            .collect();
        let Some(fields) =
            fields.filter(|fields| is_declarable(own) && (is_type || !fields.is_empty()))
        else {
            if own.arguments("parameters").next().is_some() {
                self.opaque.insert(
                    format!("{sigil}{name}"),
                    "its format or a parameter is written in C++",
                );
            }
            return None;
        };
        let members = if format.is_empty() {
            ";\n".into()
        } else {
            format!(" {{\n{}}}\n", spelling::format(format))
        };
        let item = match (is_type, fields.is_empty()) {
            (true, true) => format!("type {name}{members}"),
            (true, false) => format!("type {name}<${}>{members}", fields.join(", $")),
            (false, _) => format!("record {name} {{ {} }}{members}", fields.join(", ")),
        };
        // A type and an attribute may share their mnemonic, but not their name here.
        let item = doc(own.text("summary")) + &item;
        (*self.data.entry(name.clone()).or_insert(item.clone()) == item).then_some(name)
    }

    /// `name: type = default`.
    fn field(&mut self, parameter: &Argument) -> Option<String> {
        let cpp = squeeze(
            parameter
                .record
                .map_or(parameter.text, |own| own.text("cppType")),
        );
        let mut ty = match self
            .records
            .instances("EnumInfo")
            .chain(self.records.instances("EnumAttrInfo"))
            .find(|own| {
                squeeze(&format!(
                    "{}::{}",
                    own.text("cppNamespace"),
                    own.text("className")
                ))
                .ends_with(&format!("::{cpp}"))
                    || squeeze(own.text("cppType")) == cpp
            }) {
            Some(cases) => self.plain_enum(cases, None),
            None => parameter_type(&cpp)?.into(),
        };
        match parameter.record.map_or("", |own| own.text("defaultValue")) {
            "" => {}
            _ if ty.starts_with('[') => ty += " = []",
            default if ["int", "bool"].contains(&&*ty) => {
                ty += &format!(" = {}", self.names().translate(default)?)
            }
            _ => ty += "?",
        }
        Some(format!("{}: {ty}", parameter.name?))
    }

    /// An enum that is no attribute of its own, but a number or a parameter.
    pub fn plain_enum(&mut self, cases: Record, dialect: Option<&str>) -> String {
        let namespace = cases
            .text("cppNamespace")
            .rsplit("::")
            .next()
            .filter(|name| !name.is_empty());
        let name = format!(
            "{}.{}",
            dialect.or(namespace).unwrap_or("enum"),
            snake_case(cases.text("className"))
        );
        let spelled = is_bit_set(cases).then(|| {
            format!(
                "#{}<{} {}>",
                name.split('.').next().unwrap_or_default(),
                snake_case(cases.text("className")),
                hole(cases)
            )
        });
        self.enumeration(cases, name, spelled)
    }

    fn enumeration(&mut self, cases: Record, name: String, spelled: Option<String>) -> String {
        let are_flags = is_bit_set(cases);
        let numbers = Vec::from_iter(
            cases
                .records("enumerants")
                .map(|case| case.number("value").unwrap_or(0)),
        );
        let counts_up = !are_flags && numbers.iter().copied().eq(0..numbers.len() as i64);
        let listed = cases
            .records("enumerants")
            .zip(numbers)
            .map(|(case, number)| match counts_up || number < 0 {
                true => spelling::name(case.text("str")),
                false => format!("{} = {number}", spelling::name(case.text("str"))),
            });
        let item = format!(
            "{}enum {name}{} {{ {} }}{}\n",
            doc(cases
                .text("summary")
                .strip_prefix("allowed ")
                .map_or(cases.text("summary"), |_| "")),
            if are_flags { " flags" } else { "" },
            Vec::from_iter(listed).join(", "),
            spelled.map_or(String::new(), |spelled| format!(" spelled \"{spelled}\";")),
        );
        self.data.entry(name.clone()).or_insert(item);
        name
    }

    pub fn text(&self) -> String {
        let opaque = self.opaque.iter().map(|(name, why)| {
            comment(
                "//",
                &format!("`{name}` passes through as it is spelled: {why}."),
            )
        });
        let items = self
            .data
            .values()
            .cloned()
            .chain(opaque)
            .map(|item| item + "\n");
        items
            .chain(self.kinds.values().map(|kind| kind.1.clone()))
            .collect()
    }
}

/// Whether a type or an attribute is written by a declarative format, over parameters that need no C++ to be read.
pub fn is_declarable(own: Record) -> bool {
    let format = own.text("assemblyFormat");
    let is_plain = |parameter: Argument| {
        parameter
            .record
            .is_none_or(|own| own.is_a("EnumParameter") || own.text("parser").is_empty())
    };
    !own.is_set("hasCustomAssemblyFormat")
        && !format.contains("custom<")
        && own
            .arguments("parameters")
            .all(|parameter| !format.is_empty() && is_plain(parameter))
}

fn parameter_type(cpp: &str) -> Option<&'static str> {
    let listed = ["ArrayRef<", "SmallVector<", "std::vector<"]
        .iter()
        .find_map(|list| cpp.strip_prefix(list)?.strip_suffix('>'));
    let is_integer = |cpp: &str| {
        ["int", "unsigned", "size_t"].contains(&cpp)
            || cpp.trim_start_matches('u').starts_with("int") && cpp.ends_with("_t")
    };
    Some(match (listed, cpp) {
        (Some(item), _) if is_integer(item) => "[int] as items",
        (Some("Type"), _) => "[type] as items",
        (Some("Attribute"), _) => "[attribute] as items",
        (None, _) if is_integer(cpp) => "int",
        (None, "bool") => "bool",
        (None, "double") => "float",
        (None, "StringRef" | "std::string" | "StringAttr") => "string",
        (
            None,
            "Type" | "ShapedType" | "TensorType" | "RankedTensorType" | "VectorType" | "MemRefType"
            | "IntegerType" | "FloatType",
        ) => "type",
        (
            None,
            "Attribute" | "ArrayAttr" | "DictionaryAttr" | "IntegerAttr" | "FloatAttr" | "BoolAttr"
            | "AffineMapAttr" | "SymbolRefAttr" | "FlatSymbolRefAttr",
        ) => "attribute",
        _ => return None,
    })
}

pub fn is_bit_set(cases: Record) -> bool {
    cases.is_a("BitEnumBase") || cases.is_a("BitEnumAttr")
}

/// The braces that stand for the case, with the separator of flags in them.
fn hole(cases: Record) -> String {
    match cases.raw_text("separator") {
        ", " => "{}".into(),
        separator => format!("{{{separator}}}"),
    }
}

/// As in `#dialect.name<{}>`, if the format is the case alone or in brackets.
fn enum_spelling(own: Record, cases: Record) -> Option<String> {
    let (dialect, mnemonic, hole) = (own.dialect(), own.text("mnemonic"), hole(cases));
    match &*squeeze(own.text("assemblyFormat")).replace('`', "") {
        "$value" => Some(format!("#{dialect}<{mnemonic} {hole}>")),
        "<$value>" => Some(format!("#{dialect}.{mnemonic}<{hole}>")),
        "($value)" => Some(format!("#{dialect}<{mnemonic}({hole})>")),
        "[$value]" => Some(format!("#{dialect}<{mnemonic}[{hole}]>")),
        _ => None,
    }
}
