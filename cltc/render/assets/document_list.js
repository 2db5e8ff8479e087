// One page of a list of glossed documents. Users' words reach it through textContent alone.

const lists = new WeakMap();
// With more classes, a row has a menu in place of a button for each.
const MOST_BUTTONS = 5;

export default function ({ data, parentElement, setTriggerValue }) {
  if (!lists.has(parentElement)) lists.set(parentElement, new List(parentElement));
  const list = lists.get(parentElement);
  list.report = (event) => setTriggerValue("event", event);
  list.update(data);
  const press = (event) => list.press(event);
  document.addEventListener("keydown", press);
  list.stop?.();
  return (list.stop = () => document.removeEventListener("keydown", press));
}

function make(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

class List {
  constructor(parent) {
    this.parent = parent;
    // Corrections show at once. Each is sent again until the server says that it has it,
    // because Streamlit drops an event when the next one comes quickly.
    this.unsent = new Map();
    this.sent = 0;
  }

  part(selector) {
    return this.parent.querySelector(selector);
  }

  update(data) {
    const old = this.data;
    this.data = data;
    for (const [number, { time }] of this.unsent) if (time <= data.received) this.unsent.delete(number);
    const moved = old?.list !== data.list || old.first !== data.first;
    if (moved) this.cursor = data.cursor;
    if (moved || data.received >= this.sent) this.turning = false;
    const focus = this.parent.activeElement || data.returned;
    const shown = JSON.stringify(data.rows.map(({ given, ...rest }) => rest));
    if (moved || shown !== this.shown) {
      this.shown = shown;
      this.build();
      this.moveTo(this.cursor, focus || (moved && old?.list === data.list));
      // A menu that has just been chosen from would otherwise go on taking the keys.
      if (moved && data.correcting && document.activeElement.matches("[role=combobox][aria-expanded=false]")) {
        this.part("[aria-current]").focus({ preventScroll: true });
      }
    } else data.rows.forEach((_, place) => this.paint(place));
  }

  build() {
    const { rows, first, total, size, classes, correcting } = this.data;
    this.nodes = rows.map((row, place) => this.row(row, first + place));
    this.part(".rows").classList.toggle("correcting", correcting);
    this.part(".rows").replaceChildren(...rows.flatMap(({ heading }, place) => {
      const fresh = heading && heading !== rows[place - 1]?.heading;
      return [...(fresh ? [make("h4", {}, heading)] : []), this.nodes[place]];
    }));
    rows.forEach((_, place) => this.paint(place));
    const digits = `1–${Math.min(classes.length, 9)} give a class · C confirms · U undoes · `;
    this.part(".keys").textContent = `Keys: ↑ ↓ move · ${correcting ? digits : ""}Enter opens`;
    const turn = (name, to) => make("button", { disabled: to < 0 || to >= total, onclick: () => this.moveTo(to, true) }, name);
    const count = (number) => number.toLocaleString("en");
    const range = `${count(first + 1)}–${count(first + rows.length)} of ${count(total)}`;
    const pager = [turn("Previous page", first - size), make("span", {}, range), turn("Next page", first + size)];
    this.part("nav").replaceChildren(...(total > size ? pager : []));
  }

  row({ number, pieces, facts }, at) {
    const passage = make("div", { className: "passage", lang: this.data.language, dir: "auto" });
    for (const [text, gloss, marked] of pieces) {
      const under = gloss ? [make("span", { className: "gloss", lang: "en", title: gloss }, gloss)] : [];
      const className = marked ? "word marked" : gloss ? "word" : "";
      passage.append(make("span", { className }, text, ...under));
    }
    const open = make("button", { className: "open", onclick: () => this.send(at, true) }, `Open #${number + 1}`);
    const notes = facts.map(([name, value]) => make("span", {}, name ? `${name} ${value}` : make("b", {}, value)));
    return make(
      "div",
      { className: "row", role: "listitem", tabIndex: -1, onpointerdown: () => this.moveTo(at, false) },
      passage,
      make("div", { className: "facts" }, open, ...notes),
      make("div", { className: "classes" }, ...this.controls(at)),
    );
  }

  controls(at) {
    const { classes, correcting } = this.data;
    if (!correcting) return [];
    const toggle = (label) => this.correct(at, label === this.given(at) ? null : label);
    if (classes.length <= MOST_BUTTONS) {
      return classes.map(([name], label) => {
        const title = `Give it this class (key ${label + 1}). Click again to undo.`;
        return make("button", { title, ariaLabel: name, onclick: () => toggle(label) });
      });
    }
    const options = classes.map(([name], label) => new Option(label < 9 ? `${label + 1} · ${name}` : name));
    const menu = make("select", { ariaLabel: "Class", onchange: () => this.correct(at, menu.selectedIndex) }, ...options);
    return [menu, make("button", { onclick: () => toggle(menu.selectedIndex) })];
  }

  given(at) {
    const row = this.data.rows[at - this.data.first];
    return this.unsent.has(row.number) ? this.unsent.get(row.number).label : row.given;
  }

  paint(place) {
    const { rows, first, classes, correcting } = this.data;
    if (!correcting) return;
    const [given, { predicted, fits }] = [this.given(first + place), rows[place]];
    const controls = [...this.nodes[place].querySelector(".classes").children];
    const colour = (control, label) => {
      control.className = label === null ? "" : label === given ? "given" : given === null && fits && label === predicted ? "predicted" : "";
      control.style.setProperty("--colour", classes[label]?.[1]);
    };
    if (classes.length <= MOST_BUTTONS) {
      controls.forEach((button, label) => {
        colour(button, label);
        button.textContent = `${label === given ? "✓ " : ""}${classes[label][0]}`;
        button.ariaPressed = label === given;
      });
    } else {
      const [menu, button] = controls;
      colour(menu, given ?? predicted);
      menu.selectedIndex = given ?? predicted ?? -1;
      button.textContent = given === null ? "Confirm" : "Undo";
      button.disabled = menu.selectedIndex < 0;
    }
  }

  correct(at, label, next = at) {
    this.unsent.set(this.data.rows[at - this.data.first].number, { label, time: this.tick() });
    this.paint(at - this.data.first);
    if (!this.moveTo(next, next !== at)) this.send(this.cursor);
  }

  // True if that takes another page, which has then been asked for.
  moveTo(at, focus) {
    const { first, total } = this.data;
    at = Math.min(Math.max(at, 0), total - 1);
    const node = this.nodes[at - first];
    if (!node) {
      this.turning = true;
      this.send(at);
      return true;
    }
    this.cursor = at;
    for (const each of this.nodes) Object.assign(each, { ariaCurrent: each === node || null, tabIndex: each === node ? 0 : -1 });
    if (focus) {
      node.focus({ preventScroll: true });
      node.scrollIntoView({ block: "nearest" });
    }
    return false;
  }

  tick() {
    return (this.time = Math.max(Date.now(), (this.time ?? 0) + 1));
  }

  send(cursor, open = false) {
    const corrections = [...this.unsent].map(([number, { label }]) => [number, label]);
    this.report({ list: this.data.list, time: (this.sent = this.tick()), cursor, open, corrections });
  }

  // The keys work anywhere on the page, except in a field or a menu.
  press(event) {
    const target = event.composedPath()[0];
    const taken = "input, textarea, select, canvas, [role=dialog], [role=listbox]";
    if (event.altKey || event.ctrlKey || event.metaKey || event.isComposing || target.closest?.(taken)) return;
    const { rows, first, classes, correcting } = this.data;
    const inside = this.parent.contains(target);
    if (!(inside || correcting) || !this.parent.host.isConnected) return;
    const [at, key] = [this.cursor, event.key.toLowerCase()];
    const { predicted } = rows[at - first];
    const actions = {
      arrowdown: () => this.moveTo(at + 1, true),
      arrowup: () => this.moveTo(at - 1, true),
    };
    if (!target.closest?.("button, a, summary, [role=tab]")) actions.enter = () => this.send(at, true);
    if (correcting) {
      actions.c = () => this.correct(at, this.given(at) ?? predicted, at + 1);
      // Just after a correction the cursor is on the next row, and undo means the one before.
      const last = this.given(at) === null && at > first ? at - 1 : at;
      actions.u = () => (this.moveTo(last, true), this.correct(last, null));
      classes.slice(0, 9).forEach((_, label) => (actions[label + 1] = () => this.correct(at, label, at + 1)));
    }
    if (!Object.hasOwn(actions, key)) return;
    event.preventDefault();
    // No key may judge a document that is not yet on the screen, nor a held key a whole page.
    if (!this.turning && (!event.repeat || key.startsWith("arrow"))) actions[key]();
  }
}
