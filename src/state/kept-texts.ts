/** The files of text that a user gave to a page. The library holds them as one item for each page. */
import { useMemo } from 'react';
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import { randomId, type Item } from '../storage/item';
import { deleteItem, putItem, useLibrary } from './library';
import { parseLink, useLink } from './link';
import { offerUndo } from './undo';

const VERSION = 1;

export interface KeptText<Role> {
  /** Stays with the file, so that what was made from it can be found again. */
  id: string;
  role: Role;
  file: File;
}

/** A copy, since a picked file can change on disk. */
export async function copyText<Role>(file: File, role: Role, name = file.name): Promise<KeptText<Role>> {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new InputError(messages.bleu.corpus.unreadable(file.name));
  });
  return { id: randomId(), role, file: new File([bytes], name) };
}

export class KeptTexts<Role extends string> {
  constructor(
    private readonly page: { path: string; read(): { texts?: string } },
    /** The view that the library opens them in. */
    private readonly address: string,
    /** A file whose role cannot be read gets the first. */
    private readonly roles: readonly Role[],
  ) {}

  /** The item that the link names, or else the newest for this page. */
  find(): Item | undefined {
    const own = useLibrary
      .getState()
      .items.filter(
        ({ kind, address = '' }) => kind === 'texts' && parseLink(address).path === this.page.path,
      );
    return own.find((item) => item.id === this.page.read().texts) ?? own[0];
  }

  read(item = this.find()): KeptText<Role>[] {
    const { entries } = (item?.details ?? {}) as { entries?: Partial<KeptText<string>>[] };
    return (item?.files ?? []).map((file, index) => ({
      id: String(entries?.[index]?.id ?? `${item!.id}.${index}`),
      role: this.roles.find((role) => role === entries?.[index]?.role) ?? this.roles[0],
      file,
    }));
  }

  /** Offers Undo if a file goes. */
  write(texts: KeptText<Role>[]): void {
    const item = this.find();
    if (texts.length === 0) return void (item && deleteItem(item));
    const before = this.read(item);
    const gone = before
      .filter(({ id }) => !texts.some((text) => text.id === id))
      .map(({ file }) => file.name);
    const files = texts.map(({ file }) => file);
    const details = { version: VERSION, entries: texts.map(({ id, role }) => ({ id, role })) };
    const listed = (all: File[]): string => all.map(({ name }) => name).join(', ');
    const name = item && item.name !== listed(item.files) ? item.name : listed(files);
    putItem({ kind: 'texts', name, files, details, address: this.address }, item?.id);
    if (gone.length > 0)
      offerUndo(
        () => messages.library.removedTexts(gone),
        () => this.write(before),
      );
  }
}

export function useKeptTexts<Role extends string>(kept: KeptTexts<Role>): KeptText<Role>[] {
  useLink();
  const item = useLibrary(() => kept.find());
  return useMemo(() => (item ? kept.read(item) : []), [kept, item]);
}
