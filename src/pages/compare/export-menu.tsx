import type { ReactNode } from 'react';
import { toCsv } from '../../base/csv';
import { messages } from '../../messages';
import type { Study } from '../../neural/experiments/study';
import { download } from '../../ui/files';
import { Menu } from '../../ui/menu';
import { tableOf, tablesOf, type TableName } from './tables';
import { isWrittenSet } from './test-set';

export function ExportMenu({ study }: { study: Study }): ReactNode {
  const text = messages.compare.csv;
  const prefix = isWrittenSet(study.testSet.name) ? 'compare-model-written' : 'compare';
  const save = (name: TableName): void =>
    download(`${prefix}-${name}.csv`, new Blob([toCsv(tableOf(name, study))], { type: 'text/csv' }));
  return (
    <Menu label={text.export}>
      {tablesOf(study).map((name) => (
        <button key={name} className="menu-item" onClick={() => save(name)}>
          {text.tables[name].title}
        </button>
      ))}
    </Menu>
  );
}
