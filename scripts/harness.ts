/** Runs a module of ours in a Chromium page, for the tests and benchmarks that need a browser but no app. */
import type { Browser } from '@playwright/test';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { build } from 'vite';
import { ISOLATION_HEADERS } from '../src/base/security-policy';

type Functions = Record<string, (...parameters: never[]) => unknown>;

export interface Harness<Module extends Functions> {
  /** Calls one of the module's exports in the page. Arguments and result must be plain data. */
  call<Name extends keyof Module & string>(
    name: Name,
    ...parameters: Parameters<Module[Name]>
  ): Promise<Awaited<ReturnType<Module[Name]>>>;
  close(): Promise<void>;
}

export async function openHarness<Module extends Functions>(
  browser: Browser,
  entry: string,
): Promise<Harness<Module>> {
  const outDir = mkdtempSync(join(tmpdir(), 'attention-lab-'));
  await build({
    configFile: false,
    base: './',
    worker: { format: 'es' },
    logLevel: 'error',
    publicDir: false,
    build: {
      outDir,
      modulePreload: false,
      rolldownOptions: {
        input: entry,
        preserveEntrySignatures: 'strict',
        output: { entryFileNames: 'entry.js' },
      },
    },
  });
  writeFileSync(join(outDir, 'index.html'), '<!doctype html><title>Harness</title>');
  const server = createServer(
    sirv(outDir, { setHeaders: (response) => response.setHeaders(new Headers(ISOLATION_HEADERS)) }),
  ).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const page = await browser.newPage();
  await page.goto(`http://localhost:${(server.address() as AddressInfo).port}/`);
  return {
    call: (name, ...parameters) =>
      page.evaluate(
        `import('./entry.js').then((module) => module.${name}(...${JSON.stringify(parameters)}))`,
      ),
    async close() {
      await page.close();
      server.close();
      rmSync(outDir, { recursive: true });
    },
  };
}
