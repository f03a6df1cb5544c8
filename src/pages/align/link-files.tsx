import { useState, type ReactNode } from 'react';
import { formatNaacl, formatPharaoh, parseLinkFile } from '../../alignment/link-file';
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import { decodeText, splitLines } from '../../text/lines';
import { corpusHandle } from '../../state/aligner';
import { SelectField } from '../../ui/fields';
import { download, FileButton } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { useChoice } from '../../state/link';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import type { Bench } from './bench';
import { hasLinks, useImported, type Gold } from './gold';

const MAX_MEGABYTES = 5;
const BASES = { auto: undefined, zero: 0, one: 1 } as const;

const save = (name: string, text: string): void => download(name, new Blob([text], { type: 'text/plain' }));

export function LinkFiles({ source, listing, pair, gold }: Bench & { gold: Gold }): ReactNode {
  const text = messages.align.files;
  const [scope, setScope] = useChoice('scope', ['corpus', 'pair'] as const);
  const [format, setFormat] = useChoice('format', ['?', 'p', 'naacl'] as const);
  const [base, setBase] = useChoice('base', ['auto', 'zero', 'one'] as const);
  const [outcome, setOutcome] = useState<{ error?: string; note?: string }>({});
  const corpus = corpusHandle(source).id;
  const imported = useImported((all) => all[corpus]);
  const listed = gold.pairs.slice(0, listing.pairs.length);
  const covered = scope === 'pair' ? [{ ...pair, reference: gold.current }] : listed;
  const references = covered.map(({ reference }) => reference);

  const read = async (file: File): Promise<string | undefined> => {
    const { name } = file;
    if (file.size > MAX_MEGABYTES * 1e6) throw new InputError(text.tooLarge(name, MAX_MEGABYTES));
    const lines = splitLines(decodeText(new Uint8Array(await file.arrayBuffer()), name));
    const { references, baseAssumed } = parseLinkFile(
      lines,
      name,
      covered,
      BASES[base],
      scope === 'pair' ? undefined : listing.lines,
    );
    if (scope === 'pair') gold.draw(references[0]);
    else
      useImported.setState({
        [corpus]: { name, byIndex: new Map(references.map((links) => [links.index, links])) },
      });
    return baseAssumed ? messages.alignment.linkFile.baseAssumed(name) : undefined;
  };
  const exportLinks = (): void => {
    const written = references.slice(0, references.findLastIndex(hasLinks) + 1);
    if (format === 'naacl') save('gold.wa', formatNaacl(written));
    else save('gold.links', formatPharaoh(written, BASES[base], format));
  };
  const exportWords = (): void =>
    save(
      'pairs.txt',
      covered
        .map(({ sourceWords, targetWords }) => `${sourceWords.join(' ')} ||| ${targetWords.join(' ')}\n`)
        .join(''),
    );

  return (
    <Panel title={text.title}>
      <div className="toolbar">
        <SelectField label={text.scope} value={scope} options={text.scopes} onChange={setScope} />
        <SelectField label={text.base} value={base} options={text.bases} onChange={setBase} />
        <SelectField label={text.format} value={format} options={text.formats} onChange={setFormat} />
      </div>
      <div className="row">
        <FileButton
          label={text.import}
          onFiles={([file]) =>
            void read(file).then(
              (note) => setOutcome({ note }),
              ({ message }: Error) => setOutcome({ error: message }),
            )
          }
        />
        <button disabled={!references.some(hasLinks)} onClick={exportLinks}>
          <Icon name="download" />
          {text.export}
        </button>
        <button className="quiet" onClick={exportWords}>
          {text.exportWords}
        </button>
      </div>
      <Notice error>{outcome.error}</Notice>
      <Notice>{outcome.note}</Notice>
      {imported && (
        <div className="row" role="status">
          {text.imported(imported.name, imported.byIndex.size)}
          <button onClick={() => useImported.setState({ [corpus]: undefined })}>{text.forget}</button>
        </div>
      )}
      <p className="note">{text.note(listed.length)}</p>
    </Panel>
  );
}
