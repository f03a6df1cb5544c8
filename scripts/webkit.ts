/** Finds and starts WebKitGTK, which is Safari's engine. Playwright drives only its own patched build, so this speaks WebDriver. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram } from './programs';
import type { OtherBrowser } from './other-browser';

/** The browser has no headless mode, so it needs a virtual screen. */
export const WEBKIT_PACKAGES = ['webkit2gtk-driver', 'xvfb', 'xauth'];
const START_ATTEMPTS = 600;
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

/** The driver, if all that it needs is here. */
export function findWebKit(): string | undefined {
  const driver = findProgram('ATTENTION_LAB_WEBKIT', ['WebKitWebDriver'], []);
  return findProgram('ATTENTION_LAB_XVFB', ['xvfb-run'], []) && driver;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/**
 * The window is a private one. As it comes, WebKitGTK has no SharedArrayBuffer even in an isolated page. Safari
 * has, and `threads` turns it on.
 */
export async function launchWebKit({ threads = false, width = 1440 } = {}): Promise<OtherBrowser> {
  const driverPath = findWebKit();
  if (!driverPath) throw new Error(`WebKit is missing. On Debian, install ${WEBKIT_PACKAGES.join(' ')}.`);
  const port = await freePort();
  const driver = spawn(
    findProgram('ATTENTION_LAB_XVFB', ['xvfb-run'], [])!,
    ['--auto-servernum', '--server-args=-screen 0 1440x1000x24', driverPath, `--port=${port}`],
    // A process group of its own, so that the screen, the driver and the browser end together.
    {
      detached: true,
      stdio: 'ignore',
      env: { ...process.env, ...(threads && { JSC_useSharedArrayBuffer: '1' }) },
    },
  );
  const stop = (): void => {
    process.off('exit', stop);
    if (driver.exitCode === null) process.kill(-driver.pid!);
  };
  process.on('exit', stop);

  async function command<Value>(path: string, body?: object, method = body ? 'POST' : 'GET'): Promise<Value> {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  try {
    for (let attempt = 1; !(await command('status').catch(() => false)); attempt++) {
      if (attempt === START_ATTEMPTS || driver.exitCode !== null)
        throw new Error('WebKitWebDriver did not start.');
      await sleep(100);
    }
    const { sessionId } = await command<{ sessionId: string }>('session', { capabilities: {} });
    const session = `session/${sessionId}`;
    await command(`${session}/window/rect`, { width, height: 950 });
    const find = async (value: string): Promise<string> =>
      `${session}/element/${(await command<Record<string, string>>(`${session}/element`, { using: 'xpath', value }))[ELEMENT]}`;
    return {
      goto: (url) => command(`${session}/url`, { url }),
      reload: () => command(`${session}/refresh`, {}),
      evaluate: (expression) =>
        command(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      click: async (xpath) => command(`${await find(xpath)}/click`, {}),
      pickFile: async (xpath, text) => command(`${await find(xpath)}/value`, { text }),
      screenshot: async () => Buffer.from(await command<string>(`${session}/screenshot`), 'base64'),
      close: () => command(session, undefined, 'DELETE').finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
