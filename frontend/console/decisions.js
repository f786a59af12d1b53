// What a case asks of staff: approvals to decide, and handoffs to read.
import { h, icon } from "../shared/dom.js";
import { capitalised, label, money } from "./format.js";
import { badge, button, field, form, time, toast } from "./parts.js";

const OUTCOMES = {
  done: "Done. The shopper has been told.",
  rejected: "Rejected. The shopper has been told.",
  pending: "Accepted by the provider, which has not finished yet.",
  failed: "It did not go through.",
  expired: "Not carried out: the request no longer stands.",
};

const inFlight = (status) => status === "unknown" || status === "pending";

export const needsDecision = ({ status, flagged }) =>
  status === "waiting" || status === "awaiting_receipt" || (inFlight(status) && flagged);

export const amountOf = ({ amount, currency }, page) =>
  Number(amount) > 0 && money(amount, currency, page.tenant.locale);

/** The badges of an inbox item, which is an action or a handoff. */
export function itemBadges({ status, flagged, staff }) {
  const [text, tone] = {
    waiting: ["Approval", "info"],
    awaiting_receipt: ["Return on its way", "plain"],
    unknown: ["Check the provider", "bad"],
    pending: ["Check the provider", "bad"],
    open: ["Handoff", "staff"],
    taken: [`With ${staff}`, "good"],
  }[status];
  return [badge(text, tone), flagged && !inFlight(status) && badge("Overdue", "bad")];
}

export function actionView(page, action, refresh) {
  const decide = async (verb, body) => {
    const { status, reason } = await page.api.post(`/approvals/${action.id}/${verb}`, body).finally(refresh);
    const why = status !== "rejected" && reason ? ` (${label(reason)})` : "";
    toast((OUTCOMES[status] ?? "Sent. The outcome is being checked.") + why, why ? "bad" : "plain");
  };
  const controls = inFlight(action.status) ? settling(decide) : approving(action, decide);
  return h(
    "section.card.stack.snug.request",
    h("div.row.apart", h("div.row", itemBadges(action)), time(action.created_at)),
    h("div.ask", h("h2.lines", capitalised(action.description)), h("strong.amount", amountOf(action, page))),
    h("p.rule", icon("alert"), capitalised(action.why)),
    summaryView(action.summary),
    page.can("agent") && controls,
  );
}

export function handoffView(handoff) {
  return h(
    "section.card.stack.snug.request",
    h("div.row.apart", h("div.row", itemBadges(handoff)), time(handoff.created_at)),
    h("h2", capitalised(handoff.why)),
    summaryView(handoff.summary),
  );
}

function approving({ status, lowerable, amount, currency }, decide) {
  const reason = form(
    ".row.controls",
    (values) => decide("reject", values),
    field("Reason, which the shopper will see", h("input", { name: "reason", required: true, maxlength: 4000 })),
    h("button.danger", "Confirm rejection"),
    button(".quiet", "Cancel", () => show(approval)),
  );
  const lowering = { name: "amount", type: "number", step: "any", min: 0, max: amount, value: amount, required: true };
  const approval = form(
    ".row.controls",
    (values) => decide("approve", values),
    lowerable && amount && field(`Amount (${currency})`, h("input", lowering)),
    h("button.primary", status === "waiting" ? "Approve" : "Goods received: release refund"),
    button("", "Reject", () => show(reason)),
  );
  const show = (chosen) => {
    for (const each of [approval, reason]) each.hidden = each !== chosen;
    chosen.elements[0].focus();
  };
  reason.hidden = true;
  return [approval, reason];
}

function settling(decide) {
  return h(
    "div.row.controls",
    h("p.grow", "Look it up at the provider, then say what you found."),
    button("", "It went through", () => decide("settle", { happened: true })),
    button("", "It did not", () => decide("settle", { happened: false })),
  );
}

/** A summary's lines read "Name: text". The reason and the proposal are already in the card's heading. */
function summaryView(summary) {
  const lines = (summary ?? "").split(/\n(?=[A-Z][\w ]{2,12}: )/).filter(Boolean);
  const named = lines.map((line) => line.match(/^([A-Z][\w ]{2,12}): (.*)$/s)?.slice(1) ?? ["Briefing", line]);
  const rest = named.filter(([name]) => name !== "Why you" && name !== "Proposed");
  return (
    rest.length > 0 &&
    h(
      "dl.summary",
      rest.map(([name, text]) => [h("dt", name), h("dd.lines", text)]),
    )
  );
}
