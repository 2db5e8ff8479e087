// A report's list and documents. Users' words reach the page as text nodes, or inside markup that
// Python has escaped.

const PAGE = 30;
// Places in a GlossedWord.
const [NUMBER, ALTERNATIVES] = [3, 5];
const PRINTED_PART = "@media print { .text { overflow: visible; } .text p { content-visibility: visible; } .card, .hints { display: none; } }";
const LETTER = "[a-z\u00df-\u024f]";
// Glosses are in their base form, so a query's regular ending is taken off, as a pattern.
const BASE_FORMS = [
  [/^([a-z]{2,}[a-rt-z])s$/, "$1"],
  [/^([a-z]+(?:[osxz]|[cs]h))es$/, "$1"],
  [/^([a-z]{2,})ie[sd]$/, "$1y"],
  [/^([a-z]{3,})(?:ed|ing)$/, "$1e?"],
  [/^([a-z]{2,}([a-z]))\2(?:ed|ing)$/, "$1"],
];
const $ = (id) => document.getElementById(id);
const fold = (text) => text.normalize("NFKC").toLowerCase();

function make(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function unpack(script) {
  const binary = atob(script.textContent);
  const bytes = new Uint8Array(binary.length);
  for (let place = 0; place < bytes.length; place++) bytes[place] = binary.charCodeAt(place);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const { language, component, list } = await unpack($("shared").firstElementChild);
const { default: drawText } = await import(`data:text/javascript;charset=utf-8,${encodeURIComponent(component.js)}`);
const packedDocuments = $("documents").children;
const rows = (list?.rows ?? []).map((row, place) => ({ ...row, number: place + 1 }));
let matches = rows;
let listScroll = 0;
let searchable;

async function index() {
  const further = await unpack($("searched").firstElementChild);
  return rows.map(({ keywords, opening }, place) => fold(
    [keywords, opening.map(([text]) => text).join(""), ...opening.map(([, gloss]) => gloss), ...further[place]].join("\n"),
  ));
}

// A word in Latin letters must start a word: "art" is not in "party".
function pattern(term) {
  const literal = term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  if (!/^[a-z]/.test(term)) return new RegExp(literal);
  const bases = BASE_FORMS.filter(([ending]) => ending.test(term)).map((rule) => `${term.replace(...rule)}(?!${LETTER})`);
  return new RegExp(`(?<!${LETTER})(?:${[literal, ...bases].join("|")})`);
}

async function filter() {
  const texts = $("query").value && await (searchable ??= index());
  const terms = texts ? fold($("query").value).split(/\s+/).filter(Boolean).map(pattern) : [];
  const [group, places] = list.groups[$("group").value] ?? [];
  const members = places?.map((place) => rows[place]) ?? rows;
  matches = members.filter((row) => terms.every((term) => term.test(texts[row.number - 1])));
  matches.sort((one, other) => $("order").value * (one.probability - other.probability));
  const narrowed = [group && `in ${group}`, terms.length && `with “${$("query").value.trim()}”`].filter(Boolean);
  const counted = `${matches.length.toLocaleString("en")} document${matches.length === 1 ? "" : "s"}`;
  $("count").textContent = [counted, ...narrowed].join(" ");
  $("rows").replaceChildren();
  extend(PAGE);
}

function extend(more) {
  const shown = $("rows").children.length;
  for (const row of matches.slice(shown, shown + more)) $("rows").append(line(row));
  $("more").hidden = shown + more >= matches.length;
}

function line({ number, name, remarks, verdict, keywords, opening }) {
  const pieces = opening.map(([text, gloss]) => (
    make("span", { className: "cltc-glossed" }, text, make("small", { lang: "en" }, gloss))
  ));
  const opens = packedDocuments.length > 0;
  const node = make("tr", { className: opens ? "opens" : "" },
    make("td", { className: "figure" }, opens ? make("a", { href: `#${number}` }, number) : number),
    make("td", {}, name, ...remarks.map((text) => make("p", { className: "note" }, text))),
    make("td", { className: "figure" }, verdict),
    make("td", {}, make("p", { className: "opening", lang: language, dir: "auto" }, ...pieces), make("p", { className: "note" }, keywords)),
  );
  if (opens) node.onclick = (event) => {
    if (!event.target.closest("a") && getSelection().isCollapsed) location.hash = number;
  };
  return node;
}

function showWord([drawn, [headword, contribution, ...further]]) {
  const meters = [...drawn[ALTERNATIVES], ...further].map(([gloss, percent]) => make(
    "div",
    { className: "meter", style: `--colour: var(--st-primary-color); --filled: ${percent.replace(/[<>]/, "")}` },
    make("span", {}, gloss),
    make("span", {}, percent),
  ));
  $("word").replaceChildren(
    make("h2", { lang: language }, headword),
    make("p", { className: "note" }, `Its translations here. Evidence: ${contribution}`),
    ...meters,
  );
}

function showDocument(number, { verdict, evidence, columns, parts }) {
  $("name").textContent = `Document ${number}`;
  const place = matches.findIndex((row) => row.number === number);
  for (const [id, row] of [["previous", matches[place - 1]], ["next", matches[place + 1]]]) {
    if (row) $(id).href = `#${row.number}`;
    else $(id).removeAttribute("href");
  }
  for (const [id, markup] of Object.entries({ verdict, evidence, columns })) $(id).innerHTML = markup;
  $("word").replaceChildren(make("p", { className: "note" }, parts.length ? "Click a word to see its translations." : ""));
  $("parts").replaceChildren();
  for (const part of parts) {
    const root = $("parts").appendChild(make("div", {})).attachShadow({ mode: "open" });
    root.innerHTML = `<style>${component.css}${PRINTED_PART}</style>${component.html}`;
    const details = new Map(part.words.filter(([, each]) => each).map((word) => [word[0][NUMBER], word]));
    drawText({
      data: { content: JSON.stringify({ ...part, words: part.words.map(([drawn]) => drawn) }), selected: null, visit: number },
      parentElement: root,
      setTriggerValue: (name, word) => name === "word" && details.has(word) && showWord(details.get(word)),
    });
  }
}

async function route() {
  const hash = location.hash;
  const number = list ? Number(hash.slice(1)) : 1;
  const packed = packedDocuments[number - 1];
  if (!$("overview").hidden) listScroll = scrollY;
  const data = packed && await unpack(packed);
  if (hash !== location.hash) return;
  $("overview").hidden = Boolean(data);
  $("document").hidden = !data;
  if (data) showDocument(number, data);
  else $("word").replaceChildren();
  scrollTo(0, data ? 0 : listScroll);
}

if (list) {
  $("group").append(...list.groups.map(([name], place) => new Option(name, place)));
  $("query").oninput = $("group").onchange = $("order").onchange = filter;
  $("more").onclick = () => extend(10 * PAGE);
  for (const button of document.querySelectorAll(".group")) button.onclick = () => {
    $("group").value = button.value;
    filter();
    $("listing").scrollIntoView();
  };
  history.scrollRestoration = "manual";
  addEventListener("beforeprint", () => $("overview").hidden || extend(Infinity));
  addEventListener("hashchange", route);
  $("listing").hidden = false;
  filter();
}
document.querySelector("nav").hidden = !list;
await route();
