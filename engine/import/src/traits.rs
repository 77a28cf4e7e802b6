//! What an op's traits say: its classes, and how its types depend on each other.

use crate::cpp::Names;
use crate::records::Record;

/// A group of operands or results.
pub struct Group<'r> {
    pub name: String,
    /// Without `Variadic` or `Optional` around it.
    pub constraint: Record<'r>,
    /// `...`, `?` or nothing.
    pub arity: &'static str,
    pub is_result: bool,
}

/// The type of `to` follows from that of `from`.
pub struct Link<'g> {
    pub from: &'g Group<'g>,
    pub to: &'g Group<'g>,
    pub ty: String,
}

pub struct Traits<'r>(Vec<Record<'r>>);

impl Group<'_> {
    /// Its type, or the list of them. Unknown for an optional one that is absent.
    pub fn ty(&self) -> String {
        match (self.is_result, self.arity) {
            (true, _) => format!("${}", self.name),
            (false, "") => format!("type(${})", self.name),
            (false, "?") => format!("type(${} ?? ?)", self.name),
            (false, _) => format!("[type($each) for $each in ${}]", self.name),
        }
    }
}

impl<'r> Traits<'r> {
    pub fn of(op: Record<'r>) -> Self {
        let (mut pending, mut all) = (Vec::from_iter(op.records("traits")), Vec::new());
        while let Some(own) = pending.pop() {
            match own.is_a("TraitList") {
                true => pending.extend(own.records("traits")),
                false => all.push(own),
            }
        }
        all.reverse();
        Traits(all)
    }

    /// By the name of its C++ class.
    pub fn has(&self, name: &str) -> bool {
        self.0
            .iter()
            .any(|own| own.text("trait").split(['<', ':']).next() == Some(name))
    }

    /// The C++ class of the terminator that goes without saying.
    pub fn implicit_terminator(&self) -> Option<&'r str> {
        let mut inside = self.0.iter().filter_map(|own| {
            own.text("trait")
                .strip_prefix("SingleBlockImplicitTerminator<")
        });
        inside.next()?.split('>').next()
    }

    /// `effects` are those that the op states on its operands and results.
    pub fn classes(&self, op: Record, groups: &[Group], has_effects: bool) -> Vec<&'static str> {
        let stated = Vec::from_iter(
            self.0
                .iter()
                .filter(|own| own.text("trait").starts_with("MemoryEffectOpInterface")),
        );
        let is_free =
            |own: &&Record| own.is_a("MemoryEffects") && own.records("effects").next().is_none();
        let is_pure = !stated.is_empty()
            && stated.iter().all(is_free)
            && !has_effects
            && !self.has("IsTerminator")
            && op.arguments("results").next().is_some();
        let is_total = self.has("AlwaysSpeculatableImplTrait")
            || self.0.iter().any(|own| own.name() == "NoSideEffect");
        let operands = Vec::from_iter(
            groups
                .iter()
                .filter(|group| !group.is_result)
                .map(|group| group.arity),
        );
        let classes = [
            ("Pure", is_pure),
            (
                "Elementwise",
                is_pure
                    && is_total
                    && self.has("Elementwise")
                    && groups.len() == operands.len() + 1,
            ),
            (
                "Commutative",
                self.has("IsCommutative") && operands == ["", ""],
            ),
            ("Terminator", self.has("IsTerminator")),
            ("Isolated", self.has("IsIsolatedFromAbove")),
            ("Unordered", self.has("RegionKindInterface")),
            ("NoTerminator", self.has("NoTerminator")),
            ("ImplicitTerminator", self.implicit_terminator().is_some()),
            (
                "AttrSizedOperandSegments",
                self.has("AttrSizedOperandSegments"),
            ),
        ];
        classes
            .into_iter()
            .filter(|class| class.1)
            .map(|class| class.0)
            .collect()
    }

    /// Each way in which one type follows from another. Equal types follow from each other.
    pub fn links<'g>(&self, groups: &'g [Group], names: &Names) -> Vec<Link<'g>> {
        let (mut links, find) = (Vec::new(), |name: &str| {
            groups.iter().find(|group| group.name == name)
        });
        for own in &self.0 {
            let same: Vec<&Group> = match own.text("trait") {
                "SameOperandsAndResultType" => groups.iter().collect(),
                "SameTypeOperands" => groups.iter().filter(|group| !group.is_result).collect(),
                _ if own.is_a("AllTypesMatch") => own.texts("values").filter_map(find).collect(),
                _ => Vec::new(),
            };
            let single = same.iter().filter(|group| group.arity.is_empty());
            let pairs = single
                .clone()
                .flat_map(|&from| single.clone().map(move |&to| (from, to)));
            links.extend(
                pairs
                    .filter(|(from, to)| from.name != to.name)
                    .map(|(from, to)| Link {
                        from,
                        to,
                        ty: from.ty(),
                    }),
            );
            links.extend(transformed(*own, groups, names));
        }
        links
    }

    /// The operands, results and attributes that an `AllTypesMatch` lists with this one.
    pub fn of_one_type_with(&self, name: &str) -> impl Iterator<Item = &'r str> {
        let lists = self.0.iter().filter(move |own| {
            own.is_a("AllTypesMatch") && own.texts("values").any(|listed| listed == name)
        });
        lists.flat_map(|own| own.texts("values"))
    }

    /// A `require` for each trait that can be translated, and the summaries of those that cannot.
    pub fn checks(
        &self,
        op: Record,
        groups: &[Group],
        names: &Names,
    ) -> (Vec<String>, Vec<&'r str>) {
        let has_short_form = Some(op.text("assemblyFormat")).is_some_and(|format| {
            !format.is_empty() && !format.contains("functional-type") && !format.contains("custom<")
        });
        let (mut checks, mut unchecked) = (Vec::new(), Vec::new());
        let single = |group: &&Group| group.arity.is_empty();
        let bound = groups
            .iter()
            .filter(single)
            .map(|group| (format!("${}", group.name), format!("${}", group.name)));
        let names = Names {
            bound: bound.collect(),
            ..names.clone()
        };
        for &own in &self.0 {
            let all = |question: &str, types: &str| {
                format!("all({question}($each) == {question}(first({types})) for $each in {types})")
            };
            let named = own.texts("values").map(|name| {
                groups
                    .iter()
                    .filter(single)
                    .find(|group| group.name == name)
                    .map(Group::ty)
            });
            let named = named
                .collect::<Option<Vec<_>>>()
                .filter(|types| types.len() > 1);
            let equal = |question: &str| {
                let asked = Vec::from_iter(named.as_ref()?.iter().map(|ty| {
                    if question.is_empty() {
                        ty.clone()
                    } else {
                        format!("{question}({ty})")
                    }
                }));
                Some(
                    Vec::from_iter(
                        asked[1..]
                            .iter()
                            .map(|other| format!("{} == {other}", asked[0])),
                    )
                    .join(" && "),
                )
            };
            let (condition, message) = match own.text("trait") {
                "SameOperandsAndResultType" => {
                    let condition = match has_short_form {
                        // MLIR lets the types differ in what they say of the shape, but such a form could not show it.
                        true => "all($each == first($results) for $each in $operands ++ $results)",
                        false => {
                            "all(are_compatible($each, first($results)) for $each in $operands ++ $results)"
                        }
                    };
                    (
                        Some(condition.into()),
                        "requires the same type for all operands and results",
                    )
                }
                "SameOperandsAndResultElementType" => (
                    Some(all("element", "$operands ++ $results")),
                    "requires the same element type for all operands and results",
                ),
                "SameOperandsAndResultShape" => (
                    Some("have_same_shape($operands ++ $results)".into()),
                    "requires the same shape for all operands and results",
                ),
                "SameOperandsAndResultRank" => (
                    Some(all("rank", "$operands ++ $results")),
                    "operands don't have matching ranks",
                ),
                "SameTypeOperands" => (
                    Some(all("type", "$operands")),
                    "requires all operands to have the same type",
                ),
                "SameOperandsElementType" => (
                    Some(all("element", "$operands")),
                    "requires the same element type for all operands",
                ),
                "SameOperandsShape" => (
                    Some("have_same_shape($operands)".into()),
                    "requires the same shape for all operands",
                ),
                _ if own.is_a("AllTypesMatch") => (equal(""), ""),
                _ if own.is_a("AllElementTypesMatch") => (equal("element"), ""),
                _ if own.is_a("AllShapesMatch") => (equal("shape"), ""),
                _ if own.is_a("AllRanksMatch") => (equal("rank"), ""),
                _ if own.is_a("TypesMatchWith") => (
                    transformed(own, groups, &names)
                        .map(|link| format!("{} == {}", link.to.ty(), link.ty)),
                    "",
                ),
                _ if own.is_a("PredOpTrait") => {
                    let found = crate::predicates::condition(own.record("predicate"), &names);
                    (found.text.filter(|_| found.is_exact), "")
                }
                _ => continue,
            };
            // A group that is called `operands` or `results` hides the list of them all.
            let is_hidden = !message.is_empty()
                && groups.len() > 1
                && groups
                    .iter()
                    .any(|group| ["operands", "results"].contains(&&*group.name));
            let message = if message.is_empty() {
                format!("failed to verify that {}", own.text("summary"))
            } else {
                message.into()
            };
            match condition.filter(|_| !is_hidden) {
                Some(condition) => checks.push(format!(
                    "require {condition}\nelse {};\n",
                    crate::spelling::string(&message)
                )),
                None => unchecked.push(
                    Some(own.text("summary"))
                        .filter(|summary| !summary.is_empty())
                        .unwrap_or(own.name()),
                ),
            }
        }
        (checks, unchecked)
    }
}

/// The link that a `TypesMatchWith` states, if it compares for equality.
fn transformed<'g>(own: Record, groups: &'g [Group], names: &Names) -> Option<Link<'g>> {
    let find = |field| groups.iter().find(|group| group.name == own.text(field));
    let (from, to) = (
        find("lhs").filter(|from| from.arity.is_empty())?,
        find("rhs")?,
    );
    let ty = names
        .with("$_self", &from.ty())
        .translate(own.text("transformer"))?;
    let comparison = crate::cpp::squeeze(own.record("predicate")?.text("predExpr"));
    let is_equality = comparison.contains("std::equal_to<>()") || comparison.starts_with("(equal(");
    let fits =
        ty.starts_with("repeat(") == (to.arity == "...") && !(to.is_result && to.arity == "?");
    (is_equality && fits).then_some(Link { from, to, ty })
}
