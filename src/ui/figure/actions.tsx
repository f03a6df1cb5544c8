import { useState, type MouseEvent, type ReactNode } from 'react';
import { messages } from '../../messages';
import { download } from '../files';
import { anyPage, useLinked } from '../../state/link';
import { Notice } from '../notice';
import { CopyButton } from '../share';
import { absolute, useEmbedded, viewAddress } from '../../state/view';
import { EmbedButton } from './embed-button';
import { figureCsv, figureJson, type Figure } from './number-files';
import { pngOf, svgOf } from './picture';

type Format = keyof typeof messages.figures.formats;

const files: Record<Format, (figure: Figure, panel: HTMLElement) => Blob | Promise<Blob>> = {
  svg: async (_, panel) => new Blob([await svgOf(panel)], { type: 'image/svg+xml' }),
  png: (_, panel) => pngOf(panel),
  csv: async (figure) => new Blob([await figureCsv(figure)], { type: 'text/csv' }),
  json: async (figure) => new Blob([await figureJson(figure, linkOf(figure))], { type: 'application/json' }),
};

const linkOf = ({ id }: Figure): string => absolute(viewAddress({ solo: id }));
const panelOf = ({ id }: Figure): HTMLElement => document.querySelector(`[data-panel-id="${id}"]`)!;

/** Whether its page has a box for a sentence, which an embed of the figure alone leaves out. */
const takesSentence = (figure: Figure): boolean =>
  panelOf(figure).closest('main')!.querySelector('.sentence-row') !== null;

/** The entries of every figure's menu. */
export function FigureActions(figure: Figure): ReactNode {
  const text = messages.figures;
  const { id } = figure;
  const isSolo = useLinked(anyPage, 'solo') === id;
  const isEmbedded = useEmbedded();
  const [error, setError] = useState<string>();
  const save = async (event: MouseEvent, format: Format): Promise<void> => {
    // The menu stays open, for an error or for another format.
    event.stopPropagation();
    const page = anyPage.path.slice(1) || 'translate';
    try {
      download(`${page}-${id}.${format}`, await files[format](figure, panelOf(figure)));
      setError(undefined);
    } catch (fault) {
      setError(text.failed((fault as Error).message));
    }
  };
  return (
    <>
      {!isEmbedded && (
        <button
          className="menu-item"
          data-testid="figure-solo"
          onClick={() => anyPage.change({ solo: isSolo ? undefined : id })}
        >
          {isSolo ? text.leaveSolo : text.solo}
        </button>
      )}
      <button
        className="menu-item"
        data-testid="figure-table"
        onClick={() => anyPage.change({ numbers: id }, 'replace')}
      >
        {text.table}
      </button>
      <hr />
      {(Object.keys(files) as Format[]).map((format) => (
        <button
          key={format}
          className="menu-item"
          data-testid={`figure-${format}`}
          onClick={(event) => void save(event, format)}
        >
          {text.formats[format]}
        </button>
      ))}
      <Notice error>{error}</Notice>
      <hr />
      <CopyButton
        className="menu-item"
        testId="figure-link"
        label={text.copyLink}
        text={() => linkOf(figure)}
      />
      <EmbedButton figure={figure} />
      {takesSentence(figure) && <EmbedButton figure={figure} box />}
    </>
  );
}
