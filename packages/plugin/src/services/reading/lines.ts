/** Joins the boxes of letters into lines. */
import { heightOf, type Rect, shareRow, widthOf } from "../../domain/reading/page.ts";

/** In heights of the line. A space of a fixed-width font is about one. */
const WIDEST_SPACE = 1.8;
/** A capital beside a small letter, with some to spare. */
const HEIGHT_RATIO = 2.3;
const LEAST_HEIGHT_PX = 6;

interface Group {
  box: Rect;
  readonly glyphs: Rect[];
}

const around = (a: Rect, b: Rect): Rect => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

function continues(line: Rect, glyph: Rect): boolean {
  const [tall, height] = [heightOf(line), heightOf(glyph)];
  if (!shareRow(line, glyph) || glyph.left - line.right > WIDEST_SPACE * Math.max(tall, height)) return false;
  // A line may begin with a minus sign or a quotation mark.
  const isLeadingSign = widthOf(line) < height && tall < height / 2 && glyph.left - line.right < height;
  return height <= HEIGHT_RATIO * tall || isLeadingSign;
}

function groupsOf(glyphs: ReadonlyArray<Rect>): Group[] {
  const groups: Group[] = [];
  /** For each row of pixels, the groups that last crossed it. It keeps the search short on a crowded picture. */
  const crossing: Group[][] = [];
  for (const glyph of glyphs) {
    const rows = [(glyph.top + glyph.bottom) >> 1, glyph.top, glyph.bottom - 1];
    const near = rows.flatMap((y) => crossing[y] ?? []).find(({ box }) => continues(box, glyph));
    const group = near ?? { box: glyph, glyphs: [] };
    if (!near) groups.push(group);
    group.box = around(group.box, glyph);
    group.glyphs.push(glyph);
    for (let y = group.box.top; y < group.box.bottom; y++)
      if (!crossing[y]?.includes(group)) crossing[y] = [...(crossing[y] ?? []).slice(-2), group];
  }
  return groups;
}

/** Where two rows of a terminal meet, when a few letters that touch have joined them into one group. */
function seamOf({ box, glyphs }: Group): number | undefined {
  const letters = glyphs.filter((glyph) => heightOf(glyph) >= LEAST_HEIGHT_PX);
  let best: { y: number; cut: number } | undefined;
  for (let y = box.top + LEAST_HEIGHT_PX; y <= box.bottom - LEAST_HEIGHT_PX; y++) {
    const above = letters.filter(({ bottom }) => bottom <= y).length;
    const below = letters.filter(({ top }) => top >= y).length;
    const cut = letters.length - above - below;
    if (above > 0 && below > 0 && cut < (best?.cut ?? letters.length / 2)) best = { y, cut };
  }
  return best?.y;
}

/** `glyphs` are in order from the left. */
export const linesOf = (glyphs: ReadonlyArray<Rect>): Rect[] =>
  groupsOf(glyphs).flatMap((group) => {
    const [{ box }, seam] = [group, seamOf(group)];
    if (seam === undefined)
      return heightOf(box) >= LEAST_HEIGHT_PX && widthOf(box) > 0.35 * heightOf(box) ? [box] : [];
    const above = group.glyphs.map((glyph) => ({ ...glyph, bottom: Math.min(glyph.bottom, seam) }));
    const below = group.glyphs.map((glyph) => ({ ...glyph, top: Math.max(glyph.top, seam) }));
    return [above, below].flatMap((half) => linesOf(half.filter((glyph) => heightOf(glyph) > 0)));
  });
