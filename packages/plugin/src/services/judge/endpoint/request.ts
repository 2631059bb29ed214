/** The body of a chat-completions request. */
import { composeSheet } from "@sentinel-vision/native";
import type { Dialect } from "../../../settings/providers.ts";
import { MODEL_SIDE_PX } from "../../source/photo.ts";
import type { ChatRequest, Part } from "../chat/chat-model.ts";

export const picturesIn = (parts: ReadonlyArray<Part>) => parts.filter((part) => "jpeg" in part);

/** All the pictures as one, for a model that takes no more. */
async function composed(parts: ReadonlyArray<Part>): Promise<ReadonlyArray<Part>> {
  const pictures = picturesIn(parts);
  if (pictures.length < 2) return parts;
  const columns = pictures.length > 2 ? 2 : 1;
  const jpegs = pictures.map(({ jpeg }) => Buffer.from(jpeg));
  const jpeg = await composeSheet(jpegs, {
    columns,
    cellWidth: Math.round(MODEL_SIDE_PX / Math.sqrt(columns)),
  });
  const panels = pictures.map(({ label }, index) => `${index + 1}. ${label}`).join("; ");
  const label = `The images are joined as panels of one image. In reading order: ${panels}`;
  return [...parts.filter((part) => "text" in part), { label, jpeg }];
}

const contentOf = (part: Part): object[] =>
  "text" in part
    ? [{ type: "text", text: part.text }]
    : [
        { type: "text", text: `${part.label}:` },
        {
          type: "image_url",
          image_url: { url: `data:image/jpeg;base64,${Buffer.from(part.jpeg).toString("base64")}` },
        },
      ];

/** More may not fit in the 2,048 tokens that some models are given. */
const PICTURES_THAT_FIT = 2;

/**
 * Ollama makes a message of each part, and drops the earliest without a word when they overflow the context. Only the
 * last is sure to stay, so with many pictures that one holds all the words.
 */
function inSafeOrder(parts: ReadonlyArray<Part>): ReadonlyArray<Part> {
  const pictures = picturesIn(parts);
  if (pictures.length <= PICTURES_THAT_FIT) return parts;
  return [...pictures, { text: parts.flatMap((part) => ("text" in part ? part.text : [])).join("\n") }];
}

export async function requestBody(request: ChatRequest, model: string, dialect: Dialect): Promise<string> {
  const parts = dialect.manyImages ? request.parts : await composed(request.parts);
  const json_schema = { name: request.schemaName, strict: true, schema: request.schema };
  return JSON.stringify({
    ...(model ? { model } : {}),
    // No system message: several small models' chat templates refuse one.
    messages: [
      { role: "user", content: inSafeOrder([{ text: request.instructions }, ...parts]).flatMap(contentOf) },
    ],
    stream: false,
    [dialect.tokenField]: request.maxTokens * dialect.tokenFactor,
    ...(dialect.temperature ? { temperature: 0 } : {}),
    ...(dialect.schema ? { response_format: { type: "json_schema", json_schema } } : {}),
  });
}
