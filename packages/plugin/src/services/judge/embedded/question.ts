/** Wordings that the embedded model answers better. Pure. */

const ANYWHERE = "(?: (?:in|on) (?:the|my|this) (?:picture|image|frame|screen|desktop))?";
const PLACE = /\b(?:in|on|at|by|near|inside|outside|under|over|above|below|behind|beside|between|next to)\b/i;

/** Whether the question is only about something being present, wherever it may be. */
export function asksAnywhere(question: string): boolean {
  const thing = question.match(new RegExp(`^(?:is|are) there (.+?)${ANYWHERE}\\??$`, "i"))?.[1];
  return (
    thing !== undefined && !PLACE.test(thing) && !/\b(?:no|not|nothing|only|without|than)\b/i.test(thing)
  );
}

/** Rewords screen terms. To the model a bare "window" is glass, a "dialog" is talk and an "error" is any mistake. */
const SCREEN_THINGS: ReadonlyArray<readonly [names: string, familiar: string]> = [
  ["window", "a window, a text box or a rectangle"],
  ["dialog(?:ue)?(?: box| window)?|pop-?up(?: window)?|message box", "a pop-up message box"],
  ["error(?: message)?", "an error message"],
];

export function inFamiliarWords(question: string): string {
  const [, familiar] =
    SCREEN_THINGS.find(([names]) =>
      new RegExp(`^is there (?:an?|any) (?:new )?(?:${names})${ANYWHERE}\\??$`, "i").test(question),
    ) ?? [];
  if (familiar) return `Is there ${familiar} in the picture?`;
  return colourCheck(question) ? question.replace(/ the (?:[\w-]+ )*window /i, " the rectangle ") : question;
}

/** For "Is the page red?", the easier question that must also get a yes. */
export function colourCheck(question: string): string | undefined {
  const colour = question.match(/^(?:is|are) the (?:[\w-]+ ){1,3}(red|green|blue|yellow)\??$/i)?.[1];
  return colour && !/\b(?:or|not)\b/i.test(question) ? `Is there any ${colour} in the picture?` : undefined;
}
