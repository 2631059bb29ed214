import { imageTensor } from "@sentinel-vision/native";
import { messageOf } from "../../../base/errors.ts";
import { LocalModelError } from "../../inference/failure.ts";
import { PICTURE_PX } from "./architecture.ts";

/** Stretches a JPEG to the model's square, as rows of RGB bytes. */
export async function pixelsOf(jpeg: Uint8Array): Promise<Uint8Array> {
  try {
    return await imageTensor(Buffer.from(jpeg), { maxSide: PICTURE_PX });
  } catch (error) {
    throw new LocalModelError(`The embedded model cannot read the picture. ${messageOf(error)}`);
  }
}
