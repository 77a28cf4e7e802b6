// The plots of e-graph growth and of time by rule.

const PLOT = { width: 640, height: 230 };
const MOST_GRAPHS = 6;
const MOST_BARS = 11;

const plot = (label, height, ...parts) =>
  svg("svg", { viewBox: `0 0 ${PLOT.width} ${height}`, role: "img", "aria-label": label }, ...parts);

/** 1, 2 or 5 times a power of ten, such that four steps reach `most`. */
function stepFor(most) {
  const power = 10 ** Math.floor(Math.log10(Math.max(most / 4, 1)));
  return [1, 2, 5, 10].map((factor) => factor * power).find((step) => 4 * step >= most);
}

/** The largest e-graphs, side by side in the order in which they were built. */
function growthPlot(rounds) {
  if (rounds.length === 0) return remark("No e-graph was built.");
  const all = rounds.map((round, position) => ({ ...round, position, size: round.growth.at(-1)[0] }));
  const shown = all.sort((a, b) => b.size - a.size).slice(0, MOST_GRAPHS).sort((a, b) => a.position - b.position);
  const most = largest(shown.map((round) => round.size));
  const step = stepFor(most);
  const steps = Math.ceil(most / step);
  const [left, top, bottom] = [56, 24, PLOT.height - 36];
  const y = (count) => bottom - ((bottom - top) * count) / (steps * step);
  const grid = Array.from({ length: steps + 1 }, (_, tick) => [
    svg("line", { class: "grid", x1: left, x2: PLOT.width, y1: y(tick * step), y2: y(tick * step) }),
    svg("text", { class: "faint", x: left - 6, y: y(tick * step) + 4, "text-anchor": "end" }, number(tick * step)),
  ]);
  const width = (PLOT.width - left) / shown.length;
  const panels = shown.map(({ growth, stage, position }, column) => {
    const x = (iteration) => left + column * width + 10 + ((width - 20) * iteration) / Math.max(growth.length - 1, 1);
    const line = (name, which) =>
      svg("polyline", { class: name, points: growth.map((sizes, at) => `${x(at)},${y(sizes[which])}`).join(" ") });
    const middle = { x: left + (column + 0.5) * width, "text-anchor": "middle" };
    return [
      line("classes", 1),
      line("nodes", 0),
      svg("text", { ...middle, y: bottom + 16 }, `${position + 1}: ${stage}`),
      svg("text", { ...middle, y: bottom + 31, class: "faint" }, counted(growth.length - 1, "iteration")),
    ];
  });
  const rest = shown.length < all.length ? `the ${shown.length} largest of ${number(all.length)} e-graphs` : "";
  const key = [
    svg("text", { class: "nodes", x: left, y: 12 }, "― nodes"),
    svg("text", { class: "classes", x: left + 76, y: 12 }, "― classes"),
    svg("text", { class: "faint", x: PLOT.width, y: 12, "text-anchor": "end" }, rest),
  ];
  return plot("Nodes and classes by iteration", PLOT.height, grid, panels, key);
}

/** The time of each rule's searches and applications. */
function timePlot(rules) {
  if (rules.length === 0) return remark("No rule was tried.");
  const bars = [...rules].sort((a, b) => b.ms - a.ms);
  if (bars.length > MOST_BARS) {
    const others = bars.splice(MOST_BARS - 1);
    bars.push({ name: `${others.length} others`, ms: sum(others.map((rule) => rule.ms)) });
  }
  const [left, pitch] = [250, PLOT.height / MOST_BARS];
  const scale = (PLOT.width - left - 80) / (largest(bars.map((bar) => bar.ms)) || 1);
  const parts = bars.map(({ name, ms }, row) => [
    svg("text", { x: left - 8, y: row * pitch + 14, "text-anchor": "end" }, svg("title", {}, name), clipped(name, 36)),
    svg("rect", { class: "time", x: left, y: row * pitch + 3, width: Math.max(ms * scale, 1), height: pitch - 7 }),
    svg("text", { class: "faint", x: left + ms * scale + 6, y: row * pitch + 14 }, `${ms.toFixed(2)} ms`),
  ]);
  return plot("Milliseconds by rule", bars.length * pitch, parts);
}
