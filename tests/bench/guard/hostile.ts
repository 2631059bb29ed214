/** Texts made to slow a matcher down or overflow its stack, each at any size. */

const fill = (unit: string, chars: number) => unit.repeat(Math.ceil(chars / unit.length));
const repeated = (unit: string) => (chars: number) => fill(unit, chars);
const run =
  (head: string, unit: string, tail = "") =>
  (chars: number) =>
    head + fill(unit, chars) + tail;
const nested = (open: string, close: string) => (chars: number) => {
  const depth = Math.ceil(chars / (open.length + close.length));
  return `${open.repeat(depth)}0${close.repeat(depth)}`;
};
/** No two are alike, so that remembering an answer does not help. */
const numbered =
  (unit: (id: string) => string, head = "", tail = "") =>
  (chars: number) => {
    const parts = [head];
    for (let length = 0; length < chars; length += (parts.at(-1) as string).length) {
      parts.push(unit(parts.length.toString(36)));
    }
    return parts.join("") + tail;
  };

const BEGIN = ["-----BEGIN", "PRIVATE KEY-----"].join(" ");

export const HOSTILE: Record<string, (chars: number) => string> = {
  ...Object.fromEntries(
    [
      "token=",
      "key=",
      "pwd=",
      "pwd:",
      "A_KEY=",
      "auth ",
      "token=a ",
      "pwd=a1b2 ",
      "pwd=word ",
      "pwd='",
      'pwd="a b." ',
      "token=abcd;",
      "token=abcd(",
      "--pwd ",
      "<pwd>",
      "pwd ",
      "\npwd a",
      "('pwd', '",
      "name:pwd,value:",
      "name:pwd 1 1 1 1 ",
      'variable "pwd" {',
      "mysql -p",
      "- value: a",
      "identified by ",
      "pwd is ",
      "token=a.b.c-",
      "sk-",
      "sk-your-key-goes-in-here ",
      "eyJ",
      "eyJaaaaaaaa.",
      "M-",
      "1",
      "a",
      " ",
      "\n",
      "\\",
      '"',
      "[",
      "bearer ",
      "basic aaaaaaaa ",
      "bearer abcdefgh ",
      "authorization:",
      "://a:",
      "://a:b@c",
      "curl ",
      "curl -u ",
      "[1;m",
      "😀",
      '""\n',
      "[]\n",
      '["\\n"]\n',
      BEGIN,
    ].map((unit) => [`${JSON.stringify(unit)} repeated`, repeated(unit)]),
  ),
  "different tokens": numbered((id) => `token=${id} `),
  "different names": numbered((id) => `${id}_pwd=${id} `),
  "different passwords": numbered((id) => `pwd=1${id}\n`),
  "one long key": run("sk-", "a1"),
  "one long value": run("password=", "a1"),
  "one long bearer token": run("Authorization: Bearer ", "a1"),
  "one long URL": run("http://", "a:"),
  "one long private key": run(BEGIN, "\nabcdefghijklmnop"),
  "one long JSON string": run('{"a":"', "\\n\\\\", '"}'),
  "spaces in JSON": run('{"a"', " ", ":1}"),
  "a long JSON number": run('{"pwd":', "1", "}"),
  "nested lists": nested("[", "]"),
  "nested objects": nested('{"a":', "}"),
  "a nested long list": run("[".repeat(11), "0,", `0${"]".repeat(11)}`),
  "a list of numbers": run("[", "0, ", "0]"),
  "a list of empty objects": run("[", "{},", "0]"),
  "a list of strings": run("[", '"abcdefgh",', "0]"),
  "a list of line breaks": run("[", '"\\n",', "0]"),
  "a list of assignments": run("[", '"pwd=word",', "0]"),
  "a list of broken documents": run("[", '"[\\"aaaaaa",', "0]"),
  "a list of documents": run("[", '"[\\"aaaaa\\"]",', "0]"),
  "fields of line breaks": run("{", '"":"\\n",', '"":0}'),
  "different fields": numbered((id) => `"${id}":"\\n",`, "{", '"":0}'),
  "password fields": numbered((id) => `"pwd":"${id}",`, "{", '"":0}'),
  "JSON within JSON": (chars) =>
    [1, 2, 3, 4, 5].reduce((text) => JSON.stringify([text]), fill("token=", chars)),
};
