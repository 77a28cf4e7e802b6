//! The records that `llvm-tblgen --dump-json` writes. A field that is missing or of another kind reads as empty.

use serde_json::Value;

/// How deep records may refer to others. TableGen allows no cycle, but a damaged file may hold one.
const MAX_DEPTH: u8 = 64;

pub struct Records(Value);

#[derive(Clone, Copy)]
pub struct Record<'r> {
    all: &'r Value,
    own: &'r Value,
    depth: u8,
}

/// One argument of a DAG, such as `I32:$count`.
pub struct Argument<'r> {
    pub name: Option<&'r str>,
    pub record: Option<Record<'r>>,
    /// What stands in place of a record, such as a C++ type.
    pub text: &'r str,
}

impl Records {
    pub fn parse(json: &str) -> Result<Self, String> {
        let all: Value =
            serde_json::from_str(json).map_err(|error| format!("this is not JSON: {error}"))?;
        match all["!instanceof"].is_object() {
            true => Ok(Records(all)),
            false => Err("this JSON is not what `llvm-tblgen --dump-json` writes".into()),
        }
    }

    pub fn instances(&self, class: &str) -> impl Iterator<Item = Record<'_>> + use<'_> {
        let names = self.0["!instanceof"][class]
            .as_array()
            .into_iter()
            .flatten();
        names.filter_map(|name| {
            Some(Record {
                all: &self.0,
                own: self.0.get(name.as_str()?)?,
                depth: 0,
            })
        })
    }
}

impl<'r> Record<'r> {
    pub fn name(self) -> &'r str {
        self.text("!name")
    }

    pub fn is_anonymous(self) -> bool {
        self.own["!anonymous"] == true
    }

    pub fn is_a(self, class: &str) -> bool {
        self.texts("!superclasses").any(|own| own == class)
    }

    /// Without the space around it.
    pub fn text(self, field: &str) -> &'r str {
        self.raw_text(field).trim()
    }

    pub fn raw_text(self, field: &str) -> &'r str {
        self.own[field].as_str().unwrap_or_default()
    }

    pub fn texts(self, field: &str) -> impl Iterator<Item = &'r str> + use<'r> {
        self.own[field]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(Value::as_str)
    }

    pub fn number(self, field: &str) -> Option<i64> {
        self.own[field].as_i64()
    }

    pub fn is_set(self, field: &str) -> bool {
        self.number(field).is_some_and(|bit| bit != 0)
    }

    pub fn record(self, field: &str) -> Option<Record<'r>> {
        self.follow(&self.own[field])
    }

    pub fn records(self, field: &str) -> impl Iterator<Item = Record<'r>> + use<'r> {
        self.own[field]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(move |item| self.follow(item))
    }

    pub fn arguments(self, field: &str) -> impl Iterator<Item = Argument<'r>> + use<'r> {
        self.own[field]["args"]
            .as_array()
            .into_iter()
            .flatten()
            .map(move |pair| Argument {
                name: pair[1].as_str(),
                record: self.follow(&pair[0]),
                text: pair[0].as_str().unwrap_or_default(),
            })
    }

    /// The name of the dialect of an op, a type or an attribute.
    pub fn dialect(self) -> &'r str {
        self.record("opDialect")
            .or(self.record("dialect"))
            .map_or("", |dialect| dialect.text("name"))
    }

    /// `dialect.mnemonic`.
    pub fn full_name(self) -> String {
        format!(
            "{}.{}",
            self.dialect(),
            self.text(if self.is_a("Op") {
                "opName"
            } else {
                "mnemonic"
            })
        )
    }

    fn follow(self, reference: &Value) -> Option<Record<'r>> {
        let own = self
            .all
            .get(reference["def"].as_str()?)
            .filter(|_| self.depth < MAX_DEPTH)?;
        Some(Record {
            own,
            depth: self.depth + 1,
            ..self
        })
    }
}
