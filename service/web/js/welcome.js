// What a first-time visitor sees: what the library covers, and questions that it does answer.

import { call } from "./api.js";
import { el, fill } from "./dom.js";
import { language, t } from "./language.js";

export function welcomeView(onQuestion) {
  const covered = el("div.stack");

  async function show() {
    const asked = language;
    const found = await call("coverage", { query: { language } }).catch(() => null);
    if (asked !== language) return;
    fill(covered, found && [
      el("p", {},
        t(!found.documents ? "welcome.empty" : found.only_starter_notes ? "welcome.notes" : "welcome.documents", { n: found.documents }),
        found.subjects.length && t("welcome.subjects", { names: found.subjects.join(t("separator")) })),
      el("div.options.row", {}, found.questions.map((text) => el("button", { type: "button", onclick: () => onQuestion(text) }, text))),
    ]);
  }

  addEventListener("languageswitch", show);
  show();
  return el("div.welcome.stack", {}, el("h2", { say: "chat.welcome" }), el("p.quiet", { say: "chat.about" }), covered);
}
