/** Opens a connection to a camera, for HTTP or RTSP. */
import { constants } from "node:crypto";
import * as Net from "node:net";
import * as Tls from "node:tls";
import { hostnameOf } from "../../../base/net/proxy.ts";
import { portOf } from "./address.ts";

/** Old cameras know nothing newer. Someone who could force these on a connection could as well pass for the camera. */
const UNVERIFIED: Tls.ConnectionOptions = {
  rejectUnauthorized: false,
  minVersion: "TLSv1",
  ciphers: "DEFAULT:@SECLEVEL=0",
  secureOptions: constants.SSL_OP_LEGACY_SERVER_CONNECT,
};

export function connectToCamera(url: URL, verifyTls: boolean): Net.Socket {
  const [host, port] = [hostnameOf(url), portOf(url)];
  if (!url.protocol.endsWith("s:")) return Net.connect({ host, port });
  const name = Net.isIP(host) ? {} : { servername: host };
  return Tls.connect({ host, port, ...name, ...(verifyTls ? { rejectUnauthorized: true } : UNVERIFIED) });
}
