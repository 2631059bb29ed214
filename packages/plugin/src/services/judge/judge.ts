import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import type * as Scope from "effect/Scope";
import type { Box } from "../../base/box.ts";
import type { SentinelError } from "../../base/errors.ts";
import type { Asked as Outcome } from "../../domain/delay.ts";
import type { Example } from "../../domain/example.ts";
import type { Frame } from "../../domain/frame.ts";
import type { Spending } from "../../domain/spending.ts";
import type { Verdict } from "../../domain/verdict.ts";
import type { ChatModel } from "./chat/chat-model.ts";
import type { JudgeError } from "./judge-error.ts";

/** One question about one frame. Each judge takes from the frames only the pictures that it can use. */
export interface Inquiry {
  readonly ruleId: string;
  readonly question: string;
  readonly frame: Frame;
  /** The same view before the change. */
  readonly before?: Frame | undefined;
  /** For a question about movement, the frames that led up to `frame`, oldest first. */
  readonly earlier: ReadonlyArray<Frame>;
  readonly examples: ReadonlyArray<Example>;
  /** The only part of the view that the question is about. */
  readonly roi: Box | null;
  /** Where the gate saw the change. */
  readonly changed: Box;
  /** The frame has been judged once already, so this time the change should be shown enlarged. */
  readonly closeUp: boolean;
  /** The lines that were read from the frame, from the top, when the question is about them. */
  readonly text?: ReadonlyArray<string>;
}

type Asked<A> = Effect.Effect<A, JudgeError | SentinelError>;

/** Each method but `caption` is exactly one vision call. */
export interface VisionModel {
  readonly name: string;
  judge(inquiry: Inquiry): Asked<Verdict>;
  /** Several questions about one frame. Those that it left unanswered are undefined. */
  judgeTogether?(inquiries: readonly [Inquiry, ...Inquiry[]]): Asked<Array<Verdict | undefined>>;
  /** A stricter look at an enlargement of the change. */
  verify?(inquiry: Inquiry): Asked<Verdict>;
  /** Answers an open question, or says what the frame shows. */
  describe?(frame: Frame, question: string): Asked<{ readonly answer: string; readonly caption: string }>;
  /** Asks about a blank picture, to learn whether the model works at all. */
  probe?(): Asked<unknown>;
  /** Offered by a local model whose verdicts carry no caption. It costs nothing. */
  caption?(frame: Frame, roi: Box | null): Asked<string>;
  /** Something that the user should hear once, though the model answers. */
  takeNotice?(): string | undefined;
  /** Offered by a model that follows instructions, and so can compile rules. */
  readonly chat?: ChatModel;
  /** True for a model that a host lends, as opposed to one in the settings. */
  readonly lent?: true;
  /** True for a model that runs in this engine, so that its looks cost no money. */
  readonly local?: true;
  /** For a hub's workers: how many calls they take at once. They go ahead of every other model. */
  readonly slots?: number;
  /** For a node's hub, which charges the call and picks the model itself. Undefined for a call that is not the hub's. */
  relay?<A>(
    spending: Spending,
    ask: (model: VisionModel) => Asked<A>,
  ): Effect.Effect<Outcome<A> | undefined, SentinelError>;
}

export class Judge extends Context.Service<
  Judge,
  {
    /**
     * Loads the embedded model if it is needed, once. Returns a notice for the user if there is no model, or that one
     * failed to load.
     */
    readonly prepare: Effect.Effect<string | undefined>;
    /** Whether the embedded model failed to download or load. */
    hasFailed(): boolean;
    /** As `prepare`, but after a failure it tries again. */
    readonly retry: Effect.Effect<string | undefined>;
    /** Chooses the models again, by today's settings. If those name none properly, it fails and keeps the earlier ones. */
    readonly rechoose?: Effect.Effect<void, SentinelError>;
    /** The models at hand, the preferred one first. */
    models(): ReadonlyArray<VisionModel>;
    /** False when there is no model and none is to come. Changes are then reported unjudged. */
    judges(): boolean;
    /** Tells a node whether its hub has a model to come. */
    expectHubModel?(isExpected: boolean): void;
    /** Puts a host's model ahead of the others until the scope closes. */
    lend(model: VisionModel): Effect.Effect<void, never, Scope.Scope>;
  }
>()("sentinel/judge/Judge") {
  static readonly layerOf = (...models: VisionModel[]): Layer.Layer<Judge> =>
    Layer.sync(Judge, () => judgeOf(models, Effect.succeed(undefined), false));
}

/** `prepare` may add to `own`. With `expectsLoan`, changes wait for a model instead of going unjudged. */
export function judgeOf(
  own: ReadonlyArray<VisionModel>,
  prepare: Effect.Effect<string | undefined>,
  expectsLoan: boolean,
  takesLoan = () => true,
): Judge["Service"] {
  const lent = new Set<VisionModel>();
  // Only the first lent model is used: a host's processes all lend the same one, and it should be tried only once.
  const models = () => [
    ...[...lent].filter(({ slots }) => slots),
    ...[...lent].filter(({ slots }) => !slots).slice(0, takesLoan() ? 1 : 0),
    ...own,
  ];
  return {
    prepare,
    retry: prepare,
    hasFailed: () => false,
    models,
    judges: () => expectsLoan || models().length > 0,
    lend: (offered) => {
      const model = { ...offered, lent: true } as const;
      const loan = Effect.acquireRelease(
        Effect.sync(() => lent.add(model)),
        () => Effect.sync(() => lent.delete(model)),
      );
      return Effect.asVoid(loan);
    },
  };
}
