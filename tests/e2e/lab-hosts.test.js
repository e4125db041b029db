import assert from "node:assert/strict";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as esbuild from "esbuild";
import { root } from "../../scripts/paths.ts";
import { serve } from "../support/browser.js";
import { rabbit } from "../support/lab.js";
import { inBrowsers, inline, page, share, stateOf } from "./lab-support.js";

const JAVA = '<critter-lab rules="zoo" language="java" seed="1" paused></critter-lab>';
/** The policy that the manual gives. */
const POLICY = readFileSync(root("site/pages/lab.md"), "utf8").match(/^default-src .*/m)[0];
const TRUSTED = `${POLICY}; require-trusted-types-for 'script'; trusted-types lit-html critter-lab default`;
const WATCH =
  'window.violations = []; addEventListener("securitypolicyviolation", (e) => violations.push(e.violatedDirective));';

const under = (policy, body) => ({
  body: page(`<script src="/watch.js"></script>${body}`),
  headers: { "content-security-policy": policy },
});

async function assertRuns(tab) {
  const { steps, said } = await stateOf(tab, 3);
  assert.deepEqual({ steps, said }, { steps: 3, said: "" });
}

Deno.test("the lab's entries load without a DOM", async () => {
  assert.equal(typeof (await import("../../dist/lab.js")).CritterLabElement, "function");
  const classic = readFileSync(root("dist/critter-lab.min.js"), "utf8");
  assert.doesNotThrow(new Function(classic));
});

inBrowsers("the lab works", async (test, open, browser) => {
  const folder = Deno.makeTempDirSync();
  const cdn = serve(root("dist"));
  const both = (...files) => `<!doctype html>${files.map((file) => `<script src="/${file}"></script>`).join("")}`;
  const worldAndLab = `${inline(rabbit())}<critter-world paused></critter-world>`;
  const pages = {
    "/watch.js": WATCH,
    "/script.html": page(inline(rabbit())),
    "/other.html": page(JAVA, `${cdn.url}/critter-lab.min.js`),
    "/strict.html": under(POLICY, JAVA),
    "/trusted.html": under(TRUSTED, JAVA),
    "/closed.html": under("default-src 'self'", inline(rabbit())),
    "/no-eval.html": under(POLICY.replace("'unsafe-eval'", ""), inline(rabbit())),
    "/no-worker.html": under(POLICY.replace("blob:", "'self'"), inline(rabbit())),
    "/world-first.html": both("critter-world.min.js", "critter-lab.min.js", "critter-lab.min.js") + worldAndLab,
    "/lab-first.html": worldAndLab + both("critter-lab.min.js", "critter-world.min.js") +
      '<script type="module" src="/lab.js"></script>',
    "/no-java.html": page(JAVA, "/alone/critter-lab.min.js"),
    "/alone/critter-lab.min.js": readFileSync(root("dist/critter-lab.min.js"), "utf8"),
    "/framed.html": `<iframe width="1000" height="700" src="${cdn.url}/embed.html?lab&rules=zoo&paused"></iframe>`,
    "/early.html": `<critter-lab></critter-lab><script>Object.assign(document.querySelector("critter-lab"),
      { rules: "zoo", paused: true, starter: [{ name: "Rabbit.js", text: ${JSON.stringify(rabbit())} }] })</script>` +
      both("critter-lab.min.js"),
    "/course.html":
      `<iframe sandbox="allow-scripts" width="1000" height="700" src="${cdn.url}/embed.html?lab&rules=zoo&paused"></iframe>`,
  };
  const host = serve(root("dist"), pages);
  const step = (name, url, body) =>
    test.step(name, async () => {
      const tab = await open(url);
      await body(tab).finally(() => tab.close());
    });
  try {
    for (const file of ["critter-lab.min.js", "critter-lab-java.min.js"]) {
      copyFileSync(root("dist", file), join(folder, file));
    }
    writeFileSync(join(folder, "index.html"), page(JAVA, "critter-lab.min.js"));
    await step("from file://, in Java", pathToFileURL(join(folder, "index.html")).href, assertRuns);
    await step("from another origin, in Java", `${host.url}/other.html`, assertRuns);

    await step("without fetching anything for JavaScript", `${host.url}/script.html`, async (tab) => {
      await assertRuns(tab);
      const fetched = await tab.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
      assert.deepEqual(fetched.filter((name) => name.endsWith(".js")), [`${host.url}/critter-lab.min.js`]);
    });

    await step("or says that Java's file is missing, and tries again", `${host.url}/no-java.html`, async (tab) => {
      const { said, code } = await stateOf(tab);
      assert.match(said, /Java compiler could not be loaded/);
      assert.doesNotMatch(said, /attribute/);
      assert.match(code, /class Rabbit/);
      pages["/alone/critter-lab-java.min.js"] = readFileSync(root("dist/critter-lab-java.min.js"), "utf8");
      await tab.$eval("critter-lab", (lab) => lab.run());
      await assertRuns(tab);
    });

    // Only Chromium can be told to call itself Safari in every frame.
    if (browser === "chrome") {
      await step("in Safari, and warns only in another site's frame", "about:blank", async (tab) => {
        await tab.evaluateOnNewDocument(() =>
          Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." })
        );
        await tab.goto(`${host.url}/script.html`);
        assert.equal((await stateOf(tab)).said, "");
        await tab.goto(`${host.url}/framed.html`);
        assert.match((await stateOf(await (await tab.$("iframe")).contentFrame())).said, /Safari forgets drafts/);
      });
    }

    for (const name of ["strict", "trusted"]) {
      await step(`under the manual's policy: ${name}`, `${host.url}/${name}.html`, async (tab) => {
        await assertRuns(tab);
        assert.deepEqual(await tab.evaluate(() => globalThis.violations), []);
      });
    }
    for (const name of ["closed", "no-eval", "no-worker"]) {
      await step(`or says that a policy forbids its sandbox: ${name}`, `${host.url}/${name}.html`, async (tab) => {
        assert.match((await stateOf(tab)).said, /content security policy/);
      });
    }

    for (const name of ["world-first", "lab-first"]) {
      await step(`beside the other elements, loaded twice: ${name}`, `${host.url}/${name}.html`, async (tab) => {
        await assertRuns(tab);
        assert.equal(await tab.$eval("critter-world", (world) => (world.step(2), world.steps)), 2);
      });
    }
    await step("with properties that were set before it loaded", `${host.url}/early.html`, async (tab) => {
      assert.equal((await stateOf(tab)).code, rabbit());
      await assertRuns(tab);
    });

    await step(
      "in embed.html where storage throws, and says that drafts are not kept",
      `${host.url}/course.html`,
      async (tab) => {
        const reply = await tab.evaluate(() =>
          new Promise((resolve) => {
            addEventListener("message", ({ data }) => data.type === "world-reply" && resolve(data));
            frames[0].postMessage({ type: "world-call", method: "step", args: [2] }, "*");
          })
        );
        assert.deepEqual([reply.steps, reply.counts.rabbit > 0], [2, true]);
        assert.match((await stateOf(await (await tab.$("iframe")).contentFrame())).said, /Drafts are not kept/);
      },
    );

    await step("from the iframe that it shares, in Java", `${host.url}/other.html`, async (tab) => {
      const { counts, code } = await stateOf(tab, 9);
      await tab.goto((await share(tab, "Iframe")).match(/src="(.*?)"/)[1]);
      const copy = await stateOf(tab);
      assert.deepEqual([copy.steps, copy.counts, copy.code], [9, counts, code]);
    });

    // Only Chromium can be told to collect its garbage.
    if (browser === "chrome") {
      await step("and is let go of once it is removed", `${host.url}/script.html`, async (tab) => {
        await assertRuns(tab);
        await tab.evaluate(async () => {
          const lab = document.querySelector("critter-lab");
          const next = lab.cloneNode(true);
          globalThis.removed = new WeakRef(lab);
          lab.replaceWith(next);
          await next.step(2);
          await new Promise(requestAnimationFrame);
        });
        const session = await tab.createCDPSession();
        for (let tries = 50; await tab.evaluate(() => !!globalThis.removed.deref()); tries--) {
          assert.ok(tries, "something still holds it");
          await session.send("HeapProfiler.collectGarbage");
        }
      });
    }

    await test.step("through a bundler, which splits Java off", async () => {
      const outdir = join(folder, "bundled");
      await esbuild.build({
        entryPoints: [root("dist/lab.js")],
        bundle: true,
        splitting: true,
        format: "esm",
        minify: true,
        keepNames: true,
        outdir,
      });
      assert.ok(readdirSync(outdir).some((name) => name.startsWith("lab-java")));
      const app = serve(outdir, { "/index.html": `<script type="module" src="lab.js"></script>${JAVA}` });
      const tab = await open(`${app.url}/`);
      await assertRuns(tab).finally(() => tab.close()).finally(app.close);
    });
  } finally {
    await Promise.all([host.close(), cdn.close(), esbuild.stop()]);
    Deno.removeSync(folder, { recursive: true });
  }
});
