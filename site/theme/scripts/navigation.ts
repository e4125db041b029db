import { all } from "./dom.ts";

/** Scrolls a long sidebar to the present page. */
export function showCurrentPage(): void {
  const [sidebar] = all(".sidebar");
  const [link] = all("[aria-current]", sidebar);
  if (link && link.offsetTop > sidebar.clientHeight - 60) sidebar.scrollTop = link.offsetTop - sidebar.clientHeight / 2;
}

/** Marks, in the table of contents, the part that is being read. */
export function followHeadings(): void {
  const links = all<HTMLAnchorElement>(".toc a");
  const headings = links.map((link) => document.getElementById(link.getAttribute("href")!.slice(1))!);
  const mark = (): void => {
    const current = headings.findLastIndex((heading) => heading.getBoundingClientRect().top < innerHeight / 3);
    for (const [index, link] of links.entries()) link.ariaCurrent = index === current ? "location" : null;
  };
  addEventListener("scroll", mark, { passive: true });
  mark();
}
