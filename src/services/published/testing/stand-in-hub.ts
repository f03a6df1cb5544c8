/** A hub for tests, which answers as Hugging Face does: with ranges, hashes, error codes and a redirect for weights. */
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';

export const FIXTURES = 'src/neural/published/fixtures';

const hash = (bytes: Uint8Array, kind = 'sha256'): string => createHash(kind).update(bytes).digest('hex');
const isLarge = (file: string): boolean => /\.(safetensors|bin)$/.test(file);
const ADDRESS = /^\/hub\/(.+?)\/(resolve|raw|stored)\/([^/]+)\/(.+)$/;

export class StandInHub {
  /** The files of each model. A test may change them. */
  readonly models = new Map<string, Map<string, Uint8Array>>();
  readonly requests: { method: string; path: string; range?: string; referrer?: string }[] = [];
  /** How the hash is given: in a pointer beside a redirect, as the hub does; as the tag, as a cache does; or not at all. */
  hashes: 'pointer' | 'tag' | 'none' = 'pointer';
  takesRanges = true;
  /** Return true to answer a request yourself. */
  intercept?: (request: IncomingMessage, response: ServerResponse) => unknown;
  /** Sends the next body of weights in its own way, once. */
  sendOnce?: (body: Uint8Array, response: ServerResponse) => void;
  private readonly server = createServer((request, response) => this.answer(request, response));

  add(name: string, folder: string): Map<string, Uint8Array> {
    const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
    this.models.set(name, new Map(files.map((file) => [file.name, readFileSync(join(folder, file.name))])));
    return this.models.get(name)!;
  }

  /** The first byte of each request for weights. */
  get starts(): number[] {
    const last = this.hashes === 'pointer' ? '/stored/' : '/resolve/';
    return this.requests
      .filter(({ method, path }) => method === 'GET' && isLarge(path) && path.includes(last))
      .map(({ range }) => Number(/\d+/.exec(range ?? '0')![0]));
  }

  /** Gives its address. Another server may hand it the requests under `/hub/` instead. */
  async start(): Promise<string> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/hub`;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  answer(request: IncomingMessage, response: ServerResponse): void {
    const { method = 'GET', url: path = '', headers } = request;
    this.requests.push({ method, path, range: headers.range, referrer: headers.referer });
    if (this.intercept?.(request, response)) return;
    const [, model, form, revision, file] = ADDRESS.exec(path) ?? [];
    const refuse = (status: number, code: string): void =>
      void response.writeHead(status, { 'X-Error-Code': code }).end();
    if (!this.models.has(model)) return refuse(401, 'RepoNotFound');
    if (revision !== 'main') return refuse(404, 'RevisionNotFound');
    const bytes = this.models.get(model)!.get(file);
    if (!bytes || (form === 'raw' && this.hashes !== 'pointer')) return refuse(404, 'EntryNotFound');
    if (form === 'raw')
      return void response.end(
        `version https://git-lfs.github.com/spec/v1\noid sha256:${hash(bytes)}\nsize ${bytes.length}\n`,
      );
    if (form === 'resolve' && isLarge(file) && this.hashes === 'pointer')
      return void response.writeHead(302, { Location: path.replace('/resolve/', '/stored/') }).end();

    // Behind the redirect a tag looks like a SHA-256, and is none.
    const kind = form === 'stored' ? 'sha3-256' : isLarge(file) && this.hashes === 'tag' ? 'sha256' : 'sha1';
    response.setHeader('ETag', `"${hash(bytes, kind)}"`);
    if (form === 'resolve') response.setHeader('X-Repo-Commit', '0'.repeat(40));
    const start = this.takesRanges ? /^bytes=(\d+)-$/.exec(headers.range ?? '')?.[1] : undefined;
    const body = bytes.subarray(Number(start ?? 0));
    if (start) response.setHeader('Content-Range', `bytes ${start}-${bytes.length - 1}/${bytes.length}`);
    response.setHeader('Content-Type', 'application/octet-stream').setHeader('Content-Length', body.length);
    response.statusCode = start ? 206 : 200;
    const send = method === 'GET' && isLarge(file) ? this.sendOnce : undefined;
    if (!send) return void response.end(body);
    this.sendOnce = undefined;
    send(body, response);
  }
}
