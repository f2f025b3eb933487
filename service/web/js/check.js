// The medicine check: a list of medicines and a patient in; alerts, and what was not checked, out.

import { audienceChoice } from "./access.js";
import { call } from "./api.js";
import { rowsView } from "./check_rows.js";
import { bullets, field, form, problem, tick } from "./controls.js";
import { el, fill } from "./dom.js";
import { language, t, tagOf } from "./language.js";
import { alertViews, footnoteView } from "./reply.js";

// A comma may part a medicine from its dose, so only a new line parts medicines.
const MEDICINE_BREAKS = /\n/;
const LIST_BREAKS = /[,;，；、]/;

export function checkView() {
  const { control, audience } = audienceChoice("check.professional");
  const medicines = el("textarea", { rows: 4, required: true });
  const age = el("input", { type: "number", min: 0, max: 130, step: "any", inputmode: "decimal" });
  const weight = el("input", { type: "number", min: 0.1, max: 500, step: "any", inputmode: "decimal" });
  const egfr = el("input", { type: "number", min: 0, max: 250, step: "any", inputmode: "decimal" });
  const creatinine = el("input", { type: "number", min: 15, max: 3000, step: "any", inputmode: "decimal" });
  const sex = el("select", {}, ["", "female", "male"].map((value) => el("option", { value, say: `sex.${value || "unsaid"}` })));
  const [pregnant, breastfeeding] = [0, 1].map(() => el("input", { type: "checkbox" }));
  const [allergies, conditions] = [0, 1].map(() => el("input"));
  const result = el("div", { tabindex: -1 });
  let edition = 0;

  /** A result must never stand beside a list that it is not about. */
  function discard() {
    fill(result);
    return ++edition;
  }

  async function submit() {
    const asked = discard();
    const patient = {
      age: age.value ? age.valueAsNumber : null,
      weight_kg: weight.value ? weight.valueAsNumber : null,
      sex: sex.value || null,
      egfr: egfr.value ? egfr.valueAsNumber : null,
      creatinine: creatinine.value ? creatinine.valueAsNumber : null,
      // An empty box is no denial.
      pregnant: pregnant.checked || null,
      breastfeeding: breastfeeding.checked || null,
      allergies: split(allergies.value, LIST_BREAKS),
      conditions: split(conditions.value, LIST_BREAKS),
    };
    const medications = split(medicines.value, MEDICINE_BREAKS);
    if (!medications.length) return void fill(result, problem(t("check.empty")));
    fill(result, el("p.quiet", { role: "status", say: "loading" }));
    const view = await call("check", { method: "POST", body: { medications, patient, language, audience: audience() } })
      .then((checked) => resultView(checked, checkAgain), (error) => problem(t("check.failed"), error.status === 422 ? t("check.limits") : error.message));
    if (asked !== edition) return;
    fill(result, view).focus({ preventScroll: true });
    result.scrollIntoView();
  }

  function checkAgain(lines) {
    medicines.value = lines.join("\n");
    submit();
  }

  const entry = form("form.card.stack", submit,
    field("check.medicines", medicines, "check.medicines_hint"),
    el("fieldset", {},
      el("legend", { say: "check.patient" }),
      el("div.stack", {},
        el("div.fields", {}, field("check.age", age), field("check.weight", weight), field("patient.sex", sex)),
        el("div.fields", {}, field("check.egfr", egfr), field("check.creatinine", creatinine)),
        el("div", {}, tick("patient.pregnant", pregnant), tick("patient.breastfeeding", breastfeeding)),
        field("patient.allergies", allergies, "check.allergies_hint"),
        field("check.conditions", conditions, "check.conditions_hint"))),
    el("div.row.apart", {}, el("button.primary", { say: "check.submit" }), control));
  entry.addEventListener("input", discard);
  return el("section.view.stack", {},
    el("div.stack.tight", {}, el("h1", { say: "section.check" }), el("p.quiet", { say: "check.about" })),
    entry, result);
}

function split(text, breaks) {
  return text.split(breaks).map((part) => part.trim()).filter(Boolean);
}

function resultView(result, onCheck) {
  const named = (key, values) => t(key, values, result.language);
  const listed = (tag, key, lines) => lines.length && el(tag, {}, el("h2", {}, named(key)), bullets(lines));
  const [grave, minor] = [false, true].map((isMinor) => result.alerts.filter((alert) => (alert.severity === "minor") === isMinor));
  const gaps = listed("section.notice.stack.tight", "check.not_checked", result.not_checked);
  const findings = el("div.stack", {},
    alertViews({ ...result, alerts: grave }),
    !result.alerts.length && el("p.lead", {}, named("check.no_alert")),
    minor.length && el("details", {},
      el("summary", {}, named("check.minor", { n: minor.length })),
      el("div.stack", {}, alertViews({ ...result, alerts: minor }))),
    listed("section.stack.tight", "check.checked", result.checked),
    footnoteView(result));
  const discardFindings = () => [gaps, findings].forEach((part) => part && part.remove());
  return el("article.reply.card.stack", { lang: tagOf(result.language), "aria-label": t("check.result") },
    gaps, rowsView(result, discardFindings, onCheck), findings);
}
