// Columns as stacks, and groups by merging labels.
const file = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
const rows = require("fs").readFileSync(file).toString().trim().split("\n").reverse();
let columns = [0, 1, 2, 3, 4, 5].map((x) => rows.map((row) => row[x]).filter((c) => c !== "."));
let chain = 0;
for (;;) {
  const parent = Array.from({ length: 72 }, (_, i) => i);
  const root = (i) => (parent[i] === i ? i : root(parent[i]));
  columns.forEach((column, x) =>
    column.forEach((color, y) => {
      if (column[y - 1] === color) parent[root(x * 12 + y)] = root(x * 12 + y - 1);
      if (x > 0 && columns[x - 1][y] === color) parent[root(x * 12 + y)] = root(x * 12 + y - 12);
    })
  );
  const size = (i) => parent.filter((_, j) => root(j) === root(i)).length;
  const next = columns.map((column, x) => column.filter((_, y) => size(x * 12 + y) < 4));
  if (next.flat().length === columns.flat().length) break;
  columns = next;
  chain++;
}
console.log(chain);
