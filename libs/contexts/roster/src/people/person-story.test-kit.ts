export const personMerged = (personId, mergedInto) => ({
  type: 'PersonDeleted',
  data: { personId, mergedInto },
});

export const personErased = (personId) => ({ type: 'PersonErased', data: { personId } });
