/** Asks an ONVIF camera for the addresses of its streams. It contacts only the host that was named. */
import { createHash, randomBytes } from "node:crypto";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { SentinelError } from "../../base/errors.ts";
import { readText, request } from "../../base/net/http.ts";
import { signerFor } from "../source/net/login.ts";
import type { Streams } from "./brands.ts";
import { allIn, envelope, escaped, parseXml, textAt, type Xml } from "./xml.ts";

const TIMEOUT_MS = 10_000;
const MAX_REPLY_BYTES = 1_000_000;
const DEVICE = "http://www.onvif.org/ver10/device/wsdl";
const MEDIA = "http://www.onvif.org/ver10/media/wsdl";
const SCHEMA = "http://www.onvif.org/ver10/schema";
const WSS = "http://docs.oasis-open.org/wss/2004/01/oasis-200401-wss";
const OVER_RTSP = `<StreamSetup><Stream xmlns="${SCHEMA}">RTP-Unicast</Stream><Transport xmlns="${SCHEMA}"><Protocol>RTSP</Protocol></Transport></StreamSetup>`;

interface Login {
  readonly user: string;
  readonly password: string;
  /** The camera's time. It refuses a login that is dated otherwise. */
  readonly nowMs: number;
}

const failure = (message: string) => new SentinelError({ code: "source", message });

/** A WS-Security token, which holds only a digest of the password. */
function tokenOf({ user, password, nowMs }: Login): string {
  const [nonce, created] = [randomBytes(16), new Date(nowMs).toISOString()];
  const digest = createHash("sha1").update(nonce).update(created).update(password).digest("base64");
  return `<Security xmlns="${WSS}-wssecurity-secext-1.0.xsd"><UsernameToken><Username>${escaped(user)}</Username><Password Type="${WSS}-username-token-profile-1.0#PasswordDigest">${digest}</Password><Nonce EncodingType="${WSS}-soap-message-security-1.0#Base64Binary">${nonce.toString("base64")}</Nonce><Created xmlns="${WSS}-wssecurity-utility-1.0.xsd">${created}</Created></UsernameToken></Security>`;
}

const post = (
  url: URL,
  service: string,
  name: string,
  inner: string,
  login?: Login,
  authorization?: string,
) =>
  Effect.gen(function* () {
    const headers = {
      "content-type": `application/soap+xml; charset=utf-8; action="${service}/${name}"`,
      ...(authorization && { authorization }),
    };
    const body = envelope(
      login?.user ? tokenOf(login) : "",
      `<${name} xmlns="${service}">${inner}</${name}>`,
    );
    // With no variables, no proxy is used, as for every camera.
    const response = yield* request({ url, env: {}, headers, body });
    const { text } = yield* readText(response.body, MAX_REPLY_BYTES);
    return { status: response.status, challenge: response.header("www-authenticate"), xml: parseXml(text) };
  }).pipe(
    Effect.scoped,
    Effect.timeout(TIMEOUT_MS),
    Effect.mapError(() =>
      failure(
        `Nothing answers for ONVIF at ${url.host}. Check the address and the port, turn ONVIF on in the camera, or choose its brand.`,
      ),
    ),
  );

const ask = Effect.fnUntraced(function* (
  url: URL,
  service: string,
  name: string,
  inner: string,
  login: Login,
) {
  let reply = yield* post(url, service, name, inner, login);
  if (reply.status === 401 && reply.challenge) {
    const [username, password] = [login.user, login.password].map(encodeURIComponent);
    const sign = signerFor(Object.assign(new URL(url), { username, password }), [reply.challenge]);
    if (sign) reply = yield* post(url, service, name, inner, login, sign("POST", url.pathname));
  }
  const [answer] = allIn(reply.xml, `${name}Response`);
  if (answer) return answer;
  const isRefused =
    [401, 403].includes(reply.status) || /authori[sz]|authentic/i.test(textAt(reply.xml, "Fault"));
  return yield* failure(
    isRefused
      ? "The camera refused the user name or the password. Some cameras need an ONVIF user of their own, made in their settings."
      : `${url.host} did not answer as an ONVIF camera does (${reply.status}). Check the port, choose the camera's brand, or give the stream's whole address.`,
  );
});

function timeIn(answer: Xml | undefined): number {
  const [year = 0, month = 0, ...rest] = ["Year", "Month", "Day", "Hour", "Minute", "Second"].map((unit) =>
    Number.parseInt(textAt(answer, "UTCDateTime", unit), 10),
  );
  return Date.UTC(year, month - 1, ...rest);
}

/**
 * `stated`, on the host that was named, or empty if it is no address. A camera may state an old or inner address, and the
 * password must not go there.
 */
function onHost(stated: string, { hostname }: URL): string {
  const moved = stated.replace(
    /^(\w+:\/\/)(?:[^/]*@)?(?:\[[^\]]*\]|[^/:]*)/,
    (_, scheme) => scheme + hostname,
  );
  return URL.canParse(moved) && new URL(moved).hostname === hostname ? moved : "";
}

/** The largest picture and the smallest, of the first lens. */
function mainAndSub(profiles: Xml): string[] {
  const all = allIn(profiles, "Profiles").map((profile) => ({
    token: profile.getAttribute("token") ?? "",
    lens: textAt(profile, "VideoSourceConfiguration", "SourceToken"),
    width: Number(textAt(profile, "VideoEncoderConfiguration", "Resolution", "Width")),
  }));
  const videos = all.filter(({ width }) => width > 0);
  const [main, ...smaller] = videos
    .filter(({ lens }) => lens === videos[0]?.lens)
    .sort((a, b) => b.width - a.width);
  const sub = smaller.findLast(({ width }) => width < (main?.width ?? 0));
  return [main ?? all[0], sub].flatMap((profile) => profile?.token ?? []);
}

/** `device` is the address of the camera's ONVIF service. */
export const streamsByOnvif = Effect.fnUntraced(function* (device: URL, user: string, password: string) {
  // A camera may want a login even for its time.
  const { xml: clock } = yield* post(device, DEVICE, "GetSystemDateAndTime", "");
  const login = { user, password, nowMs: timeIn(clock) || (yield* Clock.currentTimeMillis) };
  const offered = yield* ask(device, DEVICE, "GetCapabilities", "<Category>Media</Category>", login);
  const stated = onHost(textAt(offered, "Media", "XAddr"), device);
  const media = /^https?:/.test(stated) ? new URL(stated) : device;
  const tokens = mainAndSub(yield* ask(media, MEDIA, "GetProfiles", "", login));
  const [main, sub] = yield* Effect.forEach(tokens, (token) =>
    ask(
      media,
      MEDIA,
      "GetStreamUri",
      `${OVER_RTSP}<ProfileToken>${escaped(token)}</ProfileToken>`,
      login,
    ).pipe(Effect.map((answer) => onHost(textAt(answer, "Uri"), device))),
  );
  if (!main || ![main, sub ?? main].every((uri) => /^(rtsps?|https?):\/\//i.test(uri)))
    return yield* failure(
      "The camera names no video stream. Choose its brand, or give the stream's address.",
    );
  return { main, sub } satisfies Streams;
});
