/** The real engine on virtual time, with staged scenes, an oracle for a model, and its data in memory. */
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as ManagedRuntime from "effect/ManagedRuntime";
import type * as Scope from "effect/Scope";
import { layerCore } from "../app/assembly.ts";
import { makeSources } from "../app/sources.ts";
import { clockAhead } from "../base/clocks.ts";
import { SentinelError } from "../base/errors.ts";
import type { Alert } from "../domain/messages.ts";
import { FrameMemory, SharedFrameMemory } from "../engine/runner/frame-memory.ts";
import { Scheduler } from "../engine/stored-rules.ts";
import { type Caller, OWNER } from "../operations/caller.ts";
import type { Services } from "../operations/operation.ts";
import { PANE_OPERATIONS } from "../operations/pane/table.ts";
import { callOperation, type InputOf, type OperationName, type OutputOf } from "../operations/table.ts";
import { layerSharedClock } from "../services/budget/shared-clock.ts";
import { chatJudge } from "../services/judge/chat/chat-judge.ts";
import { Judge, judgeOf } from "../services/judge/judge.ts";
import type { LogEntry } from "../services/log/entry.ts";
import { layerLogTo } from "../services/log/log.ts";
import type { Delivery } from "../services/outbox/delivery.ts";
import { type Carrier, Outbox, type Receipt } from "../services/outbox/outbox.ts";
import type { Envelope } from "../services/outbox/queue.ts";
import { type Perceiver, Perception } from "../services/perception/perception.ts";
import { Panels } from "../services/source/panels.ts";
import { Reencode } from "../services/source/saved-frame.ts";
import { Sources } from "../services/source/sources.ts";
import { labelOf } from "../services/source/spec.ts";
import { configure, Settings } from "../settings/settings.ts";
import { Database, databaseOf, openSqlite, read, type Store } from "../store/database.ts";
import type { Files } from "../store/files.ts";
import { Oracle } from "./oracle.ts";
import { pictureIn, reencodeStaged, Stage, stagedPanels } from "./stage.ts";
import { VirtualTime } from "./virtual-time.ts";

export const chat = (name: string): Caller => ({
  trust: "chat",
  origin: { channel: "chats", chat: name, route: { chat_id: name } },
});

export interface RigOptions {
  readonly settings?: Record<string, unknown>;
  readonly env?: Record<string, string>;
  readonly start?: string;
  /** The first is preferred. */
  readonly models?: Oracle[];
  readonly panels?: (typeof Panels)["Service"];
  /** Stands in for the local model, which a rig never runs. */
  readonly perception?: Perceiver;
  /** The bound on the frames held in memory. */
  readonly frameBytes?: number;
  /** The outbox channels that have a carrier. */
  readonly carried?: string[];
  /** Carries in place of `receipt`, and may take its time. */
  readonly carrier?: Carrier;
  /** For machines that run side by side. */
  readonly time?: VirtualTime;
  /** Starts with each run of the engine, as an extension does. */
  beside?(rig: Rig): Effect.Effect<void, never, Services | Delivery | Scope.Scope>;
}

export class Rig {
  readonly time: VirtualTime;
  readonly model: Oracle;
  readonly db = openSqlite(":memory:");
  readonly photos = new Map<string, Uint8Array>();
  /** All that carriers have accepted, with the monotonic second at which they did. */
  readonly delivered: Array<Envelope & { at: number }> = [];
  readonly log: LogEntry[] = [];
  readonly frameMemory: FrameMemory;
  /** What carriers answer. */
  receipt: (envelope: Envelope) => Receipt = () => ({ delivered: true });
  diskIsFull = false;
  /** How far this machine's wall clock is ahead of `time`. */
  readonly skew = { ms: 0 };
  /** The engine is killed as it begins a transaction after this many more. */
  writesLeft = Number.POSITIVE_INFINITY;
  /** The monotonic second since which nothing that the engine does has had any effect. */
  killedAt: number | undefined;
  readonly #options: RigOptions;
  readonly #stages = new Map<string, Stage>();
  #runtime: ReturnType<Rig["start"]> | undefined;

  constructor(options: RigOptions = {}) {
    this.time = options.time ?? new VirtualTime(options.start ?? "2026-03-02T12:00:00Z");
    this.frameMemory = new FrameMemory(options.frameBytes ?? Number.POSITIVE_INFINITY);
    this.model = options.models?.[0] ?? new Oracle();
    this.#options = { models: [this.model], ...options };
  }

  /** The default source's. */
  get stage(): Stage {
    return this.stageOf("camera:0");
  }

  stageOf(label: string): Stage {
    const stage = this.#stages.get(label) ?? new Stage(this.time, label);
    this.#stages.set(label, stage);
    return stage;
  }

  get alerts(): Alert[] {
    return this.delivered.flatMap(({ message }) => (message.type === "event" ? [message] : []));
  }

  get notices(): string[] {
    return this.delivered.flatMap(({ message }) => (message.type === "notice" ? [message.message] : []));
  }

  /** What a stored photo shows. */
  shownBy(path: string | null): string | undefined {
    const bytes = this.photos.get(path ?? "");
    return bytes && pictureIn(bytes).shows;
  }

  start() {
    const settings = configure({
      home: "/nowhere",
      env: this.#options.env ?? {},
      settings: { time_zone: "UTC", perception: false, ...this.#options.settings },
    });
    const files: Files = {
      pathOf: (name) => name,
      write: (name, bytes) => {
        if (this.diskIsFull) throw Object.assign(new Error("No space"), { code: "ENOSPC" });
        this.photos.set(name, bytes);
      },
      read: (name) => this.photos.get(name) as Uint8Array,
      has: (name) => this.photos.has(name),
      rename: (name, to) => void this.photos.set(to, files.read(name)).delete(name),
      remove: (name) => void this.photos.delete(name),
      days: () => [],
      strays: () => [],
    };
    const sources = Sources.of({
      ...makeSources(settings),
      open: (spec) => Effect.suspend(() => this.stageOf(labelOf(spec)).open(labelOf(spec))),
      secret: () => undefined,
    });
    const send = (envelope: Envelope) =>
      Effect.sync(() => {
        const receipt = this.receipt(envelope);
        if (receipt.delivered) this.delivered.push({ ...envelope, at: this.time.monotonicMs / 1000 });
        return receipt;
      });
    const carrier: Carrier = {
      send: (envelope) =>
        this.killedAt === undefined ? (this.#options.carrier?.send ?? send)(envelope) : Effect.never,
    };
    const database = databaseOf(this.db, files, settings);
    const write: typeof database.write = (change) =>
      Effect.suspend(() => {
        if (this.writesLeft-- <= 0) this.killedAt ??= this.time.monotonicMs / 1000;
        return this.killedAt === undefined
          ? database.write(change)
          : Effect.fail(new SentinelError({ code: "storage", message: "The engine was killed." }));
      });
    const carriers = Layer.effectDiscard(
      Outbox.use(({ carry }) =>
        Effect.forEach(this.#options.carried ?? ["local", "chats"], (channel) => carry(channel, carrier)),
      ),
    );
    const models = (this.#options.models ?? []).map((model) => ({
      ...chatJudge(model),
      takeNotice: () => model.notices.shift(),
      ...(model.local ? { local: true as const } : {}),
    }));
    let hubJudges = settings.values.hub_url !== "";
    const own = judgeOf(models, Effect.undefined, false);
    const judge = Judge.of({
      ...own,
      judges: () => hubJudges || own.judges(),
      expectHubModel(isExpected) {
        hubJudges = isExpected;
      },
    });
    const clock = Layer.effect(
      Clock.Clock,
      Clock.clockWith((own) => Effect.succeed(clockAhead(own, this.skew))),
    );
    const outside = Layer.mergeAll(
      Layer.succeed(Settings, settings),
      Layer.succeed(Database, { ...database, write }),
      Layer.succeed(Sources, sources),
      Layer.succeed(Judge, judge),
      this.#options.perception ? Layer.succeed(Perception, this.#options.perception) : Layer.empty,
      Layer.provideMerge(clock, this.time.layer),
      Layer.succeed(Reencode, reencodeStaged),
      Layer.succeed(Panels, this.#options.panels ?? stagedPanels),
      Layer.succeed(SharedFrameMemory, this.frameMemory),
      layerLogTo((entry) => this.log.push(entry), settings.env),
    );
    return ManagedRuntime.make(
      Layer.effectDiscard(this.#options.beside?.(this) ?? Effect.void).pipe(
        Layer.provideMerge(Layer.merge(Scheduler.layer, carriers)),
        Layer.provideMerge(layerCore),
        Layer.provideMerge(layerSharedClock),
        Layer.provideMerge(outside),
      ),
    );
  }

  async stop(): Promise<void> {
    await this.#runtime?.dispose();
    this.#runtime = undefined;
    this.killedAt = undefined;
    this.writesLeft = Number.POSITIVE_INFINITY;
  }

  /** As `kill -9` does: nothing more is stored or sent. */
  kill(): Promise<void> {
    this.killedAt ??= this.time.monotonicMs / 1000;
    return this.stop();
  }

  /** Starts the engine if it is not running. */
  call<Name extends OperationName>(
    name: Name,
    input?: InputOf<Name>,
    caller = OWNER,
  ): Promise<OutputOf<Name>> {
    this.#runtime ??= this.start();
    return this.#runtime.runPromise(callOperation(name, input, caller)) as Promise<OutputOf<Name>>;
  }

  read<A>(query: (store: Store) => A): Promise<A> {
    this.#runtime ??= this.start();
    return this.#runtime.runPromise(read(query));
  }

  /** Runs beside the engine, as an extension does. */
  fork(work: Effect.Effect<void, never, Services | Delivery>): void {
    this.#runtime ??= this.start();
    this.#runtime.runFork(work);
  }

  /** As `call`, for the pane's own operations. */
  pane(name: keyof typeof PANE_OPERATIONS, input?: object): Promise<unknown> {
    this.#runtime ??= this.start();
    return this.#runtime.runPromise<unknown, unknown>(PANE_OPERATIONS[name].call(input, OWNER));
  }

  /** For an operation that needs time to pass, as one that waits for a frame or for the model does. */
  async callSlowly<Name extends OperationName>(
    name: Name,
    input?: InputOf<Name>,
    caller = OWNER,
  ): Promise<OutputOf<Name>> {
    const reply = this.call(name, input, caller);
    await Promise.allSettled([reply, this.pass(5)]);
    return reply;
  }

  /** Adds a rule that waits for `thing`, lets it take its start-up look, and returns its id. */
  async watch(thing: string, input: InputOf<"watch"> = {}, caller = OWNER): Promise<string> {
    const { rule } = await this.call(
      "watch",
      { question: `Is there a ${thing}?`, cooldown_seconds: 0, ...input },
      caller,
    );
    await this.pass(5);
    return rule.rule_id;
  }

  async restart(downSeconds = 10): Promise<void> {
    await this.stop();
    await this.pass(downSeconds);
    await this.call("status");
    await this.pass(5);
  }

  pass(seconds: number): Promise<void> {
    return this.time.pass(seconds);
  }
}
