// The glossed document. Users' words reach the page through textContent alone.

const readers = new WeakMap();
// Punctuation that must not start a line.
const CLOSING = /^[\p{Pe}\p{Pf}、。，．,.!?！？:;：；]+/u;
const LINE_BREAK = /[^\S\r\n]*(?:\r\n|[\r\n\u2028\u2029])[^\S\r\n]*/;
// Other grammar words show their English only on request.
const NEGATOR = /^(not?|never|neither|nor|without)\b/;
const KINDS = {
  name: "A name",
  number: "A number, date or amount",
  grammar: "Grammar: it gives no evidence",
  unknown: "Not in the dictionary, so left out",
};

export default function ({ data, parentElement, setTriggerValue }) {
  if (!readers.has(parentElement)) readers.set(parentElement, new Reader(parentElement));
  const reader = readers.get(parentElement);
  reader.report = (word) => setTriggerValue("word", word);
  reader.update(data);
}

function make(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

class Reader {
  constructor(parent) {
    for (const name of ["reader", "modes", "key", "text", "english", "card", "offers", "hints", "coverage"]) {
      this[name] = parent.querySelector(`.${name}`);
    }
    const hinted = this.hints.firstElementChild;
    hinted.checked = sessionStorage.getItem("cltc-hints") === "true";
    hinted.onchange = () => sessionStorage.setItem("cltc-hints", this.text.classList.toggle("hinted", hinted.checked));
    hinted.onchange();
    const wordOf = (event) => event.target.closest(".word");
    this.text.onclick = (event) => this.choose(wordOf(event)?.item.id);
    this.text.onmouseover = (event) => this.describe(wordOf(event));
    this.text.onmouseleave = () => this.describe(null);
    this.text.onscroll = () => this.describe(this.text.querySelector(".word:focus-visible"));
    this.text.addEventListener("focusin", (event) => this.describe(wordOf(event)));
    this.text.addEventListener("focusout", () => this.describe(null));
    this.text.onkeydown = (event) => this.press(event, wordOf(event));
  }

  update({ content, selected, visit }) {
    const rebuilt = content !== this.content;
    if (rebuilt) this.build(JSON.parse((this.content = content)));
    if (visit !== this.visit) this.text.scrollTop = 0;
    // A click marks its word at once and sends no new data, so old data must not undo it.
    if (rebuilt || visit !== this.visit || selected !== this.selected) this.mark(selected);
    Object.assign(this, { selected, visit });
  }

  build({ language, height, words, english, colourings, offers, coverage }) {
    this.language = this.text.lang = language;
    this.text.style.maxHeight = this.english.style.maxHeight = height;
    this.english.textContent = english;
    this.english.hidden = !english;
    this.nodes = [];
    const paragraphs = [make("p", "")];
    let last = null;
    for (const [before, text, start, word, reading, alternatives, more, kind, negated] of words) {
      const closing = (last && before.match(CLOSING)?.[0]) ?? "";
      if (closing) last.append(closing);
      before.slice(closing.length).split(LINE_BREAK).forEach((line, number) => {
        const blank = !paragraphs.at(-1).firstChild && paragraphs.length > 1;
        if (number) paragraphs.push(make("p", blank ? "after-blank" : ""));
        if (line) paragraphs.at(-1).append(line);
      });
      if (!text) continue;
      const id = word ?? -1 - start;
      last = make("span", "unit", this.node({ id, text, word, reading, alternatives, more, kind, negated }));
      paragraphs.at(-1).append(last);
    }
    for (const paragraph of paragraphs) paragraph.dir = "auto";
    this.text.replaceChildren(...paragraphs.filter((paragraph) => paragraph.firstChild));
    this.coverage.textContent = coverage;
    this.hints.hidden = !this.text.querySelector(".grammar");
    this.offer(offers);
    this.colourings = colourings;
    this.modes.replaceChildren(...colourings.map(({ name }) => {
      const button = make("button", "", name);
      button.onclick = () => {
        sessionStorage.setItem("cltc-colouring", name);
        this.colour();
      };
      return button;
    }));
    this.modes.hidden = colourings.length < 2;
    this.colour();
    this.describe(null);
  }

  node(item) {
    const english = item.alternatives[0]?.[0];
    const gloss = make("span", "gloss", ...(item.negated ? [make("b", "", "not"), " "] : []), english ?? "?");
    gloss.lang = "en";
    const kind = english === undefined ? "unknown" : item.kind === "word" ? "" : item.kind;
    const node = make("span", `word ${kind}`.trim(), make("span", "source", item.text), gloss);
    if (kind === "grammar" && NEGATOR.test(english)) node.classList.add("negator");
    node.item = item;
    node.tabIndex = -1;
    node.role = "button";
    this.nodes.push(node);
    return node;
  }

  offer(offers) {
    const buttons = offers.map(([word, headword, gloss]) => {
      const source = make("b", "", headword);
      source.lang = this.language;
      const button = make("button", "", source, ` ${gloss}`);
      button.onclick = () => this.choose(word);
      return button;
    });
    this.offers.replaceChildren(make("span", "", "Context moved most"), ...buttons);
    this.offers.hidden = !buttons.length;
  }

  colour() {
    const wanted = sessionStorage.getItem("cltc-colouring");
    const chosen = this.colourings.find(({ name }) => name === wanted) ?? this.colourings[0];
    for (const button of this.modes.children) button.ariaPressed = button.textContent === chosen.name;
    this.key.replaceChildren(...chosen.key.map(([colour, meaning]) => {
      const swatch = make("i", "");
      swatch.style.background = colour;
      return make("span", "", swatch, meaning);
    }));
    this.nodes.forEach((node, place) => {
      const strength = chosen.strengths[place];
      const [colour] = chosen.key[strength < 0 ? 1 : 0];
      const alpha = Math.round(Math.abs(strength) * 130).toString(16).padStart(2, "0");
      node.style.background = strength ? colour + alpha : "";
    });
  }

  choose(word) {
    if (word == null) return;
    this.mark(word);
    this.report(word);
  }

  mark(word) {
    if (this.marked) this.marked.ariaCurrent = null;
    this.marked = this.nodes.find((node) => node.item.id === word);
    this.enterAt(this.marked ?? this.nodes[0]);
    if (!this.marked) return;
    this.marked.ariaCurrent = true;
    // Paragraphs out of view have only a guessed height until they are first drawn.
    requestAnimationFrame(() => {
      this.reveal();
      requestAnimationFrame(() => this.reveal());
    });
  }

  reveal() {
    if (!this.marked) return;
    const box = this.text.getBoundingClientRect();
    const word = this.marked.getBoundingClientRect();
    if (word.bottom < box.top + 10 || word.top > box.bottom - 10) {
      this.text.scrollTop += word.top - box.top - box.height / 3;
    }
  }

  // The document is one stop for the Tab key. Arrows move within it.
  enterAt(node) {
    if (this.entry) this.entry.tabIndex = -1;
    this.entry = node;
    if (node) node.tabIndex = 0;
  }

  press(event, node) {
    if (!node || event.altKey || event.ctrlKey || event.metaKey) return;
    const forward = getComputedStyle(node).direction === "rtl" ? -1 : 1;
    const place = this.nodes.indexOf(node);
    const moves = {
      ArrowRight: () => this.nextContent(place, forward),
      ArrowLeft: () => this.nextContent(place, -forward),
      ArrowDown: () => this.inNextLine(place, 1),
      ArrowUp: () => this.inNextLine(place, -1),
      Home: () => this.nodes[0],
      End: () => this.nodes.at(-1),
    };
    if (event.key === "Enter" || event.key === " ") this.choose(node.item.id);
    else if (event.key === "Escape") this.describe(null);
    else if (event.key in moves) {
      this.enterAt(moves[event.key]() ?? node);
      this.entry.focus();
    } else return;
    event.preventDefault();
  }

  nextContent(place, step) {
    do place += step;
    while (this.nodes[place]?.item.kind === "grammar");
    return this.nodes[place];
  }

  inNextLine(place, step) {
    const from = this.nodes[place].getBoundingClientRect();
    let nearest, line, least = Infinity;
    for (let node; (node = this.nodes[(place += step)]); ) {
      const { top, left } = node.getBoundingClientRect();
      if (Math.abs(top - from.top) < from.height / 2) continue;
      if (Math.abs(top - (line ??= top)) > from.height / 2) break;
      if (Math.abs(left - from.left) < least) [nearest, least] = [node, Math.abs(left - from.left)];
    }
    return nearest;
  }

  describe(node) {
    this.card.hidden = !node;
    if (!node) return;
    const { text, reading, alternatives, more, kind, negated } = node.item;
    const heading = make("header", "", make("b", "", text), ` ${reading}`);
    heading.lang = this.language;
    const rows = alternatives.map(([gloss, share]) => make("div", "", make("span", "", gloss), make("span", "", share)));
    const notes = [more && `and ${more} more`, rows.length ? KINDS[kind] : KINDS.unknown, negated && "Negated here"];
    this.card.replaceChildren(heading, ...rows, ...notes.filter(Boolean).map((note) => make("footer", "", note)));
    const frame = this.reader.getBoundingClientRect();
    const { left, top, bottom } = node.getBoundingClientRect();
    const { offsetWidth, offsetHeight } = this.card;
    const above = bottom + offsetHeight + 8 > innerHeight;
    this.card.style.left = `${Math.max(0, Math.min(left - frame.left, frame.width - offsetWidth))}px`;
    this.card.style.top = `${(above ? top - offsetHeight - 6 : bottom + 6) - frame.top}px`;
  }
}
