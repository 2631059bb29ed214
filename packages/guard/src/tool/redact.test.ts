import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isHandled, samples } from "../../../../tests/bench/guard/samples.ts";
import { redactSecrets } from "./redact.ts";

const noise = (length: number) => "aB3dE5gH7jK9mN2pQ4".repeat(8).slice(0, length);
const VALUE = noise(12);
const KEY = `sk-${noise(48)}`;
const armour = (edge: string) => `-----${edge} RSA PRIVATE KEY-----`;
const PEM = [armour("BEGIN"), noise(64), noise(30), armour("END")].join("\n");

/** The text around the secret, which stands at §, then the secret and its marker. */
const CASES: [text: string, secret: string, marker: string][] = [
  ["use § now", KEY, "OPENAI_KEY"],
  ["OPENAI_API_KEY=§", KEY, "OPENAI_KEY"],
  ["\x1b[32m§\x1b[0m", KEY, "OPENAI_KEY"],
  ["one\n§", KEY, "OPENAI_KEY"],
  ["§", `sk-ant-api03-${noise(90)}`, "ANTHROPIC_KEY"],
  ["§", `sk-or-v1-${noise(64)}`, "OPENROUTER_KEY"],
  ["https://§@git.test/a.git", `ghp_${noise(36)}`, "GITHUB_PAT"],
  ["§", `github_pat_${noise(22)}_${noise(59)}`, "GITHUB_PAT"],
  ["§", `glpat-${noise(20)}`, "GITLAB_TOKEN"],
  ["id §.", `AKIA${noise(16).toUpperCase()}`, "AWS_KEY"],
  ["§", `AIza${noise(35)}`, "GOOGLE_KEY"],
  ["§", `xoxb-1234-${noise(24)}`, "SLACK_TOKEN"],
  ["§", `sk_live_${noise(24)}`, "STRIPE_KEY"],
  ["§", `hf_${noise(34)}`, "HUGGING_FACE_TOKEN"],
  ["§", `npm_${noise(36)}`, "NPM_TOKEN"],
  ["§", `pypi-AgE${noise(60)}`, "PYPI_TOKEN"],
  ["§", `SG.${noise(22)}.${noise(43)}`, "SENDGRID_KEY"],
  ["/§/getMe", `bot123456789:AA${noise(33)}`, "TELEGRAM_TOKEN"],
  ["§", `M${noise(25)}.${noise(6)}.${noise(38)}`, "DISCORD_TOKEN"],
  ["§", `eyJ${noise(17)}.eyJ${noise(30)}.${noise(43)}`, "JWT"],
  ["§", `gsk_${noise(52)}`, "API_KEY"],
  ["§", `nvapi-${noise(52)}`, "API_KEY"],
  ["hooks.slack.com/services/§", `T${noise(8)}/B${noise(8)}/${noise(24)}`, "WEBHOOK"],
  ["§", `AGE-SECRET-KEY-1${noise(58).toUpperCase()}`, "PRIVATE_KEY"],
  ["before\n§\nafter", PEM, "PRIVATE_KEY"],
  ["§\n(the rest was cut)", `${armour("BEGIN")}\n${noise(64)}\n${noise(20)}`, "PRIVATE_KEY"],
  ["Authorization: Bearer §", noise(30), "BEARER_TOKEN"],
  ["Authorization: Token §", noise(30), "TOKEN"],
  ["Authorization: Basic §", btoa(`anna:${VALUE}`), "PASSWORD"],
  ["rtsp://admin:§@camera.test/live", `p@${VALUE}`, "PASSWORD"],
  ["curl -s -u anna:§ shop.test", VALUE, "PASSWORD"],
  ["password = §", VALUE, "PASSWORD"],
  ["DB_PASS=§\nDB_PORT=5432", `a;b&c=${VALUE}`, "PASSWORD"],
  ["password: §\r\nuser: anna", "ambertiger", "PASSWORD"],
  ['dbPassword: string = "§";', `a\\"${VALUE}`, "PASSWORD"],
  ["passphrase = '§'", "amber tiger north piano", "PASSWORD"],
  ["Server=db;Password=§;Database=shop", VALUE, "PASSWORD"],
  ["login --password § --yes", VALUE, "PASSWORD"],
  ["<password>§</password>", VALUE, "PASSWORD"],
  ["my password is § thanks", VALUE, "PASSWORD"],
  ["auth = Login(password=§)", VALUE, "PASSWORD"],
  ['config["api_key"] = "§"', VALUE, "SECRET"],
  ["X-Api-Key: §", VALUE, "SECRET"],
  ["client_secret=§&grant_type=code", VALUE, "SECRET"],
  ["?token=§&page=2", VALUE, "TOKEN"],
  ["GET /a?token=§&page=2\nGET /b", VALUE, "TOKEN"],
  ["/a?x=1&access_token=§#top", `${VALUE}%2B${VALUE}`, "TOKEN"],
  ["/a?password=§&page=2", VALUE, "PASSWORD"],
  ['password="§"', `key=${VALUE}`, "PASSWORD"],
  ["**Password:** §", VALUE, "PASSWORD"],
  ["**Token**:\u00a0§", VALUE, "TOKEN"],
  ["API_KEY=§", "qzkxwvbnmrtplhgf", "SECRET"],
  ["token=token=§", VALUE, "TOKEN"],
  ["define('DB_PASSWORD', '§');", "amber tiger", "PASSWORD"],
  ["define( 'NONCE_SALT',       '§' );", `) ${noise(30)}|<+ ${noise(28)}`, "TOKEN"],
  ['os.Setenv("API_TOKEN", "§")', VALUE, "TOKEN"],
  ['os.getenv("DB_PASSWORD", "§")', "ambertiger", "PASSWORD"],
  ['props.setProperty("db.password", "§");', "ambertiger", "PASSWORD"],
  ['headers.append("X-Api-Key", "§")', VALUE, "SECRET"],
  ['run(["login", "--password", "§"])', VALUE, "PASSWORD"],
  ['source.setPassword("§");', VALUE, "PASSWORD"],
  ['password = SecretStr("§")', VALUE, "PASSWORD"],
  ['process.env.JWT_SECRET || "§"', VALUE, "SECRET"],
  [`run \${DB_PASSWORD:-§} now`, "ambertiger", "PASSWORD"],
  ["- name: DB_PASSWORD\n  value: §\n- name: PORT\n  value: 543210", "amber tiger", "PASSWORD"],
  ['7|  - name: "API_TOKEN"\r\n8|    value: "§"\r\n', VALUE, "TOKEN"],
  ["a.yml:7:- name: DB_PASSWORD\na.yml-8-  value: §", VALUE, "PASSWORD"],
  ["env: [{ name: DB_PASSWORD, value: § }]", VALUE, "PASSWORD"],
  ['3|  "name": "DB_PASSWORD",\n4|  "value": "§"', "ambertiger", "PASSWORD"],
  ["ParameterKey=DbPassword,ParameterValue=§ --yes", VALUE, "PASSWORD"],
  ['<add key="ApiKey" value="§" />', VALUE, "SECRET"],
  ['<entry key="db.password">§</entry>', VALUE, "PASSWORD"],
  ["<key>Password</key>\n\t<string>§</string>", "ambertiger", "PASSWORD"],
  ['variable "db_password" {\n  type = string\n  default = "§"\n}', VALUE, "PASSWORD"],
  ["password: >-\n  §\nuser: anna", VALUE, "PASSWORD"],
  ["CREATE USER app WITH PASSWORD '§';", "Amber tiger", "PASSWORD"],
  ["alter role app encrypted password '§';", "mysecret", "PASSWORD"],
  ["CREATE USER 'app'@'%' IDENTIFIED BY '§';", `it''s ${VALUE}`, "PASSWORD"],
  ["ALTER USER app IDENTIFIED WITH caching_sha2_password BY '§';", VALUE, "PASSWORD"],
  ["CREATE USER app IDENTIFIED BY §;", VALUE, "PASSWORD"],
  ["SET PASSWORD FOR 'app'@'%' = PASSWORD('§');", VALUE, "PASSWORD"],
  ["FROM node\nENV API_TOKEN §\nRUN make", VALUE, "TOKEN"],
  ["2|ENV DB_PASSWORD §\n3|RUN make", "ambertiger", "PASSWORD"],
  ['#define WIFI_PASSWORD "§"', "Amber Tiger", "PASSWORD"],
  ["set -gx API_TOKEN §", VALUE, "TOKEN"],
  ["aws configure set aws_secret_access_key §", VALUE, "SECRET"],
  ["proxy_set_header X-Api-Key §;", VALUE, "SECRET"],
  ["machine shop.test login anna password §", "ambertiger", "PASSWORD"],
  ["port 6379\nrequirepass §\n", VALUE, "PASSWORD"],
  ['    storePassword "§"', "ambertiger", "PASSWORD"],
  ['network={\n  psk="§"\n}', "Amber Tiger North", "PASSWORD"],
  ["- value: §\n  name: DB_PASSWORD\n- value: node20\n  name: IMAGE", VALUE, "PASSWORD"],
  ['{"value":"§","name":"DB_PASSWORD"}', VALUE, "PASSWORD"],
  ["- name: DB_PASSWORD # main\n  value: '§'", VALUE, "PASSWORD"],
  ["CREATE LOGIN app WITH PASSWORD = N'§';", VALUE, "PASSWORD"],
  ["<password><![CDATA[§]]></password>", VALUE, "PASSWORD"],
  ['password = """§"""', VALUE, "PASSWORD"],
  ["ENV['API_TOKEN'] ||= '§'", "amber7!tiger", "TOKEN"],
  ['get(url, auth=("anna", "§"))', VALUE, "TOKEN"],
  ["keytool -storepass § -list", VALUE, "PASSWORD"],
  ["psk=§", VALUE, "PASSWORD"],
  ["PresharedKey = §", `/${noise(42)}=`, "SECRET"],
  ["    client-key-data: §\n", btoa(PEM), "PRIVATE_KEY"],
  ["    client-key-data: §\n", noise(60), "SECRET"],
  ["  tls.key: §", btoa(PEM), "PRIVATE_KEY"],
  ["DB_PASSWORD_PROD=§", VALUE, "PASSWORD"],
  ["API_TOKEN ?= §", VALUE, "TOKEN"],
  ['const API_KEY: &str = "§";', VALUE, "SECRET"],
  ['var password string = "§"', VALUE, "PASSWORD"],
  ['char password[] = "§";', VALUE, "PASSWORD"],
  ['password <- "§"', VALUE, "PASSWORD"],
  ["mysql -u root -p§ shop", VALUE, "PASSWORD"],
  ["sshpass -p '§' ssh anna@shop.test", "amber tiger", "PASSWORD"],
  ['data = {CONF_PASSWORD: "§"}', VALUE, "PASSWORD"],
  ['password = "§"', "amber_tiger_north", "PASSWORD"],
];

describe.each(CASES)("%j with a secret", (around, secret, marker) => {
  const text = around.replace("§", secret);
  const expected = around.replace("§", `[REDACTED_${marker}]`);

  test(`becomes ${marker}, and then stays as it is`, () => {
    expect(redactSecrets(text)).toBe(expected);
    expect(redactSecrets(expected)).toBe(expected);
  });

  test("is redacted inside JSON, and JSON within JSON", () => {
    const once = (output: string) => JSON.stringify({ output, exit_code: 0 }, null, 2);
    const twice = (output: string) => JSON.stringify([once(output)]);
    expect(redactSecrets(once(text))).toBe(once(expected));
    expect(redactSecrets(twice(text))).toBe(twice(expected));
  });
});

test.each([
  [
    `{"password": "a\\"${VALUE}", "n": 12345678901234567890}`,
    '{"password": "[REDACTED_PASSWORD]", "n": 12345678901234567890}',
  ],
  ['{"password":13572468}', '{"password":"[REDACTED_PASSWORD]"}'],
  [`{"name":"DB_PASSWORD","value":"${VALUE}"}`, '{"name":"DB_PASSWORD","value":"[REDACTED_PASSWORD]"}'],
  [`{"Authorization":"Token ${VALUE}"}`, '{"Authorization":"Token [REDACTED_TOKEN]"}'],
  [`{"a":"\\u0073${KEY.slice(1)}"}`, '{"a":"[REDACTED_OPENAI_KEY]"}'],
  [`{"${KEY}":1}`, '{"[REDACTED_OPENAI_KEY]":1}'],
  [
    `{"a":1}\r\n{"token":"${VALUE}"}\nthen ${KEY}`,
    '{"a":1}\r\n{"token":"[REDACTED_TOKEN]"}\nthen [REDACTED_OPENAI_KEY]',
  ],
  [
    `200 OK {"body":"{\\"token\\":\\"${VALUE}\\"}"}`,
    '200 OK {"body":"{\\"token\\":\\"[REDACTED_TOKEN]\\"}"}',
  ],
  [`{"token": "${VALUE}", "cut": "sho`, '{"token": "[REDACTED_TOKEN]", "cut": "sho'],
])("only the secret changes in JSON, case %#", (text, expected) => {
  expect(redactSecrets(text)).toBe(expected);
});

test("a private key is found in a list of lines", () => {
  expect(redactSecrets(JSON.stringify(PEM.split("\n")))).not.toContain(VALUE);
});

test.each([
  "token = getToken()",
  "const token = await auth.fetchToken(user);",
  "password = os.environ['DB_PASSWORD']",
  "self.password = password",
  "login(password=args.password2)",
  "if (token === previous1) return;",
  "password: string;",
  "password: SecretStr",
  "api_key: Optional[str] = None",
  "token: Sha256Digest",
  "password: Uint8Array,",
  'print("password: " + name + "!")',
  "API_KEY=$API_KEY",
  "PASSWORD={{ vault_password }}",
  'api_key = "<your-key>"',
  "password: ********",
  "OPENAI_API_KEY=sk-your-key-goes-in-here",
  "postgres://user:password@db.test/shop",
  "pip install sk-learn-model-selection",
  "PWD=/Users/anna/shop",
  "max_tokens=4096",
  "The password is incorrect.",
  "Send a Bearer token with each request.",
  `if (line === "${armour("BEGIN")}") start();`,
  `next_page_token=${noise(30)}`,
  `bypass=${VALUE}`,
  "SERVER_AUTH = '1.3.6.1.5.5.7.3.1'",
  'errors[CONF_PASSWORD] = "invalid_auth"',
  'errors["password"] = "weak"',
  'return {CONF_PASSWORD: "auth_failed"}',
  "def load(self, password: bytes):",
  "user_pass = '%s:%s' % (user, word)",
  'Sensor(api_key="line1Total")',
  'TASK_META_KEY = "org.warehousemanagement/related-task"',
  `PUBLIC_KEY = "${noise(32)}"`,
  "sk-ecdsa-sha2-nistp256@openssh.com",
  'fields = ("password", "username")',
  'label("password", "Enter a password")',
  "define('DB_PASSWORD', getenv('DB_PASSWORD'));",
  "- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef:\n      name: db1\n      key: password",
  "- name: DB_PASSWORD\n  value: {{ .Values.db1 }}",
  "send({ name: 'password', value: form.word1 })",
  "CREATE USER app WITH PASSWORD %s",
  "Each user is identified by 'name'.",
  "readonly STENCIL_DEPTH_PASS: 0x0B96;",
  'USERNAME_PASSWORD = b"\\x02"',
  "const password = yield* ask();",
  'DATA_SECRET = "oauth2_jwt_secret"',
  'CONF_NOISE_PSK = "noise_psk"',
  "  password VARCHAR(255),",
  "ENV API_TOKEN $API_TOKEN",
  "ENV DB_PASSWORD_FILE /run/secrets/db1",
  "fastcgi_pass php8:9000;",
  "mysql -u root -p shop",
  `client-certificate-data: ${btoa(`-----BEGIN CERTIFICATE-----\n${noise(64)}`)}`,
  `[REDACTED_TOKEN]: ${VALUE}`,
])("%j is left alone", (text) => {
  expect(redactSecrets(text)).toBe(text);
  expect(redactSecrets(JSON.stringify({ text }))).toBe(JSON.stringify({ text }));
});

test("generated secrets are removed and their look-alikes are not", () => {
  // Without quotes, a password of letters alone cannot always be told from a variable.
  const all = samples(1, 60).filter(({ family }) => family !== "named passwords of plain words");
  const wrong = all.filter((sample) => !isHandled(sample, redactSecrets));
  expect(wrong.filter(({ secret }) => !/^[A-Za-z]{14}$/.test(secret ?? ""))).toEqual([]);
  expect(wrong.length).toBeLessThanOrEqual(1);
});

const piece = fc.constantFrom(
  KEY,
  PEM,
  VALUE,
  "password",
  "token",
  "Bearer ",
  "://a:",
  ..."=:\"'\\\n &@{}[],😀",
);
const jumble = fc.array(piece, { maxLength: 12, size: "max" }).map((pieces) => pieces.join(""));

test("JSON stays valid, whatever its strings hold", () => {
  const document = fc.dictionary(jumble, fc.oneof(jumble, fc.array(jumble), fc.nat()));
  const property = fc.property(document, fc.nat(2), (value, indent) => {
    expect(JSON.parse(redactSecrets(JSON.stringify(value, null, indent)))).toBeTypeOf("object");
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a key is removed whatever stands around it", () => {
  const property = fc.property(jumble, jumble, (before, after) => {
    const key = `ghp_${"zY8x".repeat(9)}`;
    expect(redactSecrets(`${before} ${key} ${after}`)).not.toContain("zY8x");
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("a second pass changes nothing", () => {
  const lines = fc.array(fc.constantFrom(...samples(1, 10).map(({ text }) => text)));
  const property = fc.property(lines, (texts) => {
    const once = redactSecrets(texts.join("\n"));
    expect(redactSecrets(once)).toBe(once);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
