import { accountErased, allRows, tablesOf } from '@chalkpost/accounts/test-kit';
import { onStream } from '@chalkpost/projections/test-kit';
import { at } from '@chalkpost/rules/test-kit';
import { auditorLinkProjection } from './auditor-link-table';

const given = tablesOf(auditorLinkProjection);
const expiresAt = '2027-03-31T10:00:00.000Z';
const granted = onStream('audit-inspection', {
  type: 'AuditorLinkGranted',
  data: { expiresAt },
  text: { name: 'Mr Okafor' },
});
const after = async (...events) => (await given(granted, onStream('audit-inspection', events))).auditorLinks;
const used = (when, use) => at(when, { type: 'AuditorLinkUsed', data: { use } });

describe('the table of auditor links', () => {
  it('has a new link as unused', async () => {
    expect(await after()).toEqual([
      {
        id: 'inspection',
        teacher: 'teacher',
        name: 'Mr Okafor',
        position: '001',
        createdAt: '2027-03-01T10:00:00.000Z',
        expiresAt,
        revokedAt: null,
        lastUsedAt: null,
        lastUse: null,
      },
    ]);
  });

  it('keeps the last use of a link, also once it is revoked', async () => {
    const revoked = at('2027-03-04T09:00Z', { type: 'AuditorLinkRevoked', data: {} });
    expect(
      await after(used('2027-03-02T09:00Z', 'history'), used('2027-03-03T09:00Z', 'export'), revoked),
    ).toMatchObject([
      { lastUse: 'export', lastUsedAt: '2027-03-03T09:00:00.000Z', revokedAt: '2027-03-04T09:00:00.000Z' },
    ]);
  });

  it('keeps nothing of an erased account', async () => {
    expect(allRows(await given(granted, accountErased))).toEqual([]);
  });
});
