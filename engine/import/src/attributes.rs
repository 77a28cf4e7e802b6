//! Translates the attributes of an op into parameters.

use crate::cpp::squeeze;
use crate::data::{Declarations, is_bit_set};
use crate::predicates::condition;
use crate::records::Record;
use crate::spelling;

pub struct Attribute {
    /// As in `int? as i32`.
    pub declared: String,
    /// A `require` for each of its further constraints that could be translated.
    pub checks: Vec<String>,
    pub form: Form,
    /// Whether the definition asks for all that ODS does.
    pub is_exact: bool,
}

/// How a format that names the attribute is to spell it.
#[derive(Clone, PartialEq)]
pub enum Form {
    /// As its declared type does.
    Declared,
    /// Without this start, such as `#dialect.mnemonic`.
    Stripped(String),
    /// In a way that no type of the language has.
    Unknown,
}

struct Stored {
    ty: String,
    storage: &'static str,
    form: Form,
}

impl Declarations<'_> {
    pub fn attribute(&mut self, name: &str, own: Record) -> Attribute {
        let layers = Vec::from_iter(std::iter::successors(Some(own), |layer| {
            layer.record("baseAttr")
        }));
        let base = layers[layers.len() - 1];
        let Stored { ty, storage, form } = self.stored(base);
        let stated = layers
            .iter()
            .map(|layer| layer.text("defaultValue"))
            .find(|default| !default.is_empty());
        let default = stated.and_then(|cpp| self.default(cpp, base, &ty));
        let is_optional = default.is_none() && (own.is_set("isOptional") || stated.is_some());
        let (mark, value) = if is_optional && storage != " as unit" {
            ("?", format!("(${name} ?? ?)"))
        } else {
            ("", format!("${name}"))
        };
        let (mut checks, mut is_exact) =
            (Vec::new(), ty != "attribute" || base.name() == "AnyAttr");
        // A confined attribute's predicate lists that of its base, and then its own constraints.
        let confined = layers.iter().filter(|layer| layer.is_a("ConfinedAttr"));
        let predicates = confined.filter_map(|layer| layer.record("predicate"));
        for constraint in predicates.flat_map(|all| all.records("children").skip(1)) {
            let found = condition(Some(constraint), &self.names().with("$_self", &value));
            let usable = found.text.filter(|_| ty == "int" || ty.starts_with('['));
            is_exact &= found.is_exact && usable.is_some();
            let message = spelling::string(&format!(
                "attribute '{name}' failed to satisfy constraint: {}",
                own.text("summary")
            ));
            checks.extend(usable.map(|text| format!("require {text} else {message};\n")));
        }
        let default = default
            .filter(|_| storage != " as unit")
            .map_or(String::new(), |default| format!(" = {default}"));
        Attribute {
            declared: format!("{ty}{mark}{storage}{default}"),
            checks,
            form,
            is_exact,
        }
    }

    fn stored(&mut self, own: Record) -> Stored {
        let plain = |ty: &str, storage| Stored {
            ty: ty.into(),
            storage,
            form: Form::Declared,
        };
        let any = |form| Stored {
            form,
            ..plain("attribute", "")
        };
        if own.is_a("AttrDef") && own.dialect() != "builtin" {
            return self.definition(own).map_or_else(
                || any(Form::Stripped(format!("#{}", own.full_name()))),
                |name| plain(&name, ""),
            );
        }
        let built = own
            .record("valueType")
            .and_then(|ty| self.names().translate(ty.text("builderCall")));
        if own.is_a("EnumAttrInfo") {
            let bits = own
                .record("baseAttrClass")
                .and_then(|base| base.record("valueType")?.number("bitwidth"));
            return match bits {
                Some(bits @ (32 | 64)) => plain(
                    &self.plain_enum(own, None),
                    if bits == 32 { " as i32" } else { " as i64" },
                ),
                _ => any(Form::Unknown),
            };
        }
        let class = squeeze(own.text(if own.is_a("Property") {
            "interfaceType"
        } else {
            "storageType"
        }));
        match (&*class, built.as_deref()) {
            ("BoolAttr" | "bool", _) if !own.is_a("_cls_UnitProp") => plain("bool", ""),
            ("UnitAttr", _) => plain("bool", " as unit"),
            ("int64_t", _) | ("IntegerAttr", Some("i64")) => plain("int", ""),
            ("int32_t", _) => plain("int", " as i32"),
            ("IntegerAttr", Some(ty)) => {
                let known = [
                    " as i8",
                    " as i16",
                    " as i32",
                    " as si32",
                    " as si64",
                    " as ui32",
                    " as ui64",
                    " as index",
                ];
                known
                    .into_iter()
                    .find(|storage| storage[4..] == *ty)
                    .map_or(any(Form::Unknown), |storage| plain("int", storage))
            }
            ("FloatAttr", Some("f64")) => plain("float", ""),
            ("FloatAttr", Some("f32")) => plain("float", " as f32"),
            ("StringAttr", _) if own.name() == "SymbolNameAttr" => plain("string", " as name"),
            ("StringAttr" | "StringRef", _) => plain("string", ""),
            ("FlatSymbolRefAttr", _) => plain("string", " as symbol"),
            ("TypeAttr", _) => plain("type", ""),
            ("DenseI64ArrayAttr", _) => plain("[int]", ""),
            ("DenseI32ArrayAttr", _) => plain("[int]", " as i32"),
            ("DenseI16ArrayAttr", _) => plain("[int]", " as i16"),
            ("DenseI8ArrayAttr", _) => plain("[int]", " as i8"),
            ("DenseBoolArrayAttr", _) => plain("[bool]", ""),
            (
                "ElementsAttr"
                | "DenseElementsAttr"
                | "DenseIntElementsAttr"
                | "DenseFPElementsAttr",
                _,
            ) => plain("elements", ""),
            ("TypedAttr", _) => plain("elements", " as typed"),
            ("ArrayAttr", _) => match own.record("elementAttr").map(|item| self.stored(item)) {
                Some(item) if ["int", "bool"].contains(&&*item.ty) && item.storage.is_empty() => {
                    plain(&format!("[{}]", item.ty), " as array")
                }
                Some(item) if !item.ty.starts_with('[') && item.storage.is_empty() => {
                    plain(&format!("[{}]", item.ty), "")
                }
                _ => plain("[attribute]", ""),
            },
            ("FloatAttr", Some(_)) | ("DenseF32ArrayAttr" | "DenseF64ArrayAttr", _) => {
                any(Form::Unknown)
            }
            _ if own.is_a("Property") => any(Form::Unknown),
            _ => any(Form::Declared),
        }
    }

    /// A default in C++ as an expression of the type `ty`.
    fn default(&self, cpp: &str, base: Record, ty: &str) -> Option<String> {
        let cases = base
            .record("enum")
            .or(Some(base).filter(|base| base.is_a("EnumAttrInfo")));
        if let Some(cases) = cases.filter(|_| ty != "attribute") {
            let symbol = cpp.rsplit("::").next()?;
            let case = cases
                .records("enumerants")
                .find(|case| case.text("symbol") == symbol)?;
            return Some(match case.text("str") {
                _ if is_bit_set(cases) && case.number("value") == Some(0) => "[]".into(),
                word @ ("none" | "true" | "false" | "if" | "in" | "is" | "let" | "match") => {
                    spelling::string(word)
                }
                word => spelling::name(word),
            });
        }
        let number = cpp.trim_end_matches(['f', 'F']);
        match ty {
            "string" => Some(spelling::string(
                cpp.strip_prefix('"')?
                    .strip_suffix('"')
                    .filter(|text| !text.contains('\\'))?,
            )),
            "float" => number
                .parse::<f64>()
                .ok()
                .filter(|number| number.is_finite())
                .map(|number| format!("{number:?}")),
            "bool" => Some(cpp.into()).filter(|_| ["true", "false"].contains(&cpp)),
            "int" => cpp.parse::<i64>().ok().map(|number| number.to_string()),
            "[int]" | "[bool]" => self
                .names()
                .translate(cpp)
                .filter(|list| list.starts_with('[')),
            _ => (ty.starts_with('[') && squeeze(cpp) == "{}").then(|| "[]".into()),
        }
    }
}
