/** One model's files on Hugging Face or a mirror of it, by their plain addresses, which is all that a mirror has. */
import { download, DownloadError, receive, type Explain } from '../../base/download';
import { InputError } from '../../base/input-error';
import { HUB } from '../../base/security-policy';
import { messages } from '../../messages';
import { publishedText } from '../../messages/published';

/** What the hub says of a file before it is fetched. */
export interface FileFacts {
  file: string;
  size: number;
  sha256?: string;
  /** Changes when the file does. */
  tag?: string;
}

/** The hub refuses some referrers, and needs none. The browser's cache would only hold a second copy. */
const REQUEST: RequestInit = { referrerPolicy: 'no-referrer', credentials: 'omit', cache: 'no-store' };

/** Far above any tokeniser, which is held in memory. */
const SMALL_FILE_BYTES = 100e6;
const POINTER_BYTES = 1000;

/** Every model has it, so where it is lacking the name is wrong. */
const CONFIG = 'config.json';

const sha256In = (tag: string | null): string | undefined =>
  /^(?:W\/)?"?([\da-f]{64})"?$/.exec(tag ?? '')?.[1];

function unlessMissing(error: Error): undefined {
  if (error instanceof DownloadError && error.fault === 404) return undefined;
  throw error;
}

function atMost(bytes: number, refuse: () => Error): (part: Uint8Array) => void {
  return ({ length }) => {
    if ((bytes -= length) < 0) throw refuse();
  };
}

export class HubModel {
  readonly host: string;

  /** Both are as `names.ts` gives them. */
  constructor(
    readonly name: string,
    private readonly endpoint = HUB,
  ) {
    this.host = endpoint.replace(/^https?:\/\//, '');
  }

  /** A small file, or undefined if the model has none of that name. */
  async read(file: string): Promise<Blob | undefined> {
    const refuse = (): Error => new InputError(publishedText().faults.hugeFile(this.name, file));
    const reading = download(
      this.address(file),
      this.explain(file),
      atMost(SMALL_FILE_BYTES, refuse),
      REQUEST,
    );
    return file === CONFIG ? reading : reading.catch(unlessMissing);
  }

  /** Undefined if the model has no file of that name. */
  async describe(file: string): Promise<FileFacts | undefined> {
    // With a range, a browser asks for no compression, so the length is the file's own.
    const options = { ...REQUEST, method: 'HEAD', headers: { Range: 'bytes=0-' } };
    const response = await receive(this.address(file), this.explain(file), async (it) => it, options).catch(
      unlessMissing,
    );
    if (!response) return undefined;
    const { headers, redirected } = response;
    const size = Number(headers.get('Content-Length'));
    if (!size) throw new InputError(publishedText().faults.noSize(this.host, file));
    // The hosts that the hub redirects to tag a file with another kind of hash, which looks just the same.
    const isHubsOwnTag = !redirected && headers.has('X-Repo-Commit');
    const sha256 =
      sha256In(headers.get('X-Linked-ETag') ?? (isHubsOwnTag ? headers.get('ETag') : null)) ??
      (await this.hashInPointer(file));
    return { file, size, sha256, tag: headers.get('ETag') ?? headers.get('Last-Modified') ?? undefined };
  }

  /** Asks for a file from a byte onwards. The host may send all of it anyway. */
  stream(file: string, from: number, use: Parameters<typeof receive<void>>[2]): Promise<void> {
    const options = { ...REQUEST, headers: { Range: `bytes=${from}-` } };
    return receive(this.address(file), this.explain(file), use, options);
  }

  /** A page cannot read the headers of a redirect. The hash is also in the file's Git LFS pointer, if that is served. */
  private async hashInPointer(file: string): Promise<string | undefined> {
    const noPointer = (): Error => new DownloadError('', 404);
    try {
      const address = this.address(file, 'raw');
      const pointer = await download(address, String, atMost(POINTER_BYTES, noPointer), REQUEST);
      return /^oid sha256:([\da-f]{64})$/m.exec(await pointer.text())?.[1];
    } catch (error) {
      if (error instanceof DownloadError) return undefined;
      throw error;
    }
  }

  private address(file: string, form = 'resolve'): string {
    const [model, revision = 'main'] = this.name.split('@');
    return `${this.endpoint}/${model}/${form}/${encodeURIComponent(revision)}/${file}`;
  }

  private explain(file: string): Explain {
    const { name, host } = this;
    return (fault, response) => {
      const text = publishedText().faults;
      const code = response?.headers.get('X-Error-Code');
      if (fault === 403 || code === 'GatedRepo') return text.refused(name, host);
      if (code === 'RevisionNotFound') return text.noRevision(name, host);
      if (code === 'EntryNotFound' && file === CONFIG) return text.noConfig(name);
      // The hub answers alike for a private model and for none.
      if (fault === 401 || (fault === 404 && file === CONFIG)) return text.unknown(name, host);
      if (fault === 429) return text.busy(host);
      if (fault === 'unreachable') return text.unreachable(name, host);
      return messages.loading.failed(messages.loading.model(name))(fault);
    };
  }
}
