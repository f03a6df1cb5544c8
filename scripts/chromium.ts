/** Finds a Chromium: from ATTENTION_LAB_CHROMIUM, on the PATH, or among Playwright's downloads. */
import { chromium, type LaunchOptions } from '@playwright/test';
import { findProgram } from './programs';

/** This computer under a name that is no secure context, as a server on a classroom network is. */
export const CLASSROOM_HOST = 'classroom.test';

/** Chromium with no window. The whole browser draws a toolbar for each test, which doubles a short test's time. */
export const HEADLESS_SHELL = 'chromium-headless-shell';

export function findChromium(): string | undefined {
  return findProgram(
    'ATTENTION_LAB_CHROMIUM',
    [HEADLESS_SHELL, 'chromium', 'chromium-browser', 'google-chrome'],
    [chromium.executablePath()],
  );
}

/** The first flag offers a software WebGPU adapter where there is no GPU. The last two keep page drawing off that emulator. */
export function launchOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: [
      '--enable-unsafe-webgpu',
      '--disable-quic',
      `--host-resolver-rules=MAP ${CLASSROOM_HOST} 127.0.0.1`,
      '--disable-gpu-compositing',
      '--disable-gpu-rasterization',
    ],
  };
}
