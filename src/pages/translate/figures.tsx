import { useSyncExternalStore, type ReactNode } from 'react';
import { messages } from '../../messages';
import { Segmented } from '../../ui/fields';
import { useLinked, useSetting } from '../../state/link';
import { translateLink, homeFigures } from '../../state/links/translate';
import { Boundary } from '../../ui/panel';
import { AttentionPanel } from './attention-panel';
import { BeamPanel } from './beam-panel';
import { BleuPanel } from './bleu-panel';
import type { HomePanelProps } from './home-panel';
import { LinksPanel } from './links-panel';

const panels = { attention: AttentionPanel, links: LinksPanel, bleu: BleuPanel, beam: BeamPanel };

const NARROW = 1000;
const SHORT = 700;

function subscribeToSize(onChange: () => void): () => void {
  window.addEventListener('resize', onChange);
  return () => window.removeEventListener('resize', onChange);
}

/** All four where they fit; one large beside three previews in a short window; tabs in a narrow one. */
export function Figures(props: HomePanelProps): ReactNode {
  const text = messages.translate;
  const layout = useSyncExternalStore(subscribeToSize, () =>
    innerWidth < NARROW ? 'tabs' : innerHeight < SHORT ? 'previews' : 'grid',
  );
  const [chosen, choose] = useSetting(translateLink, 'figure');
  const solo = useLinked(translateLink, 'solo');
  const alone = homeFigures.find((name) => name === solo) ?? (layout === 'tabs' ? chosen : undefined);
  return (
    <div className="figures" data-layout={layout}>
      {layout === 'tabs' && (
        <Segmented label={text.figure} value={chosen} options={text.figures} onChange={choose} />
      )}
      {(alone ? [alone] : homeFigures).map((name) => {
        const Figure = panels[name];
        const isPreview = layout === 'previews' && !alone && name !== chosen;
        return (
          <div key={name} data-panel={name} className={isPreview ? 'preview' : 'full'}>
            <div inert={isPreview}>
              <Boundary>
                <Figure {...props} />
              </Boundary>
            </div>
            {isPreview && (
              <button aria-label={text.enlarge(text.figures[name])} onClick={() => choose(name)} />
            )}
          </div>
        );
      })}
    </div>
  );
}
