import { useEffect, type ReactNode } from 'react';
import { formatNaacl, formatPharaoh } from '../../alignment/link-file';
import { messages } from '../../messages';
import { Job, useJob } from '../../state/job';
import { useSetting } from '../../state/link';
import { alignLink } from '../../state/links/align';
import { SelectField } from '../../ui/fields';
import { download, FileButton } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { JobStatus } from '../../ui/job-status';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { useMore } from '../shared/use-more';
import type { Bench } from './bench';
import { hasLinks } from './gold';
import { withDrawn, withImported, type GoldPair } from './gold-record';
import { exportLength, readLinkFile } from './import-links';

const BASES = { auto: undefined, zero: 0, one: 1 } as const;

const reading = new Job(readLinkFile);

const save = (name: string, text: string): void => download(name, new Blob([text], { type: 'text/plain' }));

export function LinkFiles({ listing, gold, inView }: Bench & { inView: GoldPair }): ReactNode {
  const text = messages.align.files;
  const [scope, setScope] = useSetting(alignLink, 'scope');
  const [format, setFormat] = useSetting(alignLink, 'format');
  const [base, setBase] = useSetting(alignLink, 'base');
  const more = useMore(alignLink, 'scope', 'base', 'format');
  const read = useJob(reading);
  const { record, pairs } = gold;
  const { imported } = record;
  // What was said of a file holds for the pair and the settings that it was read with.
  useEffect(() => () => reading.clear(), [scope, base, listing, inView.key]);

  const importLinks = async (file: File): Promise<void> => {
    const { name } = file;
    const found = await reading.start({ file, scope, base: BASES[base], listing, pairs, inView });
    if (!found) return;
    if (found.isOnePair)
      return gold.save(withDrawn(record, inView, found.references[0]), () =>
        messages.align.files.importedOne(name),
      );
    const next = withImported(
      record,
      name,
      found.references.map((links) => [pairs[links.index], links]),
    );
    const replaced = Object.keys(record.drawn).length - Object.keys(next.drawn).length;
    gold.save(next, () => messages.align.files.replaced(name, replaced, imported?.name));
  };

  const covered = scope === 'pair' ? [inView] : pairs;
  const references = covered.map(({ reference }) => reference);
  const canExport = references.some(hasLinks);
  const exportLinks = (): void => {
    const blanks = scope === 'pair' ? 0 : exportLength({ listing, pairs }) - pairs.length;
    if (format === 'naacl') save('gold.wa', formatNaacl(references));
    else save('gold.links', formatPharaoh(references, BASES[base], format) + '\n'.repeat(blanks));
  };
  const exportWords = (): void =>
    save(
      'pairs.txt',
      covered
        .map(({ sourceWords, targetWords }) => `${sourceWords.join(' ')} ||| ${targetWords.join(' ')}\n`)
        .join(''),
    );
  const forget = (name: string): void =>
    gold.save({ ...record, imported: undefined }, () => messages.align.files.forgotten(name));

  return (
    <Panel title={text.title}>
      <div className="row">
        <FileButton label={text.import} onFiles={([file]) => void importLinks(file)} />
        <button disabled={!canExport} onClick={exportLinks}>
          <Icon name="download" />
          {text.export}
        </button>
        <button className="quiet" onClick={exportWords}>
          {text.exportWords}
        </button>
        {more.button}
        {!canExport && (
          <span className="note">{text.nothingToExport[scope === 'pair' ? 'pair' : 'corpus']}</span>
        )}
      </div>
      <div className="toolbar">
        {more.shows('scope') && (
          <SelectField label={text.scope} value={scope} options={text.scopes} onChange={setScope} />
        )}
        {more.shows('base') && (
          <SelectField label={text.base} value={base} options={text.bases} onChange={setBase} />
        )}
        {more.shows('format') && (
          <SelectField label={text.format} value={format} options={text.formats} onChange={setFormat} />
        )}
      </div>
      <JobStatus job={read} canRetry={false} />
      <Notice>
        {read.value?.baseAssumed &&
          messages.alignment.linkFile.baseAssumed(reading.runs.at(-1)!.input.file.name)}
      </Notice>
      {imported && (
        <div className="row" role="status">
          {text.imported(imported.name, Object.keys(imported.links).length)}
          <button onClick={() => forget(imported.name)}>{text.forget}</button>
        </div>
      )}
      <p className="note">{text.note(listing.pairs.length, pairs.length - listing.pairs.length)}</p>
    </Panel>
  );
}
