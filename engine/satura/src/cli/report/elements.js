// Builds elements. A child that is a string becomes text, and is never read as markup.

const byId = (id) => document.getElementById(id);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children.flat(2)) element.append(child);
  return element;
}

const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const show = (id, ...children) => {
  byId(id).replaceChildren();
  fill(byId(id), {}, children);
};

const remark = (text) => html("p", { class: "faint" }, text);

const number = (value) => value.toLocaleString("en");

const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

const clipped = (text, length) => (text.length > length ? `${text.slice(0, length - 1)}…` : text);

const sum = (values) => values.reduce((total, value) => total + value, 0);

const largest = (values) => values.reduce((most, value) => Math.max(most, value), 0);

function table(heads, rows) {
  const row = (tag, cells) => html("tr", {}, cells.map((cell) => html(tag, {}, cell)));
  return html("table", {}, row("th", heads), rows.map((cells) => row("td", cells)));
}

/** A map from each first of a pair to all its seconds. */
function grouped(pairs) {
  const groups = new Map();
  for (const [key, value] of pairs) {
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(value);
  }
  return groups;
}
