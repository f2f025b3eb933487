// Corrects a row of the drug table, and lists the corrections in force.

import { call } from "../api.js";
import { button, confirmFirst, field, form, openDialog, problem, table, tick } from "../controls.js";
import { el, fill } from "../dom.js";
import { t, timeOf } from "../language.js";

const WARNINGS = ["contraindication", "caution", "interaction"];

export function correctRow(product, row, quote, onDone) {
  const { fields, values } = editorOf(row);
  const reason = el("input", { required: true, maxlength: 500 });
  const wrong = el("input", { type: "checkbox", onchange: () => { editor.disabled = wrong.checked; } });
  const editor = el("fieldset.fields", {}, fields);
  const fault = el("div");

  async function save() {
    const { kind, summary, population, route } = row;
    const to = wrong.checked ? null : values();
    const body = { document_id: product.document_id, row: { kind, summary, population, route }, to, reason: reason.value };
    try {
      await call("admin/corrections", { method: "POST", body });
      dialog.close();
      onDone();
    } catch (error) {
      fill(fault, problem(error.message));
    }
  }

  const dialog = openDialog("dialog.narrow", t("correct.title"),
    el("p.passage", {}, quote),
    el("p", {}, `${t("row.summary")}: ${[row.summary, row.population].filter(Boolean).join(" · ")}`),
    form("form.stack", save,
      editor, tick("correct.remove", wrong), field("correct.reason", reason, "correct.about"),
      el("div.row", {}, el("button.primary", {}, t("correct.save")))),
    fault);
}

function editorOf(row) {
  if (WARNINGS.includes(row.kind)) {
    const strength = choice(["banned", "caution"], row.kind === "contraindication" ? "banned" : "caution");
    return { fields: field("correct.strength", strength), values: () => ({ strength: strength.value }) };
  }
  if (row.kind === "minimum_interval") {
    const hours = el("input", { type: "number", min: 0.1, step: "any", required: true, value: row.amount });
    return { fields: field("correct.hours", hours), values: () => ({ hours: Number(hours.value) }) };
  }
  const amount = el("input", { required: true, value: `${row.amount} ${row.unit === "unit" ? "tablets" : row.unit}` });
  const bound = choice(["usual", "maximum"], row.kind === "maximum_dose" ? "maximum" : "usual");
  const period = choice(["dose", "day", "week"], row.period);
  const perKg = el("input", { type: "checkbox", checked: row.per_kg });
  return {
    fields: [field("correct.amount", amount), field("row.kind", bound), field("correct.period", period), tick("correct.per_kg", perKg)],
    values: () => ({ amount: amount.value, bound: bound.value, period: period.value, per_kg: perKg.checked }),
  };
}

function choice(values, chosen) {
  return el("select", {}, values.map((value) => el("option", { value, selected: value === chosen }, t(`correct.${value}`))));
}

export async function correctionsView(onChange) {
  const { corrections } = await call("admin/corrections");
  const withdraw = (item) => confirmFirst("correct.withdraw", t("correct.withdraw_question"), async () => {
    await call(`admin/corrections/${item.id}`, { method: "DELETE" });
    onChange();
  });
  const headings = [t("document.title"), t("row.quote"), t("correct.reason"), t("correct.by"), t("correct.withdraw")];
  return corrections.length && el("div.card.stack.tight", {},
    el("h2", {}, t("correct.list")),
    table(headings, corrections.map((item) => [
      item.product, item.quotes.join(" "), item.reason, `${item.created_by} · ${timeOf(item.created_at)}`,
      button("button", "correct.withdraw", () => withdraw(item)),
    ])));
}
