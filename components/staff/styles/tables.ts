import { css } from "lit";

/** Tables of students. */
export const tables = css`
  .scrolls {
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.875rem;
  }

  th,
  td {
    padding: 0.5rem 0.6rem;
    text-align: left;
    vertical-align: baseline;

    &:first-child {
      padding-left: 1.15rem;
    }

    &:last-child {
      padding-right: 1.15rem;
    }

    small {
      margin-left: 0.25rem;
      white-space: nowrap;
    }
  }

  thead th {
    padding-top: 0.75rem;
    color: var(--faint);
    font-size: 0.8125rem;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  tbody th {
    font-weight: 600;
  }

  .number {
    width: 4rem;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  .notes {
    width: 42%;
    min-width: 14rem;
  }

  /* On a phone, a student's row is a block. */
  @media (width < 40rem) {
    .stacked thead {
      display: none;
    }

    .stacked tr {
      display: flex;
      flex-wrap: wrap;
      gap: 0.25rem 1rem;
      padding: 0.6rem 1.15rem;
    }

    .stacked :is(th, td) {
      width: auto;
      min-width: 0;
      padding: 0;
    }
  }
`;
