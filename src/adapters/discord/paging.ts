/** Follows one of Discord's lists, each page of which begins after the last id of the one before. */
export async function* pagesOf<T>(
  read: (query: URLSearchParams) => Promise<T[]>,
  size: number,
  idOf: (row: T) => string,
): AsyncGenerator<T[]> {
  const query = new URLSearchParams({ limit: String(size) });
  for (;;) {
    const page = await read(query);
    yield page;
    if (page.length < size) return;
    query.set("after", idOf(page.at(-1) as T));
  }
}
