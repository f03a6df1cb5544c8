/** Other devices and faults, as functions to run in a page and its workers. They may use nothing from outside. */

/** Runs each `[fault, ...parameters]` in the page and in every worker, before they handle anything. */
export async function pretend(page, ...faults) {
  const script = faults
    .map((fault) => [fault].flat())
    .map(([run, ...parameters]) => `(${run})(...${JSON.stringify(parameters)});`)
    .join('');
  await page.addInitScript(script);
  await page.context().route(/\.worker-[\w-]+\.js$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: script + (await response.text()) });
  });
}

/** The device still says that it is software, so it keeps the plain matmul, which compiles quickly. */
export function hardwareGpu() {
  const info = { vendor: 'pretend', architecture: 'hardware', isFallbackAdapter: false };
  Object.defineProperty(GPUAdapter.prototype, 'info', { get: () => info });
}

/** In a worker, time passes a hundred times as slowly while the GPU works. `self.dispatches` counts its work. */
export function fastGpu() {
  if ('document' in self) return;
  const { dispatchWorkgroups } = GPUComputePassEncoder.prototype;
  let [clock, seen] = [0, (self.dispatches = 0)];
  GPUComputePassEncoder.prototype.dispatchWorkgroups = function (...sizes) {
    self.dispatches++;
    return dispatchWorkgroups.apply(this, sizes);
  };
  performance.now = () => {
    clock += self.dispatches > seen ? 0.01 : 1;
    seen = self.dispatches;
    return clock;
  };
}

/** Rewrites every shader from now on. Returns the way to stop. */
export function sabotageShaders(pattern, replacement) {
  const { createShaderModule } = GPUDevice.prototype;
  GPUDevice.prototype.createShaderModule = function ({ code, ...rest }) {
    return createShaderModule.call(this, {
      ...rest,
      code: code.replace(new RegExp(pattern, 'g'), replacement),
    });
  };
  return () => void (GPUDevice.prototype.createShaderModule = createShaderModule);
}

/** After `self.hurry` is set, the app's patience runs out in a moment. */
export function impatience(hurry) {
  const { setInterval } = self;
  self.hurry = hurry;
  self.setInterval = (tick, ms) =>
    ms === 1000 ? setInterval(() => self.hurry && tick(), 10) : setInterval(tick, ms);
}
