import 'fake-indexeddb/auto';
import { afterAll, expect, it } from 'vitest';
import { browserParts } from './browser-parts';
import { downloadModel } from './get-model';
import { HubModel } from './hub';
import { FIXTURES, StandInHub } from './testing/stand-in-hub';

const hub = new StandInHub();
const model = new HubModel('lab/t5', await hub.start());
// Only their size matters. The converted file is reckoned at about 3 MB.
hub.add('lab/t5', `${FIXTURES}/t5`).set('model.safetensors', new Uint8Array(2e6));
afterAll(() => hub.stop());

it.each([
  [{ memory: 1e5 }, 'too large for this device'],
  [{ file: 1e6 }, 'the limit is 1.0 MB'],
  [{ storage: 4e6 }, 'about 5.1 MB until it is converted, and 4.0 MB is free'],
])('refuses a model for a device with %j before it fetches the weights', async (limit, cause) => {
  const room = { memory: Infinity, file: Infinity, storage: Infinity, ...limit };
  await expect(downloadModel(model, browserParts('lab/t5'), { room, report() {} })).rejects.toThrow(cause);
  expect(hub.starts).toEqual([]);
});
