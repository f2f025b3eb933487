// One reply. It is laid out from `response`, so that no sentence of the server's is lost.

import { el, newId } from "./dom.js";
import { t, tagOf, timeOf } from "./language.js";
import { citeButtons, proseView } from "./prose.js";
import { placeOf } from "./source.js";

const PHONE = "(max-width: 43.99rem)";
const ALERT_TONES = { major: "danger", moderate: "caution" };

export function saidView(text) {
  return el("p.said", {}, el("span.unseen", { say: "chat.you" }), text);
}

export function staffReplyView({ text, created_at: time }) {
  return el("article.person.card.stack.tight", {},
    el("p.small", {}, el("strong", { say: "handover.by_person" }), ` · ${timeOf(time)}`),
    el("p.verbatim", {}, text));
}

/** Without `onOption` it is a record: nothing can be answered or dialled, and an emergency shows its alerts. */
export function replyView(reply, { onOption, offer, marks, isRepeat } = {}) {
  const paragraphs = reply.response.split("\n\n").filter((text) => text !== reply.disclaimer);
  const attributes = { lang: tagOf(reply.language), tabindex: -1, "aria-label": t("chat.reply", {}, reply.language) };
  if (reply.outcome === "emergency") {
    return el("article.stack", attributes,
      emergencyView(reply, paragraphs, Boolean(onOption)), !onOption && alertViews(reply));
  }
  const verdict = reply.risk_level === "high" && paragraphs.shift();
  const asked = reply.follow_up && [reply.follow_up.question, ...reply.follow_up.options].join("\n- ");
  const rest = paragraphs.filter((text) => !reply.alerts.some((alert) => text.endsWith(alert.text)));
  return el("article.reply.card.stack", attributes,
    verdict && el("p.notice.danger.urgent", {}, verdict),
    alertViews(reply, matchMedia(PHONE).matches),
    rest.map((text) => (text === asked && onOption ? questionView(reply.follow_up, onOption) : proseView(text, reply))),
    offer,
    footnoteView(reply, { marks, isRepeat }));
}

function emergencyView(reply, paragraphs, live) {
  return el("div.emergency.stack", { role: live && "alert" },
    el("h2", {}, t("emergency", {}, reply.language)),
    live && reply.call && el("a.call", { href: `tel:${reply.call}` }, t("emergency.call", { n: reply.call }, reply.language)),
    paragraphs.map((text) => proseView(text, reply)),
    el("p.small", {}, reply.disclaimer));
}

function questionView({ question, options }, onOption) {
  const asked = el("p.lead", { id: newId() }, question);
  // The next question comes so fast that a double click would answer it unread.
  const choices = options.map((option) =>
    el("button", { type: "button", onclick: (event) => event.detail < 2 && onOption(option) }, option));
  return el("div.stack.tight", {}, asked, el("div.options.row", { role: "group", "aria-labelledby": asked.id }, choices));
}

/** With `isBrief`, the quotes of a lesser alert are folded, so that the answer is still on the screen. */
export function alertViews(cited, isBrief) {
  const named = (key) => t(key, {}, cited.language);
  return cited.alerts.map((alert) =>
    el(`section.alert.notice.stack.tight.${ALERT_TONES[alert.severity] ?? ""}`, {},
      el("h2", {}, `${named(`severity.${alert.severity}`)} · ${named(`alert.${alert.kind}`)}`),
      isBrief && alert.severity !== "major" ? foldedView(alert.text, cited) : proseView(alert.text, cited)));
}

function foldedView(text, cited) {
  const at = text.indexOf("\n- ");
  return at < 0 ? proseView(text, cited) : [
    proseView(text.slice(0, at), cited),
    el("details", {}, el("summary", {}, t("source.words", {}, cited.language)), proseView(text.slice(at + 1), cited)),
  ];
}

/** The sources, each once, and the disclaimer, which is folded if it was shown before. */
export function footnoteView(cited, { marks, isRepeat } = {}) {
  const places = new Map();
  for (const citation of cited.citations) {
    const place = [citation.title, placeOf(citation, cited.language)].filter(Boolean).join(" · ");
    places.set(place, [...(places.get(place) ?? []), citation.n]);
  }
  const items = [...places].map(([place, numbers]) => el("li", {}, `${place} `, citeButtons(numbers, cited)));
  const disclaimer = el("p", {}, cited.disclaimer);
  return el("footer.footnote.small", {},
    items.length && el("details.sources", {}, el("summary", {}, t("sources", {}, cited.language)), el("ul", {}, items)),
    isRepeat ? el("details", {}, el("summary", {}, t("chat.disclaimer", {}, cited.language)), disclaimer) : disclaimer,
    marks);
}
