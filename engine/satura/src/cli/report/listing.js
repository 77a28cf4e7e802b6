// A program's text. Only the lines in sight are on the page, so its length does not matter.

const ROW_HEIGHT = 18;

class Listing {
  /** Lines count from 1. `marks` maps a class name to the lines that have it. */
  constructor(id, lines, marks, onPick) {
    this.box = byId(id);
    this.lines = lines;
    this.marks = { ...marks, selected: new Set() };
    this.rows = html("div", { class: "rows" });
    this.box.append(this.rows, html("div", { style: `height: ${lines.length * ROW_HEIGHT}px` }));
    this.box.addEventListener("scroll", () => this.draw());
    new ResizeObserver(() => this.draw()).observe(this.box);
    this.rows.addEventListener("click", (event) => {
      // A drag selects text.
      if (event.target.dataset.line && getSelection().isCollapsed) onPick(Number(event.target.dataset.line));
    });
    this.draw();
  }

  /** Marks the lines, and brings the first into sight. */
  select(lines) {
    this.marks.selected = new Set(lines);
    const top = (lines[0] - 1) * ROW_HEIGHT;
    const { scrollTop, clientHeight } = this.box;
    if (top < scrollTop || top > scrollTop + clientHeight - ROW_HEIGHT) this.box.scrollTop = top - clientHeight / 2;
    this.draw();
  }

  draw() {
    const first = Math.max(0, Math.floor(this.box.scrollTop / ROW_HEIGHT) - 10);
    const count = Math.ceil(this.box.clientHeight / ROW_HEIGHT) + 20;
    const rows = this.lines.slice(first, first + count).map((text, offset) => {
      const line = first + offset + 1;
      const marks = Object.keys(this.marks).filter((mark) => this.marks[mark].has(line));
      return html("div", { class: ["row", ...marks].join(" "), "data-line": line }, text);
    });
    this.rows.style.top = `${first * ROW_HEIGHT}px`;
    this.rows.replaceChildren(...rows);
  }
}
