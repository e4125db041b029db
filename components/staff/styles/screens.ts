import { css } from "lit";

/** The frame of the page, and its first screen. */
export const screens = css`
  .top,
  main {
    padding-inline: max(1rem, 50% - 44rem);
  }

  .top {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    min-height: 3.6rem;
    border-bottom: 1px solid var(--line);
    background: var(--card);

    nav {
      display: flex;
      gap: 0.25rem;
    }

    nav button {
      border-color: transparent;
      border-radius: 2rem;
      color: var(--faint);
      opacity: 1;
    }

    i {
      width: 1.35rem;
      border-radius: 50%;
      background: var(--well);
      font-size: 0.75rem;
      font-style: normal;
      line-height: 1.35rem;
    }

    nav [aria-current] {
      background: var(--accent-wash);
      color: var(--accent);
    }

    [aria-current] i {
      background: var(--accent);
      color: var(--card);
    }

    .quiet {
      justify-self: end;
    }

    @media (width < 48rem) {
      grid-template-columns: 1fr auto;
      padding-block: 0.5rem;

      nav {
        grid-area: 2 / 1 / 3 / 3;
        flex-wrap: wrap;
      }

      nav button {
        padding-inline: 0.45rem;
      }
    }
  }

  .brand {
    font-size: 1.1rem;
    font-weight: 700;
    letter-spacing: -0.02em;

    span {
      color: var(--accent);
      font-weight: 500;
    }
  }

  main {
    padding-block: 1.25rem 5.5rem;
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0.5rem 1.25rem;
    margin-bottom: 1rem;

    > p {
      color: var(--faint);
    }

    .end {
      align-self: center;
      margin-left: auto;
    }
  }

  .notices {
    position: fixed;
    inset: auto 1rem 1rem;
    display: grid;
    gap: 0.5rem;
    max-width: 46rem;
    margin: auto;

    > * {
      display: flex;
      align-items: center;
      gap: 0.5rem 1rem;
      padding: 0.7rem 0.8rem 0.7rem 1.15rem;
      border: 1px solid var(--edge);
      border-radius: 14px;
      background: var(--card);
      box-shadow: 0 10px 40px #0003;
    }
  }

  /* A quick task is over before its bar would show. */
  .progress {
    flex-wrap: wrap;
    animation: appear 0.25s step-end;

    progress {
      flex: 1;
      min-width: 4rem;
    }

    .count {
      color: var(--faint);
      font-variant-numeric: tabular-nums;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  .notices .failure {
    border-color: var(--alarm);
    background: var(--alarm-wash);

    .icon {
      color: var(--alarm);
    }

    p {
      flex: 1;
      max-height: 40dvh;
      overflow: auto;
      overflow-wrap: anywhere;
      white-space: pre-wrap;
    }
  }

  .welcome {
    display: grid;
    gap: 1.25rem;
    max-width: 52rem;
    margin: clamp(0rem, 5vh, 4rem) auto 0;
    text-align: center;

    h1 {
      font-size: clamp(1.6rem, 4vw, 2.1rem);
      text-wrap: balance;
      line-height: 1.15;
    }
  }

  .drop,
  .invitation {
    display: grid;
    justify-items: center;
    gap: 0.6rem;
    padding: clamp(1.5rem, 7vh, 4rem) 1.25rem;
    text-align: center;

    > p:not(.good) {
      margin-bottom: 0.6rem;
      color: var(--faint);
    }
  }

  .drop {
    border: 2px dashed var(--edge);
    border-radius: 18px;
    background: var(--card);

    > .icon {
      width: 3.5rem;
      height: 3.5rem;
      padding: 0.8rem;
      border-radius: 50%;
      background: var(--accent-wash);
      color: var(--accent);
    }

    h2 {
      font-size: 1.3rem;
    }

    .row {
      justify-content: center;
    }
  }

  .private {
    color: var(--faint);

    .icon {
      vertical-align: -0.2rem;
    }
  }

  .platforms {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr));
    gap: 1rem 1.5rem;
    padding-top: 1.25rem;
    border-top: 1px solid var(--line);
    font-size: 0.8125rem;
    text-align: left;

    dt {
      font-weight: 650;
    }

    dd {
      color: var(--faint);
    }
  }
`;
