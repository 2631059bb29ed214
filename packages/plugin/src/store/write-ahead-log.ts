/**
 * Detects damage in SQLite's write-ahead log. SQLite treats damage as the log's end, and silently drops every later
 * change.
 */

const HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;
/** Its last bit gives the byte order of the checksums. */
const MAGIC = 0x377f0682;

/**
 * Whether the log holds commits that SQLite would drop. One incomplete last commit is normal after a crash, and does
 * not count.
 */
export function isLogDamaged(log: Buffer): boolean {
  if (log.length <= HEADER_BYTES) return false;
  const view = new DataView(log.buffer, log.byteOffset, log.length);
  const isLittleEndian = view.getUint32(0) === MAGIC;
  let [first, second] = [0, 0];
  const add = (from: number, until: number) => {
    for (let at = from; at < until; at += 8) {
      first = (first + view.getUint32(at, isLittleEndian) + second) >>> 0;
      second = (second + view.getUint32(at + 4, isLittleEndian) + first) >>> 0;
    }
  };
  const isSumAt = (at: number) => view.getUint32(at) === first && view.getUint32(at + 4) === second;
  add(0, 24);
  if (view.getUint32(0) >>> 1 !== MAGIC >>> 1 || !isSumAt(24)) return true;

  const frameBytes = FRAME_HEADER_BYTES + view.getUint32(8);
  let [isBroken, lostCommits] = [false, 0];
  for (let at = HEADER_BYTES; at + frameBytes <= log.length; at += frameBytes) {
    // SQLite reuses the file, and frames left from earlier use have another salt.
    const isCurrent = view.getBigUint64(at + 8) === view.getBigUint64(16);
    if (!isBroken) {
      add(at, at + 8);
      add(at + FRAME_HEADER_BYTES, at + frameBytes);
      isBroken = !isCurrent || !isSumAt(at + 16);
    }
    if (isBroken && isCurrent && view.getUint32(at + 4) > 0) lostCommits += 1;
  }
  // Each commit is synced before the next begins, so if two are unreadable, the first was once complete.
  return lostCommits >= 2;
}
