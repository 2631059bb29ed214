import fc from "fast-check";
import { expect } from "vitest";
import { NetError } from "../../packages/plugin/src/base/net/net-error.ts";
import { proxyFor } from "../../packages/plugin/src/base/net/proxy.ts";
import { parseCookieFile } from "../../packages/plugin/src/services/source/page/cookies.ts";
import { optionsOf, parseWebPage } from "../../packages/plugin/src/services/source/page/web-page.ts";
import { parseEnvText, withVariable } from "../../packages/plugin/src/settings/env-text.ts";
import { withChanges } from "../../packages/plugin/src/settings/yaml-edit.ts";
import { parseYamlText } from "../../packages/plugin/src/settings/yaml-text.ts";
import { damaged, fuzz, neverHangs, outcome, textOf, wordsIn } from "./fuzz.ts";

const SECRET = "hunter2xyz";
const YAML = [...wordsIn(`: |- |[|]|{|}|,|"|'|“|”|&a |*a|#|a|007|on|null|  |C:\\t|\`\`\``), "\n", "\t"];
const CONFIG = `# Mine\nmodel: a # the fast one\nchannels:\n  # At home\n  phone: {type: ntfy, token: ${SECRET}}\nclips: on\n`;
const keys = fc.constantFrom(
  ["model"],
  ["channels", "phone", "type"],
  ["channels", "pad", "type"],
  ["time_zone"],
);
const valueAt = (tree: unknown, path: string[]) => path.reduce((node, key) => node?.[key], tree);

fuzz(
  "config edits: a value is saved as it was given, beside every comment and other value, or is refused",
  fc.property(
    keys,
    fc.option(fc.oneof(textOf(YAML, 5), fc.integer(), fc.boolean()), { nil: undefined }),
    (path, value) => {
      const { value: edited, refusal } = outcome(() => withChanges("config.yaml", CONFIG, [[path, value]]));
      // YAML as it is typed has a few signs that are read as others, such as a no-break space.
      if (edited === undefined) return void expect(`${value}`, refusal).toMatch(/[^ -~]|C:\\/);
      const tree = parseYamlText("config.yaml", edited);
      expect(valueAt(tree, path)).toBe(value);
      expect(valueAt(tree, ["channels", "phone", "token"])).toBe(SECRET);
      for (const comment of ["# Mine", "# the fast one", "# At home"]) expect(edited).toContain(comment);
    },
  ),
  100,
);

fuzz(
  "config edits: a damaged file takes the change or refuses it, and its values are never repeated",
  fc.property(damaged([CONFIG], YAML), keys, (text, path) => {
    const { value: edited, refusal = "" } = outcome(() => withChanges("config.yaml", text, [[path, "new"]]));
    expect(refusal).not.toContain(SECRET);
    if (edited) expect(valueAt(parseYamlText("config.yaml", edited), path)).toBe("new");
  }),
  100,
);

const ENV = wordsIn(`a|=|"|'|”|\\|#| #|export |KEY|$`);

fuzz(
  "config edits: a secret reads back from .env as it was given, and the others stay",
  fc.property(
    damaged(["# Mine\nKEY=old\nexport OTHER='b'\r\n"], [...ENV, "\n"]),
    fc.option(
      textOf(ENV, 6).filter((text) => !text.includes("\n")),
      { nil: undefined },
    ),
    (text, KEY) => {
      expect(parseEnvText(withVariable(text, "KEY", KEY))).toEqual({ ...parseEnvText(text), KEY });
    },
  ),
);

const PAGE = wordsIn(` element=| refresh=| size=| other=|#a|[a b=c]|[|]|"|'|5|m|x|800|?|@|/|:`);

fuzz(
  "web pages: any options are refused without the password, or are stored in a spelling that reads back the same",
  fc.property(damaged([" element=#price refresh=5m size=1280x2000", ' element="a b"'], PAGE), (options) => {
    const { value, refusal = "" } = outcome(() =>
      parseWebPage(`https://me:${SECRET}@shop.example/a ${options}`),
    );
    expect(refusal).not.toContain(SECRET);
    if (!value) return;
    const again = parseWebPage(`https://shop.example/${optionsOf(value)}`);
    expect({ ...again, address: 0 }).toEqual({ ...value, address: 0 });
  }),
);
neverHangs("web pages", PAGE, 4096, (text) => parseWebPage(`https://shop.example/${text}`), 10);

const COOKIE = [...wordsIn("#HttpOnly_|.|TRUE|FALSE|/|0|1.|-|shop.example|#"), "\t", "\r\n"];
const COOKIE_LINE = ".shop.example\tTRUE\t/\tTRUE\t1900000000\tid\tabc=";

fuzz(
  "cookie files: each cookie has a name and a real date, and a whole line is found among any others",
  fc.property(
    damaged([COOKIE_LINE, COOKIE_LINE.replace("19", "1.1.")], COOKIE),
    textOf(COOKIE),
    (before, after) => {
      const cookies = parseCookieFile([before, COOKIE_LINE, after].join("\n"));
      expect(cookies).toContainEqual({
        ...{ name: "id", value: "abc=", domain: ".shop.example", path: "/" },
        ...{ secure: true, httpOnly: false, expires: 1_900_000_000 },
      });
      for (const { name, expires } of cookies)
        expect([name !== "", Number.isFinite(expires)]).toEqual([true, true]);
    },
  ),
);
neverHangs("cookie files", COOKIE, 100_000, parseCookieFile, 10);

const PROXY = wordsIn(
  "http://|socks5://|:|@|/|?|#|%|[::1]|10.0.0.0|/8|/999|,|*|.|example|80|99999|fe80::1%a",
);

fuzz(
  "proxy variables: any give a proxy, a direct way or a refusal that does not repeat the password",
  fc.property(
    damaged([`http://me:${SECRET}@proxy.example:3128`], PROXY),
    textOf(PROXY),
    fc.constantFrom("https://api.example/", "http://10.1.2.3/", "http://[fd00::1]/"),
    (all_proxy, no_proxy, url) => {
      try {
        const proxy = proxyFor(new URL(url), { all_proxy, no_proxy });
        expect(proxy?.port ?? 0).toBeLessThanOrEqual(65_535);
      } catch (error) {
        if (!(error instanceof NetError)) throw error;
        expect(error.message).not.toContain(SECRET);
      }
    },
  ),
);
