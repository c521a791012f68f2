/** Such as "1 pupil" or "1,200 pupils". */
export const counted = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString()} ${count === 1 ? one : many}`;

export const missesInWords = (count: number) => counted(count, "miss", "misses");
