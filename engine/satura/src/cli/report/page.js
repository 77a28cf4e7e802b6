// Fills the page, and links its parts by the chosen line of the input.

const MOST_LINKS = 30;

const [run, graphs] = JSON.parse(byId("data").textContent);
const changesAt = grouped(run.changes.map((change) => [change.line, change]));
const originOf = new Map(run.origins);
const descendantsOf = grouped(run.origins.map(([result, line]) => [line, result]));
const causesOf = grouped(run.changes.flatMap((change) => change.results.map((result) => [result, change.line])));
const rebuilt = run.changes.filter((change) => change.rules.length > 0).flatMap((change) => change.results);
let chosenLine = 0;

const errorLines = new Set(run.errors.flatMap((error) => error.lines));
const before = new Listing("before", run.before, { changed: changesAt, error: errorLines }, (line) => choose(line));
const after = new Listing("after", run.after, { changed: new Set(rebuilt) }, (result) => {
  if (originOf.has(result)) choose(originOf.get(result), result);
});

/** `result` is the line of the output that was picked, if one was. */
function choose(line, result) {
  chosenLine = line;
  const changes = changesAt.get(line) ?? [];
  const results = [...changes.flatMap((change) => change.results), ...(descendantsOf.get(line) ?? [])];
  before.select([line, ...(causesOf.get(result) ?? [])]);
  after.select(result ? [result, ...results] : results);
  const others = (causesOf.get(result) ?? []).filter((other) => other !== line);
  show(
    "story",
    changes.length > 0 ? changes.map(story) : remark(`Line ${line} ${results.length > 0 ? "did not change" : "holds no op that changed"}.`),
    others.length > 0 ? html("p", {}, `Output line ${result} also stands for: `, lineLinks(others)) : [],
  );
  offerGraphs(line);
  history.replaceState(null, "", `#L${line}`);
}

function story({ line, rules, ending, copies }) {
  const steps = [];
  for (const id of rules) {
    if (steps.at(-1)?.id === id) steps.at(-1).times += 1;
    else steps.push({ id, times: 1 });
  }
  const items = steps.map(({ id, times }) => {
    const { name, place, doc, assumes } = run.rules[id];
    const details = [place, times > 1 && `${times} times`, assumes && `assuming ${assumes}`].filter(Boolean);
    return html("li", {}, html("b", {}, name), html("span", { class: "faint" }, ` (${details.join(", ")}) `), doc);
  });
  const where = copies > 1 ? `Line ${line}, in ${number(copies)} inlined copies` : `Line ${line}`;
  return html("div", {}, html("p", {}, `${where}: ${ending}`), html("ol", {}, items));
}

function lineLinks(lines) {
  const links = lines.slice(0, MOST_LINKS).map((line) => [html("a", { href: `#L${line}` }, `line ${line}`), " "]);
  return html("span", {}, links, lines.length > MOST_LINKS ? `and ${number(lines.length - MOST_LINKS)} more` : "");
}

/** Lists the e-graphs that hold the line's op, and draws the one that knows the most ways to compute it. */
function offerGraphs(line) {
  const offers = graphs.rounds.flatMap((round, position) => {
    const size = (id) => round.classes[id][1].length;
    const ids = round.ops.filter((op) => op[0] === line).map((op) => op[1]);
    const centre = ids.sort((a, b) => size(b) - size(a))[0];
    return ids.length > 0 ? [{ round, position, centre, size: size(centre) }] : [];
  });
  const menu = byId("round");
  const label = ({ round, position, size }) => `e-graph ${position + 1}: ${round.stage}, ${counted(size, "node")} for it`;
  show("round", offers.map((offer) => html("option", {}, label(offer))));
  menu.hidden = offers.length === 0;
  if (menu.hidden) return show("egraph", remark("No e-graph holds a value of this line."));
  const most = largest(offers.map((offer) => offer.size));
  menu.selectedIndex = offers.findIndex((offer) => offer.size === most);
  menu.onchange = () => drawEGraph(graphs, run.rules, offers[menu.selectedIndex].round, offers[menu.selectedIndex].centre);
  menu.onchange();
}

/** Goes to the next or previous change that the filter lets through, and around at the end. */
function step(direction) {
  const filter = byId("filter").value;
  const passes = ({ rules }) => filter === "all" || (filter === "rules" ? rules.length > 0 : rules.includes(Number(filter)));
  const lines = run.changes.filter(passes).map((change) => change.line);
  if (direction < 0) lines.reverse();
  if (lines.length > 0) choose(lines.find((line) => (line - chosenLine) * direction > 0) ?? lines[0]);
}

function find(text) {
  const next = run.before.findIndex((line, at) => at >= chosenLine && line.includes(text));
  const found = next >= 0 ? next : run.before.findIndex((line) => line.includes(text));
  if (found >= 0) choose(found + 1);
  else show("story", remark(`The input does not hold “${text}”.`));
}

function followAddress() {
  const line = Number(/^#L(\d+)$/.exec(location.hash)?.[1]);
  if (line >= 1 && line <= run.before.length) choose(line);
}

function showTotals() {
  const total = (side) => sum(run.kinds.map((kind) => kind[side]));
  const left = sum(run.errors.map((error) => error.lines.length));
  const parts = [
    `${counted(total("before"), "op")} before, ${number(total("after"))} after`,
    `${counted(Object.values(run.rules).filter((rule) => rule.reached > 0).length, "rule")} reached the output`,
    left > 0 ? counted(left, "error") : "no leftovers",
    ...run.stops,
  ];
  document.title = `${run.name} · satura`;
  show("name", run.name);
  show("totals", parts.join(" · "));
  byId("leftovers").hidden = left === 0;
  show("errors", run.errors.map(({ lines, text }) => [lineLinks(lines), html("pre", {}, text)]));
}

function showTables() {
  const kinds = run.kinds.sort((a, b) => Math.max(b.before, b.after) - Math.max(a.before, a.after));
  const change = (count) => (count > 0 ? "+" : "") + number(count);
  const kindRows = kinds.map((kind) => [kind.name, number(kind.before), number(kind.after), change(kind.after - kind.before)]);
  show("kinds", table(["op", "before", "after", "change"], kindRows));

  const matched = Object.values(run.rules).filter((rule) => rule.matches > 0).sort((a, b) => b.reached - a.reached);
  const ruleRows = matched.map((rule) => [
    html("span", { title: `${rule.place}\n${rule.doc}` }, rule.name),
    ...[rule.matches, rule.applied, rule.nodes, rule.reached].map(number),
  ]);
  show("rules", matched.length > 0 ? table(["rule", "matches", "applied", "nodes", "in output"], ruleRows) : remark("None."));
}

function showControls() {
  const used = [...new Set(run.changes.flatMap((change) => change.rules))];
  used.sort((a, b) => run.rules[a].name.localeCompare(run.rules[b].name));
  const option = (value, text) => html("option", { value }, text);
  const byRules = used.length > 0 ? option("rules", "by any rule") : [];
  show("filter", byRules, option("all", "of any kind"), used.map((id) => option(id, `by ${run.rules[id].name}`)));
  byId("filter").onchange = byId("next").onclick = () => step(1);
  byId("previous").onclick = () => step(-1);
  byId("search").onkeydown = (event) => {
    if (event.key === "Enter" && event.target.value) find(event.target.value);
  };
  addEventListener("hashchange", followAddress);
}

showTotals();
showTables();
showControls();
show("growth", growthPlot(graphs.rounds));
show("times", timePlot(Object.values(run.rules)));
followAddress();
if (!chosenLine && run.errors.length > 0) choose(run.errors[0].lines[0]);
if (!chosenLine) step(1);
if (!chosenLine) {
  byId("round").hidden = true;
  show("story", remark("No op changed."));
  show("egraph", remark("Click a line to see its op here."));
}
