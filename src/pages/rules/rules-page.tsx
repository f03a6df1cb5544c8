import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { Segmented } from '../../ui/fields';
import { addFirstAnswers } from '../../state/first-answers';
import { resetLink, useSetting } from '../../state/link';
import { rulesLink } from '../../state/links/rules';
import { compareLink } from '../../state/links/compare';
import { PageHeading, ResetButton } from '../../ui/page-heading';
import { PageLink } from '../../ui/page-link';
import { CutView } from './cut-view';
import { DeriveView } from './derive-view';
import { EditView } from './edit-view';
import './rules-page.css';
import { SearchView } from './search-view';
import firstAnswers from './first-answers.json?raw';

addFirstAnswers(firstAnswers);

const PAPER_DOI = '10.6043/j.issn.0438-0479.201908023';
const VIEWS = { derive: DeriveView, cut: CutView, search: SearchView, edit: EditView };

export function RulesPage(): ReactNode {
  const text = messages.rules;
  const [view, setView] = useSetting(rulesLink, 'view');
  const View = VIEWS[view];
  const reset = (): void => {
    resetLink();
    rulesLink.change({ view }, 'replace');
  };
  return (
    <div className="page rules-page">
      <PageHeading title={text.title} intro={text.intro}>
        <ResetButton onReset={reset} />
      </PageHeading>
      <div className="row" data-testid="rules-views">
        <Segmented label={text.view} value={view} options={text.views} onChange={setView} />
        <PageLink
          className="push"
          to={compareLink}
          changes={{ experiment: 'rules' }}
          data-testid="rules-experiment"
        >
          {text.experiment}
        </PageLink>
      </div>
      <View />
      <p className="note">
        {text.paper}{' '}
        <a href={`https://doi.org/${PAPER_DOI}`} target="_blank" rel="noreferrer">
          doi:{PAPER_DOI}
        </a>
      </p>
    </div>
  );
}
