import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { partName } from '@chalkpost/files';
import { Invalid, storable } from '@chalkpost/rules';
import { partsReader } from './unzipping';
import { walk } from './xml-walk';

interface WorkbookParts {
  /** The visible ones, in the order of their tabs. */
  sheets: { name: string; xml: Buffer }[];
  sharedStrings?: Buffer;
}

interface Relationship {
  id?: string;
  type: string;
  part: string;
}

/** Only by Excel's convention are the parts under `xl/`. The package's relationships say where they really are. */
export function workbookParts(file: Buffer): WorkbookParts {
  const unzip = partsReader(file);
  const root = relationshipsOf('', unzip([relationshipsPart('')]));
  const main = root.find(({ type }) => type === 'officeDocument')?.part ?? 'xl/workbook.xml';
  const book = unzip([main, relationshipsPart(main)]);
  const tabs = main.endsWith('.xml') ? visibleTabs(book.get(main)) : undefined;
  if (!tabs)
    throw new Invalid(
      'The file is an archive or a document, and no Excel workbook. Save the list as .xlsx or CSV.',
    );

  const related = relationshipsOf(main, book);
  const names = new Map<string, string>();
  const worksheets = new Map(
    related.filter(({ type }) => type === 'worksheet').map(({ id, part }) => [id, part]),
  );
  for (const { id, name } of tabs) {
    const part = worksheets.get(id);
    if (part) names.set(part, name);
  }
  const strings =
    related.find(({ type }) => type === 'sharedStrings')?.part ?? resolved(main, 'sharedStrings.xml');
  const parts = unzip([...names.keys(), strings]);
  return {
    sheets: [...names].flatMap(([part, name]) => {
      const xml = parts.get(part);
      return xml ? { name, xml } : [];
    }),
    sharedStrings: parts.get(strings),
  };
}

/** Undefined if the part is no workbook, as that of a Word document is not. */
function visibleTabs(xml: Buffer | undefined): { id?: string; name: string }[] | undefined {
  let tabs: ReturnType<typeof visibleTabs>;
  walk(xml, {
    open: (element, { name = '', state = 'visible', ...rest }) => {
      if (element === 'workbook') tabs ??= [];
      if (element !== 'sheet' || state !== 'visible') return;
      const id = Object.entries(rest).find(([key]) => key.endsWith(':id'))?.[1];
      tabs?.push({ id, name: storable(name.slice(0, 100)) });
    },
  });
  return tabs;
}

function relationshipsOf(source: string, parts: Map<string, Buffer>): Relationship[] {
  const found: Relationship[] = [];
  walk(parts.get(relationshipsPart(source)), {
    open: (_, { Id, Type = '', Target }) => {
      if (Target) found.push({ id: Id, type: posix.basename(Type), part: resolved(source, Target) });
    },
  });
  return found;
}

function relationshipsPart(source: string): string {
  return posix.join(posix.dirname(source), '_rels', `${posix.basename(source)}.rels`);
}

function resolved(source: string, target: string): string {
  const path = unescape(target).replaceAll('\\', '/');
  return partName(path.startsWith('/') ? path : posix.join(posix.dirname(source), path));
}
