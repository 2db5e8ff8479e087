// A text box that analyses a pasted document at once, and typed text only when asked to.

export default function ({ data, parentElement, setTriggerValue }) {
  const box = parentElement.querySelector("textarea");
  box.ariaLabel = data.label;
  box.placeholder = data.placeholder;
  box.lang = data.language;

  // A draft is text that has not been analysed. Nothing replaces it, not even a reload.
  const draftName = `cltc-draft ${data.label}`;
  const isDraft = () => box.value !== box.shown;
  if (box.visit !== data.visit) {
    if (box.visit === undefined) box.value = sessionStorage.getItem(draftName) ?? data.text;
    else if (!isDraft()) box.value = data.text;
    Object.assign(box, { visit: data.visit, shown: data.text });
  }
  box.oninput = () => {
    box.edited = true;
    if (isDraft() && box.value) sessionStorage.setItem(draftName, box.value);
    else sessionStorage.removeItem(draftName);
  };

  function analyse(text) {
    sessionStorage.removeItem(draftName);
    box.shown = box.value;
    box.blur();
    if (text.trim()) setTriggerValue("text", text);
  }

  parentElement.querySelector("button").onclick = () => analyse(box.value);
  box.onblur = () => (box.scrollTop = 0);
  box.onkeydown = (event) => {
    // Safari ends a composition before its Enter arrives, which then has only the key code.
    if (event.isComposing || event.keyCode === 229) return;
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) analyse(box.value);
    else if (/^(Arrow|Home|End)/.test(event.key)) box.edited = true;
  };
  box.onpaste = (event) => {
    const text = event.clipboardData.getData("text/plain").replaceAll("\r\n", "\n");
    const selected = box.selectionEnd - box.selectionStart;
    // A paste replaces an earlier paste, but joins a text that someone is writing or editing.
    const joins = selected < box.value.length && (selected > 0 || box.edited || isDraft());
    if (!text || joins) return;
    // The box never holds the text: laying out a book in it would stall the browser for seconds.
    event.preventDefault();
    box.edited = false;
    analyse(text);
  };
}
