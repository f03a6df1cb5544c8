/** A static host that sends no special headers, and that a test can switch off, slow down and deploy to. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

export const SITE = 'dist/site';

export class StaticHost {
  /** The paths asked for, in order. */
  requests = [];
  /** Return true to answer a request yourself, or never to answer it. */
  intercept;
  #sites = new Map();
  #port = 0;
  #server = createServer((request, response) => {
    this.requests.push(request.url);
    if (this.intercept?.(request, response)) return;
    const mount = [...this.#sites.keys()].sort().findLast((path) => request.url.startsWith(path));
    if (!mount) return void response.writeHead(404).end();
    request.url = request.url.slice(mount.length - 1);
    this.#sites.get(mount)(request, response);
  });

  get origin() {
    return `http://localhost:${this.#port}`;
  }

  /** Nothing may stay in the HTTP cache, so what works offline comes from the app's own store. */
  deploy(path, folder = SITE) {
    this.#sites.set(path, sirv(folder, { dev: true }));
  }

  /** After a stop, on the same port. */
  async start() {
    await once(this.#server.listen(this.#port, '127.0.0.1'), 'listening');
    this.#port = this.#server.address().port;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
