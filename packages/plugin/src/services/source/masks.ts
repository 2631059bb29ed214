/** Finds a source's privacy masks, however it was spelled. In doubt, the source stays shut. */
import { dirname } from "node:path";
import type { Box } from "../../base/box.ts";
import { badInput } from "../../base/errors.ts";
import { masks as setting } from "../../settings/masks.ts";
import type { SettingValues } from "../../settings/table.ts";
import { cameraOf, parseAddress } from "./net/address.ts";
import { keyOf, labelOf, parseSource, realPathOf, type SourceSpec } from "./spec.ts";

/** The names of what a source points at. A camera has two when it has a sub-stream. */
function viewsOf(spec: SourceSpec, values: SettingValues): string[] {
  if (spec.kind === "file") return [realPathOf(spec.path)];
  if (spec.kind !== "stream") return [keyOf(spec)];
  const substream = Object.entries(values.substream_urls).find(([name]) => name === spec.name)?.[1];
  return [spec.address, ...(substream ? [parseAddress(substream)] : [])].map(cameraOf);
}

/** Whether `spec` could show what is masked on `masked`, in a frame of another shape. */
function overlaps(spec: SourceSpec, masked: SourceSpec): boolean {
  if (masked.kind !== "screen") return false;
  if (spec.kind !== "screen") return spec.kind === "window";
  return spec.monitor === masked.monitor || spec.monitor === 0 || masked.monitor === 0;
}

export function masksFor(spec: SourceSpec, values: SettingValues): { boxes: Box[]; warnings: string[] } {
  const unreadable = () =>
    badInput(`${labelOf(spec)} stays shut, as privacy_masks cannot be read: it must be ${setting.expected}.`);
  if (values.privacy_masks === "unreadable") throw unreadable();
  const views = viewsOf(spec, values);
  const [own, warnings, overlapping]: [Array<ReadonlyArray<Box>>, string[], string[]] = [[], [], []];
  for (const [typed, boxes] of Object.entries(values.privacy_masks)) {
    let masked: SourceSpec | undefined;
    let isOwn = spec.kind === "push" && typed === labelOf(spec);
    try {
      masked = typed.startsWith("push:") ? undefined : parseSource(typed, "owner", values);
      if (masked) isOwn = viewsOf(masked, values).some((view) => views.includes(view));
    } catch (error) {
      warnings.push(`An entry of privacy_masks hides nothing. ${(error as Error).message}`);
    }
    if (isOwn && boxes === "unreadable") throw unreadable();
    if (isOwn && boxes !== "unreadable") own.push(boxes);
    else if (
      masked?.kind === "folder" &&
      spec.kind === "file" &&
      dirname(views[0] ?? "") === realPathOf(masked.path)
    ) {
      if (boxes === "unreadable") throw unreadable();
      own.push(boxes);
    } else if (masked && boxes.length > 0 && overlaps(spec, masked)) overlapping.push(labelOf(masked));
  }
  if (own.length === 0 && overlapping.length > 0) {
    throw badInput(
      `${labelOf(spec)} could show what is masked on ${overlapping[0]}. Give it an entry of its own in privacy_masks, which may be [].`,
    );
  }
  return { boxes: own.flat(), warnings };
}
