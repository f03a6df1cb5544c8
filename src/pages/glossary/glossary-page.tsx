import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { currentLanguage } from '../../messages/language';
import { useSetting } from '../../state/link';
import { glossaryLink } from '../../state/links/glossary';
import { PageHeading } from '../../ui/page-heading';
import './glossary.css';
import { LessonLink } from './term-card';
import { termFinder, termIds, type TermId } from './terms';

/** In the order of the alphabet, or of pinyin. Those that `find` names come before those that only mention it. */
function termsWith(find: string): TermId[] {
  const { terms } = messages.glossary;
  const has = (text: string): boolean => text.toLowerCase().includes(find.trim().toLowerCase());
  const spelt = termFinder(glossaryLink.path)(find).map(({ id }) => id);
  const sorted = termIds.toSorted((a, b) => terms[a].name.localeCompare(terms[b].name, currentLanguage()));
  const named = sorted.filter((id) => has(terms[id].name));
  return [...new Set([...spelt, ...named, ...sorted.filter((id) => has(terms[id].says))])];
}

export function GlossaryPage(): ReactNode {
  const text = messages.glossary;
  const [find, setFind] = useSetting(glossaryLink, 'find', 'replace');
  const shown = termsWith(find);
  return (
    <>
      <PageHeading title={text.title} intro={text.intro} />
      <div className="row">
        <input
          type="search"
          aria-label={text.find}
          placeholder={text.find}
          value={find}
          onChange={({ target }) => setFind(target.value)}
        />
        <p className="note" role="status">
          {shown.length > 0 ? text.found(shown.length) : text.none}
        </p>
      </div>
      <dl className="glossary no-terms">
        {shown.map((id) => (
          <div key={id} data-entry={id}>
            <dt>{text.terms[id].name}</dt>
            <dd>{text.terms[id].says}</dd>
            <dd className="note">
              <LessonLink id={id} />
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
