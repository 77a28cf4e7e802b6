//! Extraction against exhaustive search, on seeded random e-graphs.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use satura_extract::{NodeIndex, Problem, extract};

type Class = Vec<(u64, Vec<u32>)>;

/// Each class's first node uses only earlier classes, so those nodes are a program. The others
/// may form cycles. The last class is the root.
fn egraphs() -> impl Strategy<Value = Vec<Class>> {
    let node = (0..20u64, prop::collection::vec(0..1000u32, 0..3));
    prop::collection::vec(prop::collection::vec(node, 1..4), 2..10).prop_map(|mut classes| {
        let count = classes.len() as u32;
        for (index, class) in (0..).zip(&mut classes) {
            class[0].1.retain(|_| index > 0);
            for (position, (_, children)) in class.iter_mut().enumerate() {
                children
                    .iter_mut()
                    .for_each(|child| *child %= if position == 0 { index } else { count });
            }
        }
        classes.push(vec![(0, vec![count - 1, count - 2, count / 2])]);
        classes
    })
}

fn problem(classes: &[Class]) -> (Problem, Vec<NodeIndex>) {
    let mut problem = Problem::default();
    for class in classes {
        problem.add_class();
        class
            .iter()
            .for_each(|(cost, children)| _ = problem.add_node(*cost, children.iter().copied()));
    }
    let input = (0..classes.len() as u32)
        .map(|class| problem.nodes_of(class).start)
        .collect();
    (problem, input)
}

/// The cost of the program at the last class, or `None` if it has a cycle or a gap.
fn cost(problem: &Problem, choices: &[Option<NodeIndex>]) -> Option<u64> {
    fn visit(
        problem: &Problem,
        choices: &[Option<NodeIndex>],
        class: usize,
        done: &mut [Option<bool>],
    ) -> Option<u64> {
        if let Some(is_done) = done[class] {
            return is_done.then_some(0);
        }
        done[class] = Some(false);
        let node = choices[class].filter(|&node| problem.class_of(node) as usize == class)?;
        let below: Option<u64> = problem
            .children(node)
            .iter()
            .map(|&child| visit(problem, choices, child as usize, done))
            .sum();
        done[class] = Some(true);
        Some(below? + problem.cost(node))
    }
    visit(
        problem,
        choices,
        choices.len() - 1,
        &mut vec![None; choices.len()],
    )
}

fn optimum(problem: &Problem, choices: &mut Vec<Option<NodeIndex>>) -> Option<u64> {
    if choices.len() == problem.class_count() {
        return cost(problem, choices);
    }
    let costs = problem.nodes_of(choices.len() as u32).filter_map(|node| {
        choices.push(Some(node));
        let best = optimum(problem, choices);
        choices.pop();
        best
    });
    costs.min()
}

/// The costs of the input, of what is extracted, and of the best program.
fn costs(classes: &[Class]) -> (u64, u64, u64) {
    let (problem, input) = problem(classes);
    let extracted = extract(&problem, classes.len() as u32 - 1, &input);
    (
        cost(&problem, &input.into_iter().map(Some).collect::<Vec<_>>()).unwrap(),
        cost(&problem, &extracted).unwrap_or_else(|| panic!("not a program: {classes:?}")),
        optimum(&problem, &mut Vec::new()).unwrap(),
    )
}

#[test]
fn extraction_is_a_program_no_worse_than_the_input_and_nearly_always_the_best() {
    const CASES: usize = 3000;
    let mut runner = TestRunner::deterministic();
    let (mut best_found, mut excess, mut possible_gain) = (0, 0, 0);
    for _ in 0..CASES {
        let classes = egraphs().new_tree(&mut runner).unwrap().current();
        let (input, extracted, best) = costs(&classes);
        assert!(best <= extracted && extracted <= input, "{classes:?}");
        best_found += usize::from(extracted == best);
        (excess, possible_gain) = (excess + extracted - best, possible_gain + input - best);
    }
    assert!(
        best_found * 100 >= CASES * 99,
        "the best was found in {best_found} of {CASES}"
    );
    assert!(
        excess * 100 <= possible_gain,
        "{excess} of a possible gain of {possible_gain} was missed"
    );
}

#[test]
fn all_users_leave_a_shared_class_together() {
    let mut classes = vec![vec![(0, vec![])], vec![(10, vec![0])]];
    classes.extend((0..8).map(|_| vec![(5, vec![1]), (6, vec![0])]));
    classes.push(vec![(0, (2..10).collect())]);
    assert_eq!(costs(&classes), (50, 48, 48));
}

#[test]
fn several_users_move_to_a_new_shared_class_together() {
    let mut classes = vec![vec![(0, vec![])], vec![(10, vec![0])]];
    classes.extend((0..3).map(|_| vec![(5, vec![0]), (1, vec![1])]));
    classes.push(vec![(0, (2..5).collect())]);
    assert_eq!(costs(&classes), (15, 13, 13));
}

#[test]
fn a_very_deep_program_needs_no_recursion() {
    let classes: Vec<Class> = (0..200_000u32)
        .map(|index| {
            vec![
                (2, index.checked_sub(1).into_iter().collect()),
                (1, vec![index / 2]),
            ]
        })
        .collect();
    let (problem, input) = problem(&classes);
    let chosen = extract(&problem, classes.len() as u32 - 1, &input)
        .into_iter()
        .flatten()
        .count();
    assert!(chosen < 100, "{chosen}");
}

#[test]
fn a_shared_class_goes_though_its_users_have_no_way_round_it() {
    let mut classes = vec![vec![(0, vec![])], vec![(10, vec![0])]];
    classes.extend((0..3).map(|_| vec![(1, vec![1])]));
    classes.extend((2..5).map(|below| vec![(1, vec![below]), (4, vec![0])]));
    classes.push(vec![(0, (5..8).collect())]);
    assert_eq!(costs(&classes), (16, 12, 12));
}
