import { Buffer } from "node:buffer";
import { build, type Plugin, stop } from "esbuild";
import { root } from "../paths.ts";
import { MODELS } from "./cases.ts";

/** A world's stock species, compiled again from their source against a built engine, as a user's copies would be. */
export async function copySpecies(model: string, engine: string): Promise<Record<string, unknown>> {
  const exports = Object.keys(MODELS[model]).map((name) =>
    `export { ${name[0].toUpperCase() + name.slice(1)} as ${name} } from "./${name}.ts";`
  );
  const { outputFiles } = await build({
    stdin: { contents: exports.join("\n"), resolveDir: root("engine", "worlds", model, "species") },
    bundle: true,
    format: "esm",
    write: false,
    plugins: [publicNames(engine)],
  });
  await stop();
  return { ...await import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`) };
}

function publicNames(engine: string): Plugin {
  return {
    name: "public names",
    setup({ onResolve, onLoad }): void {
      // The city's base class is not public: users extend `Human` or `Zombie`, so the copies do too.
      onLoad({ filter: /city.species.(human|zombie)\.ts$/ }, async ({ path }) => {
        const source = await Deno.readTextFile(path);
        const base = path.endsWith("human.ts") ? "Human" : "Zombie";
        return { contents: source.replace("{ Person }", `{ ${base} as Person }`), loader: "ts" };
      });
      onResolve({ filter: /^\.\.\// }, () => ({ path: engine, external: true }));
    },
  };
}
