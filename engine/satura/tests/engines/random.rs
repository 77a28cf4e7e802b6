//! Seeded programs and rules over a small dialect. The rules need not be true: both engines must
//! build the same e-graphs from any rules.

use satura_ops::Library;
use satura_rules::{STABLEHLO_FAMILY, WithFile};
use satura_saturate::{Optimizer, Options, Stats, Stop};

/// `SEEDS` asks for another number.
const SEEDS: u64 = 300;
const PROGRAMS_PER_SEED: usize = 3;

const DIALECT: &str = "
op t.a($x: tensor) -> type($x) : Pure;
op t.b($x: tensor) -> type($x) : Pure;
op t.c($x: tensor, $n: int = 0) -> type($x) : Pure;
op t.two($x: tensor, $y: tensor) -> type($x) : Pure;
op t.sum($x: tensor, $y: tensor) -> type($x) : Pure, Commutative;
op t.many($x: tensor, $ys: tensor...) -> type($x) : Pure;
fn are_same<T>($a: T, $b: T) -> bool = len(without([$a], [$b])) == 0;
fn first_of<T>($items: [T]) -> T = first($item for $item in $items if len([$item for $_ in range(2)]) > 1);
fn peeled($x: value) -> value = match $x { (t.a $y) => $y, (t.c $y {..}) => $y, $_ => $x };
fn least($a: int, $b: int) -> int = if $a < $b then $a else $b;
pattern wrapped($x: value) { (t.a $x), (t.b (t.b $x)), (t.two $x $y) where is_known(tag($y)) }
";

/// SplitMix64.
struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        (mixed ^ mixed >> 31) as usize % limit
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    /// An op's pattern. It adds its variables to `bound`.
    fn pattern(&mut self, depth: usize, bound: &mut Vec<String>) -> String {
        let shape = self.pick(&[
            "(t.a _)",
            "(t.b _)",
            "(t.c _ {..})",
            "(t.c _ {n = 1})",
            "(t.two _ _)",
            "(t.sum (either _, _))",
            "(t.many _ $_...)",
            "(t.many $_... _ $_...)",
            "wrapped(_)",
        ]);
        self.fill(shape, |this| match this.below(depth * 2 + 3) {
            3.. => this.pattern(depth - 1, bound),
            0 if !bound.is_empty() => this.pick(bound),
            1 if !bound.is_empty() && this.below(2) == 0 => "$_".into(),
            _ => {
                bound.push(format!("$v{}", bound.len()));
                bound[bound.len() - 1].clone()
            }
        })
    }

    fn condition(&mut self, bound: &[String], may_look_deeper: bool) -> String {
        let shallow = [
            "is_known(tag(_))",
            "tag(_) == 1",
            "!is_known(tag(_))",
            "level(_) < 2",
            "_ != _",
            "are_same(_, _)",
            "are_same(tag(_), 1)",
            "!are_same(_, first_of([_, _]))",
        ];
        let deep = [
            "_ is (t.a $_)",
            "_ is (t.b (t.a $_))",
            "_ is (t.two _ $_)",
            "peeled(peeled(_)) == _",
            "level(peeled(_)) == 0",
            "(match _ { (t.two $p $q) => are_same($p, $q), (t.b (t.c $p {..})) => tag($p) == 1 })",
        ];
        let is_deep = may_look_deeper && self.below(2) == 0;
        let shape = self.pick(if is_deep { &deep[..] } else { &shallow });
        self.fill(shape, |this| this.pick(bound))
    }

    /// Replaces each `_` that stands alone.
    fn fill(&mut self, shape: &str, mut part: impl FnMut(&mut Self) -> String) -> String {
        let (mut text, mut last) = (String::new(), ' ');
        for letter in shape.chars() {
            match letter == '_' && " ([".contains(last) {
                true => text += &part(self),
                false => text.push(letter),
            }
            last = letter;
        }
        text
    }

    fn rules(&mut self) -> String {
        // An arm that looks past its operands turns the memo tables off, so most files have none.
        let has_deep_arms = self.below(4) == 0;
        let mut text = DIALECT.to_string();
        for (fact, results) in [
            ("tag: int", ["0", "1", "tag(_)"]),
            ("level: int join least", ["0", "3", "level(_) + 1"]),
        ] {
            text += &format!("fact {fact} {{\n");
            for _ in 0..3 {
                let mut bound = Vec::new();
                let pattern = match has_deep_arms {
                    true => self.pattern(1, &mut bound),
                    false => std::iter::repeat_with(|| {
                        bound.clear();
                        self.pattern(0, &mut bound)
                    })
                    .find(|pattern| !pattern.contains("wrapped"))
                    .unwrap(),
                };
                let guard = match self.below(3) {
                    0 => format!(" where {}", self.condition(&bound, has_deep_arms)),
                    _ => String::new(),
                };
                let result = self.pick(&results);
                text += &format!(
                    "  {pattern}{guard} => {},\n",
                    self.fill(result, |this| this.pick(&bound))
                );
            }
            text += "}\n";
        }
        for number in 0..3 + self.below(5) {
            let mut bound = Vec::new();
            let mut pattern = self.pattern(1, &mut bound);
            if self.below(3) == 0 {
                pattern = format!("$root @ {pattern}");
                bound.push("$root".into());
            }
            let guards =
                (0..self.below(3)).map(|_| format!(" where {}", self.condition(&bound, true)));
            let guards = String::from_iter(guards);
            let result = self.pick(&[
                "_",
                "_",
                "peeled(_)",
                "(t.a _)",
                "(t.b _)",
                "(t.c _ {n = 1})",
                "(t.two _ _)",
                "(t.sum _ (t.a _))",
            ]);
            let (result, benefit) = (
                self.fill(result, |this| this.pick(&bound)),
                self.pick(&[0, 1, 1, 1]),
            );
            text +=
                &format!("rule r{number} benefit {benefit} {{ {pattern}{guards} => {result} }}\n");
        }
        text
    }

    fn program(&mut self) -> String {
        let (mut text, count) = (
            "!t = tensor<4xf32>\nfunc.func @main(%v0: !t, %v1: !t) -> (!t, !t) {\n".to_string(),
            10 + self.below(30),
        );
        for value in 2..count {
            let (name, operands, properties) = self.pick(&[
                ("a", 1, ""),
                ("a", 1, ""),
                ("b", 1, ""),
                ("b", 1, ""),
                ("c", 1, ""),
                ("c", 1, "<{n = 1}>"),
                ("two", 2, ""),
                ("sum", 2, ""),
                ("many", 3, ""),
            ]);
            let names =
                (0..operands).map(|_| format!("%v{}", value - 1 - self.below(value.min(3))));
            let (names, types) = (
                Vec::from_iter(names).join(", "),
                vec!["!t"; operands].join(", "),
            );
            text +=
                &format!("  %v{value} = \"t.{name}\"({names}) {properties} : ({types}) -> !t\n");
        }
        text + &format!("  return %v{}, %v{} : !t, !t\n}}\n", count - 1, count - 2)
    }
}

/// The output with the size of the e-graphs, and whether any rule fired. `None` if a budget ended a search.
fn outcome(optimizer: Optimizer, program: &str) -> Option<(String, bool)> {
    let (mut module, mut stats) = (optimizer.parse(program).unwrap(), Stats::default());
    let errors = optimizer.optimize(&mut module, &Options::default(), &[], &mut stats);
    assert!(errors.is_empty(), "{errors:?}");
    let text = format!(
        "{}{} nodes in {} classes\n",
        optimizer.print(&module),
        stats.nodes,
        stats.classes
    );
    let has_fired = stats.rules.values().any(|usage| usage.applications > 0);
    stats
        .stops
        .keys()
        .all(|&stop| stop == Stop::Saturated)
        .then_some((text, has_fired))
}

#[test]
fn the_engines_agree_on_random_rules_and_programs() {
    let seeds = std::env::var("SEEDS").map_or(SEEDS, |count| count.parse().unwrap());
    let mut telling = 0;
    for seed in 0..seeds {
        let mut random = Random(seed);
        let text = random.rules();
        let roots = [STABLEHLO_FAMILY, "random.rules"].map(String::from);
        let library = satura_rules::compile(
            &WithFile {
                name: "random.rules",
                text: &text,
            },
            &roots,
        )
        .and_then(Library::link);
        let library = library.unwrap_or_else(|rejected| panic!("{text}\n{:?}", rejected.errors));
        for _ in 0..PROGRAMS_PER_SEED {
            let program = random.program();
            if let Some((default, has_fired)) = outcome(Optimizer::new(&library, &[]), &program)
                && let Some((reference, _)) = outcome(Optimizer::reference(&library, &[]), &program)
            {
                assert!(
                    default == reference,
                    "seed {seed}\n{text}\n{program}\n{default}\n{reference}"
                );
                telling += usize::from(has_fired);
            }
        }
    }
    assert!(
        telling * 2 > seeds as usize * PROGRAMS_PER_SEED,
        "rules fired on only {telling} programs"
    );
}
