// The patient's way to the desk. It says that a person is there only once one has taken the case.

import { follow } from "./api.js";
import { button, field, form, openDialog, problem, tick } from "./controls.js";
import * as conversation from "./conversation.js";
import { el, fill } from "./dom.js";
import { t } from "./language.js";

/** `onReply` gets each of the staff's replies once. */
export function handoverView(onReply) {
  const view = el("div", { role: "status" });
  let stop = () => {};
  let seen = 0;

  function show({ cases, replies, has_contact: hasContact }) {
    for (const reply of replies.slice(seen)) onReply(reply);
    seen = replies.length;
    const open = cases.filter((one) => one.status !== "closed");
    const last = open.find((one) => one.kind === "emergency") ?? open.at(-1) ?? cases.at(-1);
    if (!open.length) stop();
    fill(view, last && el("div.card.stack.tight", {},
      el("p", { say: `handover.${last.kind}_${last.status}` }),
      hasContact
        ? el("div.row", {}, el("span.small", { say: "handover.contact_left" }), button("button.plain", "handover.withdraw", withdraw))
        : open.length && el("div.row", {}, button("button", "handover.leave_contact", () => ask("handover.leave_contact")))));
  }

  function withdraw() {
    conversation.leaveContact(null).then(() => start(), (error) => view.append(problem(error.message)));
  }

  function start(repliesShown = seen) {
    stop();
    seen = repliesShown;
    stop = follow(conversation.path("desk"), {}, show);
  }

  function ask(title, isHandover) {
    const contact = el("input", { maxlength: 200, required: !isHandover });
    const consent = el("input", { type: "checkbox" });
    contact.addEventListener("input", () => (consent.required = Boolean(contact.value.trim())));
    const fault = el("div");

    async function submit() {
      try {
        if (contact.value.trim() && consent.checked) await conversation.leaveContact(contact.value);
        if (isHandover) await conversation.handOver();
        dialog.close();
        start();
        view.scrollIntoView({ block: "center" });
      } catch (error) {
        fill(fault, problem(error.message));
      }
    }

    const dialog = openDialog("dialog.narrow", t(title),
      el("p", { say: isHandover ? "handover.about" : "handover.contact_about" }),
      form("form.stack", submit,
        field(isHandover ? "handover.contact_optional" : "handover.contact", contact),
        tick("handover.consent", consent),
        fault,
        el("div.row", {}, el("button.primary", { say: "handover.submit" }))));
  }

  function clear() {
    stop();
    seen = 0;
    fill(view);
  }

  return { view, start, clear, offer: () => ask("handover.offer", true) };
}
