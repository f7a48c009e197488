import assert from "node:assert/strict";
import { test } from "node:test";
import { open, zipOf } from "../../../../static/js/features/code/desk/opening.js";
import { bytesOf } from "../../../../static/js/features/code/desk/reading.js";
import { filesIn, fragmentOf, worksIn } from "../../../../static/js/features/code/work.js";
import { unzipSync, zipSync } from "../../../../static/vendor/fflate/fflate.js";

const HERE = { source: "import words" };
const CLEAN = { "lab.py": "import util", "util.py": "X = 'é'", "data/a.txt": "1\r\n" };

const bytes = (content) => new Uint8Array(Buffer.from(content));
const renamed = (files, name) =>
  Object.fromEntries(Object.entries(files).map(([old, content]) => [name(old), content]));

function zip(files) {
  const entries = Object.entries(files).map(([name, content]) => [name, bytes(content)]);
  return new File([zipSync(Object.fromEntries(entries))], "hw.ZIP");
}

const folder = (files) =>
  Object.entries(files).map(([name, content]) =>
    Object.assign(new File([bytes(content)], name), { webkitRelativePath: `hw/${name}` }),
  );

const textsOf = ({ work }) => Object.fromEntries(filesIn(work));

const SAVED = {
  clean: CLEAN,
  "in folders": renamed(CLEAN, (name) => `Lab 3/lab/${name}`),
  "by macOS": { ...CLEAN, "__MACOSX/._lab.py": "\0", ".DS_Store": "\0", "data/._a.txt": "\0" },
  "by tools": { ...CLEAN, ".venv/x.py": "", ".env": "KEY=1", "__pycache__/util.pyc": "\0" },
  "with an environment": { ...CLEAN, "env/pyvenv.cfg": "", "env/bin/activate_this.py": "" },
  "in Windows-1252": { ...CLEAN, "util.py": Buffer.from("X = 'é'", "latin1") },
  "in UTF-16": { ...CLEAN, "util.py": Buffer.from("\ufeffX = 'é'", "utf16le") },
};

for (const [how, files] of Object.entries(SAVED)) {
  test(`a project saved ${how} opens as the clean one`, async () => {
    const backslashed = renamed(files, (name) => name.replaceAll("/", "\\"));
    for (const chosen of [[zip(files)], [zip(backslashed)], folder(files)]) {
      const opened = await open(chosen, HERE);
      assert.deepEqual([textsOf(opened), opened.work.file, opened.refused], [CLEAN, "lab.py", []]);
    }
  });
}

test("what cannot be used is named, and the rest opens", async () => {
  const bad = { "bomb.txt": Buffer.alloc(5_000_000), "a.so": "", "b.py": "\0", "../c.py": "" };
  const opened = await open([zip({ ...CLEAN, ...bad }), new File(["PK"], "cut.zip")], HERE);
  assert.deepEqual(textsOf(opened), CLEAN);
  const named = opened.refused.map((sentence) => sentence.split(" ")[0]);
  assert.deepEqual(named.sort(), [...Object.keys(bad), "cut.zip"].sort());
});

test("a package keeps its folder, and a folder of data joins the work", async () => {
  const inPackage = await open(folder({ "__init__.py": "", "a.py": "from . import b" }), HERE);
  assert.equal(inPackage.work.file, "hw/a.py");
  const data = await open(folder({ "a.txt": "1" }), HERE);
  assert.deepEqual(textsOf(data), { "your_code.py": HERE.source, "hw/a.txt": "1" });
});

test("the project's own zip keeps every byte and setting", async () => {
  const every = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const { work } = await open([zip({ ...CLEAN, "all.bin": every })], HERE);
  const set = { ...work, call: "f(1)", arguments: "a b", follow: "lab.py" };
  const saved = new Uint8Array(await zipOf(set).arrayBuffer());
  assert.deepEqual(unzipSync(saved)["all.bin"], every);
  assert.deepEqual((await open([new File([saved], "lab.zip")], HERE)).work, set);
});

test("a link that cannot hold its files opens only where they are", async () => {
  const work = { source: "", files: JSON.stringify({ "a.txt": "a".repeat(3_000_000) }) };
  const fragment = await fragmentOf(work);
  assert.deepEqual(await worksIn(fragment), [work]);
  await fragmentOf({ ...work, files: `${work.files} ` });
  await assert.rejects(worksIn(fragment), /too large for a link/);
});

test("a file that writes over another begins a new draft", async () => {
  const work = { source: "import util", files: JSON.stringify({ "util.py": "X = 'mine'" }) };
  const dropped = (name) => open([new File(["X = 1"], name)], work, "beside");
  assert.deepEqual(
    [(await dropped("util.py")).isNew, (await dropped("a.txt")).isNew],
    [true, false],
  );
});

test("what names its encoding is still read rightly", async () => {
  const latin = (text) => Buffer.from(text, "latin1");
  const lab = "# -*- coding: latin-1 -*-\nopen('é.csv', encoding='cp1252')";
  const texts = textsOf(await open([zip({ "lab.py": latin(lab), "a.csv": latin("é") })], HERE));
  assert.equal(texts["lab.py"], lab.replace("latin-1", "utf-8"));
  assert.deepEqual(bytesOf(texts["a.csv"]), bytes(latin("é")));
});
