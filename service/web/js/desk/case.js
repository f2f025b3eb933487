// One case: why it is here, the patient's record and words, and what staff can do about it.

import { access } from "../access.js";
import { call } from "../api.js";
import { button, facts, field, form, problem } from "../controls.js";
import { el, fill } from "../dom.js";
import { language, t, timeOf } from "../language.js";
import { peopleView } from "../record.js";
import { replyView, saidView, staffReplyView } from "../reply.js";

const OUTCOMES = {
  emergency: ["confirmed", "false_alarm", "unreachable"],
  question: ["answered", "missed", "unreachable", "no_action"],
};

export function caseHeading(one) {
  const status = one.outcome ? t(`outcome.${one.outcome}`) : t(`desk.${one.status}`, { name: one.claimed_by });
  return [
    el("div.row.apart", {},
      el("h2", {}, t(`desk.${one.kind}`)),
      el(`span.tag.${one.status === "waiting" ? "danger" : ""}`, {}, status)),
    one.reasons.map((reason) => el("p", {}, reason[language])),
    el("p.small", {}, [timeOf(one.created_at), t("desk.turns", { n: one.turns }), one.has_contact && t("desk.has_contact")]
      .filter(Boolean).join(" · ")),
  ];
}

/** `refresh` reads it again, and leaves what is being typed alone. */
export function caseView(id) {
  const path = `desk/cases/${encodeURIComponent(id)}`;
  const [head, words, record] = [el("div.card.stack"), el("div.stack"), el("div.card.stack")];
  const fault = el("div");
  const answer = el("textarea", { rows: 3, required: true, maxlength: 4000 });
  const note = el("textarea", { rows: 2, maxlength: 4000 });
  const outcome = el("select", { required: true, onchange: () => (levelField.hidden = outcome.value !== "false_alarm") });
  const level = el("select", {}, choices("level", ["low", "medium", "high"]));
  const levelField = field("desk.level", level);
  levelField.hidden = true;

  async function act(part, method, body) {
    fill(fault);
    try {
      await call(`${path}/${part}`, { method, body });
      return true;
    } catch (error) {
      fill(fault, problem(error.status === 409 ? t("desk.taken") : error.message)).scrollIntoView({ block: "nearest" });
      return false;
    } finally {
      await refresh();
    }
  }

  async function reply() {
    if (await act("replies", "POST", { text: answer.value })) answer.value = "";
  }

  async function close() {
    const closing = { outcome: outcome.value, note: note.value, level: (!levelField.hidden && level.value) || null };
    if (await act("close", "POST", closing)) location.hash = "desk";
  }

  const work = el("div.stack", { hidden: true },
    access.desk && form("form.card.stack", reply,
      field("desk.reply", answer, "desk.reply_hint"), el("div.row", {}, el("button.primary", { say: "desk.send" }))),
    form("form.card.stack", close,
      field("desk.outcome", outcome), levelField, field("desk.note", note),
      el("div.row.apart", {},
        el("button.primary", { say: "desk.close" }), button("button.plain", "desk.release", () => act("claim", "DELETE")))));

  function show({ case: one, turns, staff_replies: replies, people, contact, closing }) {
    fill(head,
      el("div.stack.tight", {}, caseHeading(one)),
      facts([
        [t("desk.contact"), contact ? contactView(contact) : t("desk.no_contact")],
        [t("desk.closed_by"), closing && one.claimed_by],
        [t("desk.note"), closing?.note && el("span.verbatim", {}, closing.note)],
      ]),
      one.status === "waiting" && button("button.primary", "desk.claim", () => act("claim", "POST")));
    fill(record, el("h2", {}, t("desk.record")), peopleView(people));
    const inOrder = [...turns, ...replies].sort((a, b) => new Date(a.created_at) - new Date(b.created_at));
    fill(words, inOrder.map((item) => (item.reply ? turnView(item) : staffReplyView(item))));
    if (!outcome.length) fill(outcome, choices("outcome", OUTCOMES[one.kind]));
    work.hidden = one.status !== "claimed" || !(one.is_mine || access.role === "admin");
  }

  function refresh() {
    return call(path, { query: { language } }).then(show, (error) => fill(fault, problem(error.status === 404 ? t("desk.gone") : error.message)));
  }

  refresh();
  const view = el("section.stack", {},
    el("h1.unseen", {}, t("section.desk")),
    el("a", { href: "#desk" }, t("desk.back")),
    fault,
    el("div.beside", {}, el("div.stack", {}, head, words), el("div.stack", {}, record, work)));
  return { view, refresh };
}

function choices(area, values) {
  return [el("option", { value: "" }, "–"), values.map((value) => el("option", { value }, t(`${area}.${value}`)))];
}

function contactView(contact) {
  return /^\+?[\d ()-]{5,}$/.test(contact) ? el("a", { href: `tel:${contact.replace(/[^+\d]/g, "")}` }, contact) : contact;
}

function turnView({ message, reply, created_at: time }) {
  return [
    saidView(message),
    el("details", {},
      el("summary", { class: "small" }, `${timeOf(time)} · ${t(`told.${reply.outcome}`)}`, reply.alerts.length && ` · ${t("desk.alerts")}`),
      replyView(reply)),
  ];
}
