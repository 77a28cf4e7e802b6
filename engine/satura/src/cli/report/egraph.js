// Draws the classes around one: its users above it, and two levels of operands below.

const NODE = { height: 46, gap: 6, letter: 6.7, letters: 34 };
const CLASS = { head: 18, height: 70, gap: 16, pitch: 102 };
const MOST_NODES = 4;
const MOST_IN_ROW = 5;

const unpack = ([label, cost, rule, isChosen, operands]) => ({ label, cost, rule, isChosen, operands });

/** Only the values of attributes, since a box has little room. Its tooltip has the whole. */
const brief = (attributes) =>
  attributes
    .replace(/array<i\d+(?:: )?([^>]*)>/g, "[$1]")
    .replace(/ : (tensor<[^>]*>+|i\d+)|#\w+\.\w+|\w+ = /g, "");

/** The classes to draw, row by row, and how many more each row has. */
function neighbourhood(round, centre) {
  const operandsOf = (id) => shownNodes(round, id).flatMap((node) => node.operands);
  const users = [...round.classes.keys()].filter((id) => round.classes[id][1].some((node) => node[4].includes(centre)));
  const seen = new Set([centre]);
  const row = (ids) => {
    const fresh = [...new Set(ids)].filter((id) => !seen.has(id));
    const taken = fresh.slice(0, MOST_IN_ROW);
    taken.forEach((id) => seen.add(id));
    return { ids: taken, more: fresh.length - taken.length };
  };
  const near = row(operandsOf(centre));
  const above = row(users);
  const rows = [above, { ids: [centre], more: 0 }, near, row(near.ids.flatMap(operandsOf))];
  return rows.filter(({ ids }) => ids.length > 0);
}

/** The earliest few, and among them always the one that was extracted. */
function shownNodes(round, id) {
  const nodes = round.classes[id][1].map(unpack);
  return nodes.sort((a, b) => b.isChosen - a.isChosen).slice(0, MOST_NODES);
}

/** The size of a class's box, and where its nodes stand in it. */
function measure(graphs, rules, round, id) {
  const [type, all] = round.classes[id];
  let width = NODE.gap;
  const nodes = shownNodes(round, id).map((node) => {
    const [name, attributes = ""] = graphs.labels[node.label].split("\n");
    const cost = node.cost === null ? "illegal" : `cost ${number(node.cost)}`;
    const whole = [`${name.replace(/^stablehlo\./, "")}, ${cost}`, attributes, node.rule === null ? "" : `by ${rules[node.rule].name}`];
    const lines = whole.with(1, brief(attributes)).filter(Boolean).map((line) => clipped(line, NODE.letters));
    const own = { ...node, whole, lines, x: width, width: largest(lines.map((line) => line.length)) * NODE.letter + 12 };
    width += own.width + NODE.gap;
    return own;
  });
  const more = all.length > nodes.length ? ` and ${counted(all.length - nodes.length, "more node")}` : "";
  const title = clipped(graphs.types[type], 44) + more;
  return { id, nodes, title, width: Math.max(width, title.length * NODE.letter + 2 * NODE.gap) };
}

function drawNode({ whole, lines, x, width, isChosen, cost }) {
  return svg(
    "g",
    { class: `node ${isChosen ? "chosen" : ""} ${cost === null ? "illegal" : ""}`, transform: `translate(${x} ${CLASS.head})` },
    svg("title", {}, whole.filter(Boolean).join("\n")),
    svg("rect", { width, height: NODE.height, rx: 4 }),
    lines.map((line, row) => svg("text", { x: 6, y: 14 + 13 * row, class: row ? "faint" : "" }, line)),
  );
}

/** From the foot of each node to its operands' classes, in their order. */
function drawEdges(box, boxes) {
  return box.nodes.flatMap((node) =>
    node.operands.flatMap((operand, slot) => {
      const target = boxes.get(operand);
      if (!target) return [];
      const x = box.x + node.x + (node.width * (slot + 1)) / (node.operands.length + 1);
      const y = box.y + CLASS.head + NODE.height;
      // A class that is not further down is reached from below.
      const side = target.y > box.y ? -1 : 1;
      const [toX, toY] = [target.x + target.width / 2, target.y + (side > 0 ? CLASS.height : 0)];
      const arrow = `m-3 ${6 * side} l3 ${-6 * side} l3 ${6 * side}`;
      const d = `M${x} ${y} C${x} ${y + 28} ${toX} ${toY + 28 * side} ${toX} ${toY} ${arrow}`;
      return svg("path", { d, class: node.isChosen ? "chosen" : "" });
    }),
  );
}

function drawEGraph(graphs, rules, round, centre) {
  const rows = neighbourhood(round, centre).map(({ ids, more }) => {
    const boxes = ids.map((id) => measure(graphs, rules, round, id));
    return { boxes, more, width: sum(boxes.map((box) => box.width + CLASS.gap)) + (more ? 90 : 0) };
  });
  const width = largest(rows.map((row) => row.width)) + CLASS.gap;
  const [boxes, notes] = [new Map(), []];
  rows.forEach((row, level) => {
    let x = (width - row.width + CLASS.gap) / 2;
    const y = 8 + level * CLASS.pitch;
    for (const box of row.boxes) {
      boxes.set(box.id, { ...box, x, y });
      x += box.width + CLASS.gap;
    }
    if (row.more) notes.push(svg("text", { x, y: y + 40, class: "faint" }, `${number(row.more)} more`));
  });
  const classes = [...boxes.values()].map((box) => {
    const group = svg(
      "g",
      { class: box.id === centre ? "class centre" : "class", transform: `translate(${box.x} ${box.y})` },
      svg("rect", { width: box.width, height: CLASS.height, rx: 7 }),
      svg("text", { x: NODE.gap, y: 13, class: "faint" }, box.title),
      box.nodes.map(drawNode),
    );
    group.addEventListener("click", () => drawEGraph(graphs, rules, round, box.id));
    return group;
  });
  const edges = [...boxes.values()].flatMap((box) => drawEdges(box, boxes));
  const size = { width, height: rows.length * CLASS.pitch, role: "img", "aria-label": "Classes and their nodes" };
  show("egraph", svg("svg", size, classes, edges, notes));
  byId("egraph").scrollLeft = (width - byId("egraph").clientWidth) / 2;
}
