/** Plays a story to the real engine, and gives the record of it. */
import { SentinelError } from "../../packages/plugin/src/base/errors.ts";
import { OWNER as OWNERS_CALLER } from "../../packages/plugin/src/operations/caller.ts";
import type { Network } from "../../packages/plugin/src/testing/network.ts";
import { chat, type Rig } from "../../packages/plugin/src/testing/rig.ts";
import { pictureIn } from "../../packages/plugin/src/testing/stage.ts";
import { Chance } from "../bench/engine/chance.ts";
import { THINGS } from "./footage.ts";
import { machinesOf } from "./machines.ts";
import { HUB, type MachineMishap } from "./nodes-story.ts";
import type { World } from "./outside.ts";
import { partTagOf, personOf, Record, tagOf, tagsIn, type Version } from "./record.ts";
import { EVER, HOUR, holds, MINUTE } from "./spans.ts";
import { type Mishap, OWNER, SOURCES, type Story, type Wish } from "./story.ts";
import { fieldsOf } from "./terms-story.ts";

const callerOf = (person: string) => (person === OWNER ? OWNERS_CALLER : chat(person));
const questionOf = (tag: string) => `Is ${tag} there?`;

class Player implements World {
  readonly story: Story;
  readonly record = new Record();
  /** The hub. */
  readonly #rig: Rig;
  readonly #rigs: Map<string, Rig>;
  readonly #network: Network | undefined;
  readonly #chance: Chance;
  /** By the index of their wish. */
  readonly #versions: Version[] = [];
  readonly #agenda: Array<{ at: number; act(): unknown }> = [];
  readonly #down = new Set<string>();
  #steps: Array<{ at: number; seconds: number }> = [];
  #elapsedLead = 0;

  constructor(story: Story) {
    this.story = story;
    this.#chance = new Chance(`people ${story.seed}`);
    const { rigs, network } = machinesOf(this);
    [this.#rigs, this.#network] = [rigs, network];
    this.#rig = this.#rigOf(HUB);
  }

  readonly now = () => this.#rig.time.monotonicMs / 1000;
  readonly elapsed = () => this.now() + this.#elapsedLead;
  readonly isAlive = (machine: string) =>
    !this.#down.has(machine) && this.#rigOf(machine).killedAt === undefined;
  readonly photoAt = (path: string | null) => {
    const bytes = this.#rig.photos.get(path ?? "");
    return bytes && pictureIn(bytes);
  };

  #rigOf(machine: string | undefined): Rig {
    return this.#rigs.get(machine ?? HUB) as Rig;
  }

  /** The source's name on the hub. */
  #nameOf(source: string): string {
    const machine = this.story.machineOf.get(source);
    return machine === HUB ? source : `${machine}/${source}`;
  }

  #at(at: number, act: () => unknown): void {
    this.#agenda.splice(this.#agenda.findLastIndex((other) => other.at <= at) + 1, 0, { at, act });
  }

  async #add(index: number, wish: Wish): Promise<void> {
    const { source, condition, person } = wish;
    const tag = tagOf(wish, this.record.versions.length);
    const conditions = condition && [
      {
        relation: condition.relation,
        question: questionOf(partTagOf(wish, tag)),
        source: this.#nameOf(condition.source),
      },
    ];
    const fields = { ...fieldsOf(wish), question: questionOf(tag), source: this.#nameOf(source), conditions };
    const { rule } = await this.#rig.call("watch", fields, callerOf(person));
    this.#versions[index] = this.record.begin(wish, tag, rule.rule_id, this.now());
  }

  async #change(kind: string, index: number): Promise<void> {
    const [version, now] = [this.#versions[index] as Version, this.now()];
    const update = (input: object) =>
      this.#rig.call(
        "update",
        { rule_id: version.ruleId, action: "edit", ...input },
        callerOf(version.person),
      );
    const pause = version.pauses.find(({ to }) => to === EVER);
    if (kind === "pause" || kind === "resume") {
      if (pause && kind === "resume") pause.to = now;
      if (!pause && kind === "pause") version.pauses.push({ from: now, to: EVER });
      if (kind === "resume") version.resumedAt.push(now);
      await update({ action: kind });
    } else if (kind === "retune") {
      const cooldown_seconds = this.#chance.pick([0, 60, 300]);
      version.cooldown = Math.max(version.cooldown, cooldown_seconds);
      version.retunedAt.push(now);
      await update({ changes: { cooldown_seconds } });
    } else if (
      kind === "replace" ||
      version.condition ||
      version.maxAlerts ||
      version.life ||
      version.isStillness
    ) {
      // A new question ends some of these terms and not others, which the checks could not follow.
      version.to = now;
      await update({ action: "delete" });
      await this.#add(index, { ...version, source: this.#chance.pick(SOURCES) });
    } else {
      version.to = now;
      const wish = { ...version, thing: this.#chance.pick(THINGS.slice(0, 2)) };
      const tag = tagOf(wish, this.record.versions.length);
      const next = this.record.begin(wish, tag, version.ruleId, now);
      if (pause) next.pauses.push({ from: now, to: EVER });
      this.#versions[index] = next;
      await update({ changes: { question: questionOf(tag), watching_for: questionOf(tag) } });
    }
  }

  /** Asks for all that `person` may see, and for what is another's. */
  async #pry(person: string): Promise<void> {
    const ask = async (name: Parameters<Rig["call"]>[0], input: object, isAnothers = false) => {
      const reply = await this.#rig.call(name, input, callerOf(person)).catch((error: unknown) => {
        if (error instanceof SentinelError && isAnothers) return undefined;
        throw error;
      });
      const text = JSON.stringify(reply ?? "");
      this.record.replies.push({
        at: this.now(),
        person,
        text,
        trespassed: isAnothers && reply !== undefined,
      });
    };
    await ask("rules", {});
    // A search waits for perception, and the story goes on meanwhile.
    ask("events", { text: "seen" }).catch(() => undefined);
    if (person === OWNER) return;
    for (const { ruleId: rule_id, person: maker } of this.#versions) {
      const asked = ask("why", { rule_id }, maker !== person);
      // A hub first waits for its nodes' logs, and the story goes on meanwhile.
      if (this.#network) asked.catch(() => undefined);
      else await asked;
      if (maker !== person) await ask("update", { rule_id, action: "resume" }, true);
    }
    for (const { photo_id, rule } of (await this.#rig.call("events", { limit: 5 })).events)
      if (photo_id) await ask("photo", { photo_id }, personOf(tagsIn(rule)[0] ?? "") !== person);
  }

  async #readHistory(): Promise<void> {
    const { events, facts } = this.record;
    if (this.#network) this.#readCopies();
    for (const { id, kind, question } of await this.#rig.read((store) =>
      store
        .sql<{ id: number; kind: "start" | "end"; question: string }>(
          "SELECT rowid AS id, kind, question FROM all_facts WHERE rowid > ? ORDER BY rowid",
        )
        .all(facts.at(-1)?.id ?? 0),
    ))
      facts.push({ id, kind, tag: tagsIn(question)[0] ?? "" });
    // A silenced event is owed to nobody, and an alert may replace it.
    for (const { event_id: id, rule, caption, photo, silenced } of (await this.#rig.call("export_events"))
      .events)
      if (!silenced && !events.has(id))
        events.set(id, { id, tag: tagsIn(rule)[0] ?? "", caption, photo: this.photoAt(photo) });
  }

  #readCopies(): void {
    const { originals, copies } = this.record;
    for (const [machine, { db }] of this.#rigs) {
      const which = machine === HUB ? "source LIKE '%/%'" : "delivery IS NOT 'silenced'";
      const rows = db.prepare<[], { id: number; question: string; at_ms: number }>(
        `SELECT * FROM events WHERE ${which}`,
      );
      for (const { id, question, at_ms } of rows.all())
        (machine === HUB ? copies : originals).set(`${machine}/${id}`, {
          tag: tagsIn(question)[0] ?? "",
          atMs: at_ms,
        });
    }
  }

  #readLeftovers(): void {
    for (const { name } of this.story.nodes) {
      const { db, photos } = this.#rigOf(name);
      const orphans = db.prepare("SELECT count(*) FROM events WHERE rule_id NOT IN (SELECT id FROM rules)");
      this.record.leftOnNodes.set(`pictures on ${name}`, photos.size);
      this.record.leftOnNodes.set(`events of deleted rules on ${name}`, orphans.pluck().get() as number);
    }
  }

  /** A step forward that no engine lived to see cannot be told from time that has passed. */
  #believeSteps(since: number): void {
    for (const { at, seconds } of this.#steps) if (at >= since) this.#elapsedLead += Math.max(0, seconds);
    this.#steps = [];
  }

  async #goDown({ kind, machine, seconds }: MachineMishap): Promise<void> {
    const [rig, killed] = [this.#rigOf(machine), kind === "kill"];
    const from = rig.killedAt ?? this.now();
    this.#down.add(machine);
    await (killed ? rig.kill() : rig.stop());
    this.record.outages.push({ machine, from, to: this.now() + seconds, killed });
    this.#at(this.now() + seconds, async () => {
      this.#down.delete(machine);
      if (machine !== HUB) return rig.call("status");
      // The broker holds records only while the hub is away.
      if (this.#network && this.#chance.happens(0.5)) this.#network.loseStored();
      this.#believeSteps(killed ? from - MINUTE : from);
      return this.#readHistory();
    });
  }

  /** Does `act` once the engine is there to be asked. */
  #whenUp(act: () => unknown): unknown {
    return !this.#down.has(HUB) && this.#rig.writesLeft === EVER
      ? act()
      : this.#at(this.now() + 5, () => this.#whenUp(act));
  }

  async #moveClock({ kind, machine, seconds }: MachineMishap): Promise<void> {
    // A clock that leaps on takes the history past its retention.
    if (!this.#down.has(HUB)) await this.#readHistory();
    if (machine !== HUB) {
      this.#rigOf(machine).skew.ms += seconds * 1000;
      return;
    }
    const { leads, sleeps } = this.record;
    leads.push({ at: this.now(), seconds: (leads.at(-1)?.seconds ?? 0) + seconds });
    if (kind === "step") {
      this.#steps.push({ at: this.now(), seconds });
      for (const { name } of this.story.nodes) this.#rigOf(name).skew.ms -= seconds * 1000;
      return this.#rig.time.stepWallClock(seconds);
    }
    sleeps.push(this.now());
    this.#elapsedLead += seconds;
    this.#rig.time.suspend(seconds);
  }

  #suffer(mishap: Mishap): unknown {
    if ("rule" in mishap) return this.#whenUp(() => this.#change(mishap.kind, mishap.rule));
    if ("person" in mishap) {
      const { kind, person } = mishap;
      // A look takes time, and may well be refused.
      const look = () =>
        void this.#rig
          .call("look", { source: this.#nameOf("camera:0") }, callerOf(person))
          .catch(() => undefined);
      return this.#whenUp(kind === "pry" ? () => this.#pry(person) : look);
    }
    if (!("writes" in mishap)) return this.#moveClock(mishap);
    const rig = this.#rigOf(mishap.machine);
    if (this.#down.has(mishap.machine) || rig.writesLeft !== EVER) return undefined;
    if (mishap.kind === "stop" || mishap.writes === 0) return this.#goDown(mishap);
    rig.writesLeft = mishap.writes;
    return this.#at(this.now() + 2 * MINUTE, () => this.#goDown(mishap));
  }

  #cutOrMend(node: string, at: number): void {
    const isCut = this.story.linkSpells.some(
      (spell) => spell.kind === "cut" && spell.node === node && holds(spell, at),
    );
    this.#network?.[isCut ? "cut" : "mend"](node);
  }

  async play(): Promise<Record> {
    const [{ story }, rig] = [this, this.#rig];
    const stageOf = (source: string) => this.#rigOf(story.machineOf.get(source)).stageOf(source);
    for (const [source, { cues }] of story.footage)
      for (const { at, play } of cues) this.#at(at, () => play(stageOf(source)));
    for (const mishap of story.mishaps) this.#at(mishap.at, () => this.#suffer(mishap));
    for (let at = story.end; at > 0; at -= 12 * HOUR)
      this.#at(at, () => this.#whenUp(() => this.#readHistory()));
    for (const { node, from, to } of story.linkSpells.filter(({ kind }) => kind === "cut"))
      for (const at of [from, to]) this.#at(at, () => this.#cutOrMend(node, at));
    if (this.#network) {
      for (const each of this.#rigs.values()) await each.call("status");
      await rig.pass(1);
    }
    for (const [index, wish] of story.wishes.entries()) await this.#add(index, wish);
    // A late verdict's fact can pass its retention before the history is next read.
    rig.db.exec(`
      CREATE TEMP TABLE all_facts AS SELECT kind, question FROM facts ORDER BY id;
      CREATE TEMP TRIGGER keep_fact AFTER INSERT ON main.facts
      BEGIN INSERT INTO all_facts VALUES (new.kind, new.question); END`);

    for (let next = this.#agenda.shift(); next; next = this.#agenda.shift()) {
      await rig.pass(Math.max(0, next.at - this.now()));
      await next.act();
    }
    this.#readLeftovers();
    for (const each of this.#rigs.values()) await each.stop();
    this.record.framesLeaked = SOURCES.reduce((sum, source) => sum + stageOf(source).framesHeld, 0);
    this.record.log = [...this.#rigs.values()].flatMap(({ log }) => log);
    for (const { db } of this.#rigs.values()) db.close();
    return this.record;
  }
}

export const play = (story: Story): Promise<Record> => new Player(story).play();
