import { expect, test } from "vitest";
import { asPlainReply } from "./streamed-reply.ts";

const piece = (content: unknown, finish_reason?: string) =>
  JSON.stringify({ choices: [{ delta: { content }, finish_reason }] });
const [FIRST, LAST] = [piece("A red "), piece("box.", "stop")];

test.each([
  ["by the book", `data: ${FIRST}\n\ndata: ${LAST}\n\ndata: [DONE]\n\n`],
  [
    "with comments and carriage returns",
    `: ping\r\n\r\nevent: a\r\ndata:${FIRST}\r\n\r\ndata:${LAST}\r\n\r\n`,
  ],
  [
    "with no reason for its end",
    `data: ${FIRST}\ndata: ${piece([{ type: "text", text: "box." }])}\ndata: [DONE]`,
  ],
  ["in bare lines", `${FIRST}\n${LAST}\n`],
])("a stream %s is joined", (_, body) => {
  expect(JSON.parse(asPlainReply(body)).choices[0].message.content).toBe("A red box.");
});

test.each([
  ["breaks off", `data: ${FIRST}\n\n`, /ended before it was complete/],
  ["reports an error", `data: ${FIRST}\n\ndata: {"error":{"message":"Too hot."}}\n\ndata: [DONE]`, /Too hot/],
])("a stream that %s gives no answer", (_, body, message) => {
  expect(JSON.parse(asPlainReply(body))).toEqual({
    error: expect.objectContaining({ message: expect.stringMatching(message) }),
  });
});
