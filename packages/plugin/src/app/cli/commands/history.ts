import { badInput } from "../../../base/errors.ts";
import { counted, oneLine } from "../../../base/text/plain.ts";
import type { Feedback, SentinelEvent } from "../../../domain/messages.ts";
import type { InputOf, OutputOf } from "../../../operations/table.ts";
import { SCORE_LEGEND } from "../../../services/journal/scores.ts";
import type { Sentinel } from "../../library/client.ts";
import { describeEvent, describeMessage, describePhoto } from "../describe.ts";
import { type Format, formatOf, writeEvents } from "../export.ts";
import type { Flags } from "../flags.ts";
import { styled, type Terminal } from "../terminal.ts";
import { withEngine } from "../with-engine.ts";

interface EventsFlags extends Flags {
  readonly rule?: string;
  readonly kind?: "camera" | "state";
  readonly since?: string;
  readonly until?: string;
  readonly feedback?: Feedback;
  readonly limit?: number;
  readonly follow?: boolean;
  readonly delete?: number;
  readonly format?: Format;
  readonly out?: string;
}

type Query = Omit<InputOf<"export_events">, "before_id">;

const PAGE = 100;

/** The first `limit`, best match or newest first. */
async function* firstEvents(sentinel: Sentinel, query: Query, limit: number) {
  // An event that arrives between two pages would otherwise make one appear twice.
  const seen = new Set<number>();
  for (let offset = 0; offset < limit; offset += PAGE) {
    const { events, notice } = await sentinel.call("events", {
      ...query,
      offset,
      limit: Math.min(PAGE, limit - offset),
    });
    yield {
      events: events.flatMap(({ media: _, ...event }) => (seen.has(event.event_id) ? [] : [event])),
      notice,
    };
    if (events.length < PAGE) return;
    for (const { event_id } of events) seen.add(event_id);
  }
}

async function* allEvents(sentinel: Sentinel, query: Query) {
  let before_id: number | undefined;
  do {
    const page = await sentinel.call("export_events", { ...query, before_id });
    yield page;
    before_id = page.next_before_id ?? undefined;
  } while (before_id);
}

/** Yields each page's events, and prints the first notice that a page brings. */
async function* printingNotice(
  pages: AsyncIterable<{ events: SentinelEvent[]; notice: string | null }>,
  terminal: Terminal,
) {
  let said = false;
  for await (const { events, notice } of pages) {
    terminal.clearBar();
    if (notice && !said) terminal.aside(oneLine(notice));
    said ||= notice !== null;
    yield events;
  }
}

export const eventsCommand = (words: string[], flags: EventsFlags): Promise<void> =>
  withEngine(flags, async (sentinel, terminal) => {
    if (flags.delete !== undefined) {
      const reply = await sentinel.call("delete_event", { event_id: flags.delete });
      return terminal.result(reply, reply.message);
    }
    const { rule, kind, since, until, feedback, limit, out } = flags;
    const format = flags.format ?? (out === undefined ? undefined : formatOf(out));
    if (format && (flags.json || flags.follow))
      throw badInput(
        `An export cannot be combined with ${flags.json ? "--json" : "--follow"}. Leave one out.`,
      );
    if (flags.follow) {
      if (sentinel.attached) terminal.aside("Waiting for alerts. Ctrl-C ends it.");
      for await (const message of sentinel.alerts()) terminal.result(message, describeMessage(message));
      return;
    }
    const query = { text: words.join(" "), rule_id: rule, kind, since, until, feedback };
    const pages = printingNotice(
      format && !limit ? allEvents(sentinel, query) : firstEvents(sentinel, query, limit ?? 20),
      terminal,
    );
    let count = 0;
    if (format) count = await writeEvents(pages, format, out);
    else
      for await (const events of pages) {
        for (const event of events) terminal.result(event, describeEvent(event));
        count += events.length;
      }
    if (out) terminal.aside(`Wrote ${counted(count, "event")} to ${oneLine(out)}.`);
    else if (count === 0)
      terminal.aside(
        Object.values(query).some(Boolean)
          ? "No event matches."
          : "No events yet. `sentinel demo` makes one.",
      );
  });

export const feedbackCommand = (
  event_id: number,
  verdict: string[],
  flags: Flags & { readonly note?: string },
): Promise<void> =>
  withEngine(flags, async (sentinel, terminal) => {
    const reply = await sentinel.call("feedback", { event_id, verdict: verdict.join(" "), note: flags.note });
    terminal.result(reply, [reply.message, reply.example_error].filter(Boolean).join(" "));
  });

export const whyCommand = (rule: string[], flags: Flags & { readonly at?: string }): Promise<void> =>
  withEngine(flags, async (sentinel, terminal) => {
    const reply = await sentinel.call("why", { rule_id: rule.join(" "), at: flags.at });
    const { rule_id, time, zone, summary, photo, event, log } = reply;
    const lines = [
      `Rule ${rule_id} at ${time} ${zone}`,
      styled("bold", oneLine(summary)),
      event?.delivery && `Its alert: ${oneLine(event.delivery)}`,
      photo && describePhoto(photo),
      log.length > 0 && "\nAround then:",
      ...log.map((line) =>
        styled(
          "dim",
          `  ${line.time.startsWith(time.slice(0, 10)) ? line.time.slice(11) : line.time}  ${oneLine(line.text)}`,
        ),
      ),
      log.some((line) => "score" in line) && `\n${SCORE_LEGEND}`,
    ];
    terminal.result(reply, lines.filter(Boolean).join("\n"));
  });

const describeAnswer = ({ answer, details, caveats, photo }: OutputOf<"ask">): string =>
  [
    styled("bold", oneLine(answer)),
    ...details.map((line) => `  ${oneLine(line)}`),
    ...caveats.map((line) => `  ${styled("yellow", "Note:")} ${oneLine(line)}`),
    ...(photo ? [`  ${describePhoto(photo)}`] : []),
  ].join("\n");

export const askCommand = (question: string[], flags: Flags): Promise<void> =>
  withEngine(flags, async (sentinel, terminal) => {
    const reply = await sentinel.call("ask", { question: question.join(" ") });
    terminal.result(reply, describeAnswer(reply));
  });

export const summaryCommand = (
  period: string[],
  flags: Flags & { readonly daily?: string | true; readonly notify?: string[] },
): Promise<void> =>
  withEngine(flags, async (sentinel, terminal) => {
    const { daily, notify } = flags;
    if (daily === undefined) {
      if (notify) throw badInput("--notify is for the daily summary. Add --daily and a time.");
      const reply = await sentinel.call("summary", { period: period.join(" ") });
      return terminal.result(reply, describeAnswer(reply));
    }
    // The shell splits "8 pm" in two.
    const at = [daily === true ? "" : daily, ...period].join(" ").trim();
    const reply = await sentinel.call("daily_summary", { at, notify });
    terminal.result(reply, oneLine(reply.message));
  });
