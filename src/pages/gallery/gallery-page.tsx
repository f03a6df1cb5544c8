import { useCallback, type ReactNode } from 'react';
import { gallery } from '../../charts/gallery/examples';
import { messages } from '../../messages';
import { useLanguage } from '../../state/language';
import { PageHeading } from '../../ui/page-heading';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import { useResult } from '../../state/job';

function Example({ name }: { name: string }): ReactNode {
  const { value } = useResult(useCallback(async () => gallery[name](), [name]));
  return (
    <Panel id={name} title={name}>
      <Scroller label={name}>{value}</Scroller>
    </Panel>
  );
}

export function GalleryPage(): ReactNode {
  const language = useLanguage();
  const { title, intro } = messages.gallery;
  return (
    <>
      <PageHeading {...{ title, intro }} />
      <div className="columns">
        {Object.keys(gallery).map((name) => (
          <Example key={`${language} ${name}`} name={name} />
        ))}
      </div>
    </>
  );
}
