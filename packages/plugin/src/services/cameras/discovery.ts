/** Finds ONVIF cameras by WS-Discovery. It sends multicast, so it runs only when the owner asks. */
import { randomUUID } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { networkInterfaces } from "node:os";
import * as Effect from "effect/Effect";
import { SentinelError } from "../../base/errors.ts";
import { oneLine } from "../../base/text/plain.ts";
import { decoded } from "../source/net/address.ts";
import { allIn, envelope, parseXml, textAt } from "./xml.ts";

const GROUP = { address: "239.255.255.250", port: 3702 };
/** A datagram may be lost, so the probe is repeated. A camera answers within half a second. */
const PROBES = 3;
const GAP_MS = 700;
const MAX_FOUND = 256;

export interface FoundCamera {
  /** What it calls itself, which may be empty. */
  readonly name: string;
  /** The address of its ONVIF service. */
  readonly address: string;
}

const probeOf = (id: string): string =>
  envelope(
    Object.entries({
      MessageID: id,
      To: "urn:schemas-xmlsoap-org:ws:2005:04:discovery",
      Action: "http://schemas.xmlsoap.org/ws/2005/04/discovery/Probe",
    })
      .map(
        ([name, text]) =>
          `<a:${name} xmlns:a="http://schemas.xmlsoap.org/ws/2004/08/addressing">${text}</a:${name}>`,
      )
      .join(""),
    '<d:Probe xmlns:d="http://schemas.xmlsoap.org/ws/2005/04/discovery" xmlns:dn="http://www.onvif.org/ver10/network/wsdl"><d:Types>dn:NetworkVideoTransmitter</d:Types></d:Probe>',
  );

/** The host is the sender's, whatever the answer says: cameras often state an old address, and the password goes there. */
export function cameraIn(answer: string, id: string, sender: string): FoundCamera | undefined {
  const xml = parseXml(answer);
  const [match] = allIn(xml, "ProbeMatch");
  const stated = textAt(match, "XAddrs")
    .split(/\s+/)
    .find((each) => /^https?:/.test(each) && URL.canParse(each));
  // Printers and Windows computers answer any probe.
  const isOnvif = /onvif|NetworkVideoTransmitter/i.test(match?.textContent ?? "");
  if (!stated || !isOnvif || !textAt(xml, "RelatesTo").includes(id)) return undefined;
  const { protocol, port, pathname } = new URL(stated);
  const words = [...textAt(match, "Scopes").matchAll(/onvif\.org\/(?:name|hardware)\/(\S+)/g)];
  return {
    name: oneLine([...new Set(words.map(([, word = ""]) => decoded(word)))].join(" "), 80),
    address: `${protocol}//${sender}${port && `:${port}`}${pathname}`,
  };
}

const probeFrom = Effect.fnUntraced(function* (local: string, found: Map<string, FoundCamera>) {
  const id = randomUUID();
  const socket = yield* Effect.acquireRelease(
    Effect.sync(() => createSocket("udp4").on("error", () => undefined)),
    (made) => Effect.sync(() => made.close()),
  );
  socket.on("message", (bytes, { address }) => {
    const camera = found.size < MAX_FOUND && cameraIn(bytes.toString(), id, address);
    if (camera) found.set(camera.address, camera);
  });
  yield* Effect.tryPromise(async () => {
    await once(socket.bind(0, local), "listening");
    socket.setMulticastInterface(local);
  });
  for (let sent = 0; sent < PROBES; sent += 1) {
    yield* Effect.tryPromise(
      () =>
        new Promise<void>((resolve, reject) =>
          socket.send(probeOf(`urn:uuid:${id}`), GROUP.port, GROUP.address, (error) =>
            error ? reject(error) : resolve(),
          ),
        ),
    );
    yield* Effect.sleep(GAP_MS);
  }
}, Effect.scoped);

/** Asks each IPv4 network that this machine is on. */
export const discoverCameras = Effect.gen(function* () {
  const found = new Map<string, FoundCamera>();
  const locals = Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal);
  const asked = yield* Effect.forEach(locals, ({ address }) => Effect.isSuccess(probeFrom(address, found)), {
    concurrency: "unbounded",
  });
  if (!asked.includes(true))
    return yield* new SentinelError({
      code: "source",
      message: "This machine is on no network that can be searched. Give the camera's address instead.",
    });
  return [...found.values()].sort((a, b) => a.address.localeCompare(b.address, "en", { numeric: true }));
});
