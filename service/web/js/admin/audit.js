// Opens or saves an audit report.

import { access } from "../access.js";
import { objectUrl } from "../api.js";
import { button, field, load } from "../controls.js";
import { el } from "../dom.js";
import { language, t } from "../language.js";

const DAYS_BACK = 6;

export function auditView() {
  const [since, until] = [DAYS_BACK, 0].map((back) => el("input", { type: "date", value: dayOf(back) }));
  return [
    el("p.quiet", {}, t(access.stores ? "audit.about" : "admin.not_stored")),
    el("div.card.stack", {},
      el("div.fields", {}, field("audit.since", since), field("audit.until", until)),
      reportButtons(() => ({ since: midnight(since.value, 0), until: midnight(until.value, 1) }))),
  ];
}

export function reportButtons(scope) {
  const status = el("div");
  const fetchReport = (format) => objectUrl("admin/audit", { ...scope(), format, language });

  function open() {
    // Opened now, since a browser blocks a window that comes long after the click.
    const tab = window.open();
    load(status, async () => {
      if (!tab) throw new Error(t("audit.blocked"));
      try {
        tab.opener = null;
        tab.location = await fetchReport("html");
      } catch (error) {
        tab.close();
        throw error;
      }
    });
  }

  const save = (format) => () => load(status, async () =>
    el("a", { href: await fetchReport(format), download: `medcite-audit.${format}` }).click());

  return el("div.stack.tight", {},
    el("div.row", {},
      button("button.primary", "audit.open", open),
      ["html", "csv", "json"].map((format) => button("button", `audit.${format}`, save(format)))),
    el("p.small", {}, t("audit.private")),
    status);
}

function dayOf(daysBack) {
  const day = new Date();
  return new Date(Date.UTC(day.getFullYear(), day.getMonth(), day.getDate() - daysBack)).toISOString().slice(0, 10);
}

/** A day as the reader's own clock has it. */
function midnight(day, daysLater) {
  if (!day) return null;
  const moment = new Date(`${day}T00:00`);
  moment.setDate(moment.getDate() + daysLater);
  return moment.toISOString();
}
