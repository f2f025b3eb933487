// What was understood of each person, where each fact can be put right or removed.

import { button, form, problem } from "./controls.js";
import * as conversation from "./conversation.js";
import { el, fill } from "./dom.js";
import { t } from "./language.js";

/** Without `onEdit` it is a bare list, to stand beside the messages themselves. */
export function peopleView(people, onEdit) {
  const known = people.filter((person) => person.facts.length);
  if (!known.length) return el("p.small", { say: "record.none" });
  return known.map((person) => el("section.stack.tight", {},
    el("h3", {}, onEdit && person.person === "self" ? t("record.you") : person.name),
    el("ul.noted", {}, person.facts.map((fact) => factView(fact, onEdit)))));
}

function factView(fact, onEdit) {
  const item = el("li");
  const text = () => el("div", {}, el("p", {}, fact.text), onEdit && fact.words && fact.words !== fact.text && el("q.small", {}, fact.words));
  const named = (say, onclick) =>
    el("button.plain", { type: "button", say, onclick, "aria-label": `${t(say)}: ${fact.text}` });

  function change(words) {
    onEdit(fact.id, words).catch((error) => {
      item.querySelector("[role=alert]")?.remove();
      item.append(problem(error.status === 400 ? t("record.not_understood") : error.message));
    });
  }

  function edit() {
    const box = el("input", { value: fact.text, required: true, maxlength: 300, "aria-label": t("record.edit") });
    fill(item, form("form.stack.tight", () => change(box.value), box,
      el("div.row", {}, el("button.primary", { say: "record.save" }), button("button.plain", "record.cancel", show))));
    box.focus();
  }

  function show() {
    return fill(item, text(), onEdit && el("div.edits", {}, named("record.edit", edit), named("record.remove", () => change(null))));
  }

  return show();
}

/** Beside the conversation on a wide screen, and folded below it on a phone. */
export function recordView() {
  const [count, list] = [el("span.count"), el("div.stack", { tabindex: -1 })];
  const view = el("details.record.card", { hidden: true, open: matchMedia("(min-width: 62rem)").matches },
    el("summary", {}, el("span", { say: "record.title" }), count),
    el("div.stack.tight", {}, el("p.small", { say: "record.about" }), list));

  function show({ people }) {
    const facts = people.flatMap((person) => person.facts).length;
    view.hidden = view.hidden && !facts;
    fill(count, `${facts}`);
    fill(list, peopleView(people, (id, words) => conversation.editFact(id, words).then(show).then(() => list.focus())));
  }

  const refresh = () => conversation.readRecord().then(show, () => fill(list, problem(t("record.unread"))));
  addEventListener("languageswitch", () => view.hidden || refresh());
  return { view, refresh, clear: () => (view.hidden = true) };
}
