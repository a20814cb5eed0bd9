import { strToU8, zipSync } from 'fflate';
import { importQuestions } from './import-questions';

export const read = (file, name) => importQuestions(Buffer.from(file), name);

/** Without their ids. */
export const questionsIn = (file) => read(file).questions.map((question) => ({ ...question, id: undefined }));

export const zip = (files) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([name, content]) => [
          name,
          typeof content === 'string' ? strToU8(content) : content,
        ]),
      ),
    ),
  );

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const field = (label, entry) =>
  `<qtimetadatafield><fieldlabel>${label}</fieldlabel><fieldentry>${entry}</fieldentry></qtimetadatafield>`;
const material = (text, type) =>
  `<material><mattext texttype="text/${type}">${escaped(text)}</mattext></material>`;

export const equal = (value) => `<varequal respident="response1">${value}</varequal>`;
export const between = (low, high) => `<vargte>${low}</vargte><varlte>${high}</varlte>`;
export const scores = (condition, score = 100) =>
  `<respcondition><conditionvar>${condition}</conditionvar><setvar action="Set" varname="SCORE">${score}</setvar></respcondition>`;

/** Its options have the ids 0, 1, 2 and so on. */
export function item(type, html, { options = [], conditions = '', points = '1.0', id = 'i' } = {}) {
  const labels = options.map(
    (text, at) => `<response_label ident="${at}">${material(text, 'plain')}</response_label>`,
  );
  const response =
    options.length > 0
      ? `<response_lid ident="response1"><render_choice>${labels.join('')}</render_choice></response_lid>`
      : '';
  return `<item ident="${id}" title="Question">
    <itemmetadata><qtimetadata>${field('question_type', `${type}_question`)}${field('points_possible', points)}</qtimetadata></itemmetadata>
    <presentation>${material(html, 'html')}${response}</presentation>
    <resprocessing>${conditions}</resprocessing>
  </item>`;
}

export const qti = (content) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">${content}</questestinterop>`;

export const quiz = (items, id = 'g1', title = 'Cells') =>
  qti(
    `<assessment ident="${id}" title="${title}"><section ident="root_section">${items.join('\n')}</section></assessment>`,
  );
