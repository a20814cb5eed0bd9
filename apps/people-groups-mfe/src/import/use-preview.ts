import type { ImportOptions, ImportReport } from '@chalkpost/api-client';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { postRoster, type Corrections, type Source } from './import-request';

export type Mode = NonNullable<ImportOptions['mode']>;

/** All that the teacher has said about a list. */
export interface Choices {
  corrections: Corrections;
  mode?: Mode;
  /** By entry: the known person who it is, or null for somebody new. */
  chosenMatches: Record<number, string | null>;
  except: string[];
  sendOpenHomework: boolean;
}

export interface Preview {
  mode: Mode;
  /** The two modes would do different things. */
  modeMatters: boolean;
  /** Every change that the list would bring, so that one that is unticked can be ticked again. */
  proposal?: ImportReport;
  /** What the import will do. */
  outcome?: ImportReport;
  options: ImportOptions;
  /** `outcome` is from before the last choice. */
  outdated: boolean;
  /** The list cannot be read as it is set, so `proposal` is of use only for setting it right. */
  unreadable: boolean;
  error: Error | null;
  refresh: () => void;
}

export function usePreview(source: Source, groupId: string | undefined, choices: Choices): Preview {
  const [round, setRound] = useState(0);
  // The teacher has read the preview in this mode, so reading the list again must not change it.
  const [shownMode, setShownMode] = useState<Mode>();
  const read = { ...choices.corrections, groupId };
  // A list may be over a limit only because a column was taken for groups, and that must be correctable.
  const asSync = useDryRun(source, round, { ...read, mode: 'sync', checkLimits: false });
  const mode = choices.mode ?? shownMode ?? (asSync.latest && isUpdatedList(asSync.latest) ? 'sync' : 'add');
  const modeMatters = asSync.latest !== undefined && goesBeyondAdding(asSync.latest);

  const decided = { ...read, ...matchOptions(choices.chosenMatches) };
  const isRead = asSync.data !== undefined;
  const proposed = { ...decided, mode: modeMatters ? mode : 'sync', checkLimits: false } as const;
  const proposal = useDryRun(source, round, proposed, isRead);
  const options = {
    ...decided,
    mode,
    except: choices.except.join() || undefined,
    sendOpenHomework: choices.sendOpenHomework || undefined,
  };
  const outcome = useDryRun(source, round, options, isRead);

  const readingError = asSync.error ?? proposal.error;
  return {
    mode,
    modeMatters,
    proposal: proposal.latest,
    outcome: outcome.latest,
    options,
    outdated: !outcome.data || !proposal.data,
    unreadable: readingError !== null,
    error: readingError ?? outcome.error,
    refresh() {
      if (asSync.latest) setShownMode(mode);
      setRound(round + 1);
    },
  };
}

/** A few addresses that are pasted into a group are no reason to take everybody else out of it. */
function isUpdatedList({ people, left }: ImportReport): boolean {
  const known = people.filter(({ known }) => known).length;
  return known > 0 && left.filter(({ entry }) => entry === null).length * 3 <= known;
}

function goesBeyondAdding({ updated, left, similar }: ImportReport): boolean {
  return updated.length + left.length + similar.length > 0;
}

function matchOptions(chosenMatches: Choices['chosenMatches']): Pick<ImportOptions, 'same' | 'different'> {
  const given = Object.entries(chosenMatches);
  return {
    same: given.flatMap(([entry, id]) => (id ? `${entry}.${id}` : [])).join() || undefined,
    different: given.flatMap(([entry, id]) => (id ? [] : entry)).join() || undefined,
  };
}

/** `latest` stays while the next report is on its way, and if that is refused. */
function useDryRun(source: Source, round: number, options: ImportOptions, enabled = true) {
  const { data, error } = useQuery({
    queryKey: ['import', source.key, round, options],
    queryFn: () => postRoster(source, { ...options, dryRun: true }),
    enabled,
    // Each part of an import is announced as a change, and must not send the file again.
    staleTime: 'static',
    gcTime: 0,
    retry: false,
  });
  const [latest, setLatest] = useState(data);
  if (data && data !== latest) setLatest(data);
  return { data, error, latest: data ?? latest };
}
