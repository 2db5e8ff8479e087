// Users' labels only ever reach the page as text, never as markup.
function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function heading(row, name, scope) {
  add(add(row, "th", { scope, title: name }), "span", { textContent: name });
}

export default function ({ data, parentElement, setTriggerValue }) {
  const hadFocus = parentElement.activeElement;
  const frame = parentElement.querySelector(".matrix");
  frame.className = data.few ? "matrix few" : "matrix many";
  frame.replaceChildren();
  const table = add(frame, "table");
  const above = add(table, "tr");
  add(above, "td");
  add(above, "td", { className: "axis", textContent: "Predicted class", colSpan: data.columns.length });
  const header = add(table, "tr");
  add(header, "td", { className: "axis corner", textContent: "True class" });
  data.columns.forEach((name) => heading(header, name, "col"));

  data.counts.forEach((counts, r) => {
    const row = add(table, "tr");
    const total = counts.reduce((sum, count) => sum + count, 0);
    heading(row, data.rows[r], "row");
    counts.forEach((count, c) => {
      const says = `${data.rows[r]} predicted as ${data.columns[c]}: ${count}`;
      const chosen = r === data.chosen[0] && c === data.chosen[1];
      const button = add(add(row, "td"), "button", {
        textContent: count || (data.few ? 0 : ""),
        title: `${says} (${Math.round((100 * count) / total)}% of the row)`,
        ariaLabel: says,
        ariaPressed: chosen,
        disabled: !count,
        onclick: () => setTriggerValue("cell", [r, c]),
      });
      // The root lets a few mistakes show beside a full diagonal.
      const tint = count ? 8 + 52 * Math.sqrt(count / total) : 0;
      const colour = data.rows[r] === data.columns[c] ? data.right : data.wrong;
      if (count) button.style.background = `color-mix(in srgb, ${colour} ${tint}%, transparent)`;
      if (chosen && hadFocus) button.focus();
    });
  });
}
