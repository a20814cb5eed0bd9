export const details = (fullName, email = `${fullName.toLowerCase()}@home.example`) => ({
  fullName,
  email,
  notes: null,
  guardianEmail: null,
});

export const added = (personId, ...rest) => ({
  type: 'PersonAdded',
  data: { personId },
  personal: details(...(rest.length ? rest : [personId])),
});

export const personDeleted = (personId) => ({ type: 'PersonDeleted', data: { personId } });

export const groupDeleted = (groupId) => ({ type: 'GroupDeleted', data: { groupId } });

export const joined = (groupId, personIds, sendOpenHomework = false) => ({
  type: 'MemberJoined',
  data: { groupId, personIds, sendOpenHomework, restoresWork: true },
});

export const left = (groupId, personIds) => ({ type: 'MemberLeft', data: { groupId, personIds } });

export const group = (groupId, ...personIds) => [
  { type: 'GroupCreated', data: { groupId }, text: { name: groupId, description: null } },
  joined(groupId, personIds),
];
