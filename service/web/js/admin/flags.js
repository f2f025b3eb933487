// The review of doubts about sources.

import { call } from "../api.js";
import { problem, tick } from "../controls.js";
import { el, fill } from "../dom.js";
import { t } from "../language.js";
import { showPage } from "./paging.js";

export async function flagsView() {
  const { flags } = await call("admin/flags");
  const decided = el("input", { type: "checkbox", onchange: () => show() });
  const list = el("div.stack");

  function show() {
    // Those that keep something from being served come first.
    const wanted = flags
      .filter((flag) => decided.checked || !flag.decision)
      .sort((one, other) => (one.holds === "nothing") - (other.holds === "nothing"));
    const read = async ({ offset, limit }) => ({ total: wanted.length, flags: wanted.slice(offset, offset + limit) });
    return showPage(list, read, (page) => (page.total ? page.flags.map(flagView) : el("p.card", {}, t("flags.none"))));
  }

  return [el("div.row.apart", {}, el("p.quiet", {}, t("flags.about")), tick("flags.decided", decided)), show()];
}

function flagView(flag) {
  const status = el("div", { role: "status" });
  const choices = ["accepted", "rejected"].map((value) =>
    el("button", { type: "button", value, onclick: () => decide(value) }, t(`flags.${value}`)));

  function showDecision() {
    for (const choice of choices) choice.ariaPressed = choice.value === flag.decision;
    const held = flag.holds === "sentence" ? "sentence" : "document";
    fill(status, el("p.small", {}, t(flag.decision ? `flags.${flag.decision}_${held}` : `holds.${flag.holds}`)));
  }

  async function decide(decision) {
    try {
      Object.assign(flag, await call(`admin/flags/${flag.id}`, { method: "PUT", body: { decision } }));
      showDecision();
    } catch (error) {
      fill(status, problem(error.message));
    }
  }

  showDecision();
  return el("article.card.stack.tight", {},
    el("div.row", {},
      el("h2", {}, el("a", { href: `#admin/documents/${flag.document_id}` }, flag.title)),
      el("span.tag.caution", {}, t(`flag.${flag.kind}`))),
    el("p.small", {}, flag.file),
    el("p", {}, flag.reason),
    flag.quote && el("p.passage", {}, flag.quote),
    el("div.row", {}, choices, status));
}
