import { answer, api, useCommand, type Assignment } from '@chalkpost/api-client';
import { counted, tagKey, tagsFault, tidyTags } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { Checkbox, Dialog, DialogForm, FieldGroup } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { TagsInput } from './tags-input';
import { tagsIn } from './typed-tags';

interface TagsDialogProps {
  assignments: Assignment[];
  onClose: () => void;
}

/** It sends only what is added and removed, so it replaces nothing that another tab has tagged meanwhile. */
export function TagsDialog({ assignments, onClose }: TagsDialogProps): ReactNode {
  const { notify } = useShell();
  const [typed, setTyped] = useState('');
  const [unticked, setUnticked] = useState<string[]>([]);
  const having = (tag: string) => assignments.filter(({ tags }) => tags.map(tagKey).includes(tagKey(tag)));
  const present = tidyTags(assignments.flatMap(({ tags }) => tags));
  const add = tagsIn(typed);
  const changesFor = ({ tags }: Assignment) => ({
    add,
    remove: tags.filter((tag) => unticked.includes(tagKey(tag))),
  });
  const fault = tagsFault(add) ?? assignments.map(faultOf).find(Boolean);

  function faultOf({ title, tags }: Assignment) {
    const found = tagsFault(tidyTags([...tags.filter((tag) => !unticked.includes(tagKey(tag))), ...add]));
    return found && `${found}, and "${title}" would have more`;
  }

  // Tagging twice changes nothing, so after a failure all of it can be sent again.
  const save = useCommand(
    async () => {
      for (const assignment of assignments) {
        const params = { path: { id: assignment.id } };
        await answer(api.POST('/assignments/{id}/tags', { params, body: changesFor(assignment) }));
      }
    },
    {
      onSuccess: () => {
        notify({ tone: 'success', message: 'Tags saved' });
        onClose();
      },
    },
  );
  const [only] = assignments.length === 1 ? assignments : [];

  return (
    <Dialog
      title="Edit Tags"
      description={only?.title ?? counted(assignments.length, 'assignment')}
      onClose={onClose}
    >
      <DialogForm
        submitLabel="Save Tags"
        incomplete={Boolean(fault) || add.length + unticked.length === 0}
        command={save}
        onSubmit={() => save.run()}
        onCancel={onClose}
      >
        <TagsInput
          label="Add Tags"
          value={typed}
          onChange={setTyped}
          besides={present.filter((tag) => having(tag).length === assignments.length)}
          error={fault ? { message: fault } : undefined}
        />
        {present.length > 0 && (
          <FieldGroup label="Untick to Remove">
            {present.map((tag) => (
              <Checkbox
                key={tag}
                label={only ? tag : `${tag} (${having(tag).length} of ${assignments.length})`}
                checked={!unticked.includes(tagKey(tag))}
                onChange={({ target }) =>
                  setUnticked(
                    target.checked
                      ? unticked.filter((key) => key !== tagKey(tag))
                      : [...unticked, tagKey(tag)],
                  )
                }
              />
            ))}
          </FieldGroup>
        )}
      </DialogForm>
    </Dialog>
  );
}
