// Debian's Firefox and WebKitGTK, which Playwright cannot drive. Each gives as much of a page as the players need.

import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { folder } from "../program.js";

const LOOPBACK = "127.0.0.1";
const PATIENCE_MILLISECONDS = 300_000;

/** The first true value of `attempt`. */
export async function eventually(what, attempt, interval = 200) {
  for (const end = Date.now() + PATIENCE_MILLISECONDS; Date.now() < end; await sleep(interval)) {
    const value = await attempt();
    if (value) return value;
  }
  throw new Error(`gave up waiting for ${what}`);
}

/** Starts a program with a home of its own, and ends it and its children after test `t`. */
async function start(t, home, program, args, more = {}) {
  const child = spawn(program, args, {
    env: { PATH: process.env.PATH, HOME: home, ...more },
    stdio: "ignore",
    detached: true,
  });
  await once(child, "spawn");
  const exit = once(child, "exit");
  t.after(async () => {
    if (child.exitCode === null) process.kill(-child.pid);
    await exit;
  });
  return () => {
    if (child.exitCode !== null) throw new Error(`${program} ended with status ${child.exitCode}`);
  };
}

/** `send` takes the name of a WebDriver command and its parameters. */
function pageOver(send) {
  const act = (...actions) =>
    send("PerformActions", {
      actions: [{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }],
    });
  const to = (x, y) => ({ type: "pointerMove", duration: 0, x: Math.round(x), y: Math.round(y) });
  const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  const run = (kind, script, args = []) => send(kind, { script, args });
  return {
    goto: (url) => send("Navigate", { url }),
    reload: () => send("Refresh", {}),
    /** It waits until nothing moves, since these browsers are not asked for reduced motion. */
    evaluate: (work, argument = null) =>
      run(
        "ExecuteAsyncScript",
        `const [argument, done] = arguments;
        requestAnimationFrame(() => {
          for (const animation of document.getAnimations()) animation.finish();
          done((${work})(argument) ?? null);
        });`,
        [argument],
      ),
    mouse: {
      move: (x, y) => act(to(x, y)),
      down: () => act(down),
      up: () => act(up),
      click: (x, y) => act(to(x, y), down, up),
    },
  };
}

const SESSION = { timeouts: { script: PATIENCE_MILLISECONDS } };

/** Nothing is fetched, reported or updated, and no name is looked up. */
const FIREFOX_PREFERENCES = {
  "marionette.port": 0,
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.trr.mode": 5,
  "app.update.disabledForTesting": true,
  "app.normandy.enabled": false,
  "browser.region.update.enabled": false,
  "browser.safebrowsing.update.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "toolkit.telemetry.enabled": false,
  "toolkit.telemetry.unified": false,
};

/** Firefox speaks Marionette: each message is its length in bytes, a colon, and JSON. */
export async function firefox(t, preferences = {}) {
  const profile = mkdtempSync(join(folder, "firefox-"));
  const lines = Object.entries({ ...FIREFOX_PREFERENCES, ...preferences }).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
  );
  writeFileSync(join(profile, "user.js"), lines.join("\n"));
  const args = ["--headless", "--marionette", "--no-remote", "--profile", profile];
  const checkRunning = await start(t, profile, "firefox-esr", args, { MOZ_CRASHREPORTER_DISABLE: "1" });
  const portFile = join(profile, "MarionetteActivePort");
  const port = await eventually("Firefox", () => {
    checkRunning();
    return existsSync(portFile) && Number(readFileSync(portFile, "utf8"));
  });

  const socket = connect(port, LOOPBACK);
  t.after(() => socket.destroy());
  const chunks = on(socket, "data");
  let unread = Buffer.alloc(0);
  const receive = async () => {
    for (;;) {
      const colon = unread.indexOf(":");
      const end = colon + 1 + Number(unread.subarray(0, colon));
      if (colon > 0 && unread.length >= end) {
        const message = JSON.parse(unread.subarray(colon + 1, end));
        unread = unread.subarray(end);
        return message;
      }
      unread = Buffer.concat([unread, ...(await chunks.next()).value]);
    }
  };
  let id = 0;
  const send = async (command, parameters) => {
    const text = JSON.stringify([0, ++id, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(`${command}: ${error.message}`);
    return result.value;
  };
  await receive();
  await send("NewSession", SESSION);
  return pageOver(send);
}

const PATHS = {
  Navigate: "url",
  Refresh: "refresh",
  PerformActions: "actions",
  ExecuteAsyncScript: "execute/async",
};

/** Its small browser has no updates or telemetry, and needs a display. */
export async function webKit(t) {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  const args = [
    "--auto-servernum",
    "--server-args=-screen 0 1280x900x24",
    "WebKitWebDriver",
    `--port=${port}`,
  ];
  const checkRunning = await start(t, mkdtempSync(join(folder, "webkit-")), "xvfb-run", args, {
    NO_AT_BRIDGE: "1",
  });

  const address = `http://${LOOPBACK}:${port}`;
  const post = async (path, body) => {
    const response = await fetch(`${address}/${path}`, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await eventually("WebKit", () => checkRunning() ?? fetch(`${address}/status`).catch(() => null));
  const { sessionId } = await post("session", { capabilities: { alwaysMatch: SESSION } });
  await post(`session/${sessionId}/window/rect`, { width: 1280, height: 900 });
  return pageOver((command, parameters) => post(`session/${sessionId}/${PATHS[command]}`, parameters));
}
