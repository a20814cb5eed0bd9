import type { MarkdownIt } from 'markdown-it';

/** What may stand before emphasis that opens in the middle of a line. A slash may, after other emphasis. */
const BEFORE_OPENING = /(?:^|[\s\p{Ps}\p{Pi}\p{Pd}"'*_~:]|[^\P{P}\p{ASCII}]|[*_]\/)$/u;
/** No emphasis starts with these, but `COUNT(*)`, `*.txt` and `a *= 2` have them. */
const NO_START = /^(?:[)\]},;:!?/=+^]|\.(?!\.))/;
const OPERAND_START = /^(?:[([{√]|[-−.][\p{L}\p{N}(])/u;
/** Such as `__init__` and `_first_name_`, and the blank in "The cat ___." */
const NAME_OR_BLANK = /^__[^_]+__$|[^_]_+[^_]|___/;
const WORD_AROUND = /(?<=([\p{L}\p{N}_]{0,60}))([\p{L}\p{N}_]{0,60})/uy;
/** The signs that can format. Before any other, a backslash belongs to a path, a formula or a program. */
const NOT_ESCAPABLE = /[^*_~`#>+\-.[\]|<&!=]/;

/**
 * Teachers' texts are full of sums and code. A sign that could belong either to those or to Markdown stays as
 * it was typed.
 */
export function keepSigns(markdown: MarkdownIt): void {
  markdown.inline.State = class extends markdown.inline.State {
    override scanDelims(start: number): ReturnType<InstanceType<typeof markdown.inline.State>['scanDelims']> {
      // 2*3*4 is a product, so a star inside a word is only a star.
      const run = super.scanDelims(start, false);
      if (!run.can_open && !run.can_close) return run;
      const { opens, closes } = rolesOf(this.src, start, start + run.length);
      return { ...run, can_open: run.can_open && opens, can_close: run.can_close && closes };
    }
  };

  markdown.inline.ruler.before('escape', 'backslash', (state, silent) => {
    const [sign, next = ''] = state.src.slice(state.pos, Math.min(state.pos + 2, state.posMax));
    if (sign !== '\\' || !NOT_ESCAPABLE.test(next)) return false;
    const kept = next === '\\' ? '\\\\' : '\\';
    if (!silent) state.pending += kept;
    state.pos += kept.length;
    return true;
  });
}

/** What the run of marks from `start` to `end` may do, of all that CommonMark allows it. */
function rolesOf(text: string, start: number, end: number): { opens: boolean; closes: boolean } {
  if (text[start] === '_' && NAME_OR_BLANK.test(wordAround(text, start)))
    return { opens: false, closes: false };
  const before = text.slice(Math.max(start - 2, 0), start);
  const after = text.slice(end, end + 2);
  const isQuoted = /["']$/.test(before) && before.at(-1) === after[0];
  const isBold = text[start] !== '_' && end - start > 1;
  return {
    opens: BEFORE_OPENING.test(before) && !isQuoted && (isBold || !NO_START.test(after)),
    closes:
      !/[([{]$/.test(before) && !isQuoted && (isBold || !(OPERAND_START.test(after) || before.endsWith('/'))),
  };
}

function wordAround(text: string, position: number): string {
  WORD_AROUND.lastIndex = position;
  return WORD_AROUND.exec(text)?.slice(1).join('') ?? '';
}
