// The summary of a conversation, to print and take to a doctor.

import { bullets, button, facts } from "./controls.js";
import { readSummary } from "./conversation.js";
import { el } from "./dom.js";
import { t, tagOf, timeOf } from "./language.js";

export async function summaryView() {
  const summary = await readSummary();
  return el("section.stack", {},
    el("div.row.apart.unprinted", {},
      el("a", { href: "#chat" }, t("summary.back")),
      summary && button("button.primary", "summary.print", () => print())),
    summary ? sheetView(summary) : el("p", {}, t("summary.none")));
}

/** In the conversation's language, like the names in it. */
function sheetView(summary) {
  const say = (key, values) => t(key, values, summary.language);
  const list = (names) => names.join(say("separator"));
  const yesOrNo = (value) => value != null && say(value ? "yes" : "no");
  const allergies = summary.allergies && (list(summary.allergies) || say("summary.no_allergies"));
  const ownWords = new Map();
  for (const { words, text } of summary.facts.filter((fact) => fact.words)) {
    ownWords.set(words, [...(ownWords.get(words) ?? []), text]);
  }

  const visitView = (visit) => el("section.visit.stack.tight", {},
    el("h3", {}, timeOf(visit.time, summary.language)),
    facts([
      [say("summary.symptoms"), list(visit.symptoms)],
      [say("summary.new"), list(visit.new)],
      [say("summary.gone"), list(visit.gone)],
      [say("summary.duration"), visit.duration_days != null && say(...spanOf(visit.duration_days))],
      [say("summary.severity"), visit.severity != null && `${rounded(visit.severity)} / 10`],
      [say("summary.worsening"), yesOrNo(visit.worsening)],
      [say("summary.vitals"), list(Object.entries(visit.vitals).map(([name, n]) => vitalOf(name, n, say)))],
      [say("summary.level"), say(`level.${visit.risk_level}`)],
    ]));

  return el("article.card.stack", { lang: tagOf(summary.language) },
    el("h1", {}, say("section.summary")),
    facts([
      [say("summary.person"), summary.person],
      [say("summary.age"), summary.age_years != null && say(...ageOf(summary.age_years))],
      [say("patient.sex"), summary.sex && say(`sex.${summary.sex}`)],
      [say("summary.weight"), summary.weight_kg && `${rounded(summary.weight_kg)} kg`],
      [say("patient.pregnant"), yesOrNo(summary.pregnant)],
      [say("patient.breastfeeding"), yesOrNo(summary.breastfeeding)],
      [say("summary.symptoms"), list(summary.symptoms) || say("summary.untold")],
      [say("summary.history"), list(summary.history) || say("summary.untold")],
      [say("summary.medicines"), list(summary.medicines) || say("summary.untold")],
      [say("patient.allergies"), allergies || say("summary.untold")],
      [say("summary.consistent_with"), list(summary.consistent_with)],
      [say("summary.level"), say(`level.${summary.risk_level}`)],
      [say("summary.department"), summary.department],
    ]),
    ownWords.size && [
      el("h2", {}, say("summary.own_words")),
      bullets([...ownWords].map(([words, noted]) => [el("q", {}, words), el("p.small", {}, list(noted))])),
    ],
    el("h2", {}, say("summary.visits")),
    summary.visits.map(visitView),
    el("p.footnote.small", {}, summary.note));
}

function rounded(value, digits = 1) {
  return Number(value.toFixed(digits));
}

function vitalOf(name, value, say) {
  const text = say(`vital.${name}`, { n: rounded(value, 2) });
  return /\d/.test(text) ? text : `${text} ${rounded(value, 2)}`;
}

function spanOf(days) {
  if (days < 1 / 24) return ["span.minutes", { n: rounded(days * 1440, 0) }];
  return days < 2 ? ["span.hours", { n: rounded(days * 24) }] : ["span.days", { n: rounded(days) }];
}

/** A baby's age matters to the day. */
function ageOf(years) {
  if (years < 1 / 6) return ["span.days", { n: rounded(years * 365.25, 0) }];
  return years < 2 ? ["span.months", { n: rounded(years * 12) }] : ["span.years", { n: rounded(years) }];
}
