/** A page's address and options, as they are typed: `https://example.com element=#price refresh=5m size=1280x2000`. */
import { badInput } from "../../../base/errors.ts";
import { didYouMean } from "../../../base/text/nearest.ts";
import { unquoted } from "../../../base/text/typed.ts";
import { refreshSeconds as refresh } from "../../../settings/pages.ts";
import { type CameraAddress, parsePageAddress } from "../net/address.ts";

export interface WebPage {
  readonly address: CameraAddress;
  /** A CSS selector. Only the first visible element that it matches is watched. */
  readonly element?: string | undefined;
  readonly refreshSeconds?: number | undefined;
  /** The width and height of the browser's window, in pixels. */
  readonly size?: readonly [number, number] | undefined;
}

const OPTIONS = ["element", "refresh", "size"];
const SIDE_PX = { least: 200, most: 4000 };
/** The space before an option. One within a selector's brackets is not. */
const BEFORE_OPTION = /\s+(?=[a-z_]+=)(?![^[]*\])/i;

function sizeOf(typed: string): readonly [number, number] {
  const [width = 0, height = 0] = /^(\d+) ?[x×] ?(\d+)$/i.exec(typed)?.slice(1).map(Number) ?? [];
  if ([width, height].every((side) => side >= SIDE_PX.least && side <= SIDE_PX.most)) return [width, height];
  throw badInput(
    `A page's size must be a width and a height from ${SIDE_PX.least} to ${SIDE_PX.most} pixels. Write it as size=1280x2000.`,
  );
}

/** Throws a `SentinelError`. `place` is the setting that holds the text, if one does. */
export function parseWebPage(typed: string, place?: string): WebPage {
  const [url = "", ...options] = typed.trim().split(BEFORE_OPTION);
  let page: WebPage = { address: parsePageAddress(unquoted(url), place) };
  for (const option of options) {
    const name = option.slice(0, option.indexOf("=")).toLowerCase();
    const value = unquoted(option.slice(name.length + 1).trim()).trim();
    if (!OPTIONS.includes(name))
      throw badInput(`A page has no option ${name}. Use ${OPTIONS.join(", ")}.${didYouMean(name, OPTIONS)}`);
    if (value === "")
      throw badInput(`The page's ${name} is empty. In config.yaml, put quotes around a value that has a #.`);
    if (name === "element") page = { ...page, element: value };
    else if (name === "size") page = { ...page, size: sizeOf(value) };
    else {
      page = { ...page, refreshSeconds: refresh.read(value) };
      if (!page.refreshSeconds) throw badInput(`A page's refresh must be ${refresh.expected}.`);
    }
  }
  return page;
}

/** The options as they follow the address, each after a space. */
export const optionsOf = ({ element, refreshSeconds, size }: WebPage): string =>
  [
    element && ` element=${element}`,
    refreshSeconds && ` refresh=${refreshSeconds}s`,
    size && ` size=${size.join("x")}`,
  ]
    .filter(Boolean)
    .join("");
