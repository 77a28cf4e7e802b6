//! What `rules/bytecode.table` says about dialects.

use rustc_hash::FxHashMap;
use satura_ir::Symbol;

use crate::Version;

/// The encodings of dialects, and the versions of StableHLO's ops.
pub struct Table {
    /// The last version of StableHLO that it describes.
    pub newest: Version,
    pub(crate) attributes: Vec<Encoding>,
    pub(crate) types: Vec<Encoding>,
    /// The properties that each op gained after its first release, oldest first.
    pub(crate) later: FxHashMap<Symbol, Vec<(Symbol, Slot)>>,
    /// How many groups an op's segment sizes count, where its definition has them as one.
    pub(crate) segments: FxHashMap<Symbol, usize>,
    /// By the name of the op that they stand for, oldest first.
    pub(crate) versions: FxHashMap<Symbol, Vec<VersionedOp>>,
    pub(crate) needs: FxHashMap<Symbol, Vec<(Version, Condition)>>,
}

/// How a property is stored.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Slot {
    Required,
    Optional,
    /// Optional, and after all others.
    Last,
}

/// An enum, a record or a type.
pub(crate) struct Encoding {
    pub dialect: String,
    pub code: u64,
    /// The start of its spelling, such as `#stablehlo.dot`.
    pub name: String,
    pub since: Version,
    pub parts: Vec<(Symbol, Wire)>,
}

/// How one field of a record is stored.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wire {
    Int,
    Ints,
    F64,
    Bool,
    String,
    Type,
    Types,
    Attribute,
    Attributes,
    /// An attribute, which is a string in place of a symbol.
    Symbol,
    /// An attribute whose number has a flag for whether it is there.
    Optional,
    OptionalAfterByte,
    OptionalAfterNumber,
}

/// An op of VHLO.
#[derive(Clone)]
pub(crate) struct VersionedOp {
    pub name: Symbol,
    /// The op that it stands for.
    pub current: Symbol,
    pub since: Version,
    pub groups: Vec<Group>,
}

/// Attributes that VHLO always has, and that StableHLO leaves out if all of them have their absent value.
#[derive(Clone)]
pub(crate) struct Group {
    /// The attribute whose fields they are in StableHLO, and its record.
    pub record: Option<(Symbol, String)>,
    pub fields: Vec<Field>,
    /// Whether the fields that follow in a row join it.
    is_open: bool,
}

#[derive(Clone)]
pub(crate) struct Field {
    pub name: Symbol,
    /// What StableHLO calls it.
    pub current: Symbol,
    pub kind: Kind,
    pub absent: Option<Absent>,
}

/// How an attribute differs between StableHLO and VHLO.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Same,
    /// `array<...>`, which VHLO holds as a tensor.
    Array,
    /// A symbol or a list of them, which VHLO holds as strings.
    Symbol,
    /// A unit, which VHLO holds as a boolean.
    Unit,
    /// An `i32`, which VHLO holds as a case of an enum.
    Api,
    /// Only VHLO has it.
    Ignored,
    /// Only StableHLO has it.
    Unstored,
}

/// What VHLO holds where StableHLO has no attribute. The last three have an item for each of the named field's.
#[derive(Clone)]
pub(crate) enum Absent {
    Spelled(String),
    Ones(Symbol),
    Falses(Symbol),
    ZeroPairs(Symbol),
}

/// What an op may have that the first versions of StableHLO did not allow.
#[derive(Clone)]
pub(crate) enum Condition {
    SeveralOperands,
    Regions,
    /// Its body works in a wider type than its operand has.
    Promotion,
    Futures,
    Integer(Symbol, i64),
}

impl Table {
    /// Panics on a malformed row, since the text is built in.
    pub fn new(text: &str) -> Self {
        let mut table = Table {
            newest: Version::OLDEST,
            attributes: Vec::new(),
            types: Vec::new(),
            later: FxHashMap::default(),
            segments: FxHashMap::default(),
            versions: FxHashMap::default(),
            needs: FxHashMap::default(),
        };
        let (rows, mut shared) = (text.replace("\n ", " "), FxHashMap::default());
        for row in rows.lines().filter(|row| !row.starts_with("//")) {
            let (head, items) = row.split_once(':').unwrap_or((row, ""));
            let head = Vec::from_iter(head.split_whitespace());
            let items = items.split(';').map(str::trim).filter(|it| !it.is_empty());
            let items = Vec::from_iter(items.flat_map(|item| match item.strip_prefix('$') {
                Some(name) => Vec::clone(&shared[name]),
                None => vec![item],
            }));
            match head[..] {
                [] => {}
                ["fields", name] => _ = shared.insert(name, items),
                _ => (table.add(&head, &items)).unwrap_or_else(|| panic!("bad row: {row}")),
            }
        }
        table
    }

    /// Why satura can neither read nor write this version, if so.
    pub fn objection(&self, version: Version) -> Option<String> {
        let Version(major, minor, _) = self.newest;
        (version < Version::OLDEST || (version.0, version.1) > (major, minor)).then(|| {
            let oldest = Version::OLDEST;
            format!(
                "version {version} of StableHLO is unknown; satura has {oldest} to {major}.{minor}"
            )
        })
    }

    fn add(&mut self, head: &[&str], items: &[&str]) -> Option<()> {
        match *head {
            ["newest", version] => self.newest = version.parse().ok()?,
            ["attribute", ref rest @ ..] => self.attributes.push(encoding(rest, items)?),
            ["type", ref rest @ ..] => self.types.push(encoding(rest, items)?),
            ["later", ref ops @ ..] => {
                let names =
                    Vec::from_iter(items.iter().map(|item| match item.strip_suffix(" last") {
                        Some(name) => (Symbol::new(name), Slot::Last),
                        None => (Symbol::new(item), Slot::Optional),
                    }));
                (self.later).extend(ops.iter().map(|op| (Symbol::new(op), names.clone())));
            }
            ["segments", op, count] => {
                _ = self.segments.insert(Symbol::new(op), count.parse().ok()?)
            }
            ["op", since, ref names @ ..] => {
                for name in names {
                    self.add_op(name, since.parse().ok()?, items)?;
                }
            }
            ["needs", since, ref words @ ..] => {
                for op in items {
                    let needs = self.needs.entry(Symbol::new(&format!("stablehlo.{op}")));
                    (needs.or_default()).push((since.parse().ok()?, condition(words)?));
                }
            }
            _ => return None,
        }
        Some(())
    }

    fn add_op(&mut self, name: &str, since: Version, items: &[&str]) -> Option<()> {
        let (dialect, name) = name.split_once('.').unwrap_or(("stablehlo", name));
        let current = Symbol::new(&format!("{dialect}.{}", name.rsplit_once("_v")?.0));
        let versions = self.versions.entry(current).or_default();
        let mut groups = Vec::<Group>::new();
        let group = |record, is_open| Group {
            record,
            fields: Vec::new(),
            is_open,
        };
        for &item in items {
            match Vec::from_iter(item.split_whitespace())[..] {
                [".."] => groups.extend(versions.last()?.groups.iter().cloned()),
                ["together"] => groups.push(group(None, true)),
                ["in", attribute, record] => {
                    groups.push(group(Some((Symbol::new(attribute), record.into())), true));
                }
                _ => {
                    if !groups.last().is_some_and(|last| last.is_open) {
                        groups.push(group(None, false));
                    }
                    groups.last_mut()?.fields.push(field(item)?);
                }
            }
        }
        let name = Symbol::new(&format!("vhlo.{name}"));
        versions.pop_if(|last| last.name == name);
        versions.push(VersionedOp {
            name,
            current,
            since,
            groups,
        });
        Some(())
    }

    pub(crate) fn versioned_op(&self, name: Symbol) -> Option<&VersionedOp> {
        self.versions.values().flatten().find(|op| op.name == name)
    }
}

impl VersionedOp {
    pub fn fields(&self) -> impl Iterator<Item = &Field> {
        self.groups.iter().flat_map(|group| &group.fields)
    }
}

fn encoding(head: &[&str], items: &[&str]) -> Option<Encoding> {
    let part = |item: &&str| {
        let (name, kind) = item.split_once(' ')?;
        let wire = match kind {
            "int" => Wire::Int,
            "ints" => Wire::Ints,
            "f64" => Wire::F64,
            "bool" => Wire::Bool,
            "string" => Wire::String,
            "type" => Wire::Type,
            "types" => Wire::Types,
            "attribute" => Wire::Attribute,
            "attributes" => Wire::Attributes,
            "symbol" => Wire::Symbol,
            "optional" => Wire::Optional,
            "optional_after_byte" => Wire::OptionalAfterByte,
            "optional_after_number" => Wire::OptionalAfterNumber,
            _ => return None,
        };
        Some((Symbol::new(name), wire))
    };
    let (&[dialect, code, name], since) = head.split_first_chunk()?;
    Some(Encoding {
        dialect: dialect.into(),
        code: code.parse().ok()?,
        name: name.into(),
        since: (since.first()).map_or(Some(Version::OLDEST), |since| since.parse().ok())?,
        parts: items.iter().map(part).collect::<Option<_>>()?,
    })
}

fn field(item: &str) -> Option<Field> {
    let (head, absent) = item.split_once(" = ").unwrap_or((item, ""));
    let (name, current, kind) = match Vec::from_iter(head.split_whitespace())[..] {
        [name] => (name, name, Kind::Same),
        [name, "as", current] => (name, current, Kind::Same),
        [name, "array"] => (name, name, Kind::Array),
        [name, "symbol"] => (name, name, Kind::Symbol),
        [name, "unit"] => (name, name, Kind::Unit),
        [name, "api"] => (name, name, Kind::Api),
        [name, "ignored"] => (name, name, Kind::Ignored),
        [name, "unstored"] => (name, name, Kind::Unstored),
        _ => return None,
    };
    let absent = match Vec::from_iter(absent.split_whitespace())[..] {
        [] => None,
        ["ones", "per", name] => Some(Absent::Ones(Symbol::new(name))),
        ["falses", "per", name] => Some(Absent::Falses(Symbol::new(name))),
        ["zero_pairs", "per", name] => Some(Absent::ZeroPairs(Symbol::new(name))),
        _ => Some(Absent::Spelled(absent.into())),
    };
    Some(Field {
        name: Symbol::new(name),
        current: Symbol::new(current),
        kind,
        absent,
    })
}

fn condition(words: &[&str]) -> Option<Condition> {
    Some(match *words {
        ["several_operands"] => Condition::SeveralOperands,
        ["regions"] => Condition::Regions,
        ["promotion"] => Condition::Promotion,
        ["futures"] => Condition::Futures,
        [name, "=", value] => Condition::Integer(Symbol::new(name), value.parse().ok()?),
        _ => return None,
    })
}
