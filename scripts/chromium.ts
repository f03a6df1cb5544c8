/** Finds a Chromium: from ATTENTION_LAB_CHROMIUM, on the PATH, or among Playwright's downloads. */
import { chromium, type LaunchOptions } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findChromium(): string | undefined {
  const chosen = process.env.ATTENTION_LAB_CHROMIUM;
  if (chosen && !existsSync(chosen))
    throw new Error(`ATTENTION_LAB_CHROMIUM names ${chosen}, which does not exist.`);
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
  );
  return chosen || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

/** The first flag offers a software WebGPU adapter where there is no GPU. The last two keep page drawing off that emulator. */
export function launchOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: [
      '--enable-unsafe-webgpu',
      '--disable-quic',
      '--disable-gpu-compositing',
      '--disable-gpu-rasterization',
    ],
  };
}
