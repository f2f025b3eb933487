// How each line of a prescription was read, as rows that can be corrected.

import { form, table } from "./controls.js";
import { el, fill } from "./dom.js";
import { t } from "./language.js";

const COLUMNS = ["drug", "route", "dose", "frequency"];

/** `onEdit` is told that the result no longer holds. `onCheck` gets the lines, with the corrected ones rewritten. */
export function rowsView(result, onEdit, onCheck) {
  const named = (key, values) => t(`check.${key}`, values, result.language);
  const rows = result.lines.map((read, index) => {
    const inputs = COLUMNS.map((column) =>
      el("input", {
        value: column === "drug" ? read.drug || read.text : read[column],
        "aria-label": named("cell", { column: named(column), n: index + 1 }),
      }));
    return { read, inputs, verdict: verdictView(read, named) };
  });
  const again = el("button.primary", { hidden: true }, named("again"));
  const view = form("form.rows.stack.tight", () => onCheck(linesOf(rows, named)),
    el("h2", {}, named("rows")),
    table([...COLUMNS, "daily_total"].map((column) => named(column)), rows.map((row) => [...row.inputs, row.verdict])),
    el("div.row", {}, again, el("p.small", {}, named("rows_hint"))));
  view.addEventListener("input", () => {
    again.hidden = false;
    for (const row of rows) fill(row.verdict);
    onEdit();
  });
  return view;
}

function verdictView(read, named) {
  return el("div", {},
    read.daily_total && el("p", {}, read.daily_total),
    el(`p.small.${read.status}`, {}, named(read.status === "not_checked" ? "amount_not_checked" : read.status)),
    read.steps.length && el("p.small", {}, named("steps", { steps: read.steps.join(" → ") })),
    read.drug && read.unread.length && el("p.small.unread", {}, named("unread_words", { words: read.unread.join(" | ") })));
}

/** A line that wasn't touched is sent as it was written. Words that weren't read are kept, on a line of their own. */
function linesOf(rows, named) {
  return [...new Set(rows.map((row) => row.read.line))].flatMap((line) => {
    const own = rows.filter((row) => row.read.line === line);
    if (own.every((row) => row.inputs.every((input) => input.value === input.defaultValue))) return own[0].read.text;
    const rewritten = own.filter((row) => row.inputs[0].value.trim()).map(({ read, inputs }) =>
      [...inputs.map((input) => input.value.trim()), read.status === "stopped" && `(${named("stopped")})`].filter(Boolean).join(" "));
    return [...rewritten, ...own.flatMap((row) => row.read.left_over)];
  });
}
