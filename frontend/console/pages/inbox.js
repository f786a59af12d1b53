import { h, icon } from "../../shared/dom.js";
import { caseView } from "../case.js";
import { amountOf, itemBadges } from "../decisions.js";
import { capitalised, conversationOf, label, plural } from "../format.js";
import { backLink, empty, heading, redraws, time } from "../parts.js";

const LONG_QUEUE = 50;
const KINDS = [
  ["", "All", () => true],
  ["approvals", "Approvals", ({ status }) => ["waiting", "unknown", "pending"].includes(status)],
  ["handoffs", "Handoffs", ({ action }) => !action],
  ["returns", "Returns", ({ status }) => status === "awaiting_receipt"],
];

export async function inboxPage(page) {
  const queue = h("div.card.flush.queue");
  const draw = redraws(queue, ([items]) => queueView(page, items));
  const minute = () => Math.floor(Date.now() / 60_000); // so that "5m ago" moves on
  const refresh = async () => draw([(await page.api.get("/inbox")).items, minute()]);
  const [opened, deliveries] = await Promise.all([
    page.id && caseView(page, refresh),
    page.api.get("/deliveries"),
    page.keepFresh(refresh),
  ]);
  return h(
    opened ? "div.stack.inbox.opened" : "div.stack.inbox",
    heading("Inbox", "What needs a person: overdue first, then the oldest."),
    undeliveredView(deliveries.items.filter(({ error }) => error)),
    h("div.panes", queue, opened && h("div.stack", backLink(page.link("inbox", null, page.query), "Inbox"), opened)),
  );
}

function undeliveredView(letters) {
  if (!letters.length) return null;
  return h(
    "p.rule",
    icon("alert"),
    `${plural(letters.length, "message")} by mail or alert did not go out. The latest: ${letters[0].error}`,
  );
}

function queueView(page, items) {
  const [chosen, , belongs] = KINDS.find(([kind]) => kind === page.query.kind) ?? KINDS[0];
  const tab = ([kind, name, test]) =>
    h(
      "a",
      { href: page.link("inbox", page.id, { kind }), "aria-current": kind === chosen && "true" },
      name,
      h("span.small", items.filter(test).length || ""),
    );
  const shown = items.filter(belongs);
  return [
    h("nav.tabs", { "aria-label": "Kinds" }, KINDS.map(tab)),
    shown.length
      ? h(
          "ul.rows",
          shown.map((item) => h("li", itemView(page, item))),
        )
      : empty("check", "All clear", "Approvals and handoffs appear here as they come in."),
    shown.length >= LONG_QUEUE && h("p.small.entry", "These are the oldest. More appear as you clear them."),
  ];
}

function itemView(page, item) {
  const id = conversationOf(item);
  const title = item.action ? [label(item.action), amountOf(item, page), item.order] : [capitalised(item.why)];
  return h(
    "a.entry",
    { href: page.link("inbox", id, page.query), "aria-current": id === page.id && "true" },
    h(
      "div.grow",
      h("strong", title.filter(Boolean).join(" · ")),
      h("p.muted.clip", item.customer ?? item.email ?? "Guest"),
    ),
    h("div.row", itemBadges(item), time(item.created_at)),
  );
}
