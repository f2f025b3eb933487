// The duty desk: its list of cases, kept up to date whichever section is open.

import { access } from "../access.js";
import { call, follow } from "../api.js";
import { showPage } from "../admin/paging.js";
import { button, problem } from "../controls.js";
import { el, fill } from "../dom.js";
import { t } from "../language.js";
import { caseHeading, caseView } from "./case.js";
import { isMuted, ring, unmute } from "./sound.js";

const MOST_SHOWN = 200;

let open = null;
let onChange = () => {};

/** Counts the waiting cases on `tab`, and rings. Gives a bar that tells when the desk can't be relied on. */
export function watch(tab) {
  const count = tab.appendChild(el("span.count", { hidden: true }));
  const [offline, failing] = ["desk.offline", "desk.webhook_failing"].map((say) => el("p", { say, hidden: true }));
  const sound = button("button", "desk.sound_on", () => {});
  const showSound = () => (sound.hidden = !isMuted());
  // A browser plays nothing until the page has been touched.
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => unmute().then(showSound));
  showSound();

  follow("desk/cases", { limit: MOST_SHOWN }, (now) => {
    const waiting = now.cases.filter((one) => one.status === "waiting");
    const isNew = waiting.some((one) => !open?.cases.some((known) => known.id === one.id));
    const isEmergency = waiting.some((one) => one.kind === "emergency");
    if (isNew || isEmergency) ring(isEmergency);
    fill(count, `${waiting.length}`).hidden = !waiting.length;
    document.title = document.title.replace(/^(\(\d+\) )?/, waiting.length ? `(${waiting.length}) ` : "");
    offline.hidden = true;
    failing.hidden = !now.cases.some((one) => one.webhook_failing);
    const hasChanged = now.version !== open?.version;
    open = now;
    if (hasChanged) onChange();
  }, () => (offline.hidden = false));

  return el("div.deskbar", { role: "status" },
    !access.stores && el("p", { say: access.key_lost ? "desk.key_lost" : "desk.not_stored" }), offline, failing, sound);
}

export function deskView([id]) {
  onChange = () => {};
  if (id && id !== "closed") {
    const { view, refresh } = caseView(id);
    const listed = () => JSON.stringify(open?.cases.find((one) => one.id === id));
    let shown = listed();
    onChange = () => {
      if (view.isConnected && shown !== (shown = listed())) refresh();
    };
    return view;
  }
  const list = el("div.stack");
  if (id) showPage(list, (query) => call("desk/cases", { query: { ...query, closed: true } }), casesView);
  else {
    onChange = () => fill(list, open ? casesView(open, true) : el("p.quiet", {}, t("loading")));
    onChange();
  }
  const link = (href, say, isCurrent) => el("a", { href, "aria-current": isCurrent && "page" }, t(say));
  return el("section.stack", {},
    el("h1.unseen", {}, t("section.desk")),
    el("nav.tabs.subsections", { "aria-label": t("section.desk") },
      link("#desk", "desk.open", !id), link("#desk/closed", "desk.closed", Boolean(id))),
    list);
}

function casesView({ cases, total }, isWhole) {
  if (!cases.length) return el("p.card", {}, t("desk.none"));
  return [
    cases.map((one) => el(`a.case.card.stack.tight.${one.kind}-${one.status}`, { href: `#desk/${one.id}` }, caseHeading(one))),
    isWhole && total > cases.length && problem(t("desk.more", { n: total - cases.length })),
  ];
}
