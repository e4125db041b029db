import { css } from "lit";

/** The tournament's form, entries and results, and the results site over the whole window. */
export const tournament = css`
  .tournament,
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1rem;
  }

  .tournament {
    @media (width >= 56rem) {
      grid-template-columns: 22rem minmax(0, 1fr);
    }

    fieldset {
      display: grid;
      gap: 0.6rem;
      min-width: 0;
      margin: 0 0 0.25rem;
      padding: 0;
      border: 0;
    }

    fieldset label {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.15rem;
      font-size: 0.8125rem;
      font-weight: 600;
    }

    fieldset label > * {
      font-size: 0.9375rem;
      font-weight: 400;
    }

    .pair {
      display: grid;
      grid-template-columns: 1fr 1fr;
      align-items: end;
      gap: 0.6rem;
    }

    header {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: space-between;
      gap: 0.5rem 1rem;
      padding: 1rem 1.15rem;
    }

    td :is(select, input) {
      min-height: 1.9rem;
      padding-block: 0.1rem;
    }

    td input {
      width: 100%;
      min-width: 6rem;
      border-color: var(--line);
    }

    .wanting {
      border-color: var(--alarm);
      background: var(--alarm-wash);
    }
  }

  #results {
    border-color: var(--accent);

    .saves {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr));
      gap: 1rem;
      padding: 1rem 1.15rem;
      border-top: 1px solid var(--line);
    }

    .saves p {
      margin-top: 0.35rem;
    }

    summary {
      padding: 0.7rem 1.15rem;
      border-top: 1px solid var(--line);
      font-weight: 600;
    }

    details > p {
      padding: 0 1.15rem 0.7rem;
    }
  }

  .stage {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 0;
    overflow: hidden;
    border: 0;
    background: var(--paper);
    color: var(--ink);

    &[open] {
      display: flex;
      flex-direction: column-reverse;
    }

    iframe {
      flex: 1;
      width: 100%;
      border: 0;
    }

    iframe:not(.ready) {
      opacity: 0;
    }

    form {
      border-bottom: 1px solid var(--line);
    }
  }
`;
