import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";
import { Browser, detectBrowserPlatform, install, resolveBuildId } from "@puppeteer/browsers";
import { root } from "./paths.ts";

export type BrowserName = "chrome" | "firefox";

/** What puppeteer needs to start a browser. */
export interface LaunchOptions {
  browser: BrowserName;
  executablePath: string;
  args: string[];
}

const PROGRAMS: Record<BrowserName, string[]> = {
  chrome: [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  ],
  firefox: [
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
  ],
};
const IS_ROOT = process.getuid?.() === 0;
const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"];

function findProgram(names: string[]): string | undefined {
  const folders = ["", ...(process.env.PATH ?? "").split(delimiter)];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** An installed browser: the one in `CHROME_PATH` or `FIREFOX_PATH`, else one in the usual places. */
export function findBrowser(name: BrowserName): string | undefined {
  return process.env[`${name.toUpperCase()}_PATH`] ?? findProgram(PROGRAMS[name]);
}

async function getChrome(): Promise<string> {
  if (IS_ROOT && findProgram(["apt-get"])) {
    console.log("No Chrome or Chromium was found. Installing Debian's chromium package.");
    execFileSync("apt-get", ["update", "-qq"], { stdio: "inherit" });
    execFileSync("apt-get", ["install", "-y", "-qq", "chromium"], { stdio: "inherit" });
    return findBrowser("chrome")!;
  }
  console.log("No Chrome or Chromium was found. Using a copy of Chrome for Testing in .cache/.");
  const buildId = await resolveBuildId(Browser.CHROME, detectBrowserPlatform()!, "stable");
  return (await install({ browser: Browser.CHROME, buildId, cacheDir: root(".cache", "browsers") })).executablePath;
}

/** How to start a browser. Chrome is fetched if there is none; Firefox must be installed. */
export async function launchOptions(browser: BrowserName = "chrome"): Promise<LaunchOptions> {
  const executablePath = findBrowser(browser) ?? (browser === "chrome" ? await getChrome() : undefined);
  if (!executablePath) throw new Error("Firefox was not found. Install it, or set FIREFOX_PATH.");
  // Chrome refuses to run as root with its sandbox on.
  return { browser, executablePath, args: browser === "chrome" ? [...QUIET, ...IS_ROOT ? ["--no-sandbox"] : []] : [] };
}

/** The browsers to test in: those named in `BROWSERS`, such as "chrome,firefox", else Chrome. */
export function chosenBrowsers(): BrowserName[] {
  return (process.env.BROWSERS ?? "chrome").split(",") as BrowserName[];
}
